//! A set of squares for every colour at once, packed so that each operation is a few vector instructions.
//!
//! A word holds three rows of the full board, or four of Duo's, and the colours' words lie side by side.
//! So a shift by 1 moves every square sideways, and a shift by a row's stride moves them up or down. The
//! stride is one more than the board's side. That spare column is never open, so nothing connected,
//! whether a shape or a flood, can run off one edge and come back at the other.

use std::ops::{BitAnd, BitOr, Sub};

use pulp::Simd;

use super::plane::Plane;
use crate::engine::square_set::SquareSet;
use crate::engine::{DUO_SIDE, LARGEST_SIDE};

/// How many words a colour needs on Duo's board, which has two colours, and on the full one, with four.
pub(crate) const DUO_WORDS: usize = 4;
pub(crate) const FULL_WORDS: usize = 7;

/// The colours are in their order of play, from the one that is next. A *turn* is a place in that order.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Bitboards<const COLOURS: usize, const WORDS: usize>([[u64; COLOURS]; WORDS]);

impl<const COLOURS: usize, const WORDS: usize> BitAnd for Bitboards<COLOURS, WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(&other, |one, other| one & other)
    }
}

impl<const COLOURS: usize, const WORDS: usize> BitOr for Bitboards<COLOURS, WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(&other, |one, other| one | other)
    }
}

/// The squares of one set that are not in another.
impl<const COLOURS: usize, const WORDS: usize> Sub for Bitboards<COLOURS, WORDS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(&other, |one, other| one & !other)
    }
}

impl<const COLOURS: usize, const WORDS: usize> Bitboards<COLOURS, WORDS> {
    pub(super) const EMPTY: Self = Self([[0; COLOURS]; WORDS]);

    const SIDE: usize = if COLOURS == 2 { DUO_SIDE as usize } else { LARGEST_SIDE };
    const STRIDE: usize = Self::SIDE + 1;
    const ROWS_IN_WORD: usize = u64::BITS as usize / Self::STRIDE;
    const LAST_ROW_SHIFT: usize = (Self::ROWS_IN_WORD - 1) * Self::STRIDE;
    const BITS_IN_USE: u64 = (1 << (Self::ROWS_IN_WORD * Self::STRIDE)) - 1;

    /// Adds squares to one colour's set.
    #[inline(always)]
    pub(super) fn insert(&mut self, turn: usize, set: &SquareSet) {
        for y in 0..Self::SIDE {
            let shift = y % Self::ROWS_IN_WORD * Self::STRIDE;
            self.0[y / Self::ROWS_IN_WORD][turn] |= u64::from(set.rows[y]) << shift;
        }
    }

    /// One colour's set.
    #[inline(always)]
    pub(super) fn plane(&self, turn: usize) -> Plane {
        let mut plane = Plane::EMPTY;
        for y in 0..Self::SIDE {
            let shift = y % Self::ROWS_IN_WORD * Self::STRIDE;
            let row = (self.0[y / Self::ROWS_IN_WORD][turn] >> shift) as u32;
            plane.set_row(y, row & ((1 << Self::SIDE) - 1));
        }
        plane
    }

    /// Calls `visit` with the column and row of each square of one colour's set.
    #[inline(always)]
    pub(super) fn each_square(&self, turn: usize, mut visit: impl FnMut(usize, usize)) {
        for index in 0..WORDS {
            let mut word = self.0[index][turn];
            while word != 0 {
                let bit = word.trailing_zeros() as usize;
                visit(bit % Self::STRIDE, index * Self::ROWS_IN_WORD + bit / Self::STRIDE);
                word &= word - 1;
            }
        }
    }

    #[inline(always)]
    fn combine(mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        for index in 0..WORDS {
            for turn in 0..COLOURS {
                self.0[index][turn] = operation(self.0[index][turn], other.0[index][turn]);
            }
        }
        self
    }

    /// The same as `&=`, for the innermost loops. There the compiler would use only half of each register.
    #[inline(always)]
    pub(super) fn intersect<S: Simd>(&mut self, simd: S, other: &Self) {
        let (registers, rest) = S::as_mut_simd_u64s(self.0.as_flattened_mut());
        let (other_registers, other_rest) = S::as_simd_u64s(other.0.as_flattened());
        for (register, &other) in registers.iter_mut().zip(other_registers) {
            *register = simd.and_u64s(*register, other);
        }
        for (word, other) in rest.iter_mut().zip(other_rest) {
            *word &= other;
        }
    }

