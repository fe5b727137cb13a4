//! Widths and alignments for `Display`, without an allocator.

use core::fmt::{self, Alignment, Formatter, Write};

/// Gives what `write` writes the width, fill, alignment and precision that a `str` would get.
///
/// `write` may be called twice, so it must write the same each time.
///
/// ```
/// use std::fmt;
///
/// struct Take(u8);
///
/// impl fmt::Display for Take {
///     fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
///         hal::pad(f, |f| write!(f, "take {}", self.0))
///     }
/// }
///
/// assert_eq!(format!("[{:>8}]", Take(3)), "[  take 3]");
/// ```
///
/// # Errors
///
/// If `write` or the formatter fails.
pub fn pad(f: &mut Formatter<'_>, write: impl Fn(&mut dyn Write) -> fmt::Result) -> fmt::Result {
    pad_any(f, &write)
}

fn pad_any(f: &mut Formatter<'_>, write: &dyn Fn(&mut dyn Write) -> fmt::Result) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() {
        return write(f);
    }
    let mut counter = Counter(0);
    write(&mut counter)?;
    let length = counter.0.min(f.precision().unwrap_or(usize::MAX));
    let spare = f.width().unwrap_or(0).saturating_sub(length);
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Right) => spare,
    };
    fill(f, before)?;
    write(&mut Clipped { out: f, room: length })?;
    fill(f, spare - before)
}

fn fill(f: &mut Formatter<'_>, count: usize) -> fmt::Result {
    let filler = f.fill();
    (0..count).try_for_each(|_| f.write_char(filler))
}

/// Counts characters.
struct Counter(usize);

impl Write for Counter {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().count();
        Ok(())
    }
}

/// Passes on only so many characters.
struct Clipped<'a> {
    out: &'a mut dyn Write,
    room: usize,
}

impl Write for Clipped<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars().take(self.room) {
            self.room -= 1;
            self.out.write_char(character)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::format;

    use crate::Shown;

    #[test]
    fn it_pads_as_a_string_does() {
        macro_rules! compare {
            ($($format:literal)*) => {$(
                assert_eq!(format!($format, Shown("K♠ 9♥")), format!($format, "K♠ 9♥"));
            )*};
        }
        compare!("{}" "{:8}" "{:>8}" "{:^8}" "{:*<9}" "{:2}" "{:.2}" "{:>6.3}" "{:.0}");
    }
}
