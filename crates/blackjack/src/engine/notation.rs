//! Moves as text: `hit`, `stand`, `bet 10`, `card Ks`, `first 2`.

use core::fmt;
use core::str::FromStr;

use cabinet::notation::{NotAMove, Parsed, number, token, whole, word};
use hal::{Text, text};
use nom::Parser;
use nom::branch::alt;
use nom::sequence::preceded;

use super::{Card, Move};

const WORDS: [Move; 8] = [
    Move::Hit,
    Move::Stand,
    Move::Double,
    Move::Split,
    Move::Surrender,
    Move::Insure(true),
    Move::Insure(false),
    Move::Leave,
];

fn words() -> Text {
    text!("hit|stand|double|split|surrender|insure|decline|leave")
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::First(seat) => write!(f, "first {}", u16::from(seat) + 1),
            Self::Card(card) => {
                write!(
                    f,
                    "card {}{}",
                    text!("?|A|2|3|4|5|6|7|8|9|T|J|Q|K").part(card.rank()),
                    text!("s|h|d|c").part(card.suit())
                )
            }
            Self::Bet(dollars) => write!(f, "bet {dollars}"),
            other => {
                words().part(WORDS.iter().take_while(|&&word| word != other).count() as u8).fmt(f)
            }
        }
    }
}

fn card(text: &str) -> Parsed<'_, Card> {
    let read = |token: &str| {
        let (rank, suit) = token.split_at_checked(token.len() - 1)?;
        let rank =
            if rank == "10" { 9 } else { text!("A|2|3|4|5|6|7|8|9|T|J|Q|K").position(rank)? };
        Card::new(rank + 1, text!("s|h|d|c").position(suit)?)
    };
    token.map_opt(read).parse(text)
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let seat = number.map_opt(|seat| u8::try_from(seat).ok()?.checked_sub(1));
        whole(
            text,
            alt((
                alt((word(words()), word(text!("h|s|d|p|r|yes|no"))))
                    .map(|at| WORDS[usize::from(at)]),
                preceded(word(text!("bet|b")), number).map(Self::Bet),
                preceded(word(text!("card")), card).map(Self::Card),
                preceded(word(text!("first")), seat).map(Self::First),
            )),
        )
    }
}
