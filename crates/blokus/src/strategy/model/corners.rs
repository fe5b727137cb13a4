//! The surroundings of each corner that has a move, as rows of weights.
//!
//! A corner is seen as strips of squares: nine for the diamond of open squares that a piece there could
//! cover, five for what the other colours can cover nearby, and five for its colour's other corners. Every pattern
//! of every strip has a row, and so have its place on the board and the size of the hand.

use super::bitboards::Bitboards;
use super::plane::{MARGIN, Orientation, Plane, strip_patterns};
use super::reach::{PIECES, Reach, Ring};
use crate::engine::{Board, Colour, LARGEST_SIDE};

const DIAMOND_STRIPS: usize = 2 * MARGIN + 1;
const NEAR: usize = 2;
const NEAR_STRIPS: usize = 2 * NEAR + 1;
const PLACES: usize = LARGEST_SIDE * LARGEST_SIDE;

/// How many rows one corner has.
pub(crate) const ROWS_OF_A_CORNER: usize = DIAMOND_STRIPS + 2 * NEAR_STRIPS + 2;
/// How many rows there are to choose from.
pub(super) const CORNER_ROWS: usize = {
    let mut rows = 2 * NEAR_STRIPS * strip_patterns(NEAR) + PLACES + PIECES + 1;
    let mut strip = 0;
    while strip < DIAMOND_STRIPS {
        rows += strip_patterns(MARGIN - strip.abs_diff(MARGIN));
        strip += 1;
    }
    rows
};

/// One colour's corners, and what lies around them.
pub(crate) struct Corners<const COLOURS: usize, const WORDS: usize> {
    turn: usize,
    squares: Bitboards<COLOURS, WORDS>,
    own: Plane,
    open: Plane,
    others: Plane,
    orientation: Orientation,
    pieces_left: usize,
}

impl<const COLOURS: usize, const WORDS: usize> Corners<COLOURS, WORDS> {
    #[inline(always)]
    pub(super) fn of(
        board: &Board,
        next: Colour,
        turn: usize,
        reach: &Reach<COLOURS, WORDS>,
    ) -> Self {
        let colour = next.later(turn, COLOURS);
        Self {
            turn,
            squares: reach.ring(Ring::Corners),
            own: reach.ring(Ring::Corners).plane(turn),
            open: reach.ring(Ring::Open).plane(turn),
            others: reach.ring(Ring::OnePiece).of_others().plane(turn),
            orientation: Orientation::of(board.variant(), colour),
            pieces_left: board.pieces_left(colour).into(),
        }
    }

    /// Calls `visit` with the rows of each corner.
    #[inline(always)]
    pub(crate) fn each(&self, mut visit: impl FnMut(&[usize; ROWS_OF_A_CORNER])) {
        self.squares.each_square(
            self.turn,
            #[inline(always)]
            |x, y| visit(&self.rows_at(x, y)),
        );
    }

    #[inline(always)]
    fn rows_at(&self, x: usize, y: usize) -> [usize; ROWS_OF_A_CORNER] {
        let mut rows = RowChooser { chosen: [0; _], count: 0, first_row: 0 };
        for strip in 0..DIAMOND_STRIPS {
            let up = strip as isize - MARGIN as isize;
            let radius = MARGIN - up.unsigned_abs();
            rows.choose(self.open.strip(x, y, up, radius), strip_patterns(radius));
        }
        for strip in 0..NEAR_STRIPS {
            let up = strip as isize - NEAR as isize;
            rows.choose(self.others.strip(x, y, up, NEAR), strip_patterns(NEAR));
            rows.choose(self.own.strip(x, y, up, NEAR), strip_patterns(NEAR));
        }
        let (rotated_x, rotated_y) = self.orientation.rotate(x, y);
        rows.choose(rotated_y * LARGEST_SIDE + rotated_x, PLACES);
        rows.choose(self.pieces_left, PIECES + 1);
        rows.chosen
    }
}

/// Picks one row from each of several groups that lie one after another.
struct RowChooser {
    chosen: [usize; ROWS_OF_A_CORNER],
    count: usize,
    first_row: usize,
}

impl RowChooser {
    #[inline(always)]
    fn choose(&mut self, row: usize, rows_in_group: usize) {
        self.chosen[self.count] = self.first_row + row;
        self.count += 1;
        self.first_row += rows_in_group;
    }
}
