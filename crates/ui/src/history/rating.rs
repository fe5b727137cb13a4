//! A person's strength against the computer, on Elo's scale.
//!
//! A game's profile rates each level. After a game, a person's rating moves towards what their result
//! against each computer shows, by more when the result was less expected. Games between people
//! leave it alone, so a rating means the same on every machine.

use super::summary::Outcome;

/// Where everyone starts.
pub(super) const FIRST_RATING: f64 = 1000.0;
/// The most that one game can move a rating.
const LARGEST_STEP: f64 = 32.0;
/// A lead of this many points makes a win ten times as likely as a loss.
const TENFOLD_LEAD: f64 = 400.0;

/// The rating after a game with these `results` against its computers, each with its rating.
pub(super) fn after_game(rating: f64, results: &[(u16, Outcome)]) -> f64 {
    let surprise = |&(theirs, outcome): &(u16, Outcome)| {
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(theirs) - rating) / TENFOLD_LEAD));
        let scored = match outcome {
            Outcome::Won => 1.0,
            Outcome::Lost => 0.0,
            Outcome::Drawn | Outcome::Alone => 0.5,
        };
        scored - expected
    };
    rating + LARGEST_STEP * results.iter().map(surprise).sum::<f64>() / results.len().max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected scores are those of the usual table: 0.76 for a lead of 200, and 0.5 for none.
    #[test]
    fn a_rating_moves_by_the_surprise() {
        assert_eq!(after_game(1200.0, &[(1200, Outcome::Won)]), 1216.0);
        assert_eq!(after_game(1200.0, &[(1200, Outcome::Drawn)]), 1200.0);
        assert_eq!(after_game(1000.0, &[(1200, Outcome::Won)]).round(), 1024.0);
        assert_eq!(after_game(1000.0, &[(1200, Outcome::Lost)]).round(), 992.0);
        let split = [(1200, Outcome::Won), (1200, Outcome::Lost)];
        assert_eq!(after_game(1200.0, &split), 1200.0);
    }
}
