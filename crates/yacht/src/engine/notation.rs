//! Moves as text: `dice 1 2 3 4 5`, `reroll 1 4`, `score full-house` and `give-up`.

use core::fmt;
use core::str::FromStr;

use cabinet::notation::{NotAMove, Parsed, token, whole, word};
use hal::{Ink, Print, TextEnum, put, text};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::one_of;
use nom::combinator::{opt, value};
use nom::multi::fold_many0;
use nom::sequence::preceded;

use super::category::Category;
use super::dice::{NO_DICE, mask_of, picks};
use super::moves::Move;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        hal::pad(f, |f| match *self {
            Self::Dice([a, b, c, d, e]) => write!(f, "dice {a} {b} {c} {d} {e}"),
            Self::Reroll(rerolled) => {
                f.write_str("reroll")?;
                // All eight bits are written, so that an impossible mask does not pass for another move.
                for die in 0..u8::BITS as u8 {
                    if picks(rerolled, die) {
                        write!(f, " {}", die + 1)?;
                    }
                }
                Ok(())
            }
            Self::Score(category) => write!(f, "score {category}"),
            Self::GiveUp => f.write_str("give-up"),
        })
    }
}

impl Print for Category {
    fn print(&self, out: &mut dyn Ink) {
        put!(out, self.key());
    }
}

hal::display_by_print!(Category);

impl FromStr for Category {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        whole(text, category)
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        whole(text, alt((dice, reroll, score, give_up)))
    }
}

/// One of the digits in `allowed`, after any spaces or commas.
fn digit<'a>(allowed: &'static str) -> impl Parser<&'a str, Output = u8, Error = ()> {
    let separators = take_while(|c| matches!(c, ' ' | '\t' | ','));
    preceded(separators, one_of(allowed)).map(|digit| digit as u8 - b'0')
}

/// A box's key, in which a space may stand for the hyphen.
fn category(text: &str) -> Parsed<'_, Category> {
    alt((
        token.map_opt(Category::from_text),
        value(Category::ThreeSame, (word(text!("three")), word(text!("same")))),
        value(Category::FourSame, (word(text!("four")), word(text!("same")))),
        value(Category::FullHouse, (word(text!("full")), word(text!("house")))),
        value(Category::SmallStraight, (word(text!("small")), word(text!("straight")))),
    ))
    .parse(text)
}

fn dice(text: &str) -> Parsed<'_, Move> {
    let face = || digit("123456");
    let faces = (face(), face(), face(), face(), face());
    preceded(word(text!("dice")), faces).map(|faces| Move::Dice(faces.into())).parse(text)
}

/// People count the dice's places from 1.
fn reroll(text: &str) -> Parsed<'_, Move> {
    let places = fold_many0(digit("12345"), || NO_DICE, |mask, place| mask | mask_of(place - 1));
    preceded(word(text!("reroll|r")), places).map(Move::Reroll).parse(text)
}

fn score(text: &str) -> Parsed<'_, Move> {
    preceded(opt(word(text!("score|s"))), category).map(Move::Score).parse(text)
}

fn give_up(text: &str) -> Parsed<'_, Move> {
    alt((
        value(Move::GiveUp, word(text!("give-up"))),
        value(Move::GiveUp, (word(text!("give")), word(text!("up")))),
    ))
    .parse(text)
}
