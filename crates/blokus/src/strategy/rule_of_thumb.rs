//! The players that need no search: each weighs every move once, in whole numbers.

use cabinet::{Level, Thought};

use crate::engine::{Board, Colour, Placement, Rows, holds};

/// `beginner` plays at random, and `easy` plays big pieces. `normal` also makes corners, takes
/// its rivals', and heads for the middle.
pub(super) fn choose(
    board: &Board,
    colour: Colour,
    thought: &mut Thought<'_>,
) -> Option<Placement> {
    let variant = board.variant();
    let mut theirs = Rows::default();
    for &other in
        variant.colours().iter().filter(|&&other| variant.owner(other) != variant.owner(colour))
    {
        theirs.iter_mut().zip(board.room(other).1).for_each(|(row, corners)| *row |= corners);
    }
    let (mut trial, mut best) = (board.clone(), None);
    board.each_move(colour, |placement| {
        let size = i16::from(placement.shape.piece().size());
        let worth = match thought.level {
            Level::Beginner => thought.dice.below(1000) as i16,
            Level::Easy => size * 500 + thought.dice.below(1000) as i16,
            _ => {
                trial.toggle(colour, placement);
                let corners: i16 =
                    trial.room(colour).1.iter().map(|row| row.count_ones() as i16).sum();
                trial.toggle(colour, placement);
                let blocked =
                    placement.squares().filter(|&square| holds(&theirs, square)).count() as i16;
                let off_centre = |at: u8| i16::from((2 * at).abs_diff(variant.size() - 1));
                let distance = placement
                    .squares()
                    .map(|square| off_centre(square.x) + off_centre(square.y))
                    .min()
                    .unwrap_or(0);
                let hurry = if board.pieces_left(colour) > 16 { 6 } else { 1 };
                size * 40 + corners * 10 + blocked * 20 - distance * hurry
                    + thought.dice.below(8) as i16
            }
        };
        if best.is_none_or(|(most, _)| worth > most) {
            best = Some((worth, placement));
        }
    });
    best.map(|(_, placement)| placement)
}
