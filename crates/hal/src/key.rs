//! The keys of a keypad.

use core::fmt;
use core::str::FromStr;

use crate::names::UnknownName;
use crate::padding::pad;
use crate::text::Text;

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
        let keys = [Self::Left, Self::Right, Self::Up, Self::Down, Self::Select, Self::Back];
        keys.get(usize::from(names().position(name)?)).copied()
    }
}

fn names() -> Text {
    crate::text!("left|right|up|down|select|back|a digit")
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Left => f.pad("left"),
            Self::Right => f.pad("right"),
            Self::Up => f.pad("up"),
            Self::Down => f.pad("down"),
            Self::Select => f.pad("select"),
            Self::Back => f.pad("back"),
            Self::Digit(digit) => pad(f, |f| write!(f, "{digit}")),
        }
    }
}

impl FromStr for Key {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Self::from_name(name.trim()).ok_or(UnknownName::among(names()))
    }
}
