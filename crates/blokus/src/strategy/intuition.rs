//! `hard`, which plays the move that looks best to the expert's policy, and does not search.

use cabinet::Dice;

use super::model::network::Network;
use super::model::policy::{Policy, RatedMove};
use crate::engine::{Board, Colour, Placement, Variant};

const LUCK_STEPS: u16 = 1000;

/// The most that luck adds to a move's rating. `normal` is weakest on Duo's board, so there `hard` has
/// more, to keep the step between them about as large as the others.
fn most_luck(variant: Variant) -> f32 {
    if variant == Variant::Duo { 2.0 } else { 0.5 }
}

pub(super) fn choose(board: &Board, colour: Colour, dice: &mut Dice) -> Option<Placement> {
    let network = Network::built_in(board.variant());
    let luck_of_a_step = most_luck(board.variant()) / f32::from(LUCK_STEPS);
    let with_luck = |RatedMove { rating, placement }| {
        let luck = luck_of_a_step * f32::from(dice.below(LUCK_STEPS));
        RatedMove { rating: rating + luck, placement }
    };
    let moves = Policy::new(board, colour).rate_moves(&network.policy, board).into_iter();
    let best = moves.map(with_luck).max_by(|one, other| one.rating.total_cmp(&other.rating))?;
    Some(best.placement)
}
