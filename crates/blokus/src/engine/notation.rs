//! Moves as text: `f9,e10,f10` and `retire`; in setup, `add blue a1`, `remove a1` and `next red`.

use core::fmt;
use core::str::FromStr;

use cabinet::notation::{NotAMove, Parsed, whole, word};
use hal::{TextEnum, text};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{satisfy, u8 as digits};
use nom::combinator::opt;
use nom::sequence::preceded;

use super::colour::Colour;
use super::moves::Move;
use super::outlines::LONGEST;
use super::piece::Placement;
use super::square::Square;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        hal::pad(f, |f| match *self {
            Self::Place(placement) => write!(f, "{placement}"),
            Self::Retire => f.write_str("retire"),
            Self::Add(colour, placement) => write!(f, "add {colour} {placement}"),
            Self::Remove(placement) => write!(f, "remove {placement}"),
            Self::Next(colour) => write!(f, "next {colour}"),
        })
    }
}

/// A square such as `e10`, after any commas and spaces.
fn square(text: &str) -> Parsed<'_, Square> {
    let separators = take_while(|letter: char| letter == ',' || letter.is_whitespace());
    let column = satisfy(|letter| letter.is_ascii_alphabetic())
        .map(|letter| letter.to_ascii_lowercase() as u8 - b'a');
    let row = digits.map_opt(|number: u8| number.checked_sub(1));
    preceded(separators, (column, row)).map(|(x, y)| Square { x, y }).parse(text)
}

/// Squares that make a piece.
fn placement(text: &str) -> Parsed<'_, Placement> {
    let mut squares = [Square::default(); LONGEST];
    let mut count = 0;
    let mut rest = text;
    while count < LONGEST
        && let Ok((after, next)) = square(rest)
    {
        squares[count] = next;
        count += 1;
        rest = after;
    }
    let placement = Placement::covering(squares[..count].iter().copied());
    Ok((rest, placement.ok_or(nom::Err::Error(()))?))
}

fn colour(text: &str) -> Parsed<'_, Colour> {
    word(Colour::TEXTS).map(|index| Colour::ALL[usize::from(index)]).parse(text)
}

impl FromStr for Square {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        whole(text, square)
    }
}

impl FromStr for Placement {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        whole(text, placement)
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let retire = word(text!("retire")).map(|_| Self::Retire);
        let add = preceded(word(text!("add")), (colour, placement))
            .map(|(colour, placement)| Self::Add(colour, placement));
        let remove = preceded(word(text!("remove")), placement).map(Self::Remove);
        let next = preceded(word(text!("next")), colour).map(Self::Next);
        let place = preceded(opt(word(text!("place|play"))), placement).map(Self::Place);
        whole(text, alt((retire, add, remove, next, place)))
    }
}
