//! Parts for reading typed moves with `nom`. Letter case and extra spaces make no difference.

#[cfg(feature = "serde")]
use core::{fmt::Display, str::FromStr};

use hal::Text;
pub use nom;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, space0, u32 as digits};
use nom::combinator::{all_consuming, opt};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};
#[cfg(feature = "serde")]
use serde::{Deserialize, Deserializer, Serializer};

/// Text that is not a move of this game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, thiserror::Error)]
#[error("that is not a move in this game")]
pub struct NotAMove;

/// What a parser returns: the rest of the text and what it read.
pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// Runs `parser` on the whole of `text`.
///
/// ```
/// use cabinet::notation::{NotAMove, number, whole, word};
///
/// let bet = || (word(hal::text!("pass|field")), number);
/// assert_eq!(whole(" Field  $25", bet()), Ok((1, 25)));
/// assert_eq!(whole("field 25 more", bet()), Err(NotAMove));
/// ```
///
/// # Errors
///
/// If the parser fails, or leaves anything but spaces unread.
pub fn whole<'a, T>(
    text: &'a str,
    parser: impl Parser<&'a str, Output = T, Error = ()>,
) -> Result<T, NotAMove> {
    match all_consuming(terminated(parser, space0)).parse(text) {
        Ok((_, read)) => Ok(read),
        Err(_) => Err(NotAMove),
    }
}

/// Letters, digits and hyphens.
///
/// # Errors
///
/// If none of those comes next.
pub fn token(text: &str) -> Parsed<'_, &str> {
    preceded(space0, take_while1(|c: char| c.is_ascii_alphanumeric() || c == '-')).parse(text)
}

/// Any word of a list written `one|two|three`, giving its place in the list.
pub fn word<'a>(list: Text) -> impl Parser<&'a str, Output = u8, Error = ()> {
    token.map_opt(move |token| list.position(token))
}

/// A whole number, which may have a dollar sign.
///
/// # Errors
///
/// If no number comes next, or it does not fit a `u32`.
pub fn number(text: &str) -> Parsed<'_, u32> {
    preceded((space0, opt(char('$'))), digits).parse(text)
}

/// Writes a move as its notation. With [`deserialize`], it serves `#[serde(with = "cabinet::notation")]`.
///
/// # Errors
///
/// If the serializer fails.
#[cfg(feature = "serde")]
pub fn serialize<S: Serializer>(made: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(made)
}

/// Reads a move from its notation.
///
/// # Errors
///
/// If the deserializer fails, or its text is not a move.
#[cfg(feature = "serde")]
pub fn deserialize<'de, M: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<M, D::Error> {
    let text = std::string::String::deserialize(deserializer)?;
    text.parse().map_err(|error| serde::de::Error::custom(format_args!("{text:?}: {error}")))
}
