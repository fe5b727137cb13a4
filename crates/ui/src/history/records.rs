//! What each name has done, over all finished games.

use std::collections::{BTreeMap, HashMap};

use super::rating::{self, FIRST_RATING};
use super::summary::{Outcome, PastGame, Summary};
use crate::profile::Scoring;

/// The bankroll that the house stakes a newcomer, or anyone who has gone broke, in cents.
const FIRST_BANKROLL: i64 = 100_000;
/// How many games a trend looks back over.
const TREND_LENGTH: usize = 20;
/// How many games an accuracy looks back over.
pub(super) const ACCURACY_GAMES: usize = 10;

/// The records of one game.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Records {
    /// How many games were finished.
    pub games: usize,
    /// How many were not.
    pub unfinished: usize,
    /// Each person, with most wins first. Names that differ only in letter case are one person.
    pub players: Vec<PlayerRecord>,
    /// A sentence about each save that could not be read, and so is left out.
    pub faults: Vec<String>,
}

/// Games won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the count of that name")]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won => self.won += 1,
            Outcome::Drawn => self.drawn += 1,
            Outcome::Lost => self.lost += 1,
            Outcome::Alone => {}
        }
    }
}

/// A best result under one rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Best {
    /// The most points.
    Points(i32),
    /// The most cents won from the house in one sitting.
    Gain(i64),
}

impl Best {
    /// A game of money between players has none, as its winner always takes what there is.
    pub(crate) fn of(scoring: Scoring, score: i32) -> Option<Self> {
        match scoring {
            Scoring::Points => Some(Self::Points(score)),
            _ => scoring.gain(score).map(Self::Gain),
        }
    }
}

/// One person's records.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlayerRecord {
    /// The name, as it was last spelled.
    pub name: String,
    /// Finished games.
    pub played: u32,
    /// How those went. A game alone for points is none of the three.
    pub results: Tally,
    /// The best result under each rule set.
    pub best: BTreeMap<String, Best>,
    /// Wins in a row, up to now.
    pub streak: u32,
    /// The most wins in a row.
    pub longest_streak: u32,
    /// Who scored more, against each other person and each level of the computer.
    pub head_to_head: BTreeMap<String, Tally>,
    /// The rating, if any game was against the computer.
    pub rating: Option<f64>,
    /// The latest results under the rule set that was played last, oldest first: points, or cents
    /// won at a casino, or dollars held at the end of a duel.
    pub trend: Vec<i64>,
    /// That rule set.
    pub trend_rules: String,
    /// The lasting bankroll in cents, if any game was at a casino.
    pub bankroll: Option<i64>,
    /// How many of the games had a hint, or a move that the computer made.
    pub hinted: u32,
    /// How many went on from the middle of another game. They count as played, and for no more.
    pub retried: u32,
    /// The accuracy in each of the latest games, oldest first; `None` where it is not known.
    accuracies: Vec<Option<f64>>,
}

impl Records {
    /// `games` are oldest first.
    pub(crate) fn of<'a>(games: impl IntoIterator<Item = &'a PastGame>) -> Self {
        let mut records = Self::default();
        let mut players = HashMap::<String, PlayerRecord>::new();
        for PastGame { summary, .. } in games {
            if summary.is_finished {
                records.games += 1;
            } else {
                records.unfinished += 1;
            }
            let mut counted = Vec::new();
            for (seat, occupant) in summary.seats.iter().map(|seat| &seat.occupant).enumerate() {
                let Some(name) = occupant.person() else { continue };
                let key = name.to_lowercase();
                // One person may have taken two seats. The first is the one that counts.
                if !counted.contains(&key) {
                    players.entry(key.clone()).or_default().add(name, summary, seat);
                    counted.push(key);
                }
            }
        }
        records.players = players.into_values().filter(|player| player.played > 0).collect();
        records.players.sort_by_cached_key(|player| {
            (std::cmp::Reverse((player.results.won, player.played)), player.name.to_lowercase())
        });
        records
    }

    pub(crate) fn with_faults(self, faults: Vec<String>) -> Self {
        Self { faults, ..self }
    }

    /// A sentence about the first save that could not be read, and how many others there are.
    pub(crate) fn first_fault(&self) -> Option<String> {
        match &self.faults[..] {
            [] => None,
            [only] => Some(only.clone()),
            [first, others @ ..] => Some(format!("{first} Nor {} more.", others.len())),
        }
    }

    /// The records of the person with this name, in any letter case.
    pub fn player(&self, name: &str) -> Option<&PlayerRecord> {
        let name = name.to_lowercase();
        self.players.iter().find(|player| player.name.to_lowercase() == name)
    }

    /// The best result that anyone has had under a rule set.
    pub(crate) fn best(&self, rule_set: &str) -> Option<Best> {
        self.players.iter().filter_map(|player| player.best.get(rule_set)).copied().max()
    }
}

