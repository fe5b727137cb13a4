//! Running the network on a position.

use pulp::{Simd, WithSimd};

use super::bitboards::{DUO_WORDS, FULL_WORDS};
use super::corners::{Corners, ROWS_OF_A_CORNER};
use super::counts::{Counter, counts_for};
use super::network::{
    BLOCK, CORNER_SCALE, CORNER_WIDTH, FIRST_WIDTH, Layer, Network, POINTS_PER_OUTPUT,
};
use super::reach::Reach;
use super::row::{ARCH, Row};
use super::value::Points;
use crate::engine::{Board, Colour, Placement, Variant};

const MOST_COLOURS: usize = Colour::ALL.len();

/// What the network makes of a position.
#[derive(Clone, Copy)]
pub(crate) struct Evaluation {
    /// Each colour's likely final points.
    pub(crate) forecast: Points,
    /// How many of all those are not yet on the board.
    pub(crate) points_to_come: f32,
    /// Whether no colour can move, so that the points are certain.
    pub(crate) is_over: bool,
}

impl Network {
    /// Evaluates a position in which `next` is the next to try a move.
    pub(crate) fn evaluate(&self, board: &Board, next: Colour) -> Evaluation {
        if board.variant() == Variant::Duo {
            ForwardPass::<2, DUO_WORDS>::new().run(self, board, next)
        } else {
            ForwardPass::<4, FULL_WORDS>::new().run(self, board, next)
        }
    }

    /// Evaluates the position after a legal move. The board is left as it was.
    pub(crate) fn evaluate_move(
        &self,
        board: &mut Board,
        mover: Colour,
        placement: Placement,
    ) -> Evaluation {
        board.toggle(mover, placement);
        let evaluation = self.evaluate(board, board.variant().colour_after(mover));
        board.toggle(mover, placement);
        evaluation
    }

    /// What one corner gives to the first layer.
    #[inline(always)]
    pub(crate) fn corner_outputs<S: Simd>(
        &self,
        simd: S,
        rows: &[usize; ROWS_OF_A_CORNER],
    ) -> Row<CORNER_WIDTH> {
        let mut sums = Row::ZERO;
        for &row in rows {
            sums.add(simd, &self.corners[row]);
        }
        sums.rectified()
    }
}

/// One evaluation, in the form that is compiled for each set of vector instructions.
struct Evaluate<'a, const COLOURS: usize, const WORDS: usize> {
    pass: &'a mut ForwardPass<COLOURS, WORDS>,
    network: &'a Network,
    board: &'a Board,
    next: Colour,
}

impl<const COLOURS: usize, const WORDS: usize> WithSimd for Evaluate<'_, COLOURS, WORDS> {
    type Output = Evaluation;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Evaluation {
        self.pass.run_with(simd, self.network, self.board, self.next)
    }
}

/// The inputs and outputs of each layer, which training needs. Each has a number for every turn.
pub(crate) struct ForwardPass<const COLOURS: usize, const WORDS: usize> {
    pub(crate) can_move: [bool; COLOURS],
    pub(crate) corners: [Option<Corners<COLOURS, WORDS>>; COLOURS],
    /// The counts, and then the sums over the corners. Duo uses only the first so many.
    pub(crate) first_inputs: [[f32; COLOURS]; counts_for(MOST_COLOURS) + CORNER_WIDTH],
    /// The first layer's outputs for the colour itself, and then for each later one.
    pub(crate) second_inputs: [[[f32; COLOURS]; FIRST_WIDTH]; COLOURS],
    pub(crate) second_outputs: [Row<BLOCK>; COLOURS],
}

