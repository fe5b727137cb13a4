//! Where shapes fit, found for every square and every colour at once.
//!
//! A shape fits at an origin if each of its squares is in a region. So shift the region back by each
//! square's offset from the origin, and intersect the results. All 91 shapes use the same 15 offsets:
//!
//! ```text
//! #
//! ##
//! ###
//! ####
//! #####
//! ```

use std::sync::LazyLock;

use pulp::Simd;

use super::bitboards::Bitboards;
use crate::engine::{Piece, Shape};

const LONGEST: usize = 5;
const OFFSETS: usize = LONGEST * (LONGEST + 1) / 2;

/// The offset of each square of a shape, counted along the rows of that triangle from the bottom.
pub(super) struct Offsets(Vec<u8>);

/// The shapes of each piece.
pub(super) static SHAPES: LazyLock<Vec<Vec<Offsets>>> =
    LazyLock::new(|| Piece::all().map(|piece| piece.shapes().map(offsets_of).collect()).collect());

fn offsets_of(shape: Shape) -> Offsets {
    let in_rows_below = |y: u8| (0..y).map(|row| LONGEST as u8 - row).sum::<u8>();
    Offsets(shape.squares().map(|square| in_rows_below(square.y) + square.x).collect())
}

/// A region, as it looks from each offset.
pub(super) struct Shifted<const COLOURS: usize, const WORDS: usize>(
    [Bitboards<COLOURS, WORDS>; OFFSETS],
);

impl<const COLOURS: usize, const WORDS: usize> Shifted<COLOURS, WORDS> {
    pub(super) const EMPTY: Self = Self([Bitboards::EMPTY; OFFSETS]);

    /// Makes these, for each offset, the origins from which it leads to a square of `region`.
    #[inline(always)]
    pub(super) fn look_at(&mut self, mut region: Bitboards<COLOURS, WORDS>) {
        let mut offset = 0;
        for y in 0..LONGEST {
            let mut shifted = region;
            for _ in y..LONGEST {
                self.0[offset] = shifted;
                shifted = shifted.left();
                offset += 1;
            }
            region = region.down();
        }
    }

    /// Those of `origins` at which the shape lies wholly in the region.
    #[inline(always)]
    pub(super) fn fits<S: Simd>(
        &self,
        simd: S,
        shape: &Offsets,
        mut origins: Bitboards<COLOURS, WORDS>,
    ) -> Bitboards<COLOURS, WORDS> {
        for &offset in &shape.0 {
            origins.intersect(simd, &self.0[usize::from(offset)]);
        }
        origins
    }

    /// The origins at which the shape covers any square of the region.
    #[inline(always)]
    pub(super) fn meets<S: Simd>(&self, simd: S, shape: &Offsets) -> Bitboards<COLOURS, WORDS> {
        let mut origins = Bitboards::EMPTY;
        for &offset in &shape.0 {
            origins.unite(simd, &self.0[usize::from(offset)]);
        }
        origins
    }
}

/// Shapes that have been laid down: for each offset, the origins of those that have a square there.
pub(super) struct Laid<const COLOURS: usize, const WORDS: usize>(
    [Bitboards<COLOURS, WORDS>; OFFSETS],
);

impl<const COLOURS: usize, const WORDS: usize> Laid<COLOURS, WORDS> {
    pub(super) const EMPTY: Self = Self([Bitboards::EMPTY; OFFSETS]);

    /// Notes that a shape lies at these origins.
    #[inline(always)]
    pub(super) fn lay<S: Simd>(
        &mut self,
        simd: S,
        shape: &Offsets,
        origins: &Bitboards<COLOURS, WORDS>,
    ) {
        for &offset in &shape.0 {
            self.0[usize::from(offset)].unite(simd, origins);
        }
    }

    /// The squares under all the shapes that have been laid.
    #[inline(always)]
    pub(super) fn covered(&self) -> Bitboards<COLOURS, WORDS> {
        let mut covered = Bitboards::EMPTY;
        let mut offset = OFFSETS;
        for y in (0..LONGEST).rev() {
            let mut by_row = Bitboards::EMPTY;
            for _ in y..LONGEST {
                offset -= 1;
                by_row = by_row.right() | self.0[offset];
            }
            covered = covered.up() | by_row;
        }
        covered
    }
}
