//! Squares as the policy sees them.
//!
//! A square has seven traits, such as who can reach it first and what is open around it. Each value
//! of each trait has a row of the policy's weights. Most traits include the stage of the game, so
//! that what they are worth can change as the board fills.

use pulp::{Simd, WithSimd};

use super::bitboards::{Bitboards, DUO_WORDS, FULL_WORDS};
use super::plane::{Orientation, Plane};
use super::reach::{RINGS, Reach, Ring};
use super::row::ARCH;
use crate::engine::{Board, Colour, Square, Variant};

const STAGES: usize = 6;
/// The first three stages, and the last three.
const HALVES: usize = 2;
/// The board is divided into blocks of 2 by 2 squares, with this many on a side.
const BLOCKS: usize = 10;
/// A square is in any number of a colour's rings, from none to all.
const DEPTHS: usize = RINGS + 1;
/// The patterns of the 9 squares within one of a square, and the counts of the 25 within two.
const PATTERNS: usize = 1 << (3 * 3);
const COUNTS: usize = 5 * 5 + 1;

const TRAITS: usize = 7;
/// How many values each trait has, in the order of [`Surroundings::trait_values`].
const TRAIT_SIZES: [usize; TRAITS] = [
    STAGES * DEPTHS * DEPTHS,
    STAGES * DEPTHS * 2 * 2,
    2 * PATTERNS,
    HALVES * PATTERNS,
    STAGES * COUNTS,
    STAGES * COUNTS,
    HALVES * BLOCKS * BLOCKS,
];

/// Each trait's first row of weights, and last the count of all rows.
const FIRST_ROWS: [usize; TRAITS + 1] = {
    let mut first_rows = [0; TRAITS + 1];
    let mut index = 0;
    while index < TRAITS {
        first_rows[index + 1] = first_rows[index] + TRAIT_SIZES[index];
        index += 1;
    }
    first_rows
};
pub(super) const TRAIT_ROWS: usize = FIRST_ROWS[TRAITS];

/// Enough room for the squares of nearly any position.
const USUAL_SQUARES: usize = 256;

/// A square, and the row of weights for each of its traits.
pub(super) struct SquareTraits {
    pub(super) square: Square,
    pub(super) rows: [u16; TRAITS],
}

/// How far a colour is through its game. A stage is 2.5 moves long in Duo, and otherwise 3.5.
#[inline(always)]
pub(super) fn stage(board: &Board, colour: Colour) -> usize {
    let moves_in_two_stages = if board.variant() == Variant::Duo { 5 } else { 7 };
    (usize::from(board.pieces_placed(colour)) * 2 / moves_in_two_stages).min(STAGES - 1)
}

/// The traits of the open squares that a colour's move can cover or touch.
pub(super) fn survey(board: &Board, colour: Colour) -> Vec<SquareTraits> {
    ARCH.dispatch(Survey { board, colour })
}

/// A survey, in the form that is compiled for each set of vector instructions.
struct Survey<'a> {
    board: &'a Board,
    colour: Colour,
}

impl WithSimd for Survey<'_> {
    type Output = Vec<SquareTraits>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Self::Output {
        match self.board.variant() {
            Variant::Duo => survey_as::<S, 2, DUO_WORDS>(simd, self.board, self.colour),
            _ => survey_as::<S, 4, FULL_WORDS>(simd, self.board, self.colour),
        }
    }
}

