//! Learning from play against itself.
//!
//! The network plays both sides, looking one move ahead. It learns each colour's points to come by
//! TD(λ), and the policy learns to name the move that the network liked best.

use cabinet::Dice;

use super::network::{Network, Pass, SCALE, lead, softmax};
use super::policy::{Map, keep_best};
use crate::engine::{Board, Colour, Placement, Variant};

const LAMBDA: f32 = 0.6;
const LIKELY_MOVES: usize = 14;
const RANDOM_MOVES: usize = 4;
/// How often a move is chosen with much noise, so that bad positions are met too.
const EXPLORATION: u16 = 12;
const POLICY_RATE: f32 = 0.004;
const BATCH: usize = 64;
/// Positions from recent games are kept and drawn at random, so that a batch is not all one game.
const MEMORY: usize = 20_000;

struct Example {
    board: Board,
    next: usize,
    points: [f32; 4],
}

/// A network in training. The same variant, seed and rates give the same weights.
pub(crate) struct Trainer {
    variant: Variant,
    network: Network,
    /// Adam's running means of each gradient and of its square.
    moments: Vec<(f32, f32)>,
    examples: Vec<Example>,
    dice: Dice,
}

impl Trainer {
    /// Random weights for the board of `variant`.
    pub(crate) fn new(variant: Variant, seed: u64) -> Self {
        let (mut network, mut dice) = (Network::blank(variant), Dice::new(seed));
        network
            .weights()
            .for_each(|weight| *weight = (f32::from(dice.below(2001)) - 1000.0) * 1.5e-4);
        network.policy.fill(0.0);
        Self {
            variant,
            moments: vec![(0.0, 1e-3); network.weights().count()],
            network,
            examples: Vec::new(),
            dice,
        }
    }

    /// The weights so far.
    pub(crate) fn network(&self) -> &Network {
        &self.network
    }

    /// Plays a game and learns from as many positions. Returns the mean squared error, in points.
    pub(crate) fn learn_from_a_game(&mut self, rate: f32) -> f32 {
        let game = self.play();
        let batches = game.len().div_ceil(BATCH);
        for example in game {
            self.examples.push(example);
            if self.examples.len() > MEMORY {
                self.examples.swap_remove(self.dice.below(MEMORY as u16).into());
            }
        }
        (0..batches).map(|_| self.learn_batch(rate)).sum::<f32>() / batches as f32
    }

    fn play(&mut self) -> Vec<Example> {
        let (mut board, colours) = (Board::new(self.variant), self.variant.colours());
        // Each position, with the judgement of its best move, and whether that was the one played.
        let (mut steps, mut passes) = (Vec::new(), 0);
        for colour in (0..colours.len()).cycle() {
            let Some((chosen, points, greedy)) = self.choose(&mut board, colour) else {
                passes += 1;
                if passes == colours.len() {
                    break;
                }
                continue;
            };
            steps.push((
                Example {
                    board: board.clone(),
                    next: (colour + colours.len() - passes) % colours.len(),
                    points,
                },
                greedy,
            ));
            board.toggle(colours[colour], chosen);
            passes = 0;
        }
        let mut later = Colour::ALL.map(|colour| f32::from(board.points(colour)));
        for (example, greedy) in steps.iter_mut().rev() {
            let trust = if *greedy { LAMBDA } else { 0.0 };
            later = std::array::from_fn(|colour| {
                trust * later[colour] + (1.0 - trust) * example.points[colour]
            });
            example.points = later;
        }
        steps.into_iter().map(|(example, _)| example).collect()
    }

