//! The rules. They read nothing, print nothing and roll nothing: a die comes in as a move.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use terminal::cabinet::notation::nom::Parser;
use terminal::cabinet::notation::nom::branch::alt;
use terminal::cabinet::notation::nom::combinator::value;
use terminal::cabinet::notation::nom::sequence::preceded;
use terminal::cabinet::notation::{NotAMove, number, whole, word};
use terminal::cabinet::{
    Dice, Game, LegalMoves, Rules, Seat, Setting, Setup, Turn, Values, cycle, setting,
};
use terminal::hal::{self, Text, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Options {
    pub(crate) goal: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { goal: 100 }
    }
}

impl Rules for Options {
    const SETTINGS: &'static [Setting<Self>] = &[
        setting!(Self: goal, Values::Numbers(&[20, 50, 100, 200]), "goal|Goal|The score that wins"),
    ];

    fn seats(&self) -> RangeInclusive<u8> {
        2..=4
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Roll,
    Hold,
    /// Chance: how the die lands.
    Die(u32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        hal::pad(f, |f| match self {
            Self::Roll => write!(f, "roll"),
            Self::Hold => write!(f, "hold"),
            Self::Die(face) => write!(f, "die {face}"),
        })
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let roll = value(Self::Roll, word(text!("roll|r")));
        let hold = value(Self::Hold, word(text!("hold|h")));
        let die = preceded(word(text!("die")), number).map(Self::Die);
        whole(text, alt((roll, hold, die)))
    }
}

hal::text_enum! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) enum Refusal {
        OutOfTurn => "It is not the time for that",
        NothingToHold => "Roll before you hold",
        ImpossibleDie => "A die shows 1 to 6",
    }
}

hal::named_by_text!(Refusal);
impl std::error::Error for Refusal {}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pig {
    pub(crate) goal: u32,
    pub(crate) banked: Vec<u32>,
    pub(crate) seat: Seat,
    /// The points of this turn, which a 1 would lose.
    pub(crate) at_stake: u32,
    /// The latest roll, or 0 before the first.
    pub(crate) die: u8,
    is_rolling: bool,
}

impl Pig {
    fn land(&mut self, face: u8) {
        self.is_rolling = false;
        self.die = face;
        if face == 1 {
            self.at_stake = 0;
            return self.end_turn();
        }
        self.at_stake += u32::from(face);
        if self.banked[usize::from(self.seat)] + self.at_stake >= self.goal {
            self.end_turn();
        }
    }

    fn end_turn(&mut self) {
        self.banked[usize::from(self.seat)] += std::mem::take(&mut self.at_stake);
        self.seat = cycle(self.seat, self.banked.len() as u8, true);
    }
}

impl Game for Pig {
    type Rules = Options;
    type Move = Move;
    type Error = Refusal;

    fn name() -> Text {
        text!("Pig")
    }

    fn new(setup: &Setup<Options>) -> Self {
        Self {
            goal: setup.rules().goal,
            banked: vec![0; setup.players().count().into()],
            seat: 0,
            at_stake: 0,
            die: 0,
            is_rolling: false,
        }
    }

    fn turn(&self) -> Turn {
        if self.banked.iter().any(|&points| points >= self.goal) {
            Turn::Over
        } else if self.is_rolling {
            Turn::Chance
        } else {
            Turn::Seat(self.seat)
        }
    }

    fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        match (self.turn(), chosen) {
            (Turn::Seat(_), Move::Roll) => self.is_rolling = true,
            (Turn::Seat(_), Move::Hold) if self.at_stake == 0 => {
                return Err(Refusal::NothingToHold);
            }
            (Turn::Seat(_), Move::Hold) => self.end_turn(),
            (Turn::Chance, Move::Die(face @ 1..=6)) => self.land(face as u8),
            (Turn::Chance, Move::Die(_)) => return Err(Refusal::ImpossibleDie),
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    fn score(&self, seat: Seat) -> i32 {
        self.banked.get(usize::from(seat)).map_or(0, |&points| points as i32)
    }

    fn chance(&self, dice: &mut Dice) -> Option<Move> {
        self.is_rolling.then(|| Move::Die(dice.roll().into()))
    }
}

impl LegalMoves for Pig {
    fn each_legal_move(&self, visit: impl FnMut(Move)) {
        [Move::Roll, Move::Hold]
            .into_iter()
            .filter(|&choice| self.is_legal(choice))
            .for_each(visit);
    }
}

#[cfg(test)]
mod tests {
    use terminal::cabinet::{PlayError, RecordedGame};

    use super::*;

    fn after(moves: &str) -> RecordedGame<Pig> {
        let setup = Setup::for_people(Options { goal: 20 }, 2).unwrap();
        let mut game = RecordedGame::with_outside_dice(setup);
        for text in moves.split(',') {
            game.play_text(text).unwrap();
        }
        game
    }

    #[test]
    fn holding_banks_the_turn_and_a_one_loses_it() {
        let mut game = after("roll, die 6, roll, die 2, hold, roll, die 5, roll, die 1");
        assert_eq!([game.score(0), game.score(1)], [8, 0]);
        assert_eq!(game.legal_moves(), [Move::Roll]);
        assert_eq!(game.play(Move::Hold), Err(PlayError::Refused(Refusal::NothingToHold)));
    }

    #[test]
    fn reaching_the_goal_wins_at_once() {
        let game = after("roll, die 6, roll, die 6, roll, die 6, roll, die 2");
        assert_eq!((game.turn(), game.score(0)), (Turn::Over, 20));
    }
}
