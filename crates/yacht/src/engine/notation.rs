//! Moves as text: `dice 1 2 3 4 5`, `reroll 1 4`, `score full-house` and `give-up`.

use core::fmt;
use core::str::FromStr;

use cabinet::notation::{NotAMove, Parsed, whole, word};
use hal::text;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::one_of;
use nom::combinator::opt;
use nom::multi::fold_many0;
use nom::sequence::preceded;

use super::{Category, Move};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Dice([a, b, c, d, e]) => write!(f, "dice {a} {b} {c} {d} {e}"),
            Self::Reroll(dice) => {
                f.write_str("reroll")?;
                (0..8)
                    .filter(|die| dice >> die & 1 == 1)
                    .try_for_each(|die| write!(f, " {}", die + 1))
            }
            Self::Score(category) => write!(f, "score {}", category.key()),
            Self::GiveUp => f.write_str("give-up"),
        }
    }
}

/// One of the digits in `allowed`, after any spaces or commas.
fn digit<'a>(allowed: &'static str) -> impl Parser<&'a str, Output = u8, Error = ()> {
    preceded(take_while(|c| matches!(c, ' ' | '\t' | ',')), one_of(allowed))
        .map(|digit| digit as u8 - b'0')
}

fn category(text: &str) -> Parsed<'_, Category> {
    let spaced = (word(text!("three|four|full|small")), word(text!("same|house|straight")))
        .map_opt(|words| match words {
            (0, 0) => Some(Category::ThreeSame),
            (1, 0) => Some(Category::FourSame),
            (2, 1) => Some(Category::FullHouse),
            (3, 2) => Some(Category::SmallStraight),
            _ => None,
        });
    alt((word(Category::keys()).map_opt(Category::at), spaced)).parse(text)
}

impl FromStr for Category {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        whole(text, category)
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let face = || digit("123456");
        let dice = (face(), face(), face(), face(), face()).map(|faces| Self::Dice(faces.into()));
        let places = fold_many0(digit("12345"), || 0, |dice, place| dice | 1 << (place - 1));
        whole(
            text,
            alt((
                preceded(word(text!("dice")), dice),
                preceded(word(text!("reroll|r")), places).map(Self::Reroll),
                preceded(opt(word(text!("score|s"))), category).map(Self::Score),
                word(text!("give-up")).map(|_| Self::GiveUp),
                (word(text!("give")), word(text!("up"))).map(|_| Self::GiveUp),
            )),
        )
    }
}
