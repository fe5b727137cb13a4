//! Moves as text: `hit`, `stand`, `bet 10`, `card Ks`, `first 2`.

use core::fmt;
use core::str::FromStr;

use cabinet::Seat;
use cabinet::notation::{NotAMove, Parsed, number, whole, word};
use hal::text;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{rest, value};
use nom::sequence::preceded;

use super::moves::Move;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        hal::pad(f, |f| match *self {
            Self::First(seat) => write!(f, "first {}", u16::from(seat) + 1),
            Self::Card(card) => write!(f, "card {}{}", card.rank_letter(), card.suit_letter()),
            Self::Hit => f.write_str("hit"),
            Self::Stand => f.write_str("stand"),
            Self::Double => f.write_str("double"),
            Self::Split => f.write_str("split"),
            Self::Surrender => f.write_str("surrender"),
            Self::Insure(true) => f.write_str("insure"),
            Self::Insure(false) => f.write_str("decline"),
            Self::Bet(dollars) => write!(f, "bet {dollars}"),
            Self::Leave => f.write_str("leave"),
        })
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let any_move = alt((
            value(Self::Hit, word(text!("hit|h"))),
            value(Self::Stand, word(text!("stand|s"))),
            value(Self::Double, word(text!("double|d"))),
            value(Self::Split, word(text!("split|p"))),
            value(Self::Surrender, word(text!("surrender|r"))),
            value(Self::Insure(true), word(text!("insure|yes"))),
            value(Self::Insure(false), word(text!("decline|no"))),
            value(Self::Leave, word(text!("leave"))),
            preceded(word(text!("bet|b")), number).map(Self::Bet),
            preceded(word(text!("card")), rest.map_res(str::parse)).map(Self::Card),
            preceded(word(text!("first")), seat).map(Self::First),
        ));
        whole(text, any_move)
    }
}

/// Reads a seat, which people count from 1.
fn seat(text: &str) -> Parsed<'_, Seat> {
    number.map_opt(|number| Seat::try_from(number).ok()?.checked_sub(1)).parse(text)
}
