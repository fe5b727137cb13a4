//! Moves as text: `roll`, `dice 3 4`, `stake 50`, `place-6 12`, `down field`, `off hard-8`.

use core::fmt;
use core::str::FromStr;

use cabinet::notation::{NotAMove, number, whole, word};
use hal::text;
use nom::Parser;
use nom::branch::alt;
use nom::sequence::preceded;

use super::Move;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Dice([a, b]) => write!(f, "dice {a} {b}"),
            Self::Roll => f.write_str("roll"),
            Self::Stake(dollars) => write!(f, "stake {dollars}"),
            #[cfg(feature = "variants")]
            Self::Bet(bet, dollars) => write!(f, "{bet} ${dollars}"),
            #[cfg(feature = "variants")]
            Self::TakeDown(bet) => write!(f, "down {bet}"),
            #[cfg(feature = "variants")]
            Self::Switch(bet, on) => write!(f, "{} {bet}", if on { "on" } else { "off" }),
            #[cfg(feature = "variants")]
            Self::Repeat => f.write_str("repeat"),
            #[cfg(feature = "variants")]
            Self::Leave => f.write_str("leave"),
        }
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let face = || number.map_opt(|face| u8::try_from(face).ok());
        let common = alt((
            preceded(word(text!("dice")), (face(), face())).map(|faces| Self::Dice(faces.into())),
            word(text!("roll|r")).map(|_| Self::Roll),
            preceded(word(text!("stake")), number).map(Self::Stake),
        ));
        #[cfg(feature = "variants")]
        let common = alt((common, casino::casino_move));
        whole(text, common)
    }
}

#[cfg(feature = "variants")]
mod casino {
    use cabinet::notation::Parsed;
    use nom::combinator::{opt, rest};

    use super::*;
    use crate::engine::casino::Bet;

    /// The letters and digits of a name, so that `Don't pass` and `dont-pass` are the same.
    struct Spelling<I>(I, bool);

    impl<I: Iterator<Item = char>> hal::Ink for Spelling<I> {
        fn put(&mut self, letter: char) {
            self.1 &=
                !letter.is_alphanumeric() || self.0.next() == Some(letter.to_ascii_lowercase());
        }
    }

    impl FromStr for Bet {
        type Err = NotAMove;

        /// Reads a bet's key or its label, in any case and with any punctuation.
        fn from_str(name: &str) -> Result<Self, NotAMove> {
            let spells = |known: &dyn hal::Print| {
                let letters =
                    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
                let mut spelling = Spelling(letters, true);
                known.print(&mut spelling);
                spelling.1 && spelling.0.next().is_none()
            };
            let swapped = |bet: Bet| if let Bet::Hop(a, b) = bet { Bet::Hop(b, a) } else { bet };
            Bet::all()
                .find(|&bet| spells(&bet) || spells(&bet.label()) || spells(&swapped(bet)))
                .ok_or(NotAMove)
        }
    }

    fn bet(text: &str) -> Parsed<'_, Bet> {
        rest.map_res(str::parse).parse(text)
    }

    /// A bet and then an amount. Names may end in numbers, so the amount is split off first.
    fn wager(text: &str) -> Parsed<'_, Move> {
        let (name, dollars) =
            text.trim_end().rsplit_once([' ', '\t']).ok_or(nom::Err::Error(()))?;
        let (_, bet) = preceded(opt(word(text!("bet"))), bet).parse(name)?;
        number.map(|dollars| Move::Bet(bet, dollars)).parse(dollars)
    }

    pub(super) fn casino_move(text: &str) -> Parsed<'_, Move> {
        alt((
            word(text!("repeat")).map(|_| Move::Repeat),
            word(text!("leave")).map(|_| Move::Leave),
            preceded(word(text!("down")), bet).map(Move::TakeDown),
            (word(text!("off|on")), bet).map(|(on, bet)| Move::Switch(bet, on == 1)),
            wager,
        ))
        .parse(text)
    }
}
