//! What one game has changed in the records.

use super::rating::FIRST_RATING;
use super::records::{Best, PlayerRecord, Records};
use super::report::dollars;
use super::summary::{Outcome, PastGame, Summary};

/// Games that began within this long before one belong to its evening.
const EVENING_MS: u64 = 12 * 60 * 60 * 1000;
/// Fewer wins in a row than this are no news.
const SHORTEST_STREAK: u32 = 2;

/// What is said at the end of a game, beyond its result.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Honours {
    /// The wins of this evening's games among the same players, if there has been more than one.
    pub(crate) tally: Option<String>,
    /// Each record that was broken.
    pub(crate) broken: Vec<String>,
    /// Each rating and bankroll that has moved.
    pub(crate) changes: Vec<String>,
}

impl Honours {
    /// The honours of the finished game with this `id`. `after` are the records of all the `games`.
    pub(crate) fn of(id: &str, games: &[PastGame], after: &Records) -> Option<Self> {
        let game = games.iter().find(|game| game.entry.id == id && game.summary.counts())?;
        let before = Records::of(games.iter().filter(|other| other.entry.id != id));
        let mut honours = Self { tally: evening_tally(game, games), ..Self::default() };
        let mut house_record = before.best(&game.summary.rule_set);
        let mut seats: Vec<_> = game.summary.seats.iter().collect();
        seats.sort_by_key(|seat| std::cmp::Reverse(seat.score));
        for seat in seats {
            let Some(now) = seat.occupant.person().and_then(|name| after.player(name)) else {
                continue;
            };
            let then = before.player(&now.name);
            let result = Best::of(game.summary.scoring, seat.score);
            let own_best = then.and_then(|then| then.best.get(&game.summary.rule_set)).copied();
            // Losing less than ever before is nothing to announce.
            if let Some(result) = result.filter(|result| !matches!(result, Best::Gain(..=0))) {
                if house_record.is_some_and(|record| result > record) {
                    honours.broken.push(format!("{}: {result} is a new record!", now.name));
                    house_record = Some(result);
                } else if own_best.is_some_and(|best| result > best) {
                    honours.broken.push(format!("{}: {result} is a personal best!", now.name));
                }
            }
            honours.note_progress(then, now);
            if let Some(accuracy) = seat.accuracy {
                honours.changes.push(format!("{}: accuracy {accuracy:.0}%", now.name));
            }
        }
        Some(honours)
    }

    fn note_progress(&mut self, then: Option<&PlayerRecord>, now: &PlayerRecord) {
        let name = &now.name;
        let longest_before = then.map_or(0, |then| then.longest_streak);
        if now.longest_streak > longest_before && now.longest_streak >= SHORTEST_STREAK {
            self.broken.push(format!("{name}: {} wins in a row!", now.longest_streak));
        }
        let before = then.and_then(|then| then.rating);
        if let Some(rating) = now.rating.filter(|_| now.rating != before) {
            let change = rating.round() - before.unwrap_or(FIRST_RATING).round();
            self.changes.push(format!("{name}: rating {rating:.0} ({change:+})"));
        }
        if let Some(cents) =
            now.bankroll.filter(|_| then.is_none_or(|then| then.bankroll != now.bankroll))
        {
            self.changes.push(format!("{name}: bankroll {}", dollars(cents)));
        }
    }

    /// All of it, a line each.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &String> {
        self.broken.iter().chain(&self.tally).chain(&self.changes)
    }
}

/// Who plays, whatever their seats.
fn company(game: &Summary) -> Vec<String> {
    let mut names: Vec<_> =
        game.seats.iter().map(|seat| seat.occupant.name().to_lowercase()).collect();
    names.sort();
    names
}

fn evening_tally(game: &PastGame, games: &[PastGame]) -> Option<String> {
    let evening = game.entry.began_ms.saturating_sub(EVENING_MS)..;
    let players = company(&game.summary);
    let tonight = games.iter().filter(|other| evening.contains(&other.entry.began_ms));
    let tonight = tonight.map(|other| &other.summary);
    let tonight: Vec<_> =
        tonight.filter(|other| other.counts() && company(other) == players).collect();
    if tonight.len() < 2 || players.len() < 2 {
        return None;
    }
    let mut wins: Vec<(&str, usize)> = Vec::new();
    for name in game.summary.seats.iter().map(|seat| seat.occupant.short_name()) {
        if wins.iter().all(|&(counted, _)| counted != name) {
            let is_winner = |winner: &&str| winner.to_lowercase() == name.to_lowercase();
            wins.push((name, tonight.iter().copied().filter_map(winner).filter(is_winner).count()));
        }
    }
    wins.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let wins: Vec<_> = wins.iter().map(|(name, count)| format!("{name} {count}")).collect();
    Some(format!("Wins tonight, in {} games: {}", tonight.len(), wins.join(", ")))
}

fn winner(game: &Summary) -> Option<&str> {
    let seat = (0..game.seats.len()).find(|&seat| game.outcome(seat) == Outcome::Won)?;
    Some(game.seats[seat].occupant.short_name())
}
