use std::io;
use std::time::Duration;

use crate::Screen;

/// A key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the key of that name")]
pub enum Key {
    /// A character. Ctrl with a letter is its control character.
    Char(char),
    /// F1 to F10.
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
}

impl Key {
    /// What INKEY$ gives for it: one byte, or a zero and a scan code.
    pub(crate) fn bytes(self) -> Vec<u8> {
        use Key::*;
        let scanned = [
            (Home, 71),
            (Up, 72),
            (PageUp, 73),
            (Left, 75),
            (Right, 77),
            (End, 79),
            (Down, 80),
            (PageDown, 81),
            (Insert, 82),
            (Delete, 83),
        ];
        match self {
            Char(character) => vec![crate::codepage::from_char(character)],
            Function(number) => vec![0, number.wrapping_add(58)],
            Break => vec![3],
            Enter => vec![13],
            Backspace => vec![8],
            Tab => vec![9],
            Escape => vec![27],
            _ => scanned
                .into_iter()
                .filter(|&(key, _)| key == self)
                .flat_map(|(_, code)| [0, code])
                .collect(),
        }
    }
}

/// How BASIC meets its user. An error from any method ends the session.
///
/// A console with a screen gives keys, and draws the [`Screen`]. One without, such as a pipe,
/// gives lines and is sent the text that is printed.
pub trait Console {
    /// Whether to use [`key`](Self::key), and not [`line`](Self::line) and [`print`](Self::print).
    fn has_screen(&self) -> bool {
        false
    }

    /// Shows `screen`, and waits for a key: for at most `patience`, if that is given.
    fn key(&mut self, _screen: &Screen, _patience: Option<Duration>) -> io::Result<Option<Key>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// The next line of input; `None` at its end.
    fn line(&mut self) -> io::Result<Option<String>> {
        Ok(None)
    }

    /// Takes printed text, with `\n` between lines and no other control but the tab.
    fn print(&mut self, _text: &str) -> io::Result<()> {
        Ok(())
    }

    /// Sends on any text that `print` has gathered. A running program calls this every few milliseconds.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Takes a line of advice that is no part of BASIC's output. With a screen, it goes there.
    fn hint(&mut self, _text: &str) {}

    /// Rings the bell.
    fn beep(&mut self) {}

    /// Runs what `CALL "NAME"` names, and returns a line to print afterwards, which may be empty;
    /// `None` if there is no such thing.
    fn call(&mut self, _name: &str) -> io::Result<Option<String>> {
        Ok(None)
    }
}