    /// Likewise for `|=`.
    #[inline(always)]
    pub(super) fn unite<S: Simd>(&mut self, simd: S, other: &Self) {
        let (registers, rest) = S::as_mut_simd_u64s(self.0.as_flattened_mut());
        let (other_registers, other_rest) = S::as_simd_u64s(other.0.as_flattened());
        for (register, &other) in registers.iter_mut().zip(other_registers) {
            *register = simd.or_u64s(*register, other);
        }
        for (word, other) in rest.iter_mut().zip(other_rest) {
            *word |= other;
        }
    }

    /// How many squares each colour has.
    #[inline(always)]
    pub(super) fn count(self) -> [f32; COLOURS] {
        let mut sums = [0_u64; COLOURS];
        for words in &self.0 {
            for turn in 0..COLOURS {
                sums[turn] += u64::from(words[turn].count_ones());
            }
        }
        let mut counts = [0.0; COLOURS];
        for turn in 0..COLOURS {
            counts[turn] = sums[turn] as i32 as f32;
        }
        counts
    }

    /// Whether each colour has any square.
    #[inline(always)]
    pub(super) fn any(self) -> [bool; COLOURS] {
        let mut union = [0; COLOURS];
        for words in &self.0 {
            for turn in 0..COLOURS {
                union[turn] |= words[turn];
            }
        }
        let mut any = [false; COLOURS];
        for turn in 0..COLOURS {
            any[turn] = union[turn] != 0;
        }
        any
    }

    /// The whole board for the colours that are wanted, and nothing for the rest.
    #[inline(always)]
    pub(super) fn only(is_wanted: [bool; COLOURS]) -> Self {
        let mut words = [0; COLOURS];
        for turn in 0..COLOURS {
            words[turn] = u64::from(is_wanted[turn]).wrapping_neg();
        }
        Self([words; WORDS])
    }

    /// Gives each colour the set of the one that plays so many turns after it.
    #[inline(always)]
    pub(super) fn of_later(self, turns: usize) -> Self {
        let mut later = Self::EMPTY;
        for index in 0..WORDS {
            for turn in 0..COLOURS {
                later.0[index][turn] = self.0[index][(turn + turns) % COLOURS];
            }
        }
        later
    }

    /// Gives each colour the squares of those just before and after it, which are never on its side.
    #[inline(always)]
    pub(super) fn of_neighbours(self) -> Self {
        self.of_later(1) | self.of_later(COLOURS - 1)
    }

    /// Gives each colour the squares of the one that starts in the opposite corner. Duo has none.
    #[inline(always)]
    pub(super) fn of_opposite(self) -> Self {
        if COLOURS > 2 { self.of_later(2) } else { Self::EMPTY }
    }

    /// Gives each colour the squares of all the rest.
    #[inline(always)]
    pub(super) fn of_others(self) -> Self {
        self.of_neighbours() | self.of_opposite()
    }

    #[inline(always)]
    pub(super) fn left(self) -> Self {
        self.combine(&self, |word, _| word >> 1)
    }

    #[inline(always)]
    pub(super) fn right(self) -> Self {
        self.combine(&self, |word, _| word << 1)
    }

    #[inline(always)]
    pub(super) fn up(self) -> Self {
        let mut below = Self::EMPTY;
        below.0[1..].copy_from_slice(&self.0[..WORDS - 1]);
        self.combine(&below, |word, below| {
            (word << Self::STRIDE) & Self::BITS_IN_USE | below >> Self::LAST_ROW_SHIFT
        })
    }

    #[inline(always)]
    pub(super) fn down(self) -> Self {
        let mut above = Self::EMPTY;
        above.0[..WORDS - 1].copy_from_slice(&self.0[1..]);
        self.combine(&above, |word, above| {
            word >> Self::STRIDE | (above << Self::LAST_ROW_SHIFT) & Self::BITS_IN_USE
        })
    }

    /// The squares that share an edge with these.
    #[inline(always)]
    pub(super) fn beside(self) -> Self {
        self.left() | self.right() | self.up() | self.down()
    }

    /// These, and the `open` squares that are within so many steps across edges.
    #[inline(always)]
    pub(super) fn spread(mut self, open: Self, steps: usize) -> Self {
        for _ in 0..steps {
            self = self | (self.beside() & open);
        }
        self
    }

    /// About how far one more piece gets from these: it starts across a corner, and goes two steps on.
    #[inline(always)]
    pub(super) fn one_more_piece(self, open: Self) -> Self {
        let above_or_below = self.up() | self.down();
        let diagonal = above_or_below.left() | above_or_below.right();
        (self | (diagonal & open)).spread(open, 2)
    }
}
