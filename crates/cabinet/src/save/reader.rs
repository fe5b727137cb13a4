//! Reads a save, and replays it through the rules.

use core::fmt::Display;
use std::format;
use std::vec::Vec;

use super::damage::{Damage, Source};
use super::lines::{CUT_SHORT, FIRST_VERSION, LATEST_VERSION, Line, Lines};
use crate::game::Game;
use crate::level::Level;
use crate::mark::Mark;
use crate::player::Player;
use crate::players::Players;
use crate::record::Record;
use crate::rules::Rules;
use crate::seat::Turn;
use crate::session::Session;
use crate::setup::Setup;

/// Whether `text` starts as a save does, of any game or version.
pub fn recognise(text: &str) -> bool {
    version_of(text).is_some()
}

/// Whether `text` is a save that only a later Parlor can read.
pub fn is_newer_format(text: &str) -> bool {
    version_of(text).is_some_and(|version| version > LATEST_VERSION)
}

fn version_of(text: &str) -> Option<u32> {
    Lines::new(text).next()?.version()
}

/// Reads a save, and gives the game as it stood.
///
/// # Errors
///
/// If the text is not a whole, unchanged save of this game.
pub fn read<G: Game>(text: &str) -> Result<(Session<G>, Record<G>), Damage> {
    let mut lines = Lines::new(text);
    let mut record = read_header::<G>(&mut lines)?;
    let mut session = record.latest().clone();
    loop {
        let checksum = lines.checksum();
        let line = lines.expect()?;
        if line.is("end") {
            let expected = format!("{} {checksum}", record.moves().len());
            if !line.rest.eq_ignore_ascii_case(&expected) {
                return Err(line.damage("the checksum is wrong, so the file has been changed"));
            }
            return match lines.next() {
                Some(extra) => Err(extra.damage("there is more after the closing line")),
                None => Ok((session, record)),
            };
        }
        if line.is("comment") {
            record.comment(&line.rest);
            continue;
        }
        let by = session.game().turn();
        match replay(&mut session, &line, record.has_mark(Mark::OutsideDice)) {
            Ok(made) => record.push(by, made),
            // A bad last line is what is left of a good one.
            Err(_) if lines.next().is_none() => return Err(line.damage(CUT_SHORT)),
            Err(damage) => return Err(damage),
        }
    }
}

/// Reads only the rules, the players and the seed, and gives the game before its first move.
/// `text` may be just the start of a save.
///
/// # Errors
///
/// If the text does not start as a save of this game does.
pub fn read_start<G: Game>(text: &str) -> Result<Session<G>, Damage> {
    Ok(read_header::<G>(&mut Lines::new(text))?.latest().clone())
}

fn replay<G: Game>(
    session: &mut Session<G>,
    line: &Line<'_>,
    has_outside_dice: bool,
) -> Result<G::Move, Damage> {
    let text = format!("{} {}", line.key, line.rest);
    let refused =
        |cause: &dyn Display| line.damage(format_args!("\"{:.40}\": {cause}", text.trim_end()));
    let made: G::Move =
        text.parse().map_err(|error| refused(&error).caused_by(Source::NotAMove(error)))?;
    if session.game().turn() == Turn::Chance && session.draw() != Some(made) && !has_outside_dice {
        return Err(refused(&"that is not what the seed gives here"));
    }
    session.apply(made).map_err(|error| refused(&error).caused_by(Source::refusal(error)))?;
    Ok(made)
}

/// Gives a record without moves.
fn read_header<G: Game>(lines: &mut Lines<'_>) -> Result<Record<G>, Damage> {
    check_version(lines)?;
    check_game::<G>(&lines.expect()?)?;
    let mut rules = G::Rules::default();
    let mut players = Vec::new();
    let mut marks = Vec::new();
    loop {
        let line = lines.expect()?;
        let bad_setup = |error| line.damage(error).caused_by(Source::Setup(error));
        if line.is("option") {
            let (key, value) = line.rest.split_once(' ').unwrap_or((&line.rest, ""));
            rules = rules.with(key, value).map_err(bad_setup)?;
        } else if players.len() > usize::from(Players::MOST) {
            return Err(line.damage("there are too many players"));
        } else if line.is("person") {
            players.push(Player::named(&line.rest).map_err(bad_setup)?);
        } else if line.is("computer") {
            let level = Level::from_name(&line.rest);
            let level = level.ok_or_else(|| line.damage("there is no such level"))?;
            players.push(Player::computer(level));
        } else if line.is("mark") {
            let mark = line.rest.parse().ok();
            marks.push(mark.ok_or_else(|| line.damage("there is no such mark"))?);
        } else if line.is("seed") {
            let seed = line.rest.parse();
            let seed = seed.map_err(|_| line.damage("the seed is not a whole number"))?;
            let setup = Setup::new(rules, players).map_err(bad_setup)?;
            let mut record = Record::starting_from(&Session::new(setup, seed));
            for mark in marks {
                record.mark(mark);
            }
            return Ok(record);
        } else {
            return Err(line.damage("an option, a player or the seed should be here"));
        }
    }
}

fn check_version(lines: &mut Lines<'_>) -> Result<(), Damage> {
    let first = lines.next().ok_or_else(|| Damage::new(1, "the file is empty"))?;
    match first.version() {
        Some(FIRST_VERSION..=LATEST_VERSION) => Ok(()),
        Some(newer) if newer > LATEST_VERSION => {
            Err(first.damage(format_args!("format {newer} needs a newer Parlor")))
        }
        _ => Err(first.damage("this is not a Parlor save")),
    }
}

fn check_game<G: Game>(line: &Line<'_>) -> Result<(), Damage> {
    if !line.is("game") {
        return Err(line.damage("the game's name is missing"));
    }
    if !G::name().is(&line.rest) {
        let cause = format!("this is a save of {:.40}, not {}", line.rest, G::name());
        return Err(line.damage(cause));
    }
    Ok(())
}
