//! Pentobi's `.blksgf` files: the main line, names, comments and setup pieces.
//!
//! A retired colour has no standard form, so it goes in the private property `RETIRE`, and a
//! computer's level in `LEVELS`. Pentobi keeps both without minding them.

use std::fmt::{Display, Write};

use cabinet::save::Damage;
use cabinet::{Game, Journal, Level, Player, Record, Session, Setup};
use nom::branch::alt;
use nom::bytes::complete::{is_not, take, take_while1};
use nom::character::complete::{char, multispace0};
use nom::multi::{fold_many0, many0, many1};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::engine::{Blokus, Colour, Move, Placement, Variant};

const GAME_NAMES: [&str; 4] = ["Blokus", "Blokus Two-Player", "Blokus Three-Player", "Blokus Duo"];
/// Properties that say nothing that writing a file again would lose.
const KNOWN: &str = "GM CA AP FF C PL AE RETIRE LEVELS B W 1 2 3 4 BLUE YELLOW RED GREEN AB AW A1 A2 A3 A4 PB PW P1 P2 P3 P4";

pub(crate) fn game_name(variant: Variant) -> &'static str {
    GAME_NAMES[variant as usize]
}

pub(crate) fn variant_named(name: &str) -> Option<Variant> {
    Variant::ALL
        .iter()
        .copied()
        .find(|&variant| game_name(variant).eq_ignore_ascii_case(name.trim()))
}

/// A colour's name in files and in GTP.
pub(crate) fn colour_id(variant: Variant, colour: Colour) -> &'static str {
    if variant == Variant::Duo {
        ["B", "W"][colour as usize % 2]
    } else {
        ["1", "2", "3", "4"][colour as usize]
    }
}

pub(crate) fn colour_named(variant: Variant, name: &str) -> Option<Colour> {
    let long = if variant == Variant::Duo {
        ["black blue", "white green", "", ""]
    } else {
        ["blue", "yellow", "red", "green"]
    };
    let answers = |&colour: &Colour| {
        long[colour as usize]
            .split(' ')
            .chain([colour_id(variant, colour)])
            .any(|known| known.eq_ignore_ascii_case(name.trim()))
    };
    variant.colours().iter().copied().find(answers)
}

fn name_id(variant: Variant, seat: usize) -> String {
    if variant.players() == 2 { ["PB", "PW"][seat % 2].into() } else { format!("P{}", seat + 1) }
}

type Property = (String, Vec<String>);

/// The nodes of the main line, each with its line in the file.
#[derive(Default)]
struct MainLine {
    nodes: Vec<(usize, Vec<Property>)>,
    has_variations: bool,
}

fn node(text: &str) -> IResult<&str, Vec<Property>, ()> {
    let piece = alt((
        is_not("\\]"),
        preceded(
            char('\\'),
            take(1_usize).map(|escaped| if escaped == "\n" { "" } else { escaped }),
        ),
    ));
    let value = delimited(
        (multispace0, char('[')),
        fold_many0(piece, String::new, |value, piece| value + piece),
        char(']'),
    );
    let name = preceded(multispace0, take_while1(|c: char| c.is_ascii_alphanumeric()))
        .map(str::to_uppercase);
    preceded(char(';'), many0((name, many1(value)))).parse(text)
}

