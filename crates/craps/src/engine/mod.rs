//! The rules of Craps.

#[cfg(feature = "variants")]
pub mod casino;
mod duel;
mod notation;
mod refusal;
mod rules;

use cabinet::{Dice, Game, Seat, Setup, Turn};
use hal::{Text, text};

#[cfg(feature = "variants")]
use self::casino::{Bet, Casino};
pub use self::duel::Duel;
pub use self::refusal::Refusal;
pub use self::rules::Rules;

/// A choice or a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Chance: how the dice land.
    Dice([u8; 2]),
    /// Calls for the dice. At the casino they are thrown once every seat has called.
    Roll,
    /// Changes the duel's stake, before a round.
    Stake(u32),
    /// Adds dollars to a bet.
    #[cfg(feature = "variants")]
    Bet(Bet, u32),
    /// Takes a bet back.
    #[cfg(feature = "variants")]
    TakeDown(Bet),
    /// Turns a bet on (`true`) or off.
    #[cfg(feature = "variants")]
    Switch(Bet, bool),
    /// Makes again the bets that last came off the table.
    #[cfg(feature = "variants")]
    Repeat,
    /// Leaves the table for good.
    #[cfg(feature = "variants")]
    Leave,
}

/// What a roll does to the shooter's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// A winner on the come-out.
    Natural,
    /// A loser on the come-out.
    Craps,
    /// The point is set.
    Point,
    /// Neither the point nor a seven.
    Neither,
    /// The point is made.
    Made,
    /// A seven before the point.
    SevenOut,
}

impl Call {
    /// What `total` does while `point` stands. In a `crapless` game every total but 7 is a point.
    pub fn of(point: Option<u8>, total: u8, crapless: bool) -> Self {
        match (point, total) {
            (None, 7) => Self::Natural,
            (None, 11) if !crapless => Self::Natural,
            (None, 2 | 3 | 12) if !crapless => Self::Craps,
            (None, _) => Self::Point,
            (Some(_), 7) => Self::SevenOut,
            (Some(point), _) if point == total => Self::Made,
            (Some(_), _) => Self::Neither,
        }
    }

    /// Whether the shooter has won, if the round is over.
    pub fn shooter_wins(self) -> Option<bool> {
        match self {
            Self::Natural | Self::Made => Some(true),
            Self::Craps | Self::SevenOut => Some(false),
            Self::Point | Self::Neither => None,
        }
    }

    fn point_after(self, point: Option<u8>, total: u8) -> Option<u8> {
        if self == Self::Point { Some(total) } else { point.filter(|_| self == Self::Neither) }
    }
}

/// How many of the 36 rolls make `total`.
fn ways(total: u8) -> u32 {
    6_u8.saturating_sub(total.abs_diff(7)).into()
}

fn total_of(dice: [u8; 2]) -> Result<u8, Refusal> {
    match dice {
        [a @ 1..=6, b @ 1..=6] => Ok(a + b),
        _ => Err(Refusal::ImpossibleDice),
    }
}

/// A game of Craps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(
    feature = "variants",
    expect(clippy::large_enum_variant, reason = "there is no allocator")
)]
pub enum Craps {
    /// Two players and a pot.
    Duel(Duel),
    /// Up to four against the house.
    #[cfg(feature = "variants")]
    Casino(Casino),
}

/// Does the same with whichever game this is.
macro_rules! either {
    ($craps:expr, $game:ident => $action:expr) => {
        match $craps {
            Craps::Duel($game) => $action,
            #[cfg(feature = "variants")]
            Craps::Casino($game) => $action,
        }
    };
}

impl Craps {
    /// The point, if one stands.
    pub fn point(&self) -> Option<u8> {
        either!(self, game => game.point())
    }

    /// The latest roll, and what it did.
    pub fn last_roll(&self) -> Option<([u8; 2], Call)> {
        either!(self, game => game.last_roll)
    }

    /// How many rounds are complete.
    pub fn rounds(&self) -> u32 {
        either!(self, game => game.rounds)
    }
}

impl Game for Craps {
    type Rules = Rules;
    type Move = Move;
    type Error = Refusal;

    fn name() -> Text {
        text!("Craps")
    }

    fn new(setup: &Setup<Rules>) -> Self {
        #[cfg(feature = "variants")]
        if setup.rules().casino {
            return Self::Casino(Casino::new(setup));
        }
        Self::Duel(Duel::new(setup))
    }

    fn turn(&self) -> Turn {
        either!(self, game => game.turn())
    }

    fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        match (self.turn(), chosen) {
            (Turn::Over, _) => Err(Refusal::Over),
            (Turn::Chance, Move::Dice(dice)) => either!(self, game => game.land(dice)),
            (Turn::Chance, _) | (_, Move::Dice(_)) => Err(Refusal::OutOfTurn),
            _ => either!(self, game => game.choose(chosen)),
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        either!(self, game => game.worth(seat))
    }

    fn chance(&self, dice: &mut Dice) -> Option<Move> {
        (self.turn() == Turn::Chance).then(|| Move::Dice([dice.roll(), dice.roll()]))
    }
}
