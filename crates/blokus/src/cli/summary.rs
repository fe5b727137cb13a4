//! The result of a match.

use std::fmt;

use serde_json::{Value, json};

/// The standard errors on each side of a 95% interval.
const Z: f64 = 1.96;

/// How one game went for us.
pub(super) struct Outcome {
    pub(super) share_of_win: f64,
    /// The same, with each of our seats set against each of the others alone.
    pub(super) share_ahead: f64,
    /// In points a seat.
    pub(super) lead: f64,
}

pub(super) struct Summary {
    games: usize,
    wins: usize,
    losses: usize,
    /// Our mean share of the win.
    score: f64,
    /// Our mean share seat against seat, which is what ratings go by.
    ahead: f64,
    /// Our mean lead, which tells two programs apart in fewer games.
    lead: f64,
    /// CPU seconds a game.
    our_time: f64,
    their_time: Option<f64>,
}

impl Summary {
    /// From the games, and each program's CPU time for them all.
    pub(super) fn new(outcomes: &[Outcome], our_seconds: f64, their_seconds: Option<f64>) -> Self {
        let shares: Vec<_> = outcomes.iter().map(|outcome| outcome.share_of_win).collect();
        let games = shares.len() as f64;
        let count = |wanted: f64| shares.iter().filter(|&&share| share == wanted).count();
        Self {
            games: shares.len(),
            wins: count(1.0),
            losses: count(0.0),
            score: shares.iter().sum::<f64>() / games,
            ahead: outcomes.iter().map(|outcome| outcome.share_ahead).sum::<f64>() / games,
            lead: outcomes.iter().map(|outcome| outcome.lead).sum::<f64>() / games,
            our_time: our_seconds / games,
            their_time: their_seconds.map(|seconds| seconds / games),
        }
    }

    fn draws(&self) -> usize {
        self.games - self.wins - self.losses
    }

    /// Wilson's 95% interval for the score, which holds up with few games and near 0 or 1.
    fn interval(&self) -> [f64; 2] {
        let z_squared_by_n = Z.powi(2) / self.games as f64;
        let variance = self.score * (1.0 - self.score);
        let middle = self.score + z_squared_by_n / 2.0;
        let margin = (z_squared_by_n * (variance + z_squared_by_n / 4.0)).sqrt();
        [middle - margin, middle + margin].map(|end| end / (1.0 + z_squared_by_n))
    }

    pub(super) fn to_json(&self) -> Value {
        json!({
            "games": self.games,
            "wins": self.wins,
            "draws": self.draws(),
            "losses": self.losses,
            "score": self.score,
            "interval": self.interval(),
            "ahead": self.ahead,
            "lead": self.lead,
            "cpu_seconds": self.our_time,
            "opponent_cpu_seconds": self.their_time,
        })
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = self.score * 100.0;
        let [low, high] = self.interval().map(|end| end * 100.0);
        write!(f, "Won {}, drew {}, lost {}: ", self.wins, self.draws(), self.losses)?;
        writeln!(f, "{percent:.1}% (95% interval {low:.1} to {high:.1}).")?;
        write!(f, "Mean lead: {:+.1} points a seat. ", self.lead)?;
        writeln!(f, "Seat against seat: {:.1}%.", self.ahead * 100.0)?;
        let theirs = self.their_time.map_or("unknown".into(), |time| format!("{time:.2} s"));
        write!(f, "CPU time a game: ours {:.2} s, theirs {theirs}.", self.our_time)
    }
}
