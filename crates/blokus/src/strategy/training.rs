//! Learning from play against itself.
//!
//! The network plays every side, looking one move ahead. It learns each colour's points to come by
//! TD(λ), and the policy learns to name the moves that the network liked best.

use cabinet::Dice;

use super::learner::{BATCH, Example, Learner};
use super::network::{Interest, softmax};
use super::policy::{Map, keep_best};
use crate::engine::{Board, Colour, Placement, Variant};

const LAMBDA: f32 = 0.92;
const LIKELY_MOVES: usize = 12;
const RANDOM_MOVES: usize = 2;
/// One move in this many is chosen with much noise, so that bad positions are met too.
const EXPLORATION: u16 = 14;
/// The policy's rate of learning, as a multiple of the network's.
const POLICY_RATE: f32 = 3.0;
/// A network that starts from a parent learns at this share of the rate.
const INHERITED_RATE: f32 = 0.3;
/// How often each position is drawn, on average.
const REUSE: usize = 2;
/// Positions from recent games are kept and drawn at random, so that a batch is not all one game.
const MEMORY: u16 = 60_000;

/// A network in training. The same variant, seed and rates give the same weights.
pub(crate) struct Trainer {
    variant: Variant,
    learner: Learner,
    examples: Vec<Example>,
    /// How many examples are due to be drawn.
    due: usize,
    dice: Dice,
}

/// Duo's board is the same seen across the line through its start squares.
fn mirrored(board: &Board) -> Board {
    let mut mirrored = board.clone();
    for (to, from) in mirrored.squares.iter_mut().zip(&board.squares).take(2) {
        for (y, row) in to.iter_mut().enumerate().take(14) {
            *row = (0..14).map(|x| (from[13 - x] >> (13 - y) & 1) << x).sum();
        }
    }
    mirrored
}

impl Trainer {
    /// Starts from the network's parent, or else from random weights.
    pub(crate) fn new(variant: Variant, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            variant,
            learner: Learner::new(variant, &mut dice),
            examples: Vec::new(),
            due: 0,
            dice,
        }
    }

    /// The weights so far, as a file.
    pub(crate) fn weights(&self) -> Vec<u8> {
        self.learner.network.to_bytes(self.variant)
    }

    /// Plays a game and learns. Gives the mean squared error of each batch, in points.
    pub(crate) fn learn_from_a_game(&mut self, rate: f32) -> Vec<f32> {
        let rate = if self.learner.inherits { rate * INHERITED_RATE } else { rate };
        for example in self.play(rate) {
            self.due += REUSE;
            self.examples.push(example);
            if self.examples.len() > MEMORY.into() {
                self.examples.swap_remove(self.dice.below(MEMORY).into());
            }
        }
        let batches = self.due / BATCH;
        self.due %= BATCH;
        let mut draw = || {
            let mut example =
                self.examples[usize::from(self.dice.below(self.examples.len() as u16))].clone();
            if self.variant == Variant::Duo && self.dice.below(2) == 0 {
                example.board = mirrored(&example.board);
            }
            example
        };
        (0..batches).map(|_| self.learner.learn(&mut draw, rate)).collect()
    }

    fn play(&mut self, rate: f32) -> Vec<Example> {
        let (mut board, colours) = (Board::new(self.variant), self.variant.colours().len());
        // Each position, with the judgement of its best move, and whether that was the one played.
        let (mut steps, mut next) = (Vec::new(), 0);
        while let Some((colour, (chosen, points, greedy))) =
            (next..next + colours).find_map(|colour| {
                Some((colour % colours, self.choose(&mut board, colour % colours, rate)?))
            })
        {
            steps.push((Example { board: board.clone(), next, points }, greedy));
            board.toggle(Colour::ALL[colour], chosen);
            next = (colour + 1) % colours;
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

    fn choose(
        &mut self,
        board: &mut Board,
        colour: usize,
        rate: f32,
    ) -> Option<(Placement, [f32; 4], bool)> {
        let (network, map) = (&mut self.learner.network, Map::of(board, colour));
        let mut moves = map.rate(&network.policy, board, colour);
        let strays: Vec<_> = (0..RANDOM_MOVES.min(moves.len().saturating_sub(LIKELY_MOVES)))
            .map(|_| moves[usize::from(self.dice.below(moves.len() as u16))])
            .collect();
        keep_best(&mut moves, LIKELY_MOVES);
        for stray in strays {
            moves.extend(Some(stray).filter(|stray| !moves.contains(stray)));
        }

        let interest = Interest::of(self.variant, Colour::ALL[colour]);
        let mut judge = network.judge((colour + 1) % self.variant.colours().len());
        let judged = moves.iter().map(|&(_, placement)| {
            board.toggle(Colour::ALL[colour], placement);
            let points = judge.points(board);
            board.toggle(Colour::ALL[colour], placement);
            (interest.lead(&points), points)
        });
        let judged: Vec<_> = judged.collect();
        let best = (0..moves.len()).max_by(|&a, &b| judged[a].0.total_cmp(&judged[b].0))?;

        let guessed = softmax(moves.iter().map(|rated| rated.0));
        let wanted = softmax(judged.iter().map(|judged| judged.0));
        let change = |nth: usize| (POLICY_RATE * rate * (wanted[nth] - guessed[nth]), moves[nth].1);
        map.nudge(&mut network.policy, (0..moves.len()).map(change));

        let opening = board.pieces_left(Colour::ALL[colour]) > 19;
        let noise =
            if self.dice.below(if opening { 2 } else { EXPLORATION }) == 0 { 10.0 } else { 0.3 };
        let noisy = judged
            .iter()
            .map(|judged| judged.0 + noise * f32::from(self.dice.below(1000)) / 1000.0);
        let (chosen, _) = noisy.enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((moves[chosen].1, judged[best].1, judged[chosen].0 > judged[best].0 - 0.3))
    }
}
