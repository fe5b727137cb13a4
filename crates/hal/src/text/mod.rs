//! Constant strings that stay in flash. AVR has separate address spaces, and an ordinary `&str`
//! is copied into its 2 KB of RAM at start-up: one help screen would fill it.

#[cfg(target_arch = "avr")]
mod flash;
#[cfg(not(target_arch = "avr"))]
mod memory;

use core::fmt;
use core::hash::{Hash, Hasher};

#[cfg(target_arch = "avr")]
use self::flash::Store;
#[cfg(not(target_arch = "avr"))]
use self::memory::Store;
use crate::padding::pad;

/// What stands between the parts of a list.
const SEPARATOR: u8 = b'|';

/// A constant ASCII string, made by [`text!`](crate::text).
///
/// ```
/// let answers = hal::text!("no|yes");
/// assert_eq!(answers.position("YES"), Some(1));
/// assert_eq!(answers.part(0).as_str(), "no");
/// ```
#[derive(Clone, Copy)]
pub struct Text {
    store: Store,
}

impl Text {
    /// The characters, as bytes.
    pub fn bytes(self) -> impl Iterator<Item = u8> {
        (0..self.store.len()).map(move |at| self.store.byte(at))
    }

    /// How many parts a list written `one|two|three` has.
    pub fn parts(self) -> usize {
        1 + self.bytes().filter(|&byte| byte == SEPARATOR).count()
    }

    /// One part of a list written `one|two|three`, or nothing past its end. A list costs no RAM,
    /// where an array of `Text` would.
    #[must_use]
    #[inline(never)]
    pub fn part(self, index: u8) -> Self {
        let mut parts_to_skip = index;
        let mut start = 0;
        for (at, byte) in self.bytes().enumerate() {
            if byte == SEPARATOR {
                if parts_to_skip == 0 {
                    return self.slice(start, at);
                }
                parts_to_skip -= 1;
                start = at + 1;
            }
        }
        let end = self.store.len();
        if parts_to_skip == 0 { self.slice(start, end) } else { self.slice(end, end) }
    }

    fn slice(self, start: usize, end: usize) -> Self {
        Self { store: self.store.slice(start, end) }
    }

    /// Which part of a list is `word`, in any letter case.
    pub fn position(self, word: &str) -> Option<u8> {
        (0..=u8::MAX).take(self.parts()).find(|&index| self.part(index).is(word))
    }

    /// Whether this is `word`, in any letter case.
    pub fn is(self, word: &str) -> bool {
        let lower = |byte: u8| byte.to_ascii_lowercase();
        self.bytes().map(lower).eq(word.bytes().map(lower))
    }
}

#[cfg(not(target_arch = "avr"))]
impl Text {
    #[doc(hidden)]
    pub const fn from_str(text: &'static str) -> Self {
        Self { store: Store { text } }
    }

    /// The text as a string. AVR lacks this, as a `&str` cannot point into its flash.
    pub const fn as_str(self) -> &'static str {
        self.store.text
    }
}

#[cfg(target_arch = "avr")]
impl Text {
    #[doc(hidden)]
    pub const fn from_flash(start: *const u8, len: usize) -> Self {
        Self { store: Store { start, len } }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| self.bytes().try_for_each(|byte| f.write_char(char::from(byte))))
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.bytes().eq(other.bytes())
    }
}

impl Eq for Text {}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.store.len());
        self.bytes().for_each(|byte| state.write_u8(byte));
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

#[cfg(test)]
mod tests {
    use crate::text;

    #[test]
    fn lists_split_at_bars() {
        let list = text!("one||Three");
        assert_eq!(list.parts(), 3);
        assert_eq!([0, 1, 2, 3].map(|at| list.part(at).as_str()), ["one", "", "Three", ""]);
        assert_eq!(list.position("THREE"), Some(2));
        assert_eq!(list.position("thre"), None);
    }
}