    fn choose(&mut self, board: &mut Board, colour: usize) -> Option<(Placement, [f32; 4], bool)> {
        let (map, next) = (Map::of(board, colour), (colour + 1) % self.variant.colours().len());
        let mut moves = map.rate(&self.network.policy, board, colour);
        let count = moves.len().min(LIKELY_MOVES + RANDOM_MOVES);
        let strays: Vec<_> = (LIKELY_MOVES..count)
            .map(|_| moves.swap_remove(self.dice.below(moves.len() as u16).into()))
            .collect();
        keep_best(&mut moves, LIKELY_MOVES);
        moves.extend(strays);
        let judge = |&(_, placement): &(f32, Placement)| {
            board.toggle(Colour::ALL[colour], placement);
            let points = self.network.pass(board, next).points(board, next);
            board.toggle(Colour::ALL[colour], placement);
            (lead(self.variant, colour, &points), points)
        };
        let judged: Vec<_> = moves.iter().map(judge).collect();
        let best = (0..moves.len()).max_by(|&a, &b| judged[a].0.total_cmp(&judged[b].0))?;
        let (guessed, wanted) = (
            softmax(moves.iter().map(|rated| rated.0)),
            softmax(judged.iter().map(|judged| judged.0 * 1.5)),
        );
        for ((&(_, placement), guessed), wanted) in moves.iter().zip(guessed).zip(wanted) {
            map.terms(placement)
                .for_each(|term| self.network.policy[term] += POLICY_RATE * (wanted - guessed));
        }
        let opening = board.pieces_left(Colour::ALL[colour]) > 19;
        let noise =
            if self.dice.below(if opening { 2 } else { EXPLORATION }) == 0 { 8.0 } else { 0.3 };
        let noisy = judged
            .iter()
            .map(|judged| judged.0 + noise * f32::from(self.dice.below(1000)) / 1000.0);
        let (chosen, _) = noisy.enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((moves[chosen].1, judged[best].1, judged[chosen].0 > judged[best].0 - 0.3))
    }

    fn learn_batch(&mut self, rate: f32) -> f32 {
        let (mut gradient, mut squares) = (Network::blank(self.variant), 0.0);
        for _ in 0..BATCH {
            let example = &self.examples[usize::from(self.dice.below(self.examples.len() as u16))];
            squares += self.backward(example, &mut gradient);
        }
        gradient.policy.clear();
        for ((weight, &mut slope), (mean, square)) in
            self.network.weights().zip(gradient.weights()).zip(&mut self.moments)
        {
            // The floors keep the means of unused weights from sinking into slow subnormals.
            (*mean, *square) = (
                0.9 * *mean + 0.1 * slope + 1e-20,
                0.999 * *square + 0.001 * slope * slope + 1e-12,
            );
            *weight -= rate * *mean / square.sqrt();
        }
        squares / BATCH as f32
    }

    /// Adds one example's gradient, and gives its squared error.
    fn backward(&self, example: &Example, gradient: &mut Network) -> f32 {
        let pass @ Pass { features, first, second, .. } =
            &self.network.pass(&example.board, example.next);
        let (points, colours) =
            (pass.points(&example.board, example.next), self.variant.colours().len());
        let mut errors = [0.0; _];
        let miss = |nth: usize| {
            (points[(example.next + nth) % colours]
                - example.points[(example.next + nth) % colours])
                / SCALE
        };
        // Play depends on the differences between the colours, so those count for more.
        let mean = (0..colours).map(miss).sum::<f32>() / colours as f32;
        (0..colours)
            .filter(|&nth| features.can_move[nth])
            .for_each(|nth| errors[nth] = miss(nth) - 0.7 * mean);
        let blame = step_back(&self.network.last, &mut gradient.last, second, &errors);
        let blame = step_back(&self.network.second, &mut gradient.second, first, &blame);
        accumulate(&mut gradient.first, &features.inputs[..self.network.first.len() - 1], &blame);
        (0..colours).map(|nth| (miss(nth) * SCALE).powi(2)).sum::<f32>() / colours as f32
    }
}

fn accumulate<const WIDTH: usize>(
    gradient: &mut [[f32; WIDTH]],
    inputs: &[f32],
    errors: &[f32; WIDTH],
) {
    for (row, &input) in
        gradient.iter_mut().zip(inputs.iter().chain(&[1.0])).filter(|(_, input)| **input != 0.0)
    {
        row.iter_mut().zip(errors).for_each(|(slope, error)| *slope += input * error);
    }
}

/// Accumulates a layer's gradient, and passes the errors back through the rectifier before it.
fn step_back<const IN: usize, const OUT: usize>(
    rows: &[[f32; OUT]],
    gradient: &mut [[f32; OUT]],
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    accumulate(gradient, inputs, errors);
    std::array::from_fn(|at| {
        if inputs[at] > 0.0 {
            rows[at].iter().zip(errors).map(|(weight, error)| weight * error).sum()
        } else {
            0.0
        }
    })
}
