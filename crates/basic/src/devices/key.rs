//! The PC's keyboard.

use crate::codepage::CodePage;

/// A key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the key of that name")]
pub enum Key {
    /// A character. Ctrl with a letter is its control character.
    Char(char),
    /// F1 to F12.
    Function(u8),
    /// Ctrl-C or Ctrl-Break.
    Break,
    Enter,
    Backspace,
    Tab,
    Escape,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Insert,
    Delete,
    /// A key with Shift, Ctrl or Alt that has no character, by the code that INKEY$ gives after a
    /// zero. [`with_shift`](Self::with_shift) and its like make these.
    Extended(u8),
}

pub(crate) const CONTROL_LEFT: Key = Key::Extended(115);
pub(crate) const CONTROL_RIGHT: Key = Key::Extended(116);
pub(crate) const CONTROL_END: Key = Key::Extended(117);
pub(crate) const CONTROL_HOME: Key = Key::Extended(119);

/// The rows of the keyboard, each with the code that Alt gives its first key. The codes run on from there.
const ALT_ROWS: [(&str, u8); 4] =
    [("1234567890-=", 120), ("QWERTYUIOP[]", 16), ("ASDFGHJKL;'`", 30), ("\\ZXCVBNM,./", 43)];

/// Alt adds this to the code of an arrow or another key of the editing block.
const ALT_EDITING_OFFSET: u8 = 80;

/// The keys of that block, with their scan codes.
const EDITING_KEYS: [(Key, u8); 10] = [
    (Key::Home, 71),
    (Key::Up, 72),
    (Key::PageUp, 73),
    (Key::Left, 75),
    (Key::Right, 77),
    (Key::End, 79),
    (Key::Down, 80),
    (Key::PageDown, 81),
    (Key::Insert, 82),
    (Key::Delete, 83),
];

/// The code of a function key, given those of F1 and F11, which came later and are numbered apart.
fn function_code(number: u8, first: u8, eleventh: u8) -> Option<u8> {
    match number {
        1..=10 => Some(first + number - 1),
        11..=12 => Some(eleventh + number - 11),
        _ => None,
    }
}

impl Key {
    /// This key with Shift held. A character is taken to be shifted already.
    #[must_use]
    pub fn with_shift(self) -> Self {
        let code = match self {
            Self::Tab => Some(15),
            Self::Function(number) => function_code(number, 84, 135),
            _ => None,
        };
        code.map_or(self, Self::Extended)
    }

    /// This key with Ctrl held; `None` if a PC gives nothing for that.
    #[must_use]
    pub fn with_control(self) -> Option<Self> {
        Some(match self {
            Self::Char('c' | 'C') => Self::Break,
            // A terminal sends the same for all three.
            Self::Char('@' | '2' | ' ') => Self::Extended(3),
            Self::Char('6') => Self::Char('\x1E'),
            Self::Char('-') => Self::Char('\x1F'),
            Self::Char(letter @ ('A'..='_' | 'a'..='z')) => {
                Self::Char(char::from(letter as u8 % 32))
            }
            Self::Char(_) => return None,
            Self::Function(number) => Self::Extended(function_code(number, 94, 137)?),
            Self::Enter => Self::Char('\n'),
            Self::Backspace => Self::Char('\x7F'),
            Self::Left => CONTROL_LEFT,
            Self::Right => CONTROL_RIGHT,
            Self::End => CONTROL_END,
            Self::PageDown => Self::Extended(118),
            Self::Home => CONTROL_HOME,
            Self::PageUp => Self::Extended(132),
            Self::Up => Self::Extended(141),
            Self::Down => Self::Extended(145),
            Self::Insert => Self::Extended(146),
            Self::Delete => Self::Extended(147),
            Self::Tab => Self::Extended(148),
            Self::Break | Self::Escape | Self::Extended(_) => self,
        })
    }

    /// This key with Alt held; `None` if a PC gives nothing for that.
    #[must_use]
    pub fn with_alt(self) -> Option<Self> {
        let code = match self {
            Self::Char(' ') | Self::Break | Self::Extended(_) => return Some(self),
            Self::Char(character) => ALT_ROWS.iter().find_map(|(row, first)| {
                row.find(character.to_ascii_uppercase()).map(|place| first + place as u8)
            }),
            Self::Function(number) => function_code(number, 104, 139),
            Self::Escape => Some(1),
            Self::Backspace => Some(14),
            Self::Enter => Some(28),
            Self::Tab => Some(165),
            _ => self.scan_code().map(|code| code + ALT_EDITING_OFFSET),
        };
        code.map(Self::Extended)
    }

    /// The code that INKEY$ gives after a zero, if this key has no character.
    pub(super) fn scan_code(self) -> Option<u8> {
        match self {
            Self::Extended(code) => Some(code),
            Self::Function(number) => function_code(number, 59, 133),
            _ => EDITING_KEYS.iter().find(|&&(key, _)| key == self).map(|&(_, code)| code),
        }
    }

    /// The keys that have such a code when they are pressed alone.
    pub(super) fn extended_keys() -> impl Iterator<Item = Self> {
        (1..=12).map(Self::Function).chain(EDITING_KEYS.map(|(key, _)| key))
    }

    /// The key that gives a byte.
    pub(super) fn from_byte(byte: u8, code_page: CodePage) -> Self {
        match byte {
            b'\r' => Self::Enter,
            _ => Self::Char(code_page.character(byte)),
        }
    }

    /// The key that the BIOS notes so.
    pub(super) fn from_codes(character: u8, scan_code: u8, code_page: CodePage) -> Self {
        if character != 0 {
            return Self::from_byte(character, code_page);
        }
        let named = Self::extended_keys().find(|key| key.scan_code() == Some(scan_code));
        named.unwrap_or(Self::Extended(scan_code))
    }

    /// What INKEY$ gives for it: one byte, or a zero and a scan code.
    pub(crate) fn bytes(self, code_page: CodePage) -> Vec<u8> {
        match self {
            Self::Char(character) => vec![code_page.byte(character)],
            Self::Break => vec![3],
            Self::Enter => vec![13],
            Self::Backspace => vec![8],
            Self::Tab => vec![9],
            Self::Escape => vec![27],
            _ => self.scan_code().map_or_else(Vec::new, |code| vec![0, code]),
        }
    }
}
