use cabinet::{Game, Level, Mark, Record, Strategy, Turn};

use crate::archive::Entry;
use crate::daily;
use crate::narration;
use crate::playable::Playable;
use crate::profile::Scoring;

/// A save, and what it holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastGame {
    pub(crate) entry: Entry,
    pub(crate) summary: Summary,
}

/// All that lists and records need to know of a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub(crate) rule_set: String,
    pub(crate) scoring: Scoring,
    pub(crate) is_finished: bool,
    pub(crate) is_daily: bool,
    pub(crate) is_hinted: bool,
    pub(crate) is_retried: bool,
    pub(crate) assessment: Assessment,
    pub(crate) seats: Vec<SeatSummary>,
}

/// What it would take to know how accurately a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assessment {
    /// Nothing: it is known, or the game values no moves.
    Done,
    Quick,
    Slow,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeatSummary {
    pub(crate) occupant: Occupant,
    pub(crate) score: i32,
    /// As a percentage, once the game has been analysed.
    pub(crate) accuracy: Option<f64>,
    /// Only a computer has one here.
    pub(crate) rating: Option<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Occupant {
    Named(String),
    /// A person without a name, as the table called them: `You` or `Player 2`.
    Unnamed(String),
    Computer(Level),
}

impl Occupant {
    /// What a person's records are kept under.
    pub(crate) fn person(&self) -> Option<&str> {
        match self {
            Self::Named(name) | Self::Unnamed(name) => Some(name),
            Self::Computer(_) => None,
        }
    }

    /// The name, without a computer's level.
    pub(crate) fn short_name(&self) -> &str {
        self.person().unwrap_or("Computer")
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Named(name) | Self::Unnamed(name) => name.clone(),
            Self::Computer(level) => format!("Computer ({})", level.name()),
        }
    }
}

/// How a finished game went for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Drawn,
    Lost,
    /// It was played alone for points, so there was nobody to beat.
    Alone,
}

impl Outcome {
    pub(crate) fn against(ours: i64, theirs: i64) -> Self {
        match ours.cmp(&theirs) {
            std::cmp::Ordering::Greater => Self::Won,
            std::cmp::Ordering::Equal => Self::Drawn,
            std::cmp::Ordering::Less => Self::Lost,
        }
    }
}

impl Summary {
    pub(crate) fn of<P: Playable>(record: &Record<P::Game>) -> Self {
        let session = record.latest();
        let rules = session.setup().rules();
        let players = session.players();
        let seats = players.all().iter().zip(0..).map(|(player, seat)| {
            let occupant = match (player.level(), player.given_name()) {
                (Some(level), _) => Occupant::Computer(level),
                (None, Some(name)) => Occupant::Named(name.into()),
                (None, None) => Occupant::Unnamed(players.name(seat).to_string()),
            };
            // An unfinished game's scores must give away no hidden card.
            let score = session.game().seen_by(session.viewer(), |game| game.score(seat));
            let rating = player.level().map(|level| P::profile().rating(rules, level));
            SeatSummary { occupant, score, accuracy: None, rating }
        });
        Self {
            rule_set: narration::rule_set::<P>(rules),
            scoring: P::profile().scoring(rules),
            is_finished: session.game().turn() == Turn::Over,
            is_daily: daily::day_of::<P>(record).is_some(),
            is_hinted: record.has_mark(Mark::Hinted),
            is_retried: record.has_mark(Mark::Retried),
            assessment: match P::Strategy::measure(rules) {
                None => Assessment::Done,
                Some(measure) if measure.is_slow() => Assessment::Slow,
                Some(_) => Assessment::Quick,
            },
            seats: seats.collect(),
        }
    }

    /// What kind of game it is, for a list.
    pub(crate) fn kind(&self) -> &str {
        if self.is_daily { "daily" } else { &self.rule_set }
    }

    /// Whether its result goes into the records. A retried game's dice and cards were known.
    pub(crate) fn counts(&self) -> bool {
        self.is_finished && !self.is_retried
    }

    /// The names of the people who played.
    pub(crate) fn people(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().filter_map(|seat| seat.occupant.person())
    }

    /// What is unusual about it, such as `unfinished, hinted`.
    pub(crate) fn remarks(&self) -> String {
        let remarks = [
            (!self.is_finished).then_some("unfinished"),
            self.is_retried.then_some("retried"),
            self.is_hinted.then_some("hinted"),
        ];
        remarks.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// The seats other than `seat`.
    pub(crate) fn rivals(&self, seat: usize) -> impl Iterator<Item = &SeatSummary> {
        self.seats.iter().enumerate().filter(move |&(at, _)| at != seat).map(|(_, rival)| rival)
    }

    /// A seat wins by beating every other, or alone at a casino, by leaving ahead.
    pub(crate) fn outcome(&self, seat: usize) -> Outcome {
        let score = self.seats[seat].score;
        match (self.rivals(seat).map(|rival| rival.score).max(), self.scoring.gain(score)) {
            (Some(best_rival), _) => Outcome::against(score.into(), best_rival.into()),
            (None, Some(gain)) => Outcome::against(gain, 0),
            (None, None) => Outcome::Alone,
        }
    }

    /// The players and their scores, such as `ann 220, Computer 180`. The leader comes first; but
    /// with more than two, people come before computers, as the end of a long list may be cut off.
    pub(crate) fn scores(&self) -> String {
        let mut seats: Vec<_> = self.seats.iter().collect();
        let is_long = seats.len() > 2;
        seats.sort_by_key(|seat| {
            (is_long && seat.occupant.person().is_none(), std::cmp::Reverse(seat.score))
        });
        let with_score = |seat: &&SeatSummary| {
            format!("{} {}", seat.occupant.short_name(), self.scoring.write(seat.score))
        };
        seats.iter().map(with_score).collect::<Vec<_>>().join(", ")
    }
}
