//! The loop of training: play a game, remember its positions, and learn from some of all that are
//! remembered.

use cabinet::Dice;

use super::learner::{BATCH, Example, Learner};
use super::self_play::SelfPlay;
use super::start::{parent, random_network};
use crate::engine::Variant;

/// A network that starts from a parent learns at this share of the rate.
const INHERITED_RATE_SHARE: f32 = 0.3;
/// How often each position is drawn, on average.
const DRAWS_PER_EXAMPLE: usize = 3;
/// Positions from recent games are kept and drawn at random, so that a batch is not all one game.
const MOST_EXAMPLES: u16 = 60_000;

/// A network in training. The same variant, parent, seed and rates give the same weights.
pub(crate) struct Trainer {
    variant: Variant,
    learner: Learner,
    examples: Vec<Example>,
    /// Draws that are owed, but too few to fill a batch.
    draws_due: usize,
    dice: Dice,
}

impl Trainer {
    /// Starts from the network's parent, or else from random weights.
    pub(crate) fn new(variant: Variant, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let network =
            parent(variant).cloned().unwrap_or_else(|| random_network(variant, &mut dice));
        let learner = Learner::new(network);
        Self { variant, learner, examples: Vec::new(), draws_due: 0, dice }
    }

    /// The weights so far, as a file.
    pub(crate) fn weights(&self) -> Vec<u8> {
        self.learner.network.to_file()
    }

    /// Plays a game and learns. Gives the mean squared error of each batch, in points.
    pub(crate) fn learn_from_a_game(&mut self, rate: f32) -> Vec<f32> {
        let has_parent = parent(self.variant).is_some();
        let rate = if has_parent { rate * INHERITED_RATE_SHARE } else { rate };
        let mut game = SelfPlay { network: &mut self.learner.network, dice: &mut self.dice, rate };
        for example in game.play(self.variant) {
            self.remember(example);
        }
        let mut errors = Vec::new();
        while self.draws_due >= BATCH {
            self.draws_due -= BATCH;
            errors.push(self.learner.learn_batch(|| draw(&self.examples, &mut self.dice), rate));
        }
        errors
    }

    fn remember(&mut self, example: Example) {
        self.draws_due += DRAWS_PER_EXAMPLE;
        self.examples.push(example);
        if self.examples.len() > MOST_EXAMPLES.into() {
            self.examples.swap_remove(self.dice.below(MOST_EXAMPLES).into());
        }
    }
}

fn draw(examples: &[Example], dice: &mut Dice) -> Example {
    let mut example = examples[usize::from(dice.below(examples.len() as u16))].clone();
    // Duo's start squares lie on the line of the mirror, so the image is as good an example.
    if example.board.variant() == Variant::Duo && dice.below(2) == 0 {
        example.board = example.board.mirrored();
    }
    example
}
