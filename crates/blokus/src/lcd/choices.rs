//! The lists that Left and Right go through.
//!
//! A small chip has no room to keep a list, so each is worked out again whenever it is needed.

use cabinet::cycle;

use crate::engine::room::Room;
use crate::engine::{Board, Colour, Piece, Placement, Square};

/// What one colour can choose from.
pub(super) struct Choices<'a> {
    pub(super) board: &'a Board,
    pub(super) colour: Colour,
    room: Room,
}

impl<'a> Choices<'a> {
    pub(super) fn new(board: &'a Board, colour: Colour) -> Self {
        Self { board, colour, room: board.room(colour) }
    }

    /// The corners where some piece fits.
    pub(super) fn corners(&self) -> impl Iterator<Item = Square> + Clone {
        self.room.corners.squares().filter(|&corner| self.pieces(corner).next().is_some())
    }

    /// The pieces that fit at a corner, biggest first, each as its first fit.
    pub(super) fn pieces(&self, corner: Square) -> impl Iterator<Item = Placement> + Clone {
        Piece::all().rev().filter_map(move |piece| self.fits(corner, piece).next())
    }

    pub(super) fn fits(
        &self,
        corner: Square,
        piece: Piece,
    ) -> impl Iterator<Item = Placement> + Clone {
        let is_possible = self.board.has(self.colour, piece) && self.room.corners.contains(corner);
        self.room.fits(corner, piece).filter(move |_| is_possible)
    }
}

/// Where the current item is in a list.
pub(super) struct PlaceInList {
    /// `None` if it is not there.
    pub(super) index: Option<u8>,
    pub(super) length: u8,
}

pub(super) fn locate<T>(
    list: impl Iterator<Item = T>,
    is_current: impl Fn(&T) -> bool,
) -> PlaceInList {
    let mut place = PlaceInList { index: None, length: 0 };
    for item in list {
        if is_current(&item) {
            place.index = Some(place.length);
        }
        place.length += 1;
    }
    place
}

/// The item after or before the current one, round the ends; the first if none is current.
pub(super) fn neighbour<T>(
    mut list: impl Iterator<Item = T> + Clone,
    is_current: impl Fn(&T) -> bool,
    forward: bool,
) -> Option<T> {
    let PlaceInList { index, length } = locate(list.clone(), is_current);
    let next = index.map_or(0, |index| cycle(index, length, forward));
    list.nth(next.into())
}
