//! What an option can be set to.

use core::fmt::{self, Display};

use hal::{Ink, Text, put};

use crate::ring::cycle;

/// The values that a [`Setting`](crate::Setting) can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Values {
    /// A list written `one|two|three`. The value is a place in it.
    Words(Text),
    /// Any number from the first of these to the last. The menu steps through them.
    Numbers(&'static [u32]),
}

impl Values {
    /// The value that `text` spells, if it is one of these. A number may have a dollar sign.
    pub(crate) fn parse(self, text: &str) -> Option<u32> {
        let value = match self {
            Self::Words(words) => words.position(text)?.into(),
            Self::Numbers(_) => text.trim_start_matches('$').parse().ok()?,
        };
        self.contains(value).then_some(value)
    }

    pub(crate) fn contains(self, value: u32) -> bool {
        match self {
            Self::Words(words) => {
                u8::try_from(value).is_ok_and(|place| words.parts() > place.into())
            }
            Self::Numbers(steps) => {
                steps.first().is_some_and(|&least| least <= value)
                    && steps.last().is_some_and(|&most| value <= most)
            }
        }
    }

    pub(crate) fn write(self, value: u32, out: &mut dyn Ink) {
        match self {
            Self::Words(words) => put!(out, words.part(value as u8)),
            Self::Numbers(_) => put!(out, value),
        }
    }

    /// The value after or before `current` in the menu, going round at the ends.
    pub(crate) fn step(self, current: u32, forward: bool) -> u32 {
        match self {
            Self::Words(words) => cycle(current as u8, words.parts() as u8, forward).into(),
            Self::Numbers(steps) => {
                let next = if forward {
                    steps.iter().find(|&&step| step > current).or(steps.first())
                } else {
                    steps.iter().rfind(|&&step| step < current).or(steps.last())
                };
                next.copied().unwrap_or(current)
            }
        }
    }
}

impl Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Numbers([first, .., last]) => write!(f, "a whole number from {first} to {last}"),
            Self::Numbers(only) => write!(f, "{only:?}"),
            Self::Words(words) => words.alternatives().fmt(f),
        }
    }
}
