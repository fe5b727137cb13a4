//! Which squares each colour can get to, and how soon.
//!
//! What its next piece can cover is exact. Beyond that it is an estimate, by flood fill through the
//! colour's open squares, which ignores what is in hand.

use pulp::Simd;

use super::bitboards::Bitboards;
use super::fits::{Laid, SHAPES, Shifted};
use crate::engine::{Board, Colour, Piece, PieceSet};

pub(super) const PIECES: usize = Piece::COUNT as usize;
/// The pieces of five squares are the last twelve.
const FIRST_LARGE_PIECE: usize = PIECES - 12;

/// The squares within some distance of a colour. Each ring holds the ones before it.
#[derive(Clone, Copy)]
pub(super) enum Ring {
    /// The corners that have a move.
    Corners,
    OneStep,
    OnePiece,
    TwoPieces,
    ThreePieces,
    /// All that the colour may cover, whether or not it can get there.
    Open,
}

pub(super) const RINGS: usize = Ring::Open as usize + 1;

/// A colour that is blocked has no squares and no pieces here.
pub(super) struct Reach<const COLOURS: usize, const WORDS: usize> {
    /// In the order of [`Ring`].
    pub(super) rings: [Bitboards<COLOURS, WORDS>; RINGS],
    /// What a piece of five squares can cover next.
    pub(super) large_piece: Bitboards<COLOURS, WORDS>,
    pub(super) hands: [PieceSet; COLOURS],
    /// The pieces that fit somewhere.
    pub(super) playable: [PieceSet; COLOURS],
}

impl<const COLOURS: usize, const WORDS: usize> Reach<COLOURS, WORDS> {
    #[inline(always)]
    pub(super) fn of<S: Simd>(simd: S, board: &Board, next: Colour) -> Self {
        let mut reach = Self {
            rings: [Bitboards::EMPTY; _],
            large_piece: Bitboards::EMPTY,
            hands: [PieceSet::EMPTY; _],
            playable: [PieceSet::EMPTY; _],
        };
        let mut open = Bitboards::EMPTY;
        let mut corners = Bitboards::EMPTY;
        for turn in 0..COLOURS {
            let colour = next.later(turn, COLOURS);
            let room = board.room(colour);
            open.insert(turn, &room.open);
            corners.insert(turn, &room.corners);
            reach.hands[turn] = board.hand(colour);
        }
        let one_piece = reach.lay_every_move(simd, open, corners);

        let can_move = one_piece.any();
        for (hand, can_move) in reach.hands.iter_mut().zip(can_move) {
            hand.bits *= u32::from(can_move);
        }
        let open = open & Bitboards::only(can_move);
        let corners = corners & one_piece;
        let two_pieces = one_piece.one_more_piece(open);
        let three_pieces = two_pieces.one_more_piece(open);
        let one_step = corners.spread(one_piece, 1);
        reach.rings = [corners, one_step, one_piece, two_pieces, three_pieces, open];
        reach
    }

    /// Gives the squares that legal moves cover, and fills in `large_piece` and `playable`.
    #[inline(always)]
    fn lay_every_move<S: Simd>(
        &mut self,
        simd: S,
        open: Bitboards<COLOURS, WORDS>,
        corners: Bitboards<COLOURS, WORDS>,
    ) -> Bitboards<COLOURS, WORDS> {
        let mut to_open = Shifted::EMPTY;
        let mut to_corners = Shifted::EMPTY;
        let mut laid = Laid::EMPTY;
        to_open.look_at(open);
        to_corners.look_at(corners);
        for (piece, shapes) in SHAPES.iter().enumerate().rev() {
            if let Some(holders) = self.holders(piece) {
                let mut anywhere = Bitboards::EMPTY;
                for shape in shapes {
                    let mut origins = to_corners.meets(simd, shape);
                    origins.intersect(simd, &holders);
                    let origins = to_open.fits(simd, shape, origins);
                    laid.lay(simd, shape, &origins);
                    anywhere.unite(simd, &origins);
                }
                for (playable, fits) in self.playable.iter_mut().zip(anywhere.any()) {
                    playable.bits |= u32::from(fits) << piece;
                }
            }
            if piece == FIRST_LARGE_PIECE {
                self.large_piece = laid.covered();
            }
        }
        laid.covered()
    }

    /// The whole board for each colour that has a piece; `None` if none has it.
    #[inline(always)]
    pub(super) fn holders(&self, piece: usize) -> Option<Bitboards<COLOURS, WORDS>> {
        let mut has_piece = [false; COLOURS];
        for (has_piece, hand) in has_piece.iter_mut().zip(self.hands) {
            *has_piece = (hand.bits >> piece) & 1 == 1;
        }
        if has_piece == [false; COLOURS] { None } else { Some(Bitboards::only(has_piece)) }
    }

    #[inline(always)]
    pub(super) fn ring(&self, ring: Ring) -> Bitboards<COLOURS, WORDS> {
        self.rings[ring as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use cabinet::Dice;

    use super::super::bitboards::{DUO_WORDS, FULL_WORDS};
    use super::*;
    use crate::engine::{Placement, Variant};

    fn squares_under(moves: impl Iterator<Item = Placement>) -> HashSet<(usize, usize)> {
        moves
            .flat_map(Placement::squares)
            .map(|square| (square.x.into(), square.y.into()))
            .collect()
    }

    fn check_a_random_game<const COLOURS: usize, const WORDS: usize>(variant: Variant) {
        let mut board = Board::new(variant);
        let mut dice = Dice::new(7);
        for next in variant.colours().repeat(PIECES) {
            let reach = Reach::<COLOURS, WORDS>::of(pulp::Scalar::new(), &board, next);
            for (turn, colour) in variant.colours_from(next).enumerate() {
                let squares_of = |set: Bitboards<COLOURS, WORDS>| {
                    let mut squares = HashSet::new();
                    set.each_square(turn, |x, y| _ = squares.insert((x, y)));
                    squares
                };
                let moves = board.moves(colour).into_iter();
                let large = moves.clone().filter(|placement| placement.piece().size() == 5);
                assert_eq!(squares_of(reach.ring(Ring::OnePiece)), squares_under(moves.clone()));
                assert_eq!(squares_of(reach.large_piece), squares_under(large));
                let pieces = moves.fold(0, |bits, placement| bits | 1 << placement.piece().index());
                assert_eq!(reach.playable[turn].bits, pieces);
            }
            let moves = board.moves(next);
            if let Some(&chosen) = moves.get(usize::from(dice.below(moves.len() as u16))) {
                board.place(next, chosen).unwrap();
            }
        }
    }

    #[test]
    fn the_reach_of_one_piece_is_what_the_legal_moves_cover() {
        check_a_random_game::<2, DUO_WORDS>(Variant::Duo);
        check_a_random_game::<4, FULL_WORDS>(Variant::Classic);
    }
}
