//! Amounts of money as text.

use core::str::FromStr;

use hal::{Ink, Print, put};
use nom::Parser;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{char, one_of};
use nom::combinator::opt;
use nom::sequence::preceded;

use crate::notation::{number, whole};

/// An amount to print: `$1100`, `$7.50`, `-$25`, or with [`signed`](Self::signed), `+$25`.
///
/// ```
/// use cabinet::Money;
///
/// assert_eq!(Money::cents(-750).to_string(), "-$7.50");
/// assert_eq!(Money::dollars(25).signed().to_string(), "+$25");
/// assert_eq!("-$7.50".parse().map(Money::to_cents), Ok(-750));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Money {
    /// -1, 0 or 1. The dollars and cents are the size of the amount.
    sign: i8,
    dollars: u32,
    cents: u8,
    /// Whether a gain has a plus sign.
    signed: bool,
}

impl Money {
    /// Whole dollars.
    pub fn dollars(dollars: i32) -> Self {
        Self {
            sign: dollars.signum() as i8,
            dollars: dollars.unsigned_abs(),
            cents: 0,
            signed: false,
        }
    }

    /// Cents.
    pub fn cents(cents: i32) -> Self {
        let size = cents.unsigned_abs();
        Self {
            sign: cents.signum() as i8,
            dollars: size / 100,
            cents: (size % 100) as u8,
            signed: false,
        }
    }

    /// The amount, in cents.
    pub fn to_cents(self) -> i64 {
        i64::from(self.sign) * (i64::from(self.dollars) * 100 + i64::from(self.cents))
    }

    /// Shows a gain with a plus sign.
    #[must_use]
    pub fn signed(self) -> Self {
        Self { signed: true, ..self }
    }

    /// Prints in at most five characters: `$9999`, `$10k`, `$12M`, rounded down.
    pub fn brief(self) -> impl Print {
        Brief(self)
    }

    /// How many whole `unit`s of dollars this is.
    fn in_units_of(self, unit: u32) -> Self {
        Self { dollars: self.dollars / unit, cents: 0, ..self }
    }
}

struct Brief(Money);

impl Print for Brief {
    fn print(&self, out: &mut dyn Ink) {
        let Self(money) = self;
        match money.dollars {
            0..10 => put!(out, money),
            10..10_000 => put!(out, money.in_units_of(1)),
            10_000..1_000_000 => put!(out, money.in_units_of(1000), "k"),
            _ => put!(out, money.in_units_of(1_000_000), "M"),
        }
    }
}

impl Print for Money {
    fn print(&self, out: &mut dyn Ink) {
        if self.sign < 0 {
            out.put('-');
        } else if self.signed && self.sign > 0 {
            out.put('+');
        }
        put!(out, "$", self.dollars);
        if self.cents > 0 {
            put!(out, ".", self.cents / 10, self.cents % 10);
        }
    }
}

hal::display_by_print!(Money);
#[cfg(feature = "serde")]
crate::serde_by_text!(Money);

/// Text that is not an amount of money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("that is not an amount such as $7.50")]
#[non_exhaustive]
pub struct NotMoney;

impl FromStr for Money {
    type Err = NotMoney;

    /// Reads what it prints. The dollar sign may be left out.
    fn from_str(text: &str) -> Result<Self, NotMoney> {
        let two_digits = take_while_m_n(2, 2, |letter: char| letter.is_ascii_digit());
        let cents = preceded(char('.'), two_digits.map_res(str::parse));
        let (sign, dollars, cents) =
            whole(text.trim(), (opt(one_of("+-")), number, opt(cents))).map_err(|_| NotMoney)?;
        let cents = cents.unwrap_or(0);
        let is_nothing = dollars == 0 && cents == 0;
        let signed = sign == Some('+');
        let sign = if sign == Some('-') { -1 } else { 1 };
        Ok(Self { sign: if is_nothing { 0 } else { sign }, dollars, cents, signed })
    }
}
