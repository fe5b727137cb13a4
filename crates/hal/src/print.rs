//! Printing without `core::fmt`, which is too large for an 8-bit chip.

use core::fmt::{self, Write};

use crate::padding::pad;
use crate::text::Text;

/// Somewhere that characters go. Writing cannot fail.
///
/// `\n` starts a new row, and `\t` sets the rest of the row against the right edge.
pub trait Ink {
    /// Writes one character.
    fn put(&mut self, character: char);
}

/// Something that can write itself to an [`Ink`]: a small stand-in for `Display`.
pub trait Print {
    /// Writes `self`.
    fn print(&self, out: &mut dyn Ink);
}

/// Prints each item in turn to an [`Ink`]. An item is a literal string, character or number,
/// or anything that is [`Print`].
///
/// ```
/// let mut line = String::new();
/// let cards = ["K♠", "9♥"];
/// hal::put!(&mut line, cards.len(), " cards: ", cards[0], ' ', cards[1], " → ", 19);
/// assert_eq!(line, "2 cards: K♠ 9♥ → 19");
/// ```
///
/// A literal that is all ASCII becomes a [`Text`], and so costs a board no RAM.
#[macro_export]
macro_rules! put {
    (@item $out:ident $literal:literal) => {
        if const { concat!($literal).is_ascii() } {
            $crate::Text::write($crate::unchecked_text!(concat!($literal)), $out)
        } else {
            $crate::Print::print(concat!($literal), $out)
        }
    };
    (@item $out:ident $item:expr) => { $crate::Print::print(&$item, $out) };
    ($out:expr, $($item:expr),+ $(,)?) => {{
        let out: &mut dyn $crate::Ink = $out;
        $($crate::put!(@item out $item);)+
    }};
}

impl Text {
    /// Prints by value, which takes less code at each call than [`Print::print`].
    #[doc(hidden)]
    #[inline(never)]
    pub fn write(self, out: &mut dyn Ink) {
        for byte in self.bytes() {
            out.put(char::from(byte));
        }
    }
}

impl Print for Text {
    fn print(&self, out: &mut dyn Ink) {
        self.write(out);
    }
}

impl Print for char {
    fn print(&self, out: &mut dyn Ink) {
        out.put(*self);
    }
}

impl Print for str {
    fn print(&self, out: &mut dyn Ink) {
        for character in self.chars() {
            out.put(character);
        }
    }
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, out: &mut dyn Ink) {
        T::print(self, out);
    }
}

#[inline(never)]
fn print_decimal(number: u32, out: &mut dyn Ink) {
    if number >= 10 {
        print_decimal(number / 10, out);
    }
    out.put(char::from(b'0' + (number % 10) as u8));
}

/// Apart from [`print_decimal`], so that a board links 64-bit division only if it prints such a number.
fn print_long_decimal(number: u64, out: &mut dyn Ink) {
    if number >= 10 {
        print_long_decimal(number / 10, out);
    }
    out.put(char::from(b'0' + (number % 10) as u8));
}

macro_rules! print_integers {
    ($print:ident: $($unsigned:ty, $signed:ty);*) => {$(
        impl Print for $unsigned {
            fn print(&self, out: &mut dyn Ink) {
                $print(*self as _, out);
            }
        }

        impl Print for $signed {
            fn print(&self, out: &mut dyn Ink) {
                if *self < 0 {
                    out.put('-');
                }
                self.unsigned_abs().print(out);
            }
        }
    )*};
}
print_integers!(print_decimal: u8, i8; u16, i16; u32, i32);
print_integers!(print_long_decimal: u64, i64);
#[cfg(not(target_pointer_width = "64"))]
print_integers!(print_decimal: usize, isize);
#[cfg(target_pointer_width = "64")]
print_integers!(print_long_decimal: usize, isize);

#[cfg(feature = "std")]
impl Print for std::string::String {
    fn print(&self, out: &mut dyn Ink) {
        self.as_str().print(out);
    }
}

#[cfg(feature = "std")]
impl Ink for std::string::String {
    fn put(&mut self, character: char) {
        self.push(character);
    }
}

/// Gives any [`Print`] a `Display`, which pads as a `str` does.
#[derive(Clone, Copy, Debug)]
pub struct Shown<T>(pub T);

impl<T: Print> fmt::Display for Shown<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |out| {
            let mut ink = FormatterInk { out, result: Ok(()) };
            self.0.print(&mut ink);
            ink.result
        })
    }
}

/// Writes to a formatter until the first error, which it keeps, because an [`Ink`] cannot fail.
struct FormatterInk<'a> {
    out: &'a mut dyn Write,
    result: fmt::Result,
}

impl Ink for FormatterInk<'_> {
    fn put(&mut self, character: char) {
        if self.result.is_ok() {
            self.result = self.out.write_char(character);
        }
    }
}

/// Implements `Display` for types that have [`Print`].
#[macro_export]
macro_rules! display_by_print {
    ($($name:ty),+) => {$(
        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&$crate::Shown(self), f)
            }
        }
    )+};
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::Shown;

    #[test]
    fn numbers_print_as_display_does() {
        for number in [0, 7, 10, -1, 1005, i32::MIN, i32::MAX] {
            assert_eq!(Shown(number).to_string(), number.to_string());
        }
        assert_eq!(Shown(i64::MIN).to_string(), i64::MIN.to_string());
        assert_eq!(Shown(usize::MAX).to_string(), usize::MAX.to_string());
        assert_eq!(Shown(i8::MIN).to_string(), "-128");
    }

    #[test]
    fn literals_of_every_kind_are_put() {
        let name = "Zoë".to_string();
        let mut line = "".to_string();
        put!(&mut line, name, ':', ' ', -3, " ½ ", 2.5, '♠', name.len());
        assert_eq!(line, "Zoë: -3 ½ 2.5♠4");
    }
}
