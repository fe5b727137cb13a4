//! The shape of a search, which depends on how many sides there are.
//!
//! Between two sides a rival's best move is our worst, so the search trusts it and looks at many replies. With more,
//! a rival's nearly equal moves may hurt us a lot or not at all, and which looks best is mostly noise. So rivals'
//! replies are averaged, few are looked at, and the depth goes to our own later moves.
//!
//! With more than two, the best lead over the rivals' mean is not the best chance of winning either: it pays as well
//! to hinder the last as the first. So the searcher counts its chance too. Rivals are still taken to play for the lead.

use std::array;

use cabinet::Seat;

use super::outlook::likely_error;
use crate::engine::Variant;
use crate::strategy::model::evaluator::Evaluation;
use crate::strategy::model::value::{Points, Side};

/// What the search expects of a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub(super) points: Points,
    /// The searcher's chance of winning. It is left at 0 between two sides, where the lead says as much.
    chance: f32,
}

impl Prospect {
    /// Moves this a `share` of the way to another.
    pub(super) fn towards(self, other: &Self, share: f32) -> Self {
        let blend = |own: f32, other: f32| own + share * (other - own);
        Self {
            points: array::from_fn(|colour| blend(self.points[colour], other.points[colour])),
            chance: blend(self.chance, other.chance),
        }
    }
}

/// To the searcher, a certain win is worth this many points of lead.
const POINTS_FOR_WINNING: f32 = 50.0;

/// How many of a position's moves are looked at.
#[derive(Clone, Copy)]
pub(super) struct Breadth {
    /// How many children a node gets at first. Each later expansion doubles them.
    pub(super) first: usize,
    /// A node is widened when its children are no more than this times the root of its visits.
    pub(super) widening: f32,
}

#[derive(Clone, Copy)]
struct Tuning {
    /// For the seat that is searching.
    own: Breadth,
    rivals: Breadth,
    /// The bonus of a child with one visit, in points. It grows with the fourth root of its parent's.
    exploration: f32,
    /// A rival's reply that is this many points worse for it counts e times less. With `None` only its best counts.
    reply_temperature: Option<f32>,
}

impl Tuning {
    const TWO_SIDES: Self = Self {
        own: Breadth { first: 8, widening: 4.0 },
        rivals: Breadth { first: 8, widening: 4.0 },
        exploration: 1.0,
        reply_temperature: None,
    };
    const MORE_SIDES: Self = Self {
        own: Breadth { first: 6, widening: 2.5 },
        rivals: Breadth { first: 3, widening: 0.7 },
        exploration: 0.7,
        reply_temperature: Some(2.0),
    };
}

/// Whom a search is for, and what follows from that for each seat.
#[derive(Clone, Copy)]
pub(super) struct Viewpoint {
    searcher: Seat,
    seats: usize,
    sides: [Side; 4],
    tuning: Tuning,
}

impl Viewpoint {
    pub(super) fn new(variant: Variant, searcher: Seat) -> Self {
        let tuning = if variant.players() == 2 { Tuning::TWO_SIDES } else { Tuning::MORE_SIDES };
        let sides = array::from_fn(|seat| Side::of(variant, seat as Seat));
        Self { searcher, seats: variant.players().into(), sides, tuning }
    }

    pub(super) fn prospect(&self, evaluation: &Evaluation) -> Prospect {
        let points = evaluation.forecast;
        if self.seats == 2 {
            return Prospect { points, chance: 0.0 };
        }
        // Here each seat scores for the colour of its own number.
        let own = points[usize::from(self.searcher)];
        let error = likely_error(evaluation.points_to_come);
        let odds = points[..self.seats].iter().map(|theirs| ((theirs - own) / error).exp());
        Prospect { points, chance: 1.0 / odds.sum::<f32>() }
    }

    /// How much a seat likes a prospect, in points.
    pub(super) fn worth(&self, seat: Seat, prospect: &Prospect) -> f32 {
        let lead = self.sides[usize::from(seat)].lead(&prospect.points);
        if seat == self.searcher { lead + POINTS_FOR_WINNING * prospect.chance } else { lead }
    }

    pub(super) fn breadth(&self, seat: Seat) -> Breadth {
        if seat == self.searcher { self.tuning.own } else { self.tuning.rivals }
    }

    pub(super) fn exploration(&self) -> f32 {
        self.tuning.exploration
    }

    /// The temperature at which a seat's moves are averaged, if they are.
    pub(super) fn temperature(&self, seat: Seat) -> Option<f32> {
        self.tuning.reply_temperature.filter(|_| seat != self.searcher)
    }
}
