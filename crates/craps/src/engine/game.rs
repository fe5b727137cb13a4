//! The two rule sets as one [`Game`].

use cabinet::{Dice, Game, Seat, Setup, Turn};
use hal::{Text, text};

use super::call::Call;
#[cfg(feature = "variants")]
use super::casino::table::Casino;
use super::duel::Duel;
use super::moves::Move;
use super::refusal::Refusal;
use super::rules::Rules;

/// A game of Craps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
macro_rules! with_duel_or_casino {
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
        with_duel_or_casino!(self, game => game.point())
    }

    /// The latest roll, and what it did.
    pub fn last_roll(&self) -> Option<([u8; 2], Call)> {
        with_duel_or_casino!(self, game => game.last_roll)
    }

    /// How many are playing, or have played.
    #[cfg(feature = "std")]
    pub(crate) fn seats(&self) -> u8 {
        if let Self::Casino(table) = self { table.seats } else { 2 }
    }

    /// How many rounds are complete.
    pub fn rounds(&self) -> u32 {
        with_duel_or_casino!(self, game => game.rounds)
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
        with_duel_or_casino!(self, game => game.turn())
    }

    fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        match (self.turn(), chosen) {
            (Turn::Over, _) => Err(Refusal::Over),
            (Turn::Chance, Move::Dice(dice)) => with_duel_or_casino!(self, game => game.land(dice)),
            (Turn::Chance, _) | (_, Move::Dice(_)) => Err(Refusal::OutOfTurn),
            _ => with_duel_or_casino!(self, game => game.choose(chosen)),
        }
    }

    fn score(&self, seat: Seat) -> i32 {
        with_duel_or_casino!(self, game => game.worth(seat))
    }

    #[cfg(feature = "std")]
    fn needs_format_2(&self, next: Move) -> bool {
        matches!(next, Move::Raise(..) | Move::Reduce(..) | Move::Always(_) | Move::Stop(_))
    }

    fn chance(&self, dice: &mut Dice) -> Option<Move> {
        (self.turn() == Turn::Chance).then(|| Move::Dice([dice.roll(), dice.roll()]))
    }
}
