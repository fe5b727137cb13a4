//! The index: one line for each save, of fields between tabs.
//!
//! ```text
//! CHECK  ID  VERSION  RULE-SET  SCORING  over|open  daily|free  hinted|-  retried|-  done|quick|slow
//!     OCCUPANT  SCORE  ACCURACY|-  RATING|-  OCCUPANT  SCORE  ACCURACY|-  RATING|- ...
//! ```
//!
//! `CHECK` is a hash of the rest. A line that fails it is passed over, and so is made again from its
//! save. The hash takes in Parlor's version, so no line outlives the code that worked it out.

use std::collections::HashMap;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

use cabinet::Level;

use super::summary::{Assessment, Occupant, PastGame, SeatSummary, Summary};
use crate::profile::Scoring;

/// Changes with the fields, so that no line is read as one of another layout.
const LAYOUT: u8 = 3;

/// What the index says of the save with some id.
pub(super) struct Indexed {
    pub(super) version: u64,
    pub(super) summary: Summary,
}

fn check(fields: &str) -> String {
    let mut hasher = DefaultHasher::new();
    (env!("CARGO_PKG_VERSION"), LAYOUT, fields).hash(&mut hasher);
    format!("{:08x}", hasher.finish() as u32)
}

pub(super) fn write(games: &[PastGame]) -> String {
    let mut text = String::new();
    for game in games {
        let fields = write_fields(game);
        _ = writeln!(text, "{}\t{fields}", check(&fields));
    }
    text
}

fn write_fields(PastGame { entry, summary }: &PastGame) -> String {
    let scoring = match summary.scoring {
        Scoring::Points => "points".into(),
        Scoring::Dollars => "dollars".into(),
        Scoring::Casino { cents_per_unit, buy_in } => format!("{cents_per_unit}:{buy_in}"),
    };
    let state = if summary.is_finished { "over" } else { "open" };
    let kind = if summary.is_daily { "daily" } else { "free" };
    let mut fields = format!("{}\t{}\t{}", entry.id, entry.version, summary.rule_set);
    _ = write!(fields, "\t{scoring}\t{state}\t{kind}");
    let hinted = if summary.is_hinted { "hinted" } else { "-" };
    let retried = if summary.is_retried { "retried" } else { "-" };
    let assessment = match summary.assessment {
        Assessment::Done => "done",
        Assessment::Quick => "quick",
        Assessment::Slow => "slow",
    };
    _ = write!(fields, "\t{hinted}\t{retried}\t{assessment}");
    for SeatSummary { occupant, score, accuracy, rating } in &summary.seats {
        _ = match occupant {
            Occupant::Named(name) => write!(fields, "\tnamed {name}\t{score}"),
            Occupant::Unnamed(name) => write!(fields, "\tunnamed {name}\t{score}"),
            Occupant::Computer(level) => write!(fields, "\tcomputer {}\t{score}", level.name()),
        };
        _ = write!(fields, "\t{}", accuracy.map_or("-".into(), |accuracy| accuracy.to_string()));
        _ = write!(fields, "\t{}", rating.map_or("-".into(), |rating| rating.to_string()));
    }
    fields
}

/// The lines that are whole, by their ids.
pub(super) fn read(text: &str) -> HashMap<String, Indexed> {
    text.lines().filter_map(read_line).collect()
}

fn read_line(line: &str) -> Option<(String, Indexed)> {
    let (_, fields) = line.split_once('\t').filter(|&(hash, fields)| hash == check(fields))?;
    let fields: Vec<_> = fields.split('\t').collect();
    let [id, version, rule_set, scoring, state, kind, hinted, retried, assessment, ref seats @ ..] =
        fields[..]
    else {
        return None;
    };
    let (seats, _) = seats.as_chunks();
    let summary = Summary {
        rule_set: rule_set.into(),
        scoring: read_scoring(scoring)?,
        is_finished: state == "over",
        is_daily: kind == "daily",
        is_hinted: hinted == "hinted",
        is_retried: retried == "retried",
        assessment: match assessment {
            "quick" => Assessment::Quick,
            "slow" => Assessment::Slow,
            _ => Assessment::Done,
        },
        seats: seats.iter().map(read_seat).collect::<Option<_>>()?,
    };
    Some((id.into(), Indexed { version: version.parse().ok()?, summary }))
}

fn read_scoring(field: &str) -> Option<Scoring> {
    match field {
        "points" => Some(Scoring::Points),
        "dollars" => Some(Scoring::Dollars),
        _ => {
            let (cents, buy_in) = field.split_once(':')?;
            Some(Scoring::Casino {
                cents_per_unit: cents.parse().ok()?,
                buy_in: buy_in.parse().ok()?,
            })
        }
    }
}

fn read_seat([who, score, accuracy, rating]: &[&str; 4]) -> Option<SeatSummary> {
    let occupant = match who.split_once(' ')? {
        ("named", name) => Occupant::Named(name.into()),
        ("unnamed", name) => Occupant::Unnamed(name.into()),
        (_, level) => Occupant::Computer(Level::from_name(level)?),
    };
    Some(SeatSummary {
        occupant,
        score: score.parse().ok()?,
        accuracy: accuracy.parse().ok(),
        rating: rating.parse().ok(),
    })
}
