//! The players that need no search: each weighs every move once, in whole numbers.
//!
//! `beginner` plays at random, and `easy` plays big pieces. `normal` also makes corners, takes its
//! rivals', and heads for the middle.

use cabinet::{Level, Thought};

use crate::engine::square_set::SquareSet;
use crate::engine::{Board, Colour, Placement};

/// The luck in a move's worth for `beginner` and `easy`, against what a square is worth to `easy`.
const MUCH_LUCK: u16 = 1000;
const EASY_SQUARE: i16 = 500;

/// What things are worth to `normal`, whose luck only decides between moves that are nearly equal.
const SQUARE: i16 = 40;
const OWN_CORNER: i16 = 10;
const RIVAL_CORNER_TAKEN: i16 = 20;
const LITTLE_LUCK: u16 = 8;

/// What `normal` pays for each half square from the middle, in its first few moves and later.
const OPENING_DISTANCE_COST: i16 = 6;
const LATER_DISTANCE_COST: i16 = 1;
const OPENING_MOVES: u8 = 5;

pub(super) fn choose(
    board: &Board,
    colour: Colour,
    thought: &mut Thought<'_>,
) -> Option<Placement> {
    let judge = Judge::new(board, colour);
    let mut best = None;
    let mut best_worth = i16::MIN;
    board.each_move(colour, |placement| {
        let (merit, most_luck) = match thought.level {
            Level::Beginner => (0, MUCH_LUCK),
            Level::Easy => (size(placement) * EASY_SQUARE, MUCH_LUCK),
            _ => (judge.merit(placement), LITTLE_LUCK),
        };
        let worth = merit + thought.dice.below(most_luck) as i16;
        if worth > best_worth {
            best_worth = worth;
            best = Some(placement);
        }
    });
    best
}

/// What `normal` likes best, with no luck: a fit to offer a person.
#[cfg(feature = "ui")]
pub(crate) fn sensible_fit(board: &Board, colour: Colour) -> Option<Placement> {
    let judge = Judge::new(board, colour);
    board.moves(colour).into_iter().max_by_key(|&placement| judge.merit(placement))
}

fn size(placement: Placement) -> i16 {
    placement.piece().size().into()
}

/// How `normal` sees one colour's moves.
struct Judge<'a> {
    board: &'a Board,
    colour: Colour,
    rival_corners: SquareSet,
}

impl<'a> Judge<'a> {
    fn new(board: &'a Board, colour: Colour) -> Self {
        let variant = board.variant();
        let mut rival_corners = SquareSet::EMPTY;
        for &other in variant.colours() {
            if variant.owner(other) != variant.owner(colour) {
                rival_corners.add_all(&board.room(other).corners);
            }
        }
        Self { board, colour, rival_corners }
    }

    fn merit(&self, placement: Placement) -> i16 {
        let corners = self.board.room_after(self.colour, placement).corners.count() as i16;
        let taken = placement.squares().filter(|&square| self.rival_corners.contains(square));
        let is_opening = self.board.pieces_placed(self.colour) < OPENING_MOVES;
        let distance_cost = if is_opening { OPENING_DISTANCE_COST } else { LATER_DISTANCE_COST };
        size(placement) * SQUARE + corners * OWN_CORNER + taken.count() as i16 * RIVAL_CORNER_TAKEN
            - self.distance_from_middle(placement) * distance_cost
    }

    /// That of its nearest square, in half squares along rows and columns.
    fn distance_from_middle(&self, placement: Placement) -> i16 {
        let last_line = self.board.variant().size() - 1;
        let off_middle = |line: u8| i16::from((2 * line).abs_diff(last_line));
        let distances = placement.squares().map(|at| off_middle(at.x) + off_middle(at.y));
        distances.min().unwrap_or(0)
    }
}
