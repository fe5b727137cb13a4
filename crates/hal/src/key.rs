//! The keys of a keypad.

use core::fmt;
use core::str::FromStr;

use crate::names::UnknownName;
use crate::text;

/// A key. The first five are enough for everything; the others are shortcuts. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// The previous choice.
    Left,
    /// The next choice.
    Right,
    /// Up a list, or out to the menu.
    Up,
    /// Down a list, or a hint.
    Down,
    /// Take the highlighted choice.
    Select,
    /// Back one step.
    Back,
    /// A digit, 0 to 9.
    Digit(u8),
}

impl Key {
    /// The key called `left`, `right`, `up`, `down`, `select`, `back` or `0` to `9`, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        if let [digit @ b'0'..=b'9'] = name.as_bytes() {
            return Some(Self::Digit(digit - b'0'));
        }
        let (_, key) = NAMED.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(key)
    }
}

const NAMED: [(&str, Key); 6] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("select", Key::Select),
    ("back", Key::Back),
];

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Digit(digit) = self {
            return crate::padding::pad(f, |f| write!(f, "{digit}"));
        }
        let (name, _) = NAMED.into_iter().find(|(_, key)| key == self).ok_or(fmt::Error)?;
        f.pad(name)
    }
}

impl FromStr for Key {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::from_name(name.trim())
            .ok_or(UnknownName::among(text!("left|right|up|down|select|back|a digit")))
    }
}
