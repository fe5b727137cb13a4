//! The network that training starts from.

use cabinet::{Dice, Level, Thought};

use crate::engine::{Board, Piece, Variant};
use crate::strategy::model::bitboards::{DUO_WORDS, FULL_WORDS};
use crate::strategy::model::evaluator::ForwardPass;
use crate::strategy::model::network::Network;
use crate::strategy::model::row::Row;
use crate::strategy::rule_of_thumb;

/// A first weight is a whole number of steps from zero, up to the most either way.
const RANDOM_STEP: f32 = 1e-4;
const MOST_RANDOM_STEPS: u16 = 1000;

/// How many games the counts are measured over.
const SAMPLE_GAMES: usize = 40;
/// The standard deviation that a count is scaled to, if its own is well above the floor.
const SCALED_DEVIATION: f32 = 0.4;
const DEVIATION_FLOOR: f32 = 0.5;

/// The built-in network that a variant's is trained from, if any. Those of one board have much in common.
pub(super) fn parent(variant: Variant) -> Option<&'static Network> {
    match variant {
        Variant::Classic | Variant::Duo => None,
        Variant::TwoPlayer | Variant::ThreePlayer => Some(Network::built_in(Variant::Classic)),
    }
}

/// Random weights, and scales for the counts from some games by rule of thumb.
pub(super) fn random_network(variant: Variant, dice: &mut Dice) -> Network {
    let mut network = Network::blank(variant);
    for weight in network.weights_mut() {
        let steps = f32::from(dice.below(2 * MOST_RANDOM_STEPS + 1)) - f32::from(MOST_RANDOM_STEPS);
        *weight = steps * RANDOM_STEP;
    }
    network.policy.fill(Row::ZERO);

    let mut thought = Thought::new(Level::Normal, Dice::new(dice.bits().into()));
    let samples = if variant == Variant::Duo {
        sample_counts::<2, DUO_WORDS>(variant, &mut thought)
    } else {
        sample_counts::<4, FULL_WORDS>(variant, &mut thought)
    };
    for (count, sample) in samples.iter().enumerate() {
        let size = sample.len() as f32;
        let mean = sample.iter().sum::<f32>() / size;
        let variance = sample.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / size;
        network.count_means[count] = mean;
        network.count_scales[count] = SCALED_DEVIATION / (variance.sqrt() + DEVIATION_FLOOR);
    }
    // The scales are never learned, so they start as a file will round them.
    Network::from_file(variant, &network.to_file())
}

/// For each count, its values for every colour in every position.
fn sample_counts<const COLOURS: usize, const WORDS: usize>(
    variant: Variant,
    thought: &mut Thought<'_>,
) -> Vec<Vec<f32>> {
    let mut samples = vec![Vec::new(); ForwardPass::<COLOURS, WORDS>::COUNTS];
    let mut pass = ForwardPass::<COLOURS, WORDS>::new();
    let mut unscaled = Network::blank(variant);
    unscaled.count_scales.fill(1.0);
    for _ in 0..SAMPLE_GAMES {
        let mut board = Board::new(variant);
        for colour in variant.colours().repeat(Piece::COUNT.into()) {
            let Some(placement) = rule_of_thumb::choose(&board, colour, thought) else { continue };
            pass.run(&unscaled, &board, colour);
            for (sample, counts) in samples.iter_mut().zip(&pass.first_inputs) {
                sample.extend(counts);
            }
            board.toggle(colour, placement);
        }
    }
    samples
}
