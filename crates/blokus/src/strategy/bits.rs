//! Sets of squares, packed so that a whole board is one or two vector registers.

use std::ops::{BitAnd, BitOr, Sub};

use crate::engine::{Rows, Square};

/// Rows of `STRIDE` bits. The spare bit in each keeps a shift from wrapping.
#[derive(Clone, Copy)]
pub(super) struct Bits<const WORDS: usize, const STRIDE: usize>(pub(super) [u64; WORDS]);

macro_rules! word_by_word {
    ($($operator:ident::$method:ident = |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const WORDS: usize, const STRIDE: usize> $operator for Bits<WORDS, STRIDE> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for at in 0..WORDS {
                    let ($a, $b) = (self.0[at], other.0[at]);
                    self.0[at] = $word;
                }
                self
            }
        }
    )*};
}

word_by_word! {
    BitAnd::bitand = |a, b| a & b;
    BitOr::bitor = |a, b| a | b;
    Sub::sub = |a, b| a & !b;
}

/// The places of the bits that are set.
#[inline(always)]
pub(super) fn each_bit(words: impl IntoIterator<Item = u64>, mut visit: impl FnMut(usize)) {
    for (at, mut word) in words.into_iter().enumerate() {
        while word != 0 {
            visit(at * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}

impl<const WORDS: usize, const STRIDE: usize> Bits<WORDS, STRIDE> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    pub(super) fn of(rows: &Rows) -> Self {
        let mut words = [0; WORDS];
        for (y, &row) in rows.iter().enumerate().take(STRIDE - 1) {
            let (word, wide) = (y * STRIDE / 64, u128::from(row) << (y * STRIDE % 64));
            words[word] |= wide as u64;
            words[(word + 1).min(WORDS - 1)] |= (wide >> 64) as u64;
        }
        Self(words)
    }

    #[inline(always)]
    pub(super) fn insert_if(&mut self, square: Square, wanted: bool) {
        let bit = usize::from(square.y) * STRIDE + usize::from(square.x);
        self.0[bit / 64] |= u64::from(wanted) << (bit % 64);
    }

    #[inline(always)]
    pub(super) fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        let mut count = 0;
        for word in self.0 {
            count += word.count_ones();
        }
        count
    }

    /// The squares `step` bits from these, either way.
    #[inline(always)]
    fn beside(self, step: usize) -> Self {
        let mut words = [0; WORDS];
        for (at, word) in words.iter_mut().enumerate() {
            let below = if at > 0 { self.0[at - 1] } else { 0 };
            let above = if at + 1 < WORDS { self.0[at + 1] } else { 0 };
            *word = self.0[at] << step
                | below >> (64 - step)
                | self.0[at] >> step
                | above << (64 - step);
        }
        Self(words)
    }

    /// These, and the `open` squares that share an edge with them.
    #[inline(always)]
    pub(super) fn step(self, open: Self) -> Self {
        self | (self.beside(1) | self.beside(STRIDE)) & open
    }

    /// These, and the `open` squares that share a corner with them.
    #[inline(always)]
    pub(super) fn hop(self, open: Self) -> Self {
        self | (self.beside(STRIDE - 1) | self.beside(STRIDE + 1)) & open
    }

    /// The five rows of five squares around a bit, each row in its low five bits.
    #[inline(always)]
    pub(super) fn around(&self, bit: usize) -> [u32; 5] {
        let first = bit + 64 - 2 * STRIDE - 2;
        let word =
            |nth: usize| u128::from(*self.0.get((first / 64 + nth).wrapping_sub(1)).unwrap_or(&0));
        let window = (word(0) | word(1) << 64) >> (first % 64) | word(2) << 64 << (64 - first % 64);
        std::array::from_fn(|row| (window >> (row * STRIDE)) as u32 & 31)
    }
}
