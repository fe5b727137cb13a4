//! The tree of a best-first search.
//!
//! A node holds a forecast of every colour's final points. It takes that from the child that is
//! best for the side to move (the rule called max-n), so the same tree serves two sides or four.
//! With more than two, a rival's likely replies are averaged instead: see [`Viewpoint`].
//!
//! Selection goes down from the root to the child that is worth most, plus a bonus that favours
//! those with few visits. It stops early at a node that has too few children for its visits
//! (progressive widening). So time goes to the likely moves, and yet none is left out for good.

use cabinet::Seat;

use super::outlook::{Candidate, Outlook};
use super::viewpoint::{Prospect, Viewpoint};
use crate::engine::{Board, Colour, Placement};

/// The points taken off a move with one visit when the move to play is chosen.
const UNCERTAINTY_PENALTY: f32 = 3.2;
/// The share of a node's forecast that is at first its own evaluation, and not its best child's.
const EVALUATION_SHARE: f32 = 0.4;
/// Enough room for nearly any path.
const USUAL_DEPTH: usize = 32;

pub(super) struct Node {
    /// The move that leads here; `None` at the root.
    placement: Option<Placement>,
    /// The colour that moves from here. Until there are children, it is only the next to try.
    mover: Colour,
    /// The seat that plays that colour here, once there are children.
    seat: Seat,
    has_every_move: bool,
    /// Whether the forecast is exact, because no line from here is left to look at.
    is_solved: bool,
    /// Whether a thread is making children for it.
    is_expanding: bool,
    visits: u32,
    /// What the network makes of this position.
    evaluation: Prospect,
    /// What the search makes of it.
    forecast: Prospect,
    children: Vec<Node>,
}

/// A node that has been chosen to get more children.
pub(super) struct Selection {
    /// Which child to take at each step from the root.
    path: Vec<usize>,
    /// The first colour to try there.
    pub(super) next: Colour,
    /// How many children it has already.
    pub(super) children: usize,
}

/// More children for a node.
pub(super) struct Expansion {
    pub(super) mover: Colour,
    pub(super) seat: Seat,
    /// Whether with these the node has a child for every move.
    pub(super) has_every_move: bool,
    pub(super) children: Vec<Node>,
}

pub(super) struct Tree {
    root: Node,
    viewpoint: Viewpoint,
    size: usize,
}

impl Tree {
    pub(super) fn new(viewpoint: Viewpoint, first_moves: Expansion) -> Self {
        let size = first_moves.children.len();
        let mut root = Node::unvisited(first_moves.mover);
        root.back_up(&viewpoint, &[], first_moves);
        Self { root, viewpoint, size }
    }

    /// How many positions have been evaluated.
    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// Whether more search could not change the move.
    pub(super) fn is_decided(&self) -> bool {
        self.root.is_solved || self.root.children.len() == 1
    }

    /// Reserves the node that most needs more children, and plays the moves to it on `board`. Gives
    /// `None` if the way there ends among nodes that other threads have reserved.
    pub(super) fn select(&mut self, board: &mut Board) -> Option<Selection> {
        let mut path = Vec::with_capacity(USUAL_DEPTH);
        let mut node = &mut self.root;
        while let Some(index) = node.visit(&self.viewpoint) {
            board.toggle(node.mover, node.children[index].placement?);
            path.push(index);
            node = &mut node.children[index];
        }
        if !node.may_expand() {
            return None;
        }
        node.is_expanding = true;
        Some(Selection { path, next: node.mover, children: node.children.len() })
    }

    /// Gives a selected node its new children, and updates the forecasts above them.
    pub(super) fn back_up(&mut self, selection: &Selection, expansion: Expansion) {
        self.size += expansion.children.len();
        self.root.back_up(&self.viewpoint, &selection.path, expansion);
    }

    /// The moves from `board`, the root, with the one to play first. One with few visits needs a
    /// clear lead, since its forecast may be luck.
    pub(super) fn candidates(&self, board: &Board) -> Vec<Candidate> {
        let worth = |child: &Node| {
            let penalty = UNCERTAINTY_PENALTY / (child.visits as f32).sqrt();
            self.viewpoint.worth(self.root.seat, &child.forecast)
                - if child.is_solved { 0.0 } else { penalty }
        };
        let mut children: Vec<_> = self.root.children.iter().collect();
        children.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
        children.into_iter().filter_map(|child| child.as_candidate(board)).collect()
    }
}

