//! A position as numbers for each colour: its turn, its hand, and who can get where first.
//!
//! Most are the size of some region of the colour's reach, less some part of the other colours', which tells
//! how much of the region it gets to first. Others tell the shape of its room, and which pieces fit there.

use pulp::Simd;

use super::bitboards::Bitboards;
use super::fits::{SHAPES, Shifted};
use super::reach::{PIECES, Reach, Ring};
use crate::engine::{Board, Colour, PieceSet, SHARING_SEATS};

/// Its place in the order of play, whether it is the shared colour, and when its seat next plays that.
const TURN_COUNTS: usize = Colour::ALL.len() + 1 + SHARING_SEATS as usize;
/// Three for each piece, and four for the hand as a whole.
const HAND_COUNTS: usize = 3 * PIECES + 4;
const TEXTURE_COUNTS: usize = 4 * 5;
const REGIONS: usize = 10;

/// How many parts of the rivals' reach are taken from each region. Duo has only one rival to tell apart.
const fn rival_sets(colours: usize) -> usize {
    if colours == 2 { 7 } else { 12 }
}

/// How many counts each colour has, when there are so many colours.
pub(crate) const fn counts_for(colours: usize) -> usize {
    TURN_COUNTS + HAND_COUNTS + TEXTURE_COUNTS + REGIONS * rival_sets(colours)
}

/// Writes the counts in their order. Each has a number for every colour.
pub(super) struct Counter<'a, const COLOURS: usize> {
    counts: std::slice::IterMut<'a, [f32; COLOURS]>,
}

impl<'a, const COLOURS: usize> Counter<'a, COLOURS> {
    #[inline(always)]
    pub(super) fn fill<S: Simd, const WORDS: usize>(
        simd: S,
        counts: &'a mut [[f32; COLOURS]],
        board: &Board,
        next: Colour,
        reach: &Reach<COLOURS, WORDS>,
    ) {
        let mut counter = Self { counts: counts.iter_mut() };
        counter.count_turn(board, next);
        counter.count_hand(reach);
        counter.count_safe_fits(simd, reach);
        counter.count_texture(reach);
        counter.count_regions(reach);
        debug_assert_eq!(counter.counts.len(), 0);
    }

    #[inline(always)]
    fn put(&mut self, numbers: [f32; COLOURS]) {
        if let Some(count) = self.counts.next() {
            *count = numbers;
        }
    }

    /// Puts a number for each turn.
    #[inline(always)]
    fn put_each<N: Into<f32>>(&mut self, number: impl Fn(usize) -> N) {
        let mut numbers = [0.0; COLOURS];
        for (turn, each) in numbers.iter_mut().enumerate() {
            *each = number(turn).into();
        }
        self.put(numbers);
    }

    #[inline(always)]
    fn count_turn(&mut self, board: &Board, next: Colour) {
        for place in 0..Colour::ALL.len() {
            self.put_each(|turn| turn == place);
        }
        let variant = board.variant();
        let owner = |turn| variant.owner(next.later(turn, COLOURS));
        self.put_each(|turn| owner(turn).is_none());
        let shared = variant.colours().last().filter(|&&last| variant.owner(last).is_none());
        let next_sharer = shared.map(|&colour| board.seat_of(colour));
        for wait in 0..SHARING_SEATS {
            let sharer = next_sharer.map(|seat| (seat + wait) % SHARING_SEATS);
            self.put_each(|turn| sharer.is_some() && owner(turn) == sharer);
        }
    }

    #[inline(always)]
    fn count_hand<const WORDS: usize>(&mut self, reach: &Reach<COLOURS, WORDS>) {
        let Reach { hands, playable, .. } = reach;
        for piece in 0..PIECES {
            self.put_each(|turn| (hands[turn].bits >> piece) & 1 == 1);
            self.put_each(|turn| (playable[turn].bits >> piece) & 1 == 1);
        }
        self.put_each(|turn| hands[turn].is_empty());
        self.put_each(|turn| squares_in(playable[turn]));
        self.put_each(|turn| squares_in(hands[turn]) - squares_in(playable[turn]));
    }

