//! A quick guess at which moves deserve the network's time.
//!
//! Each square has a few traits, such as who can reach it first and what is open around it. Those
//! give it a score for being covered, for being bordered, and for becoming a corner. A move scores
//! for its piece and for its squares.

use std::sync::LazyLock;

use super::bits::{Bits, each_bit};
use super::network::{ARCH, Row};
use super::reach::{ONE_PIECE, OPEN, RINGS, Reach, TWO_PIECES};
use crate::engine::{Board, Colour, Piece, Placement, Shape};

/// Covered; bordered at the side, or above or below; a corner in each direction; and the piece.
pub(super) const KINDS: usize = 8;
const PIECE: usize = 7;
const STAGES: usize = 6;
/// How many values each trait can have. They are described in `Map::survey`.
const TRAITS: [usize; 7] = [
    STAGES * RINGS * (RINGS + 1),
    2 * 512,
    2 * 512,
    STAGES * 25,
    STAGES * 26,
    STAGES * 26,
    2 * 100,
];
pub(super) const ROWS: usize = {
    let [a, b, c, d, e, f, g] = TRAITS;
    a + b + c + d + e + f + g
};
/// The board with a border all round.
const SIDE: usize = 22;

/// For each shape, the squares that matter, each as an offset times `KINDS` plus its kind.
static FOOTPRINTS: LazyLock<Vec<Vec<u16>>> = LazyLock::new(|| {
    let footprint = |shape: Shape| {
        let kind = |x: i8, y: i8| {
            let gaps =
                shape.squares().map(|square| (x - 1 - square.x as i8, y - 1 - square.y as i8));
            let kinds =
                [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
            let nearest =
                gaps.filter_map(|gap| kinds.iter().position(|&kind| kind == gap)).min()?;
            Some([0, 1, 1, 2, 2, 3, 4, 5, 6][nearest])
        };
        let term = |at: i8| {
            Some(((at / 7) as usize * SIDE + (at % 7) as usize) * KINDS + kind(at % 7, at / 7)?)
        };
        (0..49).filter_map(term).map(|term| term as u16).collect()
    };
    Piece::all().flat_map(Piece::shapes).map(footprint).collect()
});

/// The traits of the squares that one colour's move can affect.
pub(super) struct Map {
    /// Each square's place on the bordered board, and its rows of weights.
    squares: Vec<(usize, [u16; TRAITS.len()])>,
    stage: usize,
}

/// Which of the nine squares in the middle are in the set.
#[inline(always)]
fn middle(rows: [u32; 5]) -> usize {
    (rows[1] >> 1 & 7 | (rows[2] >> 1 & 7) << 3 | (rows[3] >> 1 & 7) << 6) as usize
}

#[inline(always)]
fn count(rows: [u32; 5]) -> usize {
    rows.iter().fold(0, |all, row| all << 5 | row).count_ones() as usize
}

#[inline(always)]
fn depth<const WORDS: usize, const STRIDE: usize>(
    sets: &[Bits<WORDS, STRIDE>],
    bit: usize,
) -> usize {
    let mut depth = 0;
    for set in sets {
        depth += usize::from(set.has(bit));
    }
    depth
}

impl Map {
    pub(super) fn of(board: &Board, colour: usize) -> Self {
        ARCH.dispatch(
            #[inline(always)]
            || match board.variant().colours().len() {
                2 => Self::survey::<2, 4, 15>(board, colour),
                _ => Self::survey::<4, 7, 21>(board, colour),
            },
        )
    }

    #[inline(always)]
    fn survey<const COLOURS: usize, const WORDS: usize, const STRIDE: usize>(
        board: &Board,
        colour: usize,
    ) -> Self {
        let ours = Reach::<WORDS, STRIDE>::of(board, Colour::ALL[colour]);
        let mut rivals = Reach::<WORDS, STRIDE>::of(board, Colour::ALL[(colour + 1) % COLOURS]);
        if COLOURS > 2 {
            rivals = rivals.with(&Reach::of(board, Colour::ALL[(colour + COLOURS - 1) % COLOURS]));
        }
        let stage = (usize::from(21 - board.pieces_left(Colour::ALL[colour])) * 2 / (3 + COLOURS))
            .min(STAGES - 1);
        let (late, beyond) =
            (usize::from(stage >= STAGES / 2), ours.rings[OPEN] - ours.rings[ONE_PIECE]);
        let mut squares = Vec::with_capacity(256);
        each_bit(
            ours.rings[TWO_PIECES].0,
            #[inline(always)]
            |bit| {
                let (x, y, theirs) =
                    (bit % STRIDE, bit / STRIDE, rivals.rings[ONE_PIECE].around(bit));
                let values = [
                    // How soon each side can get here.
                    (stage * RINGS + depth(&ours.rings[..OPEN], bit)) * (RINGS + 1)
                        + depth(&rivals.rings, bit),
                    // The shape of each side's room.
                    usize::from(beyond.has(bit)) * 512 + middle(ours.rings[OPEN].around(bit)),
                    late * 512 + middle(theirs),
                    // How good a corner this is for each.
                    stage * 25 + depth(&ours.tiers, bit) * 5 + depth(&rivals.tiers, bit),
                    // How much there is nearby to gain, and to deny.
                    stage * 26 + count(beyond.around(bit)),
                    stage * 26 + count(theirs),
                    // The part of the board.
                    late * 100 + y / 2 * 10 + x / 2,
                ];
                let (mut rows, mut first) = ([0; _], 0);
                for ((row, value), values) in rows.iter_mut().zip(values).zip(TRAITS) {
                    (*row, first) = ((first + value) as u16, first + values);
                }
                squares.push(((y + 1) * SIDE + x + 1, rows));
            },
        );
        Self { squares, stage }
    }

    fn terms(placement: Placement) -> impl Iterator<Item = usize> {
        let origin =
            (usize::from(placement.origin.y) * SIDE + usize::from(placement.origin.x)) * KINDS;
        FOOTPRINTS[usize::from(placement.shape.0)]
            .iter()
            .map(move |&term| origin + usize::from(term))
    }

    fn piece_row(&self, placement: Placement) -> usize {
        self.stage * 21 + usize::from(placement.shape.piece().0)
    }

    /// Every move with its score.
    pub(super) fn rate(
        &self,
        weights: &[Row<KINDS>],
        board: &Board,
        colour: usize,
    ) -> Vec<(f32, Placement)> {
        // A power of two, so that a mask does for a check of bounds.
        let mut scores = [[0.0; KINDS]; 512];
        for (square, rows) in &self.squares {
            let add = |sum: [f32; KINDS], &row: &u16| {
                std::array::from_fn(|kind| sum[kind] + weights[usize::from(row)].0[kind])
            };
            scores[*square] = rows.iter().fold([0.0; KINDS], add);
        }
        let (scores, mut moves) = (scores.as_flattened(), Vec::with_capacity(512));
        board.each_move(Colour::ALL[colour], |placement| {
            let squares: f32 =
                Self::terms(placement).map(|term| scores[term % (512 * KINDS)]).sum();
            moves.push((squares + weights[self.piece_row(placement)].0[PIECE], placement));
        });
        moves
    }

    /// Changes the weights so that each move's score changes the way that is given.
    #[cfg(feature = "terminal")]
    pub(super) fn nudge(
        &self,
        weights: &mut [Row<KINDS>],
        changes: impl Iterator<Item = (f32, Placement)>,
    ) {
        let mut by_square = [[0.0; KINDS]; SIDE * SIDE];
        for (change, placement) in changes {
            Self::terms(placement).for_each(|term| by_square.as_flattened_mut()[term] += change);
            weights[self.piece_row(placement)].0[PIECE] += change;
        }
        for (square, rows) in &self.squares {
            for &row in rows {
                let row = &mut weights[usize::from(row)].0;
                *row = std::array::from_fn(|kind| row[kind] + by_square[*square][kind]);
            }
        }
    }
}

/// Keeps the best `count` moves, best first.
pub(super) fn keep_best(moves: &mut Vec<(f32, Placement)>, count: usize) {
    let order = |a: &(f32, Placement), b: &(f32, Placement)| {
        b.0.total_cmp(&a.0).then_with(|| a.1.cmp(&b.1))
    };
    if moves.len() > count {
        moves.select_nth_unstable_by(count, order);
        moves.truncate(count);
    }
    moves.sort_unstable_by(order);
}
