//! A [`Record`] as readable text.
//!
//! ```text
//! parlor save VERSION
//! game NAME
//! option KEY VALUE                 for each option
//! person NAME | computer LEVEL     for each seat
//! seed N
//! MOVE                             for each move, roll and card
//! end COUNT CHECKSUM
//! ```
//!
//! Reading replays every move through the rules, and checks every roll and card against the seed.
//! The last line holds the number of moves and a checksum, which ignores letter case and spacing.

use core::fmt::{Display, Write};
use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use crate::{Game, Journal, Player, Record, Rules, Session, Setup, Turn};

const VERSION: u32 = 1;

/// Why a text is not a whole save of this game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct Damage {
    /// Where, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Damage {
    /// A fault at `line`. Control characters in `cause` become `?`.
    pub fn new(line: usize, cause: impl Display) -> Self {
        Self { line, cause: cause.to_string().replace(char::is_control, "?") }
    }
}

/// Whether `text` starts as a save does, of any game or version.
pub fn recognise(text: &str) -> bool {
    Lines::new(text).next().is_some_and(|line| line.version().is_some())
}

/// The text of a save.
pub fn write<G: Game>(record: &Record<G>) -> String {
    let mut text = format!("parlor save {VERSION}\ngame {}\n", G::name());
    let rules = record.setup().rules();
    for setting in G::Rules::SETTINGS.iter().filter(|setting| setting.applies(rules)) {
        _ = write!(text, "option {} ", setting.key());
        setting.write(rules, &mut text);
        text.push('\n');
    }
    for player in record.setup().players().all() {
        _ = match (player.level(), player.given_name()) {
            (Some(level), _) => writeln!(text, "computer {}", level.name()),
            (None, Some(name)) => writeln!(text, "person {name}"),
            (None, None) => writeln!(text, "person"),
        };
    }
    _ = writeln!(text, "seed {}", record.seed());
    let mut comments = record.comments().peekable();
    for at in 0..=record.moves().len() {
        if let Some((_, comment)) = comments.next_if(|&(after, _)| after == at) {
            comment.split('\n').for_each(|line| _ = writeln!(text, "comment {line}"));
        }
        if let Some((_, made)) = record.moves().get(at) {
            _ = writeln!(text, "{made}");
        }
    }
    let sum = checksum(FNV_BASIS, &text);
    _ = writeln!(text, "end {} {sum:08x}", record.moves().len());
    text
}

/// Reads a save, and gives the game as it stood.
pub fn read<G: Game>(text: &str) -> Result<(Session<G>, Record<G>), Damage> {
    let mut lines = Lines::new(text);
    let mut session = read_header::<G>(&mut lines)?;
    let mut record = Record::new(&session);
    loop {
        let sum = lines.checksum;
        let line = lines.expect()?;
        if line.is("end") {
            let expected = format!("{} {sum:08x}", record.moves().len());
            if !line.rest.eq_ignore_ascii_case(&expected) {
                return Err(line.damage("the checksum is wrong, so the file has been changed"));
            }
            return match lines.next() {
                Some(extra) => Err(extra.damage("there is more after the closing line")),
                None => Ok((session, record)),
            };
        } else if line.is("comment") {
            record.comment(&line.rest);
        } else {
            let by = session.game().turn();
            let made = replay(&mut session, &line).map_err(|damage| match lines.next() {
                None => line.damage(CUT_SHORT),
                Some(_) => damage,
            })?;
            record.note(by, made);
        }
    }
}

fn replay<G: Game>(session: &mut Session<G>, line: &Line) -> Result<G::Move, Damage> {
    let text = format!("{} {}", line.key, line.rest);
    let quoted: String = text.trim_end().chars().take(40).collect();
    let refused = |cause: &dyn Display| line.damage(format_args!("\"{quoted}\": {cause}"));
    let made: G::Move = text.parse().map_err(|error| refused(&error))?;
    if session.game().turn() == Turn::Chance && session.draw() != Some(made) {
        return Err(refused(&"that is not what the seed gives here"));
    }
    session.apply(made).map_err(|error| refused(&error))?;
    Ok(made)
}

fn read_header<G: Game>(lines: &mut Lines<'_>) -> Result<Session<G>, Damage> {
    let first = lines.next().ok_or_else(|| Damage::new(1, "the file is empty"))?;
    match first.version() {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => {
            return Err(first.damage(format_args!("format {newer} needs a newer Parlor")));
        }
        _ => return Err(first.damage("this is not a Parlor save")),
    }
    let game = lines.expect()?;
    if !game.is("game") {
        return Err(game.damage("the game's name is missing"));
    } else if !G::name().is(&game.rest) {
        return Err(game.damage(format_args!(
            "this is a save of {:.40}, not {}",
            game.rest,
            G::name()
        )));
    }
    let (mut rules, mut players) = (G::Rules::default(), Vec::new());
    loop {
        let line = lines.expect()?;
        if line.is("option") {
            let (key, value) = line.rest.split_once(' ').unwrap_or((&line.rest, ""));
            rules = rules.with(key, value).map_err(|error| line.damage(error))?;
        } else if players.len() > usize::from(crate::Players::MOST) {
            return Err(line.damage("there are too many players"));
        } else if line.is("person") {
            players.push(Player::named(&line.rest).map_err(|error| line.damage(error))?);
        } else if line.is("computer") {
            let level = crate::Level::from_name(&line.rest);
            players.push(Player::computer(
                level.ok_or_else(|| line.damage("there is no such level"))?,
            ));
        } else if line.is("seed") {
            let seed =
                line.rest.parse().map_err(|_| line.damage("the seed is not a whole number"))?;
            return Ok(Session::new(
                Setup::new(rules, players).map_err(|error| line.damage(error))?,
                seed,
            ));
        } else {
            return Err(line.damage("an option, a player or the seed should be here"));
        }
    }
}

const CUT_SHORT: &str = "the file is cut short, without its closing line";
const FNV_BASIS: u32 = 0x811C_9DC5;

/// FNV-1a over the characters that are not spaces, with their case folded.
fn checksum(start: u32, text: &str) -> u32 {
    let folded = text.chars().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    folded
        .filter(|c| !c.is_whitespace())
        .fold(start, |sum, c| (sum ^ u32::from(c)).wrapping_mul(0x0100_0193))
}

struct Line {
    number: usize,
    key: String,
    rest: String,
}

impl Line {
    fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    fn version(&self) -> Option<u32> {
        self.rest.to_lowercase().strip_prefix("save ")?.parse().ok().filter(|_| self.is("parlor"))
    }

    fn damage(&self, cause: impl Display) -> Damage {
        Damage::new(self.number, cause)
    }
}

/// The lines that are not blank, with a running checksum.
struct Lines<'a> {
    rest: &'a str,
    number: usize,
    checksum: u32,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text.trim_start_matches('\u{FEFF}'), number: 0, checksum: FNV_BASIS }
    }

    fn expect(&mut self) -> Result<Line, Damage> {
        self.next().ok_or_else(|| Damage::new(self.number, CUT_SHORT))
    }

    fn next(&mut self) -> Option<Line> {
        while !self.rest.is_empty() {
            let (line, rest) =
                self.rest.split_at(self.rest.find(['\r', '\n']).unwrap_or(self.rest.len()));
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
            self.number += 1;
            self.checksum = checksum(self.checksum, line);
            let mut words = line.split_whitespace();
            if let Some(key) = words.next() {
                let rest = words.fold(String::new(), |rest, word| rest + " " + word);
                return Some(Line {
                    number: self.number,
                    key: key.into(),
                    rest: rest.trim_start().into(),
                });
            }
        }
        None
    }
}
