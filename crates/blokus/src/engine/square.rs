//! A square of the board.

use hal::{Ink, Print, put};

/// The side of the largest board.
pub(crate) const LARGEST_SIDE: usize = 20;

/// A square of the board, counted from 0 at the bottom left. It prints as `e10`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row.
    pub y: u8,
    /// The column.
    pub x: u8,
}

impl Square {
    /// The letter of a column. Columns past `z` are on no board, and show as `z`.
    pub(crate) fn column_letter(x: u8) -> char {
        char::from(b'a' + x.min(b'z' - b'a'))
    }
}

impl Print for Square {
    fn print(&self, out: &mut dyn Ink) {
        put!(out, Self::column_letter(self.x), u16::from(self.y) + 1);
    }
}

hal::display_by_print!(Square);
