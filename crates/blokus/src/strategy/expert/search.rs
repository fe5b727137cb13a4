//! Best-first search.
//!
//! Each step selects a node of the [`Tree`], expands it with the moves that the policy likes best,
//! has the network evaluate those, and backs their forecasts up to the root. Threads share one tree
//! under a lock. They expand without it, and that is where nearly all the time goes.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use super::outlook::Candidate;
use super::system::run_on_threads;
use super::tree::{Expansion, Node, Tree};
use super::viewpoint::Viewpoint;
use crate::engine::{Board, Colour};
use crate::strategy::model::network::Network;
use crate::strategy::model::policy::{Policy, RatedMove, keep_best};

/// At 80 bytes each, this keeps a search under 400 MB.
const MOST_NODES: usize = 4_500_000;

/// Searches until `is_done`, which is told how many positions have been evaluated. Gives the moves
/// that it looked at, best first; none if the colour is blocked.
pub(super) fn search(
    network: &Network,
    board: &Board,
    colour: Colour,
    threads: NonZeroUsize,
    is_done: impl Fn(usize) -> bool + Sync,
) -> Vec<Candidate> {
    if !board.can_move(colour) {
        return Vec::new();
    }
    let viewpoint = Viewpoint::new(board.variant(), board.seat_of(colour));
    let first_moves = expand(network, &viewpoint, &mut board.clone(), colour, 0);
    let shared = Mutex::new(Tree::new(viewpoint, first_moves));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    run_on_threads(threads, || {
        loop {
            let mut position = board.clone();
            let mut tree = lock();
            if tree.is_decided() || tree.size() > MOST_NODES || is_done(tree.size()) {
                return;
            }
            let Some(selection) = tree.select(&mut position) else { continue };
            drop(tree);
            let expansion =
                expand(network, &viewpoint, &mut position, selection.next, selection.children);
            lock().back_up(&selection, expansion);
        }
    });
    lock().candidates(board)
}

/// Evaluates more moves of a position, after the `known` likeliest. The board is left as it was.
fn expand(
    network: &Network,
    viewpoint: &Viewpoint,
    board: &mut Board,
    next: Colour,
    known: usize,
) -> Expansion {
    let (mover, mut moves) = next_moves(network, board, next);
    let seat = board.seat_of(mover);
    let width = (2 * known).max(viewpoint.breadth(seat).first);
    let has_every_move = moves.len() <= width;
    keep_best(&mut moves, width);

    let following = board.variant().colour_after(mover);
    let mut children = Vec::with_capacity(moves.len() - known);
    for &RatedMove { placement, .. } in &moves[known..] {
        let evaluation = network.evaluate_move(board, mover, placement);
        let prospect = viewpoint.prospect(&evaluation);
        children.push(Node::leaf(placement, following, prospect, evaluation.is_over));
    }
    Expansion { mover, seat, has_every_move, children }
}

/// The first colour from `next` that can move, and its moves.
fn next_moves(network: &Network, board: &Board, next: Colour) -> (Colour, Vec<RatedMove>) {
    for colour in board.variant().colours_from(next) {
        let moves = Policy::new(board, colour).rate_moves(&network.policy, board);
        if !moves.is_empty() {
            return (colour, moves);
        }
    }
    (next, Vec::new())
}
