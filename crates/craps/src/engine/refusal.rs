use hal::{Ink, Print, put};

#[cfg(feature = "variants")]
use super::casino::objection::Objection;

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is over.
    Over,
    /// A choice when the dice are due, dice when a choice is, or a move of the other rule set.
    OutOfTurn,
    /// A face outside 1 to 6.
    ImpossibleDice,
    /// The stake changes only between rounds.
    MidRound,
    /// The stake must be from 1 to this.
    Stake(u32),
    /// The casino's reason.
    #[cfg(feature = "variants")]
    Table(Objection),
}

impl Print for Refusal {
    fn print(&self, out: &mut dyn Ink) {
        match *self {
            Self::Over => put!(out, "The game is over"),
            Self::OutOfTurn => put!(out, "That is not a move here"),
            Self::ImpossibleDice => put!(out, "Those dice are impossible"),
            Self::MidRound => put!(out, "The stake changes only between rounds"),
            Self::Stake(most) => put!(out, "The stake must be from $1 to $", most),
            #[cfg(feature = "variants")]
            Self::Table(objection) => put!(out, objection),
        }
    }
}

hal::display_by_print!(Refusal);

impl core::error::Error for Refusal {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        match self {
            #[cfg(feature = "variants")]
            Self::Table(objection) => Some(objection),
            _ => None,
        }
    }
}
