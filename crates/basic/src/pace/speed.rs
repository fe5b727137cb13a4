//! The speeds that a user can choose.

use std::fmt;
use std::str::FromStr;

use crate::unknown_choice::UnknownChoice;

/// How fast programs run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Speed {
    /// Sums run at full speed. Delay loops, and loops that poll the keyboard or animate, run as on [`Xt`](Self::Xt).
    Auto,
    /// Every statement takes as long as on an IBM PC or XT, at 4.77 MHz.
    Xt,
    /// Every statement takes as long as on an IBM AT, at 6 MHz.
    At,
    /// Only a loop that waits for a key or the clock is held back, so that it does not spin.
    Max,
}

impl Speed {
    /// Every speed.
    pub const ALL: &[Self] = &[Self::Auto, Self::Xt, Self::At, Self::Max];

    /// Its name, in small letters.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Xt => "xt",
            Self::At => "at",
            Self::Max => "max",
        }
    }

    /// The one after it, round and round.
    #[must_use]
    pub fn next(self) -> Self {
        match self {
            Self::Auto => Self::Xt,
            Self::Xt => Self::At,
            Self::At => Self::Max,
            Self::Max => Self::Auto,
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Speed {
    type Err = UnknownChoice;

    fn from_str(name: &str) -> Result<Self, UnknownChoice> {
        UnknownChoice::find(name, Self::ALL.iter().copied(), "speeds")
    }
}
