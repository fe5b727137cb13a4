//! The values of moves, for hints and reviews.
//!
//! The search that plays spends nearly all its effort on the move that it likes, so its values for
//! the others are too rough to compare. Here it only draws up a short list. Each move on that list,
//! and the one that was played, then gets a search of the same size. Late in a game between two
//! sides, every move is solved exactly instead.
//!
//! Effort is counted in positions, and not by the clock, so a game gets the same review every time.

use std::cell::Cell;
use std::num::NonZeroUsize;

use cabinet::{Seat, Thought};

use super::choice::board_in_play;
use super::endgame;
use super::outlook::{Candidate, Outlook};
use super::search::search;
use crate::engine::{Blokus, Board, Colour, Placement};
use crate::strategy::model::network::Network;

const SHORT_LIST: usize = 4;
/// The positions that are evaluated to draw up the short list, and then for each move.
const POSITIONS_FOR_LIST: usize = 4000;
const POSITIONS_FOR_MOVE: usize = 1600;
/// The most legal moves, among all the colours, with which to try solving.
const MOST_MOVES_TO_SOLVE: u32 = 50;
/// The positions after which solving is given up.
const POSITIONS_FOR_SOLVING: u32 = 40_000;

/// A colour's turn, as the seat that plays it sees it.
pub(crate) struct Appraiser<'a> {
    board: Board,
    colour: Colour,
    seat: Seat,
    thought: &'a Thought<'a>,
}

impl<'a> Appraiser<'a> {
    pub(crate) fn new(game: &Blokus, colour: Colour, thought: &'a Thought<'a>) -> Self {
        Self { board: board_in_play(game), colour, seat: game.seat_of(colour), thought }
    }

    /// Each seat's expected points at the end.
    pub(crate) fn scores(&self) -> Vec<f64> {
        let variant = self.board.variant();
        // The solver gives only a lead, so the network says what level the scores are at.
        let forecast = Network::built_in(variant).evaluate(&self.board, self.colour).forecast;
        let scoring = variant.colours().iter().filter(|&&colour| variant.owner(colour).is_some());
        let total = scoring.map(|&colour| forecast[colour as usize]).sum();
        self.outlook(&self.board, self.colour).scores(total).map(f64::from).collect()
    }

    /// The likeliest moves and `played`, best first.
    pub(crate) fn candidates(&self, played: Option<Placement>) -> Vec<Candidate> {
        let mut candidates = self.solve_every_move().unwrap_or_else(|| self.search_some(played));
        self.sort(&mut candidates);
        candidates
    }

    /// What comes of taking the colour out of the game.
    pub(crate) fn retirement(&self) -> Outlook {
        let mut after = self.board.clone();
        after.discard_hand(self.colour);
        self.outlook(&after, self.next_colour())
    }

    /// Every legal move with its exact result, if there are two sides and few moves are left.
    pub(crate) fn solve_every_move(&self) -> Option<Vec<Candidate>> {
        let leads =
            self.when_solvable(|give_up| endgame::solve_each(&self.board, self.colour, give_up))?;
        let candidate = |(placement, lead)| {
            let outlook = Outlook::solved(&self.board, self.colour, lead);
            Candidate { placement, visits: 1, outlook }
        };
        Some(leads.into_iter().map(candidate).collect())
    }

    /// Runs a solver within the limits above. It is given the function that tells it to give up.
    fn when_solvable<T>(&self, solver: impl FnOnce(&dyn Fn() -> bool) -> Option<T>) -> Option<T> {
        let has_two_sides = self.board.variant().players() == 2;
        if !has_two_sides || endgame::moves_of_all(&self.board) > MOST_MOVES_TO_SOLVE {
            return None;
        }
        let positions = Cell::new(0);
        solver(&|| {
            positions.set(positions.get() + endgame::NODES_BETWEEN_CHECKS);
            positions.get() > POSITIONS_FOR_SOLVING || self.thought.hurried()
        })
    }

    fn search_some(&self, played: Option<Placement>) -> Vec<Candidate> {
        let mut placements = self.short_list();
        placements.extend(played.filter(|played| !placements.contains(played)));
        let searched = |placement| {
            let mut after = self.board.clone();
            after.toggle(self.colour, placement);
            Candidate {
                placement,
                visits: 1,
                outlook: self.search_from(&after, self.next_colour()),
            }
        };
        placements.into_iter().map(searched).collect()
    }

    fn short_list(&self) -> Vec<Placement> {
        let ranked = self.search(&self.board, self.colour, POSITIONS_FOR_LIST);
        ranked.iter().take(SHORT_LIST).map(|candidate| candidate.placement).collect()
    }

    /// The outlook from a position in which `next` is the first to try a move; solved, if it can be.
    fn outlook(&self, board: &Board, next: Colour) -> Outlook {
        match self.when_solvable(|give_up| endgame::solve(board, next, give_up)) {
            Some(solution) => Outlook::solved(board, next, solution.lead),
            None => self.search_from(board, next),
        }
    }

    fn search_from(&self, board: &Board, next: Colour) -> Outlook {
        let mover = board.variant().colours_from(next).find(|&colour| board.can_move(colour));
        let moves = mover.map(|mover| self.search(board, mover, POSITIONS_FOR_MOVE));
        match moves.and_then(|moves| moves.into_iter().next()) {
            Some(best) => best.outlook,
            None => Outlook::certain(board, &Colour::ALL.map(|colour| board.points(colour).into())),
        }
    }

    fn search(&self, board: &Board, mover: Colour, positions: usize) -> Vec<Candidate> {
        let network = Network::built_in(board.variant());
        let is_done = |evaluated| evaluated > positions || self.thought.hurried();
        search(network, board, mover, NonZeroUsize::MIN, is_done)
    }

    fn next_colour(&self) -> Colour {
        self.board.variant().colour_after(self.colour)
    }

    fn sort(&self, candidates: &mut [Candidate]) {
        let lead = |candidate: &Candidate| candidate.outlook.lead(self.seat);
        candidates.sort_by(|one, other| lead(other).total_cmp(&lead(one)));
    }
}
