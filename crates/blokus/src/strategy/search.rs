//! Best-first search. Each step follows the most promising line to a leaf, has the network judge
//! that leaf's likeliest moves, and backs the result up, each colour choosing for its own side.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use super::network::{Network, lead};
use super::policy::{Map, keep_best};
use crate::engine::{Board, Colour, Placement};

/// At 44 bytes each, and twice that while the list grows, this keeps a search under 400 MB.
const MOST_NODES: usize = 4_000_000;
const ROOT_WIDTH: usize = 96;
const WIDTH: usize = 14;
/// Points by which a move seen once may trail and still be tried again.
const CURIOSITY: f32 = 1.6;

#[derive(Clone)]
struct Node {
    placement: Placement,
    /// The colour that moves from here, or until it is expanded, the next to try.
    colour: u8,
    /// Whether the value is final, because no line from here is left to look at.
    closed: bool,
    busy: bool,
    count: u8,
    first: u32,
    visits: u32,
    points: [f32; 4],
}

struct Tree<'a> {
    board: &'a Board,
    nodes: Vec<Node>,
}

/// The first colour from `next` that can move, and its likeliest moves as judged leaves.
fn expand(
    network: &Network,
    board: &mut Board,
    next: usize,
    width: usize,
) -> Option<(u8, Vec<Node>)> {
    let colours = board.variant().colours().len();
    let colour = (next..next + colours)
        .map(|colour| colour % colours)
        .find(|&colour| board.count_moves(Colour::ALL[colour]) > 0)?;
    let (mut moves, next) =
        (Map::of(board, colour).rate(&network.policy, board, colour), (colour + 1) % colours);
    keep_best(&mut moves, width);
    let leaf = |(_, placement)| {
        board.toggle(Colour::ALL[colour], placement);
        let pass = network.pass(board, next);
        let (points, closed) = (pass.points(board, next), pass.features.can_move == [false; 4]);
        board.toggle(Colour::ALL[colour], placement);
        Node {
            placement,
            colour: next as u8,
            closed,
            busy: false,
            count: 0,
            first: 0,
            visits: 1,
            points,
        }
    };
    Some((colour as u8, moves.into_iter().map(leaf).collect()))
}

impl Tree<'_> {
    fn children(&self, node: usize) -> std::ops::Range<usize> {
        let Node { first, count, .. } = self.nodes[node];
        first as usize..first as usize + usize::from(count)
    }

    /// The child that the mover likes best, with `bonus` added for each by its visits.
    fn best(&self, node: usize, bonus: impl Fn(&Node) -> Option<f32>) -> Option<usize> {
        let (variant, colour) = (self.board.variant(), self.nodes[node].colour.into());
        let worths = self.children(node).filter_map(|child| {
            Some((
                bonus(&self.nodes[child])? + lead(variant, colour, &self.nodes[child].points),
                child,
            ))
        });
        worths.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, child)| child)
    }

    /// The path to the next leaf to expand, and the board there.
    fn descend(&mut self) -> Option<(Vec<usize>, Board)> {
        let (mut path, mut node, mut board) = (vec![0], 0, self.board.clone());
        while self.nodes[node].count > 0 {
            let urge = CURIOSITY * (self.nodes[node].visits as f32).sqrt().sqrt();
            self.nodes[node].visits += 1;
            let child = self.best(node, |child| {
                (!child.closed && !child.busy).then(|| urge / (child.visits as f32).sqrt())
            })?;
            board.toggle(
                Colour::ALL[usize::from(self.nodes[node].colour)],
                self.nodes[child].placement,
            );
            path.push(child);
            node = child;
        }
        self.nodes[node].visits += 1;
        self.nodes[node].busy = true;
        Some((path, board))
    }

    fn attach(&mut self, path: &[usize], expansion: Option<(u8, Vec<Node>)>) {
        let (first, (colour, children)) = (self.nodes.len() as u32, expansion.unwrap_or_default());
        let leaf = &mut self.nodes[path[path.len() - 1]];
        (leaf.colour, leaf.first, leaf.count, leaf.busy) =
            (colour, first, children.len() as u8, false);
        self.nodes.extend(children);
        for &node in path.iter().rev() {
            self.nodes[node].closed = self.children(node).all(|child| self.nodes[child].closed);
            if let Some(best) = self.best(node, |_| Some(0.0)) {
                self.nodes[node].points = self.nodes[best].points;
            }
        }
    }
}

/// Searches until `done`, which is told the number of leaves expanded so far.
pub(super) fn search(
    network: &Network,
    board: &Board,
    colour: Colour,
    threads: NonZeroUsize,
    done: impl Fn(u32) -> bool + Sync,
) -> Option<Placement> {
    let expansion = expand(network, &mut board.clone(), colour as usize, ROOT_WIDTH)
        .filter(|(mover, _)| *mover == colour as u8)?;
    let mut tree = Tree { board, nodes: vec![expansion.1.first()?.clone()] };
    tree.attach(&[0], Some(expansion));
    let tree = Mutex::new(tree);
    let work = || {
        loop {
            let mut shared = tree.lock().unwrap_or_else(PoisonError::into_inner);
            let root = &shared.nodes[0];
            if root.closed
                || root.count == 1
                || shared.nodes.len() > MOST_NODES
                || done(root.visits)
            {
                return;
            }
            let Some((path, mut board)) = shared.descend() else { continue };
            let next = shared.nodes[path[path.len() - 1]].colour;
            drop(shared);
            let expansion = expand(network, &mut board, next.into(), WIDTH);
            tree.lock().unwrap_or_else(PoisonError::into_inner).attach(&path, expansion);
        }
    };
    std::thread::scope(|scope| {
        (1..threads.get()).for_each(|_| _ = scope.spawn(work));
        work();
    });
    let tree = tree.into_inner().unwrap_or_else(PoisonError::into_inner);
    // A move that has hardly been looked at has to lead by a margin.
    let doubt = |child: &Node| {
        Some(if child.closed { 0.0 } else { -2.0 * CURIOSITY / (child.visits as f32).sqrt() })
    };
    tree.best(0, doubt).map(|best| tree.nodes[best].placement)
}
