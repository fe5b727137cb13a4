//! Which squares a colour can get to, and how soon.

use super::bits::Bits;
use crate::engine::{Board, Colour, survey};

/// The least number of moves at a corner in each tier.
const TIERS: [u32; 4] = [1, 5, 20, 60];

/// Each set of `rings` holds the one before.
#[derive(Clone, Copy)]
pub(super) struct Reach<const WORDS: usize, const STRIDE: usize> {
    /// The corners that have a move, and those that have more and more.
    pub(super) tiers: [Bits<WORDS, STRIDE>; TIERS.len()],
    pub(super) rings: [Bits<WORDS, STRIDE>; RINGS],
    /// A bit for each piece that fits somewhere.
    pub(super) playable: u32,
    /// A move counts once for each corner that it covers.
    pub(super) moves: u32,
}

/// The rings begin with the live corners, and then a step from those, and another.
pub(super) const CORNERS: usize = 0;
/// Three steps is about as far as a piece goes.
pub(super) const ONE_PIECE: usize = 3;
pub(super) const TWO_PIECES: usize = 4;
pub(super) const THREE_PIECES: usize = 5;
/// All that the colour may cover, whether or not it can get there.
pub(super) const OPEN: usize = 6;
pub(super) const RINGS: usize = 7;

impl<const WORDS: usize, const STRIDE: usize> Reach<WORDS, STRIDE> {
    pub(super) const NONE: Self =
        Self { tiers: [Bits::EMPTY; _], rings: [Bits::EMPTY; _], playable: 0, moves: 0 };

    #[inline(always)]
    pub(super) fn of(board: &Board, colour: Colour) -> Self {
        let mut reach = Self::NONE;
        let (open, playable) = survey(
            board,
            colour,
            #[inline(always)]
            |corner, moves| {
                reach.moves += moves;
                for (tier, least) in reach.tiers.iter_mut().zip(TIERS) {
                    tier.insert_if(corner, moves >= least);
                }
            },
        );
        if playable != 0 {
            let (corners, open) = (reach.tiers[0], Bits::of(&open));
            let one = corners.step(open);
            let two = one.step(open);
            let piece = two.step(open);
            let second = Self::another_piece(piece, open);
            reach.rings =
                [corners, one, two, piece, second, Self::another_piece(second, open), open];
            reach.playable = playable;
        }
        reach
    }

    #[inline(always)]
    pub(super) fn another_piece(
        from: Bits<WORDS, STRIDE>,
        open: Bits<WORDS, STRIDE>,
    ) -> Bits<WORDS, STRIDE> {
        from.hop(open).step(open).step(open)
    }

    /// What either of two colours can get to.
    #[inline(always)]
    pub(super) fn with(mut self, other: &Self) -> Self {
        for tier in 0..TIERS.len() {
            self.tiers[tier] = self.tiers[tier] | other.tiers[tier];
        }
        for ring in 0..RINGS {
            self.rings[ring] = self.rings[ring] | other.rings[ring];
        }
        self
    }
}
