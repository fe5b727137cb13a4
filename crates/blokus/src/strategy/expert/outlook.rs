//! How a game is likely to end, for each seat.

use cabinet::Seat;

use crate::engine::{Board, Colour, Placement};
use crate::strategy::model::value::{Points, Side, softmax};

/// The forecast's error, in points, is taken to be this times the root of the points to come.
const ERROR_GROWTH: f32 = 0.5;
/// The error at the end of the game. It is not zero, because leads are divided by it.
const LEAST_ERROR: f32 = 0.05;

/// By about how many points a forecast may be out. A seat that is this far ahead is e times likelier to win.
pub(super) fn likely_error(points_to_come: f32) -> f32 {
    LEAST_ERROR + ERROR_GROWTH * points_to_come.sqrt()
}

/// A move that a search has looked at.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) placement: Placement,
    /// How often the search went this way.
    #[cfg_attr(not(feature = "terminal"), expect(dead_code, reason = "only GTP tells of them"))]
    pub(crate) visits: u32,
    pub(crate) outlook: Outlook,
}

/// Each seat's final lead over the mean of its rivals, and how far off that is.
#[derive(Clone, Debug)]
pub(crate) struct Outlook {
    leads: Vec<f32>,
    /// The points that are forecast, and not yet on the board; `None` if the leads are certain.
    points_to_come: Option<f32>,
}

impl Outlook {
    /// From a forecast that was made on `board`.
    pub(super) fn forecast(board: &Board, forecast: &Points) -> Self {
        let gain = |&colour: &Colour| forecast[colour as usize] - f32::from(board.points(colour));
        let points_to_come: f32 = board.variant().colours().iter().map(gain).sum();
        Self { points_to_come: Some(points_to_come.max(0.0)), ..Self::certain(board, forecast) }
    }

    /// From the points that best play is known to give.
    pub(super) fn certain(board: &Board, points: &Points) -> Self {
        let variant = board.variant();
        let leads =
            (0..variant.players()).map(|seat| Side::of(variant, seat).lead(points)).collect();
        Self { leads, points_to_come: None }
    }

    /// From the solution of a game between two sides, in which `colour`'s side has this lead.
    pub(super) fn solved(board: &Board, colour: Colour, lead: i16) -> Self {
        let is_first_seat = board.variant().owner(colour) == Some(0);
        let first_lead = if is_first_seat { lead } else { -lead };
        Self { leads: vec![first_lead.into(), (-first_lead).into()], points_to_come: None }
    }

    pub(crate) fn lead(&self, seat: Seat) -> f32 {
        self.leads[usize::from(seat)]
    }

    pub(crate) fn is_certain(&self) -> bool {
        self.points_to_come.is_none()
    }

    /// Each seat's points, given the total of all the seats.
    pub(super) fn scores(&self, total: f32) -> impl Iterator<Item = f32> + Clone {
        let seats = self.leads.len() as f32;
        // A point raises one lead and lowers the others, so leads differ by more than scores do.
        self.leads.iter().map(move |lead| (total + lead * (seats - 1.0)) / seats)
    }

    /// A rough chance of winning for each seat. Leads are trusted more as fewer points are to come.
    pub(crate) fn chances(&self) -> Vec<f32> {
        let error = likely_error(self.points_to_come.unwrap_or(0.0));
        softmax(self.scores(0.0).map(|score| score / error))
    }
}