    /// In how many places each piece in hand fits, among the squares that nobody else can cover next.
    #[inline(always)]
    fn count_safe_fits<S: Simd, const WORDS: usize>(
        &mut self,
        simd: S,
        reach: &Reach<COLOURS, WORDS>,
    ) {
        let mut to_safe = Shifted::EMPTY;
        to_safe.look_at(reach.ring(Ring::ThreePieces) - reach.ring(Ring::OnePiece).of_others());
        let mut homeless = reach.hands;
        for (piece, shapes) in SHAPES.iter().enumerate() {
            let mut origins = Bitboards::EMPTY;
            if let Some(holders) = reach.holders(piece) {
                for shape in shapes {
                    origins.unite(simd, &to_safe.fits(simd, shape, holders));
                }
            }
            let places = origins.count();
            // The first few places matter most.
            self.put_each(|turn| places[turn].sqrt());
            for turn in 0..COLOURS {
                homeless[turn].bits &= !(u32::from(places[turn] > 0.0) << piece);
            }
        }
        self.put_each(|turn| squares_in(homeless[turn]));
    }

    /// How solid some regions are: their pairs, lines of three, blocks of four, and lone squares.
    #[inline(always)]
    fn count_texture<const WORDS: usize>(&mut self, reach: &Reach<COLOURS, WORDS>) {
        let one_piece = reach.ring(Ring::OnePiece);
        let two_pieces = reach.ring(Ring::TwoPieces);
        let three_pieces = reach.ring(Ring::ThreePieces);
        let regions = [
            one_piece,
            two_pieces,
            three_pieces,
            three_pieces - one_piece.of_neighbours(),
            three_pieces - two_pieces.of_others(),
        ];
        for &region in &regions {
            let across = region & region.left();
            let upright = region & region.down();
            self.put((across | upright).count());
            self.put(((across & across.left()) | (upright & upright.down())).count());
            self.put((across & across.down()).count());
            self.put((region - region.beside()).count());
        }
    }

    #[inline(always)]
    fn count_regions<const WORDS: usize>(&mut self, reach: &Reach<COLOURS, WORDS>) {
        let corners = reach.ring(Ring::Corners);
        let one_step = reach.ring(Ring::OneStep);
        let one_piece = reach.ring(Ring::OnePiece);
        let two_pieces = reach.ring(Ring::TwoPieces);
        let three_pieces = reach.ring(Ring::ThreePieces);
        let open = reach.ring(Ring::Open);
        let from_safe_corners = (corners - one_piece.of_others()).spread(one_piece, 3);
        let regions: [_; REGIONS] = [
            corners,
            corners & reach.large_piece,
            one_step,
            reach.large_piece,
            one_piece,
            two_pieces,
            three_pieces,
            open,
            from_safe_corners,
            from_safe_corners.one_more_piece(open),
        ];
        let rivals: [_; rival_sets(4)] = [
            Bitboards::EMPTY,
            corners.of_neighbours(),
            one_step.of_neighbours(),
            one_piece.of_neighbours(),
            two_pieces.of_neighbours(),
            three_pieces.of_neighbours(),
            open.of_neighbours(),
            one_piece.of_later(1),
            two_pieces.of_opposite(),
            one_piece.of_others(),
            two_pieces.of_others(),
            three_pieces.of_others(),
        ];
        for &region in &regions {
            for &rival in &rivals[..rival_sets(COLOURS)] {
                self.put((region - rival).count());
            }
        }
    }
}

/// The pieces are in order of size. So this counts those with at least one square, then those with
/// at least two, and so on.
#[inline(always)]
fn squares_in(pieces: PieceSet) -> u8 {
    const FIRST_OF_EACH_SIZE: [u32; 5] = [0, 1, 2, 4, 9];
    let mut squares = 0;
    for first in FIRST_OF_EACH_SIZE {
        squares += (pieces.bits >> first).count_ones();
    }
    squares as u8
}
