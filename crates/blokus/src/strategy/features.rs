//! A position as the network sees it: counts of who can get where first, and maps of the same.

use super::reach::{CORNERS, ONE_PIECE, OPEN, Reach, THREE_PIECES, TWO_PIECES};
use crate::engine::{Board, Colour};

/// The rivals' rings that each of a colour's sets of squares is counted outside of.
const RIVAL_RINGS: [usize; 6] = [CORNERS, 1, ONE_PIECE, TWO_PIECES, THREE_PIECES, OPEN];
const SETS: usize = 12;
const OF_THE_HAND: usize = 25;
pub(super) const COUNTS: usize = OF_THE_HAND + SETS * (RIVAL_RINGS.len() + 1);
/// The live corners, the rest of what one piece can get to, and the rest of what three can.
pub(super) const MAPS: usize = 3;

/// The colours are in their order of play, from the one that is next.
pub(super) struct Features {
    pub(super) counts: [[f32; COUNTS]; 4],
    pub(super) maps: [[[u64; 7]; MAPS]; 4],
    pub(super) can_move: [bool; 4],
}

/// The pieces are in order of size, and these are the first of each.
#[inline(always)]
fn squares_in(pieces: u32) -> f32 {
    let mut squares = 0;
    for first in [0, 1, 2, 4, 9] {
        squares += (pieces >> first).count_ones();
    }
    squares as f32
}

impl Features {
    pub(super) const BLANK: Self =
        Self { counts: [[0.0; _]; _], maps: [[[0; _]; _]; _], can_move: [false; _] };

    #[inline(always)]
    pub(super) fn measure(&mut self, board: &Board, next: usize) {
        if board.variant().colours().len() == 2 {
            self.measure_as::<2, 4, 15>(board, next);
        } else {
            self.measure_as::<4, 7, 21>(board, next);
        }
    }

    #[inline(always)]
    fn measure_as<const COLOURS: usize, const WORDS: usize, const STRIDE: usize>(
        &mut self,
        board: &Board,
        next: usize,
    ) {
        let mut reaches = [Reach::<WORDS, STRIDE>::NONE; COLOURS];
        for (nth, reach) in reaches.iter_mut().enumerate() {
            *reach = Reach::of(board, Colour::ALL[(next + nth) % COLOURS]);
        }
        for (nth, ours) in reaches.iter().enumerate() {
            self.can_move[nth] = ours.playable != 0;
            let hand = if self.can_move[nth] { board.hands[(next + nth) % COLOURS] } else { 0 };
            let (of_the_hand, of_the_board) = self.counts[nth].split_at_mut(OF_THE_HAND);
            for (piece, input) in of_the_hand[..21].iter_mut().enumerate() {
                *input = 0.25 * ((hand >> piece & 1) + (ours.playable >> piece & 1)) as f32;
            }
            of_the_hand[21..].copy_from_slice(&[
                f32::from(hand != 0),
                (ours.moves as f32).sqrt() / 16.0,
                squares_in(ours.playable) / 40.0,
                squares_in(hand & !ours.playable) / 40.0,
            ]);

            // The colours before and after are the rivals, whichever variant it is.
            let rivals =
                reaches[(nth + COLOURS - 1) % COLOURS].with(&reaches[(nth + 1) % COLOURS]).rings;
            let [corners, one, two, piece, second, third, open] = ours.rings;
            let safe = (corners - rivals[ONE_PIECE]).step(open).step(open).step(open);
            let sets: [_; SETS] = [
                (corners, 0.12),
                (ours.tiers[1], 0.15),
                (ours.tiers[2], 0.2),
                (ours.tiers[3], 0.25),
                (one, 0.06),
                (two, 0.04),
                (piece, 0.03),
                (second, 0.02),
                (third, 0.015),
                (open, 0.008),
                (safe, 0.04),
                (Reach::another_piece(safe, open), 0.025),
            ];
            for ((set, scale), counts) in
                sets.into_iter().zip(of_the_board.chunks_exact_mut(RIVAL_RINGS.len() + 1))
            {
                counts[RIVAL_RINGS.len()] = set.count() as f32 * scale * 0.5;
                for (count, ring) in counts.iter_mut().zip(RIVAL_RINGS) {
                    *count = (set - rivals[ring]).count() as f32 * scale;
                }
            }
            for (map, set) in
                self.maps[nth].iter_mut().zip([corners, piece - corners, third - piece])
            {
                map[..WORDS].copy_from_slice(&set.0);
            }
        }
    }
}