#[inline(always)]
fn survey_as<S: Simd, const COLOURS: usize, const WORDS: usize>(
    simd: S,
    board: &Board,
    colour: Colour,
) -> Vec<SquareTraits> {
    const MOVER: usize = 0;
    let reach = Reach::<COLOURS, WORDS>::of(simd, board, colour);
    let open = reach.ring(Ring::Open);
    let one_piece = reach.ring(Ring::OnePiece);
    let mut surroundings = Surroundings {
        ours: Depths::NONE,
        neighbours: Depths::NONE,
        opposite: Depths::NONE,
        open: open.plane(MOVER),
        beyond: (open - one_piece).plane(MOVER),
        contested: one_piece.of_neighbours().plane(MOVER),
        our_large_piece: reach.large_piece.plane(MOVER),
        rival_large_piece: reach.large_piece.of_neighbours().plane(MOVER),
        orientation: Orientation::of(board.variant(), colour),
        stage: stage(board, colour),
    };
    let mut neighbours = reach.rings;
    let mut opposite = reach.rings;
    for ring in 0..RINGS {
        neighbours[ring] = neighbours[ring].of_neighbours();
        opposite[ring] = opposite[ring].of_opposite();
    }
    surroundings.ours.measure(&reach.rings);
    surroundings.neighbours.measure(&neighbours);
    surroundings.opposite.measure(&opposite);

    let in_column = one_piece | one_piece.up() | one_piece.down();
    let affected = (in_column | in_column.left() | in_column.right()) & open;
    let mut squares = Vec::with_capacity(USUAL_SQUARES);
    affected.each_square(
        MOVER,
        #[inline(always)]
        |x, y| squares.push(surroundings.traits(x, y)),
    );
    squares
}

/// How many of some rings hold each square, as the three binary digits of that number.
struct Depths([Plane; 3]);

impl Depths {
    const NONE: Self = Self([Plane::EMPTY; _]);

    /// The rings are nested, so a square that is in the `n`th from the outside has a depth of `n` or more.
    #[inline(always)]
    fn measure<const COLOURS: usize, const WORDS: usize>(
        &mut self,
        rings: &[Bitboards<COLOURS, WORDS>; RINGS],
    ) {
        let [six, five, four, three, two, one] = *rings;
        self.0[0] = ((one - two) | (three - four) | (five - six)).plane(0);
        self.0[1] = ((two - four) | six).plane(0);
        self.0[2] = four.plane(0);
    }

    #[inline(always)]
    fn at(&self, x: usize, y: usize) -> usize {
        let mut depth = 0;
        for (place, digit) in self.0.iter().enumerate() {
            depth |= usize::from(digit.contains(x, y)) << place;
        }
        depth
    }
}

/// What the traits are read from.
struct Surroundings {
    ours: Depths,
    neighbours: Depths,
    opposite: Depths,
    open: Plane,
    /// Our open squares that one piece does not get to.
    beyond: Plane,
    /// What our neighbours can cover next.
    contested: Plane,
    our_large_piece: Plane,
    rival_large_piece: Plane,
    orientation: Orientation,
    stage: usize,
}

impl Surroundings {
    #[inline(always)]
    fn traits(&self, x: usize, y: usize) -> SquareTraits {
        let values = self.trait_values(x, y);
        let mut rows = [0; TRAITS];
        for index in 0..TRAITS {
            rows[index] = (FIRST_ROWS[index] + values[index]) as u16;
        }
        SquareTraits { square: Square { x: x as u8, y: y as u8 }, rows }
    }

    /// Each value is several small numbers, combined as the digits of one.
    #[inline(always)]
    fn trait_values(&self, x: usize, y: usize) -> [usize; TRAITS] {
        let stage = self.stage;
        let half = stage / (STAGES / HALVES);
        let large_pieces = 2 * usize::from(self.our_large_piece.contains(x, y))
            + usize::from(self.rival_large_piece.contains(x, y));
        let is_beyond = usize::from(self.beyond.contains(x, y));
        let (rotated_x, rotated_y) = self.orientation.rotate(x, y);
        [
            // How soon each colour can get here, and with what.
            (stage * DEPTHS + self.ours.at(x, y)) * DEPTHS + self.neighbours.at(x, y),
            (stage * DEPTHS + self.opposite.at(x, y)) * 2 * 2 + large_pieces,
            // The shape of each side's room.
            is_beyond * PATTERNS + self.open.pattern(x, y, 1),
            half * PATTERNS + self.contested.pattern(x, y, 1),
            // How much there is nearby to gain, and to deny.
            stage * COUNTS + self.beyond.pattern(x, y, 2).count_ones() as usize,
            stage * COUNTS + self.contested.pattern(x, y, 2).count_ones() as usize,
            // The part of the board.
            (half * BLOCKS + rotated_y / 2) * BLOCKS + rotated_x / 2,
        ]
    }
}
