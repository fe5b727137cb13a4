//! How `expert` spends its time on a move.

use std::num::NonZeroUsize;
use std::time::Duration;

use cabinet::Thought;

use super::endgame;
use super::outlook::{Candidate, Outlook};
use super::search::search;
use super::system::{self, Stopwatch};
use crate::engine::{Blokus, Board, Colour};
use crate::strategy::model::network::Network;

/// The board, with nothing left in the hand of a colour that has retired.
pub(crate) fn board_in_play(game: &Blokus) -> Board {
    let mut board = game.board().clone();
    for colour in Colour::ALL {
        if game.is_retired(colour) {
            board.discard_hand(colour);
        }
    }
    board
}

/// The likeliest moves and their outlooks, from a search so short that it is not timed, and so repeats.
#[cfg(feature = "ui")]
pub(crate) fn glance(board: &Board, colour: Colour) -> Vec<Candidate> {
    const POSITIONS: usize = 100;
    let network = Network::built_in(board.variant());
    search(network, board, colour, NonZeroUsize::MIN, |positions| positions > POSITIONS)
}

/// Solves the game if that takes no more than a third of the time, and otherwise searches. Gives the
/// candidates, best first.
pub(crate) fn expert(
    board: &Board,
    colour: Colour,
    thought: &Thought<'_>,
    time: Duration,
    threads: Option<NonZeroUsize>,
) -> Vec<Candidate> {
    // The weights are read on first use, which is not thinking time.
    let network = Network::built_in(board.variant());
    let stopwatch = Stopwatch::start();
    let has_used = |allowed: Duration| thought.hurried() || stopwatch.elapsed() >= allowed;
    let solving_time = time / 3;
    if endgame::is_within_reach(board, solving_time)
        && let Some(solution) = endgame::solve(board, colour, &|| has_used(solving_time))
        && let Some(best) = solution.best
    {
        let outlook = Outlook::solved(board, colour, solution.lead);
        return vec![Candidate { placement: best, visits: 1, outlook }];
    }
    search(network, board, colour, threads.unwrap_or_else(system::cores), |_| has_used(time))
}
