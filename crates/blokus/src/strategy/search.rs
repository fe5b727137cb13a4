//! Best-first search. Each step follows the most promising line, has the network judge the
//! likeliest moves at its end, and backs the result up, each colour choosing for its own side. A
//! position that is visited often has more and more of its moves judged.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use super::network::{Interest, Network};
use super::policy::{Map, keep_best};
use crate::engine::{Board, Colour, Placement};

/// At 72 bytes each, this keeps a search under 400 MB.
const MOST_NODES: usize = 5_000_000;
const FIRST_WIDTH: usize = 8;
/// A node's children are doubled when they are fewer than this times the root of its visits.
const WIDENING: f32 = 4.0;
/// Points by which a move seen once may trail and still be tried again.
const CURIOSITY: f32 = 1.0;
/// Points by which a move seen once must lead to be played.
const DOUBT: f32 = 3.2;
/// The share of a node's points that is at first its own judgement, and not its best child's.
const FIRST_SIGHT: f32 = 0.4;

#[derive(Default)]
struct Node {
    /// The move that leads here.
    placement: Option<Placement>,
    /// The colour that moves from here, or until there are children, the next to try.
    colour: u8,
    /// Whether every move is among the children.
    complete: bool,
    /// Whether the points are final, because no line from here is left to look at.
    closed: bool,
    /// Whether a thread is making children for it.
    busy: bool,
    visits: u32,
    /// What the network made of it, and what the search does.
    first_sight: [f32; 4],
    points: [f32; 4],
    children: Vec<Node>,
}

/// More children for a node.
struct Brood {
    colour: u8,
    complete: bool,
    children: Vec<Node>,
}

/// For the first colour from `next` that can move, its likeliest moves after the first `known`.
fn breed(network: &Network, board: &mut Board, next: usize, known: usize) -> Brood {
    let colours = board.variant().colours().len();
    let rated = |colour| (colour, Map::of(board, colour).rate(&network.policy, board, colour));
    let mut movers = (next..next + colours).map(|colour| rated(colour % colours));
    let (colour, mut moves) = movers.find(|(_, moves)| !moves.is_empty()).unwrap_or_default();
    let (wanted, next) = ((2 * known).max(FIRST_WIDTH), (colour + 1) % colours);
    let (complete, mut judge) = (moves.len() <= wanted, network.judge(next));
    keep_best(&mut moves, wanted);
    let child = |&(_, placement): &(f32, Placement)| {
        board.toggle(Colour::ALL[colour], placement);
        let (points, closed) = (judge.points(board), judge.features.can_move == [false; 4]);
        board.toggle(Colour::ALL[colour], placement);
        Node {
            placement: Some(placement),
            colour: next as u8,
            closed,
            visits: 1,
            first_sight: points,
            points,
            ..Node::default()
        }
    };
    Brood { colour: colour as u8, complete, children: moves[known..].iter().map(child).collect() }
}

impl Node {
    /// The child that the mover likes best, among those that `bonus` gives something to add to.
    fn best(
        &self,
        interests: &[Interest; 4],
        bonus: impl Fn(&Self) -> Option<f32>,
    ) -> Option<usize> {
        let (interest, mut best) = (interests[usize::from(self.colour)], (f32::MIN, None));
        for (nth, child) in self.children.iter().enumerate() {
            let worth = bonus(child).map_or(f32::MIN, |bonus| bonus + interest.lead(&child.points));
            if worth > best.0 {
                best = (worth, Some(nth));
            }
        }
        best.1
    }

    /// Plays down to the node that most needs more children, and notes the way.
    fn descend(
        &mut self,
        interests: &[Interest; 4],
        board: &mut Board,
        path: &mut Vec<usize>,
    ) -> Option<&mut Self> {
        let (visits, may_grow) = (self.visits as f32, !self.complete && !self.busy);
        let urge = CURIOSITY * visits.sqrt().sqrt();
        let outgrown = self.children.len() as f32 <= WIDENING * visits.sqrt();
        let is_free = |child: &Self| !(child.closed || child.busy && child.children.is_empty());
        self.visits += 1;
        let bonus = |child: &Self| is_free(child).then(|| urge / (child.visits as f32).sqrt());
        let Some(nth) = self.best(interests, bonus).filter(|_| !(may_grow && outgrown)) else {
            return may_grow.then_some(self);
        };
        board.toggle(Colour::ALL[usize::from(self.colour)], self.children[nth].placement?);
        path.push(nth);
        self.children[nth].descend(interests, board, path)
    }

    fn adopt(&mut self, interests: &[Interest; 4], path: &[usize], mut brood: Brood) {
        if let [nth, rest @ ..] = path {
            self.children[*nth].adopt(interests, rest, brood);
        } else {
            (self.colour, self.complete, self.busy) = (brood.colour, brood.complete, false);
            self.children.reserve_exact(brood.children.len());
            self.children.append(&mut brood.children);
        }
        self.closed = self.complete && self.children.iter().all(|child| child.closed);
        if let Some(best) = self.best(interests, |_| Some(0.0)) {
            // The best of several noisy judgements is too hopeful, so the node's own still counts.
            let own = if self.closed {
                0.0
            } else {
                FIRST_SIGHT / (self.visits.max(2) as f32 - 1.0).sqrt()
            };
            let best = self.children[best].points;
            self.points = std::array::from_fn(|colour| {
                best[colour] + own * (self.first_sight[colour] - best[colour])
            });
        }
    }
}

/// Searches until `done`, which is told how many positions have been judged.
pub(super) fn search(
    network: &Network,
    board: &Board,
    colour: Colour,
    threads: NonZeroUsize,
    done: impl Fn(usize) -> bool + Sync,
) -> Option<Placement> {
    board.can_move(colour).then_some(())?;
    let interests = &Colour::ALL.map(|colour| Interest::of(board.variant(), colour));
    let mut root = Node::default();
    root.adopt(interests, &[], breed(network, &mut board.clone(), colour as usize, 0));
    let tree = Mutex::new((root.children.len(), root));
    let lock = || tree.lock().unwrap_or_else(PoisonError::into_inner);
    let work = || {
        loop {
            let (mut board, mut path, mut shared) = (board.clone(), Vec::with_capacity(32), lock());
            let (nodes, root) = &mut *shared;
            if root.closed || root.children.len() == 1 || *nodes > MOST_NODES || done(*nodes) {
                return;
            }
            let Some(node) = root.descend(interests, &mut board, &mut path) else { continue };
            node.busy = true;
            let (next, known) = (node.colour.into(), node.children.len());
            drop(shared);
            let brood = breed(network, &mut board, next, known);
            let (nodes, root) = &mut *lock();
            *nodes += brood.children.len();
            root.adopt(interests, &path, brood);
        }
    };
    std::thread::scope(|scope| {
        (1..threads.get()).for_each(|_| _ = scope.spawn(work));
        work();
    });
    let doubt =
        |child: &Node| Some(if child.closed { 0.0 } else { -DOUBT / (child.visits as f32).sqrt() });
    let (_, root) = &*lock();
    root.children[root.best(interests, doubt)?].placement
}