impl PlayerRecord {
    /// The mean accuracy, as a percentage, in those of the last ten games that have been analysed.
    pub fn accuracy(&self) -> Option<f64> {
        let games = self.analysed_games();
        (games > 0).then(|| self.accuracies.iter().flatten().sum::<f64>() / games as f64)
    }

    /// How many games that is the mean of.
    pub fn analysed_games(&self) -> usize {
        self.accuracies.iter().flatten().count()
    }

    fn add(&mut self, name: &str, game: &Summary, seat: usize) {
        let score = game.seats[seat].score;
        let gain = game.scoring.gain(score);
        // Walking away from a casino's table does not bring the money back.
        if let Some(gain) = gain {
            self.add_to_bankroll(gain);
        }
        if !game.is_finished {
            return;
        }
        name.clone_into(&mut self.name);
        self.played += 1;
        self.hinted += u32::from(game.is_hinted);
        if game.is_retried {
            self.retried += 1;
            return;
        }
        if self.accuracies.len() == ACCURACY_GAMES {
            self.accuracies.remove(0);
        }
        self.accuracies.push(game.seats[seat].accuracy);
        self.add_outcome(game.outcome(seat));
        self.add_rivals(game, seat);
        self.add_to_trend(&game.rule_set, gain.unwrap_or(score.into()));
        if let Some(result) = Best::of(game.scoring, score) {
            let best = self.best.entry(game.rule_set.clone()).or_insert(result);
            *best = result.max(*best);
        }
    }

    fn add_to_bankroll(&mut self, gain: i64) {
        let left = self.bankroll.unwrap_or(FIRST_BANKROLL).saturating_add(gain);
        let is_broke = left < 100;
        self.bankroll = Some(if is_broke { FIRST_BANKROLL } else { left });
    }

    fn add_outcome(&mut self, outcome: Outcome) {
        self.results.add(outcome);
        match outcome {
            Outcome::Won => self.streak += 1,
            Outcome::Drawn | Outcome::Lost => self.streak = 0,
            Outcome::Alone => {}
        }
        self.longest_streak = self.longest_streak.max(self.streak);
    }

    fn add_rivals(&mut self, game: &Summary, seat: usize) {
        let score = game.seats[seat].score;
        let mut against_computers = Vec::new();
        for rival in game.rivals(seat) {
            let outcome = Outcome::against(score.into(), rival.score.into());
            self.tally_against(rival.occupant.name()).add(outcome);
            against_computers.extend(rival.rating.map(|rating| (rating, outcome)));
        }
        if !against_computers.is_empty() {
            let before = self.rating.unwrap_or(FIRST_RATING);
            self.rating = Some(rating::after_game(before, &against_computers));
        }
    }

    /// The tally against a rival, under the spelling that was met first.
    fn tally_against(&mut self, rival: String) -> &mut Tally {
        let spelling = if self.head_to_head.contains_key(&rival) {
            None
        } else {
            let folded = rival.to_lowercase();
            self.head_to_head.keys().find(|known| known.to_lowercase() == folded).cloned()
        };
        self.head_to_head.entry(spelling.unwrap_or(rival)).or_default()
    }

    fn add_to_trend(&mut self, rule_set: &str, result: i64) {
        if self.trend_rules != rule_set {
            self.trend.clear();
            rule_set.clone_into(&mut self.trend_rules);
        }
        if self.trend.len() == TREND_LENGTH {
            self.trend.remove(0);
        }
        self.trend.push(result);
    }
}
