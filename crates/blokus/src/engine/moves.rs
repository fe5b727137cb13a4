//! Moves, and the reasons for refusing one.

use hal::{Ink, Print, TextEnum, put, text_enum};

use super::colour::Colour;
use super::piece::Placement;

/// A choice, or a step in setting up a position.
///
/// Both are read from text, because saves hold both. So give a player's move to
/// [`Blokus::play`](super::Blokus::play) or to a `RecordedGame`, which refuse setup, and not to `apply`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Places a piece of the colour on turn.
    Place(Placement),
    /// Takes the colour on turn out of the game for good.
    Retire,
    /// Setup: puts a piece wherever there is room.
    Add(Colour, Placement),
    /// Setup: lifts a piece.
    Remove(Placement),
    /// Setup: gives the turn to a colour, or to the next after it that can move.
    Next(Colour),
}

impl Move {
    /// Whether it is a step of setup, which no player may make.
    pub fn is_setup(self) -> bool {
        !matches!(self, Self::Place(_) | Self::Retire)
    }
}

text_enum! {
    /// Why a move is refused.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Refusal {
        /// The game is over.
        Over => "The game is over",
        /// The piece is on the board already.
        PieceUsed => "That piece is already played",
        /// Part of it is off the board.
        OffBoard => "It goes off the board",
        /// It covers another piece.
        Overlaps => "It covers another piece",
        /// It shares an edge with its own colour.
        AlongEdge => "It touches its own colour along an edge",
        /// A first piece misses the start square.
        OffStart => "A first piece must cover its start square",
        /// It touches no corner of its own colour.
        NoCorner => "It must touch its own colour at a corner",
        /// Setup names a piece or a colour that is not there.
        NotThere => "There is no such piece or colour on the board",
        /// A player tried a step of setup.
        Setup => "That is not a move in play",
    }
}

impl Print for Refusal {
    fn print(&self, out: &mut dyn Ink) {
        put!(out, self.text());
    }
}

hal::display_by_print!(Refusal);
impl core::error::Error for Refusal {}
