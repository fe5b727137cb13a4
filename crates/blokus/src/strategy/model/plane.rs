//! One colour's set of squares, for looking at the pattern around a square.

use crate::engine::{Colour, LARGEST_SIDE, Variant};

/// How far from its middle a pattern can reach.
pub(super) const MARGIN: usize = 4;

/// A word for each row, with an empty margin all round.
#[derive(Clone, Copy)]
pub(super) struct Plane([u32; LARGEST_SIDE + 2 * MARGIN]);

impl Plane {
    pub(super) const EMPTY: Self = Self([0; _]);

    #[inline(always)]
    pub(super) fn set_row(&mut self, y: usize, squares: u32) {
        self.0[y + MARGIN] = squares << MARGIN;
    }

    /// A bit for each square within `radius` columns of `x`, in the row that is `up` from `y`.
    #[inline(always)]
    pub(super) fn strip(&self, x: usize, y: usize, up: isize, radius: usize) -> usize {
        let row = self.0[(y + MARGIN).wrapping_add_signed(up)] as usize;
        (row >> (x + MARGIN - radius)) % strip_patterns(radius)
    }

    #[inline(always)]
    pub(super) fn contains(&self, x: usize, y: usize) -> bool {
        self.strip(x, y, 0, 0) == 1
    }

    /// A bit for each square within `radius` rows and columns.
    #[inline(always)]
    pub(super) fn pattern(&self, x: usize, y: usize, radius: usize) -> usize {
        let mut pattern = 0;
        for row in 0..2 * radius + 1 {
            let strip = self.strip(x, y, row as isize - radius as isize, radius);
            pattern = pattern * strip_patterns(radius) + strip;
        }
        pattern
    }
}

/// How many values a strip of this radius can have.
pub(super) const fn strip_patterns(radius: usize) -> usize {
    1 << (2 * radius + 1)
}

/// Rotates squares so that a colour starts where blue does, which lets all colours share their weights.
#[derive(Clone, Copy)]
pub(super) struct Orientation {
    last: usize,
    quarter_turns: usize,
}

impl Orientation {
    #[inline(always)]
    pub(super) fn of(variant: Variant, colour: Colour) -> Self {
        let quarter_turns = colour as usize * Colour::ALL.len() / variant.colours().len();
        Self { last: usize::from(variant.size()) - 1, quarter_turns }
    }

    /// The column and row after rotating anticlockwise.
    #[inline(always)]
    pub(super) fn rotate(self, x: usize, y: usize) -> (usize, usize) {
        match self.quarter_turns {
            0 => (x, y),
            1 => (self.last - y, x),
            2 => (self.last - x, self.last - y),
            _ => (y, self.last - x),
        }
    }
}
