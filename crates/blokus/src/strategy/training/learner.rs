//! Fitting the network to examples, by back-propagation.

#![allow(clippy::needless_range_loop, reason = "plain loops are sure to be inlined")]

use pulp::{Simd, WithSimd};

use super::adam::Adam;
use crate::engine::{Board, Colour, Variant};
use crate::strategy::model::bitboards::{DUO_WORDS, FULL_WORDS};
use crate::strategy::model::evaluator::ForwardPass;
use crate::strategy::model::network::{
    BLOCK, CORNER_SCALE, CORNER_WIDTH, FIRST_BLOCKS, FIRST_WIDTH, Network, POINTS_PER_OUTPUT,
};
use crate::strategy::model::row::{ARCH, Row};
use crate::strategy::model::value::Points;

pub(super) const BATCH: usize = 256;
/// Play depends on the differences between the colours. So this share of an error that is common to
/// all of them is ignored.
const COMMON_ERROR_IGNORED: f32 = 0.7;

/// A position, and the final points that the network should forecast for it.
#[derive(Clone)]
pub(super) struct Example {
    pub(super) board: Board,
    pub(super) next: Colour,
    pub(super) target: Points,
}

/// The errors of a block of a layer's sums, for each turn.
type Errors<const COLOURS: usize> = [Row<BLOCK>; COLOURS];

pub(super) struct Learner {
    pub(super) network: Network,
    corners: Adam<CORNER_WIDTH>,
    first: [Adam<BLOCK>; FIRST_BLOCKS],
    second: Adam<BLOCK>,
    output: Adam<BLOCK>,
}

impl Learner {
    pub(super) fn new(network: Network) -> Self {
        Self {
            corners: Adam::for_layer(&network.corners),
            first: network.first.each_ref().map(|block| Adam::for_layer(block)),
            second: Adam::for_layer(&network.second),
            output: Adam::for_layer(&network.output),
            network,
        }
    }

    /// Takes one step on a batch of examples, and gives its mean squared error.
    pub(super) fn learn_batch(&mut self, mut draw: impl FnMut() -> Example, rate: f32) -> f32 {
        let mut squared_errors = 0.0;
        for _ in 0..BATCH {
            let example = &draw();
            squared_errors += if example.board.variant() == Variant::Duo {
                self.add_example::<2, DUO_WORDS>(example)
            } else {
                self.add_example::<4, FULL_WORDS>(example)
            };
        }
        ARCH.dispatch(
            #[inline(always)]
            || self.step(rate),
        );
        squared_errors / BATCH as f32
    }

    /// Adds an example to the gradients, and gives its mean squared error.
    fn add_example<const COLOURS: usize, const WORDS: usize>(&mut self, example: &Example) -> f32 {
        let Example { board, next, target } = example;
        let mut pass = ForwardPass::<COLOURS, WORDS>::new();
        let forecast = pass.run(&self.network, board, *next).forecast;
        let mut misses = [0.0; COLOURS];
        for (miss, colour) in misses.iter_mut().zip(board.variant().colours_from(*next)) {
            *miss = forecast[colour as usize] - target[colour as usize];
        }
        ARCH.dispatch(BackwardPass { learner: self, pass: &pass, misses });
        misses.iter().map(|miss| miss.powi(2)).sum::<f32>() / COLOURS as f32
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.corners.step(&mut self.network.corners, rate);
        for (adam, block) in self.first.iter_mut().zip(&mut self.network.first) {
            adam.step(block, rate);
        }
        self.second.step(&mut self.network.second, rate);
        self.output.step(&mut self.network.output, rate);
    }
}

/// Adds one example to the gradients, in the form that is compiled for each set of vector instructions.
struct BackwardPass<'a, const COLOURS: usize, const WORDS: usize> {
    learner: &'a mut Learner,
    pass: &'a ForwardPass<COLOURS, WORDS>,
    /// By how many points each forecast is too high.
    misses: [f32; COLOURS],
}

impl<const COLOURS: usize, const WORDS: usize> WithSimd for BackwardPass<'_, COLOURS, WORDS> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) {
        let second_errors = self.through_output(simd);
        let first_errors = self.through_second_layer(simd, &second_errors);
        self.through_first_layer(simd, &first_errors);
    }
}