/// Brackets are counted and not recursed into, so no nesting can overflow the stack.
fn main_line(text: &str) -> Result<MainLine, Damage> {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let (mut main, mut rest, mut line, mut depth, mut left_main) =
        (MainLine::default(), text.as_str(), 1, 0_usize, false);
    while let Some(next) = rest.chars().next() {
        let mut after = &rest[next.len_utf8()..];
        match next {
            '(' => (depth, main.has_variations) = (depth + 1, main.has_variations || left_main),
            ')' if depth > 0 => (depth, left_main) = (depth - 1, true),
            ';' if depth > 0
                && let Ok((remainder, properties)) = node(rest) =>
            {
                main.nodes
                    .extend((!left_main && !properties.is_empty()).then_some((line, properties)));
                after = remainder;
            }
            _ if next.is_whitespace() || next == '\x1A' => {}
            _ => {
                return Err(Damage::new(
                    line,
                    format_args!(
                        "this is not SGF: \"{:.20}\"",
                        rest.lines().next().unwrap_or_default()
                    ),
                ));
            }
        }
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    if depth > 0 { Err(Damage::new(line, "the file is cut short")) } else { Ok(main) }
}

/// Whether a text starts as SGF does.
pub fn recognise(text: &str) -> bool {
    text.trim_start_matches('\u{FEFF}').trim_start().starts_with('(')
}

/// What writing over this text would lose that [`read`] does not keep, if anything.
pub fn would_lose(text: &str) -> Option<&'static str> {
    let Ok(main) = main_line(text) else { return Some("it is damaged") };
    let mut names = main.nodes.iter().flat_map(|(_, properties)| properties).map(|(name, _)| name);
    if main.has_variations {
        Some("its variations would be lost")
    } else if names.any(|name| !KNOWN.split(' ').any(|known| known == name)) {
        Some("some of its properties would be lost")
    } else {
        read(text, &[], 0).err().map(|_| "it is not a game that can be played here")
    }
}

/// Reads a game, and checks every move. With no `players`, they are those that the file names.
pub fn read(
    text: &str,
    players: &[Player],
    seed: u64,
) -> Result<(Session<Blokus>, Record<Blokus>), Damage> {
    let MainLine { nodes, .. } = main_line(text)?;
    let root = |wanted: &str| {
        nodes.first()?.1.iter().find(|(name, _)| name == wanted).map(|(_, values)| values)
    };
    let named = root("GM")
        .ok_or_else(|| Damage::new(1, "the property GM, which names the game, is missing"))?
        .concat();
    let variant = variant_named(&named).ok_or_else(|| {
        Damage::new(1, format_args!("\"{named:.40}\" is not a variant that can be played here"))
    })?;
    let from_file = (0..variant.players().into()).map(|seat| {
        let level = root("LEVELS").and_then(|levels| Level::from_name(levels.get(seat)?));
        let name: String = root(&name_id(variant, seat))
            .map(|name| name.concat())
            .unwrap_or_default()
            .chars()
            .take(Player::LONGEST_NAME)
            .collect();
        level.map_or_else(|| Player::named(&name).unwrap_or_default(), Player::computer)
    });
    let seated = if players.is_empty() { from_file.collect() } else { players.to_vec() };
    let session = Session::new(
        Setup::new(variant.into(), seated).map_err(|error| Damage::new(1, error))?,
        seed,
    );
    let mut replay =
        Replay { variant, record: Record::new(&session), session, placed: 0, after_setup: false };
    for (line, mut properties) in nodes {
        // Within a node the order of properties means nothing, and these must come in this one.
        properties.sort_by_key(|(name, _)| {
            (name == "C", name != "AE", !name.starts_with('A'), name != "PL")
        });
        properties
            .iter()
            .try_for_each(|property| replay.take(property))
            .map_err(|cause| Damage::new(line, cause))?;
    }
    Ok((replay.session, replay.record))
}

struct Replay {
    variant: Variant,
    session: Session<Blokus>,
    record: Record<Blokus>,
    placed: usize,
    /// After setup, any colour may move first.
    after_setup: bool,
}

