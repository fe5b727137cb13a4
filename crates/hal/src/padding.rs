//! Widths and alignments for `Display`, without an allocator.

use core::fmt::{self, Alignment, Formatter, Write};

/// Gives what `write` writes the width, fill and alignment that a `str` would get. A precision cuts nothing.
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
    let Some(width) = f.width() else { return write(f) };
    let mut length = Counter(0);
    write(&mut length)?;
    let spare = width.saturating_sub(length.0);
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Right) => spare,
    };
    fill(f, before)?;
    write(f)?;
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
        compare!("{}" "{:8}" "{:>8}" "{:^8}" "{:*<9}" "{:2}");
    }
}