impl<const COLOURS: usize, const WORDS: usize> BackwardPass<'_, COLOURS, WORDS> {
    #[inline(always)]
    fn through_output<S: Simd>(&mut self, simd: S) -> Errors<COLOURS> {
        let Self { pass, misses, .. } = *self;
        let Learner { network, output, .. } = &mut self.learner;
        let common = misses.iter().sum::<f32>() / COLOURS as f32;
        let mut errors = [Row::ZERO; COLOURS];
        for turn in 0..COLOURS {
            // The output for a colour that cannot move is not used, so it has no error.
            if pass.can_move[turn] {
                let error = (misses[turn] - COMMON_ERROR_IGNORED * common) / POINTS_PER_OUTPUT;
                output.gradient[0].add_scaled(simd, &pass.second_outputs[turn], error);
                errors[turn].add_scaled(simd, &network.output[0], error);
                errors[turn] = errors[turn].where_positive(&pass.second_outputs[turn]);
            }
        }
        errors
    }

    #[inline(always)]
    fn through_second_layer<S: Simd>(
        &mut self,
        simd: S,
        errors: &Errors<COLOURS>,
    ) -> [Errors<COLOURS>; FIRST_BLOCKS] {
        let pass = self.pass;
        let Learner { network, second, .. } = &mut self.learner;
        add_gradient(simd, &mut second.gradient, pass.second_inputs.as_flattened(), errors);
        let mut passed_back = [[Row::ZERO; COLOURS]; FIRST_BLOCKS];
        for (unit, outputs) in pass.second_inputs[0].iter().enumerate() {
            for turn in 0..COLOURS {
                // An output that the rectifier made zero has no error. Any other went to every colour.
                if outputs[turn] > 0.0 {
                    let mut shares = Row::ZERO;
                    for later in 0..COLOURS {
                        let weights = &network.second[later * FIRST_WIDTH + unit];
                        shares.add_product(
                            simd,
                            weights,
                            &errors[(turn + COLOURS - later) % COLOURS],
                        );
                    }
                    passed_back[unit / BLOCK][turn].0[unit % BLOCK] = shares.total();
                }
            }
        }
        passed_back
    }

    #[inline(always)]
    fn through_first_layer<S: Simd>(&mut self, simd: S, errors: &[Errors<COLOURS>; FIRST_BLOCKS]) {
        let pass = self.pass;
        let Learner { network, first, corners: adam, .. } = &mut self.learner;
        for (block, errors) in first.iter_mut().zip(errors) {
            add_gradient(simd, &mut block.gradient, &pass.first_inputs, errors);
        }
        for (turn, corners) in pass.corners.iter().enumerate() {
            let Some(corners) = corners else { continue };
            let mut passed_back = Row::<CORNER_WIDTH>::ZERO;
            for (block, errors) in network.first.iter().zip(errors) {
                let rows = &block[ForwardPass::<COLOURS, WORDS>::COUNTS..];
                for (error, row) in passed_back.0.iter_mut().zip(rows) {
                    *error += CORNER_SCALE * row.dot(simd, &errors[turn]);
                }
            }
            corners.each(
                #[inline(always)]
                |rows| {
                    let errors = passed_back.where_positive(&network.corner_outputs(simd, rows));
                    for &row in rows {
                        adam.gradient[row].add(simd, &errors);
                    }
                },
            );
        }
    }
}

/// Adds to a layer's gradient, given its inputs and the errors of its sums.
#[inline(always)]
fn add_gradient<S: Simd, const COLOURS: usize>(
    simd: S,
    gradient: &mut [Row<BLOCK>],
    inputs: &[[f32; COLOURS]],
    errors: &Errors<COLOURS>,
) {
    let Some((biases, rows)) = gradient.split_last_mut() else { return };
    for (row, inputs) in rows.iter_mut().zip(inputs) {
        let mut sums = *row;
        for turn in 0..COLOURS {
            sums.add_scaled(simd, &errors[turn], inputs[turn]);
        }
        *row = sums;
    }
    for errors in errors {
        biases.add(simd, errors);
    }
}