impl Node {
    fn unvisited(mover: Colour) -> Self {
        Self {
            placement: None,
            mover,
            seat: 0,
            has_every_move: false,
            is_solved: false,
            is_expanding: false,
            visits: 0,
            evaluation: Prospect::default(),
            forecast: Prospect::default(),
            children: Vec::new(),
        }
    }

    /// The position after a move, just evaluated.
    pub(super) fn leaf(
        placement: Placement,
        next: Colour,
        evaluation: Prospect,
        is_over: bool,
    ) -> Self {
        Self {
            placement: Some(placement),
            is_solved: is_over,
            visits: 1,
            evaluation,
            forecast: evaluation,
            ..Self::unvisited(next)
        }
    }

    fn as_candidate(&self, board: &Board) -> Option<Candidate> {
        let outlook = if self.is_solved {
            Outlook::certain(board, &self.forecast.points)
        } else {
            Outlook::forecast(board, &self.forecast.points)
        };
        Some(Candidate { placement: self.placement?, visits: self.visits, outlook })
    }

    fn may_expand(&self) -> bool {
        !self.has_every_move && !self.is_expanding
    }

    /// Whether a visit could find anything to do here.
    fn is_worth_visiting(&self) -> bool {
        let awaits_first_children = self.is_expanding && self.children.is_empty();
        !self.is_solved && !awaits_first_children
    }

    /// Counts a visit, and gives the child to go on to; `None` to stop here.
    fn visit(&mut self, viewpoint: &Viewpoint) -> Option<usize> {
        let visits = self.visits as f32;
        self.visits += 1;
        let is_too_narrow =
            self.children.len() as f32 <= viewpoint.breadth(self.seat).widening * visits.sqrt();
        if is_too_narrow && self.may_expand() {
            return None;
        }
        let exploration = viewpoint.exploration() * visits.sqrt().sqrt();
        self.best_child(viewpoint, |child| {
            child.is_worth_visiting().then(|| exploration / (child.visits as f32).sqrt())
        })
    }

    /// The child that is worth most to the mover, after adding its `bonus`. A child whose bonus is
    /// `None` is left out.
    fn best_child(
        &self,
        viewpoint: &Viewpoint,
        bonus: impl Fn(&Self) -> Option<f32>,
    ) -> Option<usize> {
        let mut best = None;
        let mut best_worth = f32::MIN;
        for (index, child) in self.children.iter().enumerate() {
            let Some(bonus) = bonus(child) else { continue };
            let worth = bonus + viewpoint.worth(self.seat, &child.forecast);
            if worth > best_worth {
                best_worth = worth;
                best = Some(index);
            }
        }
        best
    }

    fn back_up(&mut self, viewpoint: &Viewpoint, path: &[usize], expansion: Expansion) {
        match path {
            [index, rest @ ..] => self.children[*index].back_up(viewpoint, rest, expansion),
            [] => self.add_children(expansion),
        }
        self.is_solved = self.has_every_move && self.children.iter().all(|child| child.is_solved);
        self.update_forecast(viewpoint);
    }

    fn add_children(&mut self, mut expansion: Expansion) {
        self.mover = expansion.mover;
        self.seat = expansion.seat;
        self.has_every_move = expansion.has_every_move;
        self.is_expanding = false;
        self.children.reserve_exact(expansion.children.len());
        self.children.append(&mut expansion.children);
    }

    fn update_forecast(&mut self, viewpoint: &Viewpoint) {
        let Some(index) = self.best_child(viewpoint, |_| Some(0.0)) else { return };
        let best = self.children[index].forecast;
        let expected = match viewpoint.temperature(self.seat) {
            Some(temperature) if !self.is_solved => {
                self.mean_forecast(viewpoint, &best, temperature)
            }
            _ => best,
        };
        // The best of several noisy forecasts is too hopeful, so the node's own still counts.
        let later_visits = self.visits.max(2) as f32 - 1.0;
        let own_share = if self.is_solved { 0.0 } else { EVALUATION_SHARE / later_visits.sqrt() };
        self.forecast = expected.towards(&self.evaluation, own_share);
    }

    /// The children's forecasts, weighted by their visits and by how near they come to the mover's `best`.
    fn mean_forecast(&self, viewpoint: &Viewpoint, best: &Prospect, temperature: f32) -> Prospect {
        let best_worth = viewpoint.worth(self.seat, best);
        let mut mean = *best;
        let mut total_weight = f32::MIN_POSITIVE;
        for child in &self.children {
            let shortfall = best_worth - viewpoint.worth(self.seat, &child.forecast);
            let weight = child.visits as f32 * (-shortfall / temperature).exp();
            total_weight += weight;
            mean = mean.towards(&child.forecast, weight / total_weight);
        }
        mean
    }
}
