//! Moves as text: `f9,e10,f10` and `retire`; in setup, `add blue a1`, `remove a1` and `next red`.

use core::fmt;
use core::str::FromStr;

use cabinet::notation::{NotAMove, Parsed, whole, word};
use hal::text;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{satisfy, u8 as digits};
use nom::combinator::opt;
use nom::sequence::preceded;

use super::{Colour, Move, Placement, Square};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(placement) => placement.fmt(f),
            Self::Retire => f.write_str("retire"),
            Self::Add(colour, placement) => write!(f, "add {} {placement}", colour.name()),
            Self::Remove(placement) => write!(f, "remove {placement}"),
            Self::Next(colour) => write!(f, "next {}", colour.name()),
        }
    }
}

fn square(text: &str) -> Parsed<'_, Square> {
    let square = (satisfy(|c| c.is_ascii_alphabetic()), digits).map_opt(|(column, row)| {
        Some(Square { x: column.to_ascii_lowercase() as u8 - b'a', y: row.checked_sub(1)? })
    });
    preceded(take_while(|c: char| c == ',' || c.is_whitespace()), square).parse(text)
}

fn placement(text: &str) -> Parsed<'_, Placement> {
    let mut squares = [Square::default(); 5];
    let (mut rest, mut count) = (text, 0);
    while let (Some(slot), Ok((after, next))) = (squares.get_mut(count), square(rest)) {
        (*slot, rest, count) = (next, after, count + 1);
    }
    Ok((rest, Placement::covering(squares[..count].iter().copied()).ok_or(nom::Err::Error(()))?))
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
        let colour = || word(Colour::names()).map(|at| Colour::ALL[usize::from(at)]);
        whole(
            text,
            alt((
                word(text!("retire")).map(|_| Self::Retire),
                preceded(word(text!("add")), (colour(), placement))
                    .map(|(colour, at)| Self::Add(colour, at)),
                preceded(word(text!("remove")), placement).map(Self::Remove),
                preceded(word(text!("next")), colour()).map(Self::Next),
                preceded(opt(word(text!("place|play"))), placement).map(Self::Place),
            )),
        )
    }
}
