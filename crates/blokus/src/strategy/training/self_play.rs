//! A game in which the network plays every side, looking one move ahead.
//!
//! Each position becomes an example by TD(λ): its target blends the forecast after its best move
//! with the target of the position that followed, and so on back from the real final score. The
//! policy learns during the game, to name the moves that the network liked best.

use std::array;

use cabinet::Dice;

use super::learner::Example;
use crate::engine::{Board, Colour, Placement, Variant};
use crate::strategy::model::network::Network;
use crate::strategy::model::policy::{Policy, RatedMove, keep_best};
use crate::strategy::model::value::{Points, Side, softmax};

/// The share of a target that comes from the following position's.
const LAMBDA: f32 = 0.92;
/// The network evaluates the policy's best moves, and some at random in case the policy is wrong.
const LIKELY_MOVES: usize = 10;
const RANDOM_MOVES: usize = 1;
/// The policy's rate of learning, as a multiple of the network's.
const POLICY_RATE: f32 = 3.0;

/// One move in this many explores, so that bad positions are met too. More do in the opening.
const EXPLORING_ODDS: u16 = 14;
const OPENING_EXPLORING_ODDS: u16 = 2;
const OPENING_MOVES: u8 = 2;
/// The most points of noise that are added to each move's lead, when exploring and otherwise.
const EXPLORING_NOISE: f32 = 10.0;
const USUAL_NOISE: f32 = 0.3;
const NOISE_STEPS: u16 = 1000;

pub(super) struct SelfPlay<'a> {
    pub(super) network: &'a mut Network,
    pub(super) dice: &'a mut Dice,
    /// The network's rate of learning.
    pub(super) rate: f32,
}

/// A move that the network has evaluated.
struct Candidate {
    placement: Placement,
    /// The policy's opinion of it.
    rating: f32,
    forecast: Points,
    /// The mover's lead in that forecast.
    lead: f32,
}

/// A move that is to be played.
struct Decision {
    mover: Colour,
    placement: Placement,
    /// The forecast after the best move, which need not be this one.
    best_forecast: Points,
    /// Whether this move is about as good as the best.
    is_greedy: bool,
}

impl SelfPlay<'_> {
    /// Plays a game, and gives its positions in order.
    pub(super) fn play(&mut self, variant: Variant) -> Vec<Example> {
        let mut board = Board::new(variant);
        let mut next = Colour::Blue;
        let mut examples = Vec::new();
        let mut lambdas = Vec::new();
        while let Some(decision) =
            variant.colours_from(next).find_map(|colour| self.decide(&mut board, colour))
        {
            examples.push(Example { board: board.clone(), next, target: decision.best_forecast });
            // What follows a move that is known to be bad says nothing of the position before it.
            lambdas.push(if decision.is_greedy { LAMBDA } else { 0.0 });
            board.toggle(decision.mover, decision.placement);
            next = variant.colour_after(decision.mover);
        }

        let mut later = Colour::ALL.map(|colour| f32::from(board.points(colour)));
        for (example, lambda) in examples.iter_mut().zip(lambdas).rev() {
            let own = example.target;
            example.target =
                array::from_fn(|colour| lambda * later[colour] + (1.0 - lambda) * own[colour]);
            later = example.target;
        }
        examples
    }

    /// Chooses a move and teaches the policy; `None` if the colour is blocked.
    fn decide(&mut self, board: &mut Board, mover: Colour) -> Option<Decision> {
        let policy = Policy::new(board, mover);
        let moves = self.shortlist(policy.rate_moves(&self.network.policy, board));
        let candidates = self.evaluate(board, mover, &moves);
        let best = candidates.iter().max_by(|a, b| a.lead.total_cmp(&b.lead))?;
        self.teach(&policy, &candidates);
        let is_opening = board.pieces_placed(mover) < OPENING_MOVES;
        let odds = if is_opening { OPENING_EXPLORING_ODDS } else { EXPLORING_ODDS };
        let noise = if self.dice.below(odds) == 0 { EXPLORING_NOISE } else { USUAL_NOISE };
        let chosen = self.best_with_noise(&candidates, noise)?;
        Some(Decision {
            mover,
            placement: chosen.placement,
            best_forecast: best.forecast,
            is_greedy: chosen.lead > best.lead - USUAL_NOISE,
        })
    }

    fn shortlist(&mut self, mut moves: Vec<RatedMove>) -> Vec<RatedMove> {
        let unlikely = moves.len().saturating_sub(LIKELY_MOVES);
        let mut drawn = Vec::new();
        for _ in 0..RANDOM_MOVES.min(unlikely) {
            drawn.push(moves[usize::from(self.dice.below(moves.len() as u16))]);
        }
        keep_best(&mut moves, LIKELY_MOVES);
        for extra in drawn {
            if !moves.contains(&extra) {
                moves.push(extra);
            }
        }
        moves
    }

    fn evaluate(&self, board: &mut Board, mover: Colour, moves: &[RatedMove]) -> Vec<Candidate> {
        let variant = board.variant();
        let side = Side::of(variant, board.seat_of(mover));
        let mut candidates = Vec::with_capacity(moves.len());
        for &RatedMove { rating, placement } in moves {
            let forecast = self.network.evaluate_move(board, mover, placement).forecast;
            candidates.push(Candidate { placement, rating, forecast, lead: side.lead(&forecast) });
        }
        candidates
    }

    /// Takes one step down the cross-entropy between the policy's shares and the network's.
    fn teach(&mut self, policy: &Policy, candidates: &[Candidate]) {
        let guessed = softmax(candidates.iter().map(|candidate| candidate.rating));
        let wanted = softmax(candidates.iter().map(|candidate| candidate.lead));
        let rate = POLICY_RATE * self.rate;
        let changes = candidates.iter().enumerate().map(|(index, candidate)| {
            (candidate.placement, rate * (wanted[index] - guessed[index]))
        });
        policy.adjust(&mut self.network.policy, changes);
    }

    fn best_with_noise<'c>(
        &mut self,
        candidates: &'c [Candidate],
        noise: f32,
    ) -> Option<&'c Candidate> {
        let noisy = candidates.iter().map(|candidate| {
            let luck = noise * f32::from(self.dice.below(NOISE_STEPS)) / f32::from(NOISE_STEPS);
            (candidate, candidate.lead + luck)
        });
        let (best, _) = noisy.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        Some(best)
    }
}
