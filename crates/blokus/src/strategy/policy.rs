//! A quick guess at which moves deserve the network's time.
//!
//! Each square has a class: how soon the mover can reach it, and how soon a rival can. A move
//! scores for its piece, and for the classes of the squares that it covers, borders and meets at
//! a corner.

use std::sync::LazyLock;

use super::features::{Bits, Large, RINGS, Small};
use crate::engine::{Board, Colour, Piece, Placement, Survey};

const CLASSES: usize = (RINGS + 1) * (RINGS + 1);
const PER_STAGE: usize = 3 * CLASSES + 21;
const STAGES: usize = 6;
pub(super) const WEIGHTS: usize = STAGES * PER_STAGE;
/// The board with a border all round.
const SIDE: usize = 22;

/// For each shape, the squares that matter as offsets, each with where its kind's weights start.
static FOOTPRINTS: LazyLock<Vec<Vec<(u16, u16)>>> = LazyLock::new(|| {
    let footprint = |shape: crate::engine::Shape| {
        let kind = |x: u8, y: u8| {
            let gaps =
                shape.squares().map(|square| (x.abs_diff(square.x + 1), y.abs_diff(square.y + 1)));
            gaps.filter(|&(across, up)| across <= 1 && up <= 1)
                .map(|(across, up)| u16::from(across + up))
                .min()
        };
        (0..49)
            .filter_map(|at| {
                Some((
                    u16::from(at / 7) * SIDE as u16 + u16::from(at % 7),
                    kind(at % 7, at / 7)? * CLASSES as u16,
                ))
            })
            .collect()
    };
    Piece::all().flat_map(Piece::shapes).map(footprint).collect()
});

pub(super) struct Map {
    classes: [u8; SIDE * SIDE],
    stage: usize,
}

impl Map {
    pub(super) fn of(board: &Board, colour: usize) -> Self {
        let colours = board.variant().colours();
        let surveys = [0, 1, colours.len() - 1]
            .map(|step| Survey::of(board, colours[(colour + step) % colours.len()]));
        let classes = if colours.len() == 2 {
            classify(surveys.each_ref().map(Small::rings))
        } else {
            classify(surveys.each_ref().map(Large::rings))
        };
        Self {
            classes,
            stage: (usize::from(21 - board.pieces_left(Colour::ALL[colour])) / 3).min(STAGES - 1),
        }
    }

    /// The places of the weights whose sum is a move's score.
    #[inline]
    pub(super) fn terms(&self, placement: Placement) -> impl Iterator<Item = usize> {
        let (first, origin) = (
            self.stage * PER_STAGE,
            usize::from(placement.origin.y) * SIDE + usize::from(placement.origin.x),
        );
        let squares = FOOTPRINTS[usize::from(placement.shape.0)].iter();
        let squares = squares.map(move |&(offset, kind)| {
            first + usize::from(kind) + usize::from(self.classes[origin + usize::from(offset)])
        });
        squares.chain([first + 3 * CLASSES + usize::from(placement.shape.piece().0)])
    }

    /// Every move with its score.
    pub(super) fn rate(
        &self,
        weights: &[f32],
        board: &Board,
        colour: usize,
    ) -> Vec<(f32, Placement)> {
        let mut moves = Vec::with_capacity(512);
        board.each_move(Colour::ALL[colour], |placement| {
            moves.push((self.terms(placement).map(|term| weights[term]).sum(), placement))
        });
        moves
    }
}

fn classify<const WORDS: usize, const STRIDE: usize>(
    [ours, after, before]: [[Bits<WORDS, STRIDE>; RINGS]; 3],
) -> [u8; SIDE * SIDE] {
    let mut classes = [0; SIDE * SIDE];
    for (x, y) in (0..STRIDE - 1).flat_map(|y| (0..STRIDE - 1).map(move |x| (x, y))) {
        let depth = |rings: &[Bits<WORDS, STRIDE>; RINGS]| {
            rings.iter().map(|ring| u8::from(ring.has(x, y))).sum::<u8>()
        };
        classes[(y + 1) * SIDE + x + 1] =
            depth(&ours) * (RINGS as u8 + 1) + depth(&after).max(depth(&before));
    }
    classes
}

/// Keeps the best `count` moves, in no order.
pub(super) fn keep_best(moves: &mut Vec<(f32, Placement)>, count: usize) {
    if moves.len() > count {
        moves.select_nth_unstable_by(count, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        moves.truncate(count);
        moves.sort_unstable_by_key(|&(_, placement)| placement);
    }
}