impl Replay {
    fn take(&mut self, (name, values): &Property) -> Result<(), String> {
        let (variant, shown) = (self.variant, format!("{name:.10}[{:.40}]", values.join(",")));
        let place = if colour_named(variant, name).is_some() {
            format!("move {}, {shown}", self.placed + 1)
        } else {
            shown
        };
        let fault = |cause: &dyn Display| format!("{place}: {cause}");
        let placement = |text: &str| {
            text.parse::<Placement>().map_err(|_| fault(&"those squares are not a piece"))
        };
        let colour = |text: &str| {
            colour_named(variant, text).ok_or_else(|| fault(&"this variant has no such colour"))
        };
        let (mover, steps) = match name.as_str() {
            "C" => {
                values.concat().lines().for_each(|line| self.record.comment(line));
                return Ok(());
            }
            "PL" => (None, vec![Move::Next(colour(&values.concat())?)]),
            "AE" => (
                None,
                values
                    .iter()
                    .map(|text| placement(text).map(Move::Remove))
                    .collect::<Result<_, _>>()?,
            ),
            "AB" | "AW" | "A1" | "A2" | "A3" | "A4" => {
                let colour = colour(&name[1..])?;
                (
                    None,
                    values
                        .iter()
                        .map(|text| placement(text).map(|piece| Move::Add(colour, piece)))
                        .collect::<Result<_, _>>()?,
                )
            }
            "RETIRE" => (Some(colour(&values.concat())?), vec![Move::Retire]),
            "B" | "W" | "1" | "2" | "3" | "4" | "BLUE" | "YELLOW" | "RED" | "GREEN" | "BLACK"
            | "WHITE" => {
                self.placed += 1;
                (Some(colour(name)?), vec![Move::Place(placement(&values.join(","))?)])
            }
            _ => return Ok(()),
        };
        let handover = mover
            .filter(|&mover| self.after_setup && Some(mover) != self.session.game().colour())
            .map(Move::Next);
        for step in handover.into_iter().chain(steps) {
            let (by, due) = (self.session.game().turn(), self.session.game().colour());
            if let (Move::Place(_) | Move::Retire, Some(due)) =
                (step, due.filter(|&due| Some(due) != mover))
            {
                return Err(fault(&format_args!("it is {}'s turn", colour_id(variant, due))));
            }
            self.session.apply(step).map_err(|refusal| fault(&refusal))?;
            self.record.note(by, step);
        }
        self.after_setup = mover.is_none() && name != "PL";
        Ok(())
    }
}

/// Writes a game.
pub fn write(record: &Record<Blokus>) -> String {
    let (variant, players) = (record.setup().rules().variant(), record.setup().players());
    let escaped = |text: &str| text.replace('\\', "\\\\").replace(']', "\\]");
    let mut text = format!("(\n;GM[{}]CA[UTF-8]AP[Parlor]", game_name(variant));
    for (seat, player) in players.all().iter().enumerate() {
        let name = player
            .given_name()
            .map(escaped)
            .or(player.level().map(|level| format!("Parlor ({})", level.name())));
        name.iter().for_each(|name| _ = write!(text, "{}[{name}]", name_id(variant, seat)));
    }
    if players.people() < players.count() {
        text += "LEVELS";
        players.all().iter().for_each(|player| {
            _ = write!(text, "[{}]", player.level().map_or("", |level| level.name().as_str()))
        });
    }
    let (mut comments, mut count) = (record.comments().peekable(), 0);
    let mut comment = |text: &mut String, after| {
        comments
            .next_if(|&(at, _)| at == after)
            .into_iter()
            .for_each(|(_, words)| _ = write!(text, "C[{}]", escaped(words)))
    };
    record.replay(|session, made| {
        comment(&mut text, count);
        count += 1;
        let (id, mover) =
            (|colour| colour_id(variant, colour), session.game().colour().unwrap_or(Colour::Blue));
        _ = match made {
            Move::Place(placement) => write!(text, "\n;{}[{placement}]", id(mover)),
            Move::Retire => write!(text, "\n;RETIRE[{}]", id(mover)),
            Move::Add(colour, placement) => write!(text, "\n;A{}[{placement}]", id(colour)),
            Move::Remove(placement) => write!(text, "\n;AE[{placement}]"),
            Move::Next(colour) => write!(text, "\n;PL[{}]", id(colour)),
        };
    });
    comment(&mut text, count);
    text + "\n)\n"
}
