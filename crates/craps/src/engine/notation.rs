//! Moves as text: `roll`, `dice 3 4`, `stake 50`, `place-6 12`, `down field`, `off hard-8`.

use core::fmt;
use core::str::FromStr;

use cabinet::notation::{NotAMove, number, whole, word};
use hal::text;
use nom::Parser;
use nom::branch::alt;
use nom::sequence::preceded;

#[cfg(feature = "variants")]
use super::casino::orders::Order;
use super::moves::Move;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        hal::pad(f, |f| match *self {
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
            #[cfg(feature = "variants")]
            Self::Raise(bet, dollars) => write!(f, "raise {bet} ${dollars}"),
            #[cfg(feature = "variants")]
            Self::Reduce(bet, dollars) => write!(f, "reduce {bet} ${dollars}"),
            #[cfg(feature = "variants")]
            Self::Always(Order::FullOdds) => f.write_str("always odds"),
            #[cfg(feature = "variants")]
            Self::Always(Order::Keep(bet, dollars)) => write!(f, "always {bet} ${dollars}"),
            #[cfg(feature = "variants")]
            Self::Stop(Some(bet)) => write!(f, "stop {bet}"),
            #[cfg(feature = "variants")]
            Self::Stop(None) => f.write_str("stop"),
        })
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
        let common = alt((common, super::casino::notation::casino_move));
        whole(text, common)
    }
}
