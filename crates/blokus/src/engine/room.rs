//! The squares that a colour may use.

use super::piece::{Piece, Placement};
use super::square::Square;
use super::square_set::SquareSet;

/// Where one colour may go. A placement is legal if all its squares are open and one is a corner.
#[derive(Clone)]
pub(crate) struct Room {
    /// The empty squares that share no edge with the colour.
    pub(crate) open: SquareSet,
    /// The open squares that touch the colour diagonally; before its first move, its start square.
    pub(crate) corners: SquareSet,
}

impl Room {
    /// Whether every square of a placement is open.
    pub(super) fn has_space_for(&self, placement: Placement) -> bool {
        placement.squares().all(|square| self.open.contains(square))
    }

    /// The legal placements of a piece over one of the corners.
    pub(crate) fn fits(
        &self,
        corner: Square,
        piece: Piece,
    ) -> impl Iterator<Item = Placement> + Clone {
        piece.placements_over(corner).filter(|&fit| self.has_space_for(fit))
    }
}
