//! The daily game: one person against the computer at the first table, with the date as the seed.

use cabinet::{Game, Level, Mark, Player, Record, Setup};

use crate::date::Date;
use crate::playable::{Playable, RulesOf};
use crate::seating;
use crate::standings::Standings;

/// The daily game's setup for `person`.
pub fn daily_setup<P: Playable>(person: Player) -> Setup<RulesOf<P>> {
    let rules = P::profile().presets()[0].rules::<RulesOf<P>>().unwrap_or_default();
    seating::one_against(rules, person, Level::Normal).unwrap_or_default()
}

/// The day whose daily game this is, if it is one. A save holds all that it takes to tell.
pub(crate) fn day_of<P: Playable>(record: &Record<P::Game>) -> Option<Date> {
    let session = record.latest();
    let has_fair_dice = !record.has_mark(Mark::Retried) && !record.has_mark(Mark::OutsideDice);
    let date = Date::of_seed(session.seed()).filter(|_| has_fair_dice)?;
    let person = session.players().all().first().filter(|first| first.level().is_none())?;
    (*session.setup() == daily_setup::<P>(person.clone())).then_some(date)
}

/// A line to share, if this is a daily game that is over.
pub(crate) fn share_line<P: Playable>(record: &Record<P::Game>) -> Option<String> {
    let date = day_of::<P>(record)?;
    let standings = Standings::of::<P>(record.latest());
    let mine = standings.rows.iter().find(|row| row.seat == 0)?;
    let best_rival = standings.rows.iter().find(|row| row.seat != 0);
    let outcome = match best_rival {
        None => mine.score.clone(),
        Some(rival) if mine.place > 1 => format!("lost, {} to {}", mine.score, rival.score),
        Some(rival) if rival.place == 1 => format!("tied at {}", mine.score),
        Some(rival) => format!("won, {} to {}", mine.score, rival.score),
    };
    Some(format!("Parlor {} {date}: {outcome}", P::Game::name()))
}
