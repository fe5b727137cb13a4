//! Records in words.

use std::fmt;

use super::rating::FIRST_RATING;
use super::records::{Best, PlayerRecord, Records, Tally};

/// Cents as `$1234`, `$7.50` or `-$25`.
pub(crate) fn dollars(cents: i64) -> String {
    let sign = if cents < 0 { "-" } else { "" };
    match (cents.unsigned_abs() / 100, cents.unsigned_abs() % 100) {
        (whole, 0) => format!("{sign}${whole}"),
        (whole, part) => format!("{sign}${whole}.{part:02}"),
    }
}

/// Values as a row of bars, from the lowest to the highest of them.
pub(crate) fn sparkline(values: &[i64]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let lowest = values.iter().copied().min().unwrap_or(0);
    let range = values.iter().copied().max().unwrap_or(0) - lowest;
    let bar = |value: &i64| {
        let height = ((value - lowest) * (BARS.len() as i64 - 1)).checked_div(range);
        BARS[height.map_or(BARS.len() / 2, |height| height as usize)]
    };
    values.iter().map(bar).collect()
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Points(points) => f.pad(&points.to_string()),
            Self::Gain(cents @ 1..) => f.pad(&format!("+{}", dollars(cents))),
            Self::Gain(cents) => f.pad(&dollars(cents)),
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.drawn {
            0 => write!(f, "won {}, lost {}", self.won, self.lost),
            drawn => write!(f, "won {}, drew {drawn}, lost {}", self.won, self.lost),
        }
    }
}

/// Whether the later half of some results is better than the earlier.
fn direction(trend: &[i64]) -> Option<&'static str> {
    let half = Some(trend.len() / 2).filter(|&half| half >= 2)?;
    let earlier: i64 = trend[..half].iter().sum();
    let later: i64 = trend[trend.len() - half..].iter().sum();
    Some(match later.cmp(&earlier) {
        std::cmp::Ordering::Greater => "rising",
        std::cmp::Ordering::Equal => "level",
        std::cmp::Ordering::Less => "falling",
    })
}

/// A person's records beyond their counts of games, a sentence each.
pub(crate) fn player_lines(player: &PlayerRecord) -> Vec<String> {
    let mut lines = Vec::new();
    if !player.best.is_empty() {
        let bests = player.best.iter().map(|(rule_set, best)| format!("{best} in {rule_set}"));
        lines.push(format!("Best: {}.", bests.collect::<Vec<_>>().join(", ")));
    }
    if player.longest_streak > 0 {
        lines.push(format!(
            "Wins in a row: {} now, {} at most.",
            player.streak, player.longest_streak
        ));
    }
    if let Some(rating) = player.rating {
        lines.push(format!(
            "Rating against the computer: {rating:.0}. Everyone starts at {FIRST_RATING}."
        ));
    }
    if let Some(accuracy) = player.accuracy() {
        lines.push(match player.analysed_games() {
            1 => format!("Accuracy: {accuracy:.0}%, in one game."),
            games => format!("Accuracy: {accuracy:.0}%, over {games} games."),
        });
    } else if player.played > player.retried {
        lines.push("Accuracy: review a game to measure it.".into());
    }
    if player.hinted > 0 || player.retried > 0 {
        lines.push(format!("Games with hints: {}. Retried: {}.", player.hinted, player.retried));
    }
    if let Some(cents) = player.bankroll {
        lines.push(format!("Bankroll: {}.", dollars(cents)));
    }
    if let Some(direction) = direction(&player.trend) {
        let games = player.trend.len();
        lines.push(format!("Trend over {games} games of {}: {direction}.", player.trend_rules));
    }
    for (rival, tally) in &player.head_to_head {
        // Several computers of one level are each a rival, so there can be more results than games.
        let outnumbers_games = tally.won + tally.drawn + tally.lost > player.played;
        let counting = if outnumbers_games { ", seat by seat" } else { "" };
        lines.push(format!("Against {rival}{counting}: {tally}."));
    }
    lines
}

/// All the records, in sentences on lines of their own. The faults are left out.
impl fmt::Display for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Games finished: {}. Unfinished: {}.", self.games, self.unfinished)?;
        for player in &self.players {
            writeln!(f, "{}: played {}, {}.", player.name, player.played, player.results)?;
            for line in player_lines(player) {
                writeln!(f, "  {line}")?;
            }
        }
        Ok(())
    }
}
