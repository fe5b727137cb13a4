//! Sets of squares.

use super::square::{LARGEST_SIDE, Square};

/// A set of squares, as a word for each row with a bit for each column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SquareSet {
    pub(crate) rows: [u32; LARGEST_SIDE],
}

impl SquareSet {
    pub(crate) const EMPTY: Self = Self { rows: [0; LARGEST_SIDE] };

    /// Whether it holds a square, which may be off the board.
    #[inline]
    pub(crate) fn contains(&self, square: Square) -> bool {
        u32::from(square.x) < u32::BITS && (self.row(square.y.into()) >> square.x) & 1 == 1
    }

    /// A row; beyond the board, an empty one.
    #[inline(always)]
    pub(super) fn row(&self, y: usize) -> u32 {
        self.rows.get(y).copied().unwrap_or(0)
    }

    pub(crate) fn count(&self) -> u16 {
        self.rows.iter().map(|row| row.count_ones() as u16).sum()
    }

    #[inline]
    pub(super) fn toggle(&mut self, square: Square) {
        self.rows[usize::from(square.y)] ^= 1 << square.x;
    }

    pub(crate) fn add_all(&mut self, other: &Self) {
        for (row, other_row) in self.rows.iter_mut().zip(&other.rows) {
            *row |= other_row;
        }
    }

    /// Its squares, by row and then column.
    #[inline]
    pub(crate) fn squares(mut self) -> impl Iterator<Item = Square> + Clone {
        let mut y = 0;
        core::iter::from_fn(move || {
            while *self.rows.get(y)? == 0 {
                y += 1;
            }
            let row = &mut self.rows[y];
            let x = row.trailing_zeros() as u8;
            *row &= *row - 1;
            Some(Square { x, y: y as u8 })
        })
    }
}
