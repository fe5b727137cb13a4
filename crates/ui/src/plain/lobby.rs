//! What a person can type at the `Setup>` prompt besides options: the lobby, in sentences.

use std::fmt::Write;

use cabinet::{Player, Rules};

use super::drill;
use super::replay::replay;
use crate::aside::Aside;
use crate::bankroll::bankroll_table;
use crate::coach;
use crate::failure::Failure;
use crate::playable::{Playable, RulesOf};
use crate::profile::Scoring;
use crate::sitting::Sitting;

const COMMANDS: &str = "\
tables: list the ready-made tables; table 2 chooses one
learn: play a few guided moves
daily: play today's game, which is the same for everyone
games: list your games; then resume 1, show 1, review 1 or delete 1
drills: list the drills and puzzles; then drill and its name
coach: turn on or off a coach, who says when a move has cost something
records: say what each name has done";
const CASINO_COMMAND: &str = "bankroll: go to the casino with what you have won or lost so far";

/// A longer list of games is cut short, as it would be read aloud.
const MOST_LISTED: usize = 20;

pub(super) enum Reply<P: Playable> {
    Say(String),
    /// Set the game up with these rules.
    Rules(RulesOf<P>),
    /// A game has been started or resumed.
    Started,
    Open(Aside<P>),
}

/// What can be typed here, a line each.
pub(super) fn commands<P: Playable>() -> String {
    let profile = P::profile();
    let mut tables = profile.presets().iter().filter_map(|preset| preset.rules().ok());
    if tables.any(|rules| matches!(profile.scoring(&rules), Scoring::Casino { .. })) {
        format!("{COMMANDS}\n{CASINO_COMMAND}")
    } else {
        COMMANDS.into()
    }
}

/// The ready-made tables, a line each.
pub(super) fn tables<P: Playable>() -> String {
    let mut text = String::new();
    for (preset, number) in P::profile().presets().iter().zip(1..) {
        let duration = if preset.duration.is_empty() {
            String::new()
        } else {
            format!(" ({})", preset.duration)
        };
        _ = writeln!(text, "table {number}: {}. {}{duration}.", preset.name, preset.about);
    }
    text
}

/// Acts on a line, if it is one of the [`commands`].
pub(super) fn enter<P: Playable>(
    line: &str,
    rules: RulesOf<P>,
    players: &[Player],
    sitting: &mut Sitting<P>,
) -> Option<Reply<P>> {
    let line = line.to_lowercase();
    let (word, number) = line.split_once(' ').unwrap_or((&line, ""));
    let place = number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let reply = match word {
        "tables" => Ok(Reply::Say(tables::<P>())),
        "table" => {
            let preset = place.and_then(|place| P::profile().presets().get(place));
            let rules = preset.and_then(|preset| preset.rules().ok());
            Ok(rules.map_or_else(|| Reply::Say(tables::<P>()), Reply::Rules))
        }
        "learn" if P::profile().lesson().is_some() => {
            sitting.start_lesson(players);
            Ok(Reply::Started)
        }
        "daily" if sitting.today().is_some() => {
            sitting.start_daily(players);
            Ok(Reply::Started)
        }
        "daily" => Err(Failure::new("a script starts the daily game with the flag --daily")),
        "drill" | "drills" | "practice" => {
            let trainer = P::trainers().iter().find(|trainer| trainer.key == number.trim());
            Ok(match trainer {
                Some(trainer) => Reply::Open(Aside::Drill(sitting.begin_drill(trainer).into())),
                None => Reply::Say(drill::list(sitting)),
            })
        }
        // Where the table has a coach of its own, that is set as any option is.
        _ if rules.with(word, number.trim()).is_err()
            && let Some(answer) = coach::obey::<P>(&line, &rules, &mut sitting.machine) =>
        {
            Ok(Reply::Say(answer.into()))
        }
        "records" => {
            sitting.complete_records();
            use_library(word, place, rules, players, sitting)
        }
        "games" | "bankroll" | "resume" | "show" | "review" | "delete" => {
            sitting.complete_library();
            use_library(word, place, rules, players, sitting)
        }
        _ => return None,
    };
    Some(reply.unwrap_or_else(|failure| Reply::Say(format!("Not done: {failure}."))))
}

fn use_library<P: Playable>(
    word: &str,
    place: Option<usize>,
    rules: RulesOf<P>,
    players: &[Player],
    sitting: &mut Sitting<P>,
) -> Result<Reply<P>, Failure> {
    let records = sitting.library.records();
    let faults = records.faults.join("\n");
    let games = sitting.library.games_to_list();
    let id = place.and_then(|place| games.get(place)).map(|game| game.entry.id.clone());
    let id = id.ok_or_else(|| Failure::new("give a number from the list that games prints"));
    Ok(match word {
        "games" => Reply::Say(list_games(sitting) + &faults),
        "records" => Reply::Say(format!("{records}{faults}")),
        "bankroll" => {
            let table = bankroll_table::<P>(rules, players, records);
            let why = "that takes one person, who has played at the casino before";
            Reply::Rules(table.map(|(_, rules)| rules).ok_or_else(|| Failure::new(why))?)
        }
        "resume" => {
            sitting.resume(&id?)?;
            Reply::Started
        }
        "review" => Reply::Open(sitting.study_past_game(id?)?),
        "delete" => {
            sitting.delete_game(&id?)?;
            Reply::Say("Deleted. The games after it have moved up.".into())
        }
        _ => {
            let mut told = Vec::new();
            replay::<P>(&sitting.read_game(&id?)?, &mut told).map_err(Failure::new)?;
            Reply::Say(String::from_utf8_lossy(&told).into_owned())
        }
    })
}

fn list_games<P: Playable>(sitting: &mut Sitting<P>) -> String {
    let Some((library, archive)) = sitting.library_and_archive() else {
        return "Games are kept only when they are played on a terminal.\n".into();
    };
    let games = library.games_to_list();
    let mut text = String::new();
    for (game, number) in games.iter().zip(1..).take(MOST_LISTED) {
        let date = archive.date_at(game.entry.began_ms).map(|date| date.to_string());
        let summary = &game.summary;
        let state = Some(summary.remarks()).filter(|remarks| !remarks.is_empty());
        let state = state.as_deref().unwrap_or("finished");
        _ = writeln!(
            text,
            "{number}: {}, {}, {state}: {}.",
            date.unwrap_or_default(),
            summary.kind(),
            summary.scores()
        );
    }
    match games.len() {
        0 => "There are no games yet.\n".into(),
        1..=MOST_LISTED => text,
        all => format!("{text}The older ones have the numbers up to {all}.\n"),
    }
}