impl<const COLOURS: usize, const WORDS: usize> ForwardPass<COLOURS, WORDS> {
    pub(crate) const COUNTS: usize = counts_for(COLOURS);

    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self {
            can_move: [false; _],
            corners: [const { None }; _],
            first_inputs: [[0.0; _]; _],
            second_inputs: [[[0.0; _]; _]; _],
            second_outputs: [Row::ZERO; _],
        }
    }

    /// It is slow to compile, so play and training share one copy.
    #[inline(never)]
    pub(crate) fn run(&mut self, network: &Network, board: &Board, next: Colour) -> Evaluation {
        ARCH.dispatch(Evaluate { pass: self, network, board, next })
    }

    #[inline(always)]
    fn run_with<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        board: &Board,
        next: Colour,
    ) -> Evaluation {
        self.read_position(simd, board, next);
        self.scale_counts(network);
        self.sum_corners(simd, network);
        self.run_first_layer(simd, network);
        self.second_outputs = run_layer(simd, &network.second, self.second_inputs.as_flattened());

        let mut forecast = Points::default();
        let mut points_to_come = 0.0;
        for turn in 0..COLOURS {
            let colour = next.later(turn, COLOURS);
            let output = self.second_outputs[turn].dot(simd, &network.output[0]);
            let to_come = if self.can_move[turn] { output * POINTS_PER_OUTPUT } else { 0.0 };
            forecast[colour as usize] = f32::from(board.points(colour)) + to_come;
            points_to_come += to_come.max(0.0);
        }
        Evaluation { forecast, points_to_come, is_over: self.can_move == [false; COLOURS] }
    }

    /// Finds the corners, and leaves the counts as they are measured.
    #[inline(always)]
    fn read_position<S: Simd>(&mut self, simd: S, board: &Board, next: Colour) {
        let reach = Reach::<COLOURS, WORDS>::of(simd, board, next);
        Counter::fill(simd, &mut self.first_inputs[..Self::COUNTS], board, next, &reach);
        for turn in 0..COLOURS {
            self.can_move[turn] = !reach.playable[turn].is_empty();
            self.corners[turn] = if self.can_move[turn] {
                Some(Corners::of(board, next, turn, &reach))
            } else {
                None
            };
        }
    }

    #[inline(always)]
    fn scale_counts(&mut self, network: &Network) {
        let ranges = network.count_means.iter().zip(&network.count_scales);
        for (counts, (&mean, &scale)) in self.first_inputs.iter_mut().zip(ranges) {
            *counts = counts.map(|count| (count - mean) * scale);
        }
    }

    #[inline(always)]
    fn sum_corners<S: Simd>(&mut self, simd: S, network: &Network) {
        for turn in 0..COLOURS {
            let mut sums = Row::ZERO;
            if let Some(corners) = &self.corners[turn] {
                corners.each(
                    #[inline(always)]
                    |rows| sums.add(simd, &network.corner_outputs(simd, rows)),
                );
            }
            for (inputs, sum) in self.first_inputs[Self::COUNTS..].iter_mut().zip(sums.0) {
                inputs[turn] = sum * CORNER_SCALE;
            }
        }
    }

    #[inline(always)]
    fn run_first_layer<S: Simd>(&mut self, simd: S, network: &Network) {
        for (block, layer) in network.first.iter().enumerate() {
            let outputs = run_layer(simd, layer, &self.first_inputs);
            for unit in 0..BLOCK {
                for later in 0..COLOURS {
                    for turn in 0..COLOURS {
                        self.second_inputs[later][block * BLOCK + unit][turn] =
                            outputs[(turn + later) % COLOURS].0[unit];
                    }
                }
            }
        }
    }
}

/// For each turn: a layer's biases, plus each input times its row, rectified.
#[inline(always)]
fn run_layer<S: Simd, const COLOURS: usize>(
    simd: S,
    layer: &Layer,
    inputs: &[[f32; COLOURS]],
) -> [Row<BLOCK>; COLOURS] {
    let bias_row = layer.len() - 1;
    let mut outputs = [Row::ZERO; COLOURS];
    // Two at a time, so that each row is loaded once for both and the sums stay in registers.
    for pair in 0..COLOURS / 2 {
        let mut even = layer[bias_row];
        let mut odd = layer[bias_row];
        for (row, input) in layer[..bias_row].iter().zip(inputs) {
            even.add_scaled(simd, row, input[2 * pair]);
            odd.add_scaled(simd, row, input[2 * pair + 1]);
        }
        outputs[2 * pair] = even.rectified();
        outputs[2 * pair + 1] = odd.rectified();
    }
    outputs
}
