//! Constant strings that stay in flash. AVR has separate address spaces, and an ordinary `&str`
//! is copied into its 2 KB of RAM at start-up: one help screen would fill it.

/// A constant ASCII string, made by [`text!`](crate::text).
#[derive(Clone, Copy)]
pub struct Text(store::Store);

impl Text {
    /// The characters, as bytes.
    pub fn bytes(self) -> impl Iterator<Item = u8> {
        (0..self.0.len()).map(move |at| self.0.byte(at))
    }

    /// How many parts a list written `one|two|three` has.
    pub fn parts(self) -> usize {
        1 + self.bytes().filter(|&byte| byte == b'|').count()
    }

    /// One part of a list written `one|two|three`, or nothing past its end. A list costs no RAM,
    /// where an array of `Text` would.
    #[must_use]
    #[inline(never)]
    pub fn part(self, mut index: u8) -> Self {
        let mut start = 0;
        for (at, byte) in self.bytes().enumerate() {
            if byte == b'|' {
                if index == 0 {
                    return Self(self.0.slice(start, at));
                }
                index -= 1;
                start = at + 1;
            }
        }
        let end = self.0.len();
        Self(self.0.slice(if index == 0 { start } else { end }, end))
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

impl core::fmt::Display for Text {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        crate::Shown(self).fmt(f)
    }
}

impl core::fmt::Debug for Text {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "\"{self}\"")
    }
}

#[cfg(not(target_arch = "avr"))]
mod store {
    #[derive(Clone, Copy)]
    pub(super) struct Store(&'static str);

    impl Store {
        pub(super) fn len(self) -> usize {
            self.0.len()
        }

        pub(super) fn byte(self, at: usize) -> u8 {
            self.0.as_bytes().get(at).copied().unwrap_or(0)
        }

        pub(super) fn slice(self, start: usize, end: usize) -> Self {
            Self(self.0.get(start..end).unwrap_or(""))
        }
    }

    impl super::Text {
        #[doc(hidden)]
        pub const fn from_str(text: &'static str) -> Self {
            Self(Store(text))
        }

        /// The text as a string. AVR lacks this, as a `&str` cannot point into its flash.
        pub const fn as_str(self) -> &'static str {
            self.0.0
        }
    }

    /// Makes a [`Text`](crate::Text) of an ASCII string constant.
    #[macro_export]
    macro_rules! text {
        ($text:expr) => {
            const {
                assert!($text.is_ascii());
                $crate::Text::from_str($text)
            }
        };
    }
}

#[cfg(target_arch = "avr")]
#[allow(unsafe_code, reason = "only the lpm instruction reads flash")]
mod store {
    #[derive(Clone, Copy)]
    pub(super) struct Store {
        start: *const u8,
        len: usize,
    }

    impl Store {
        pub(super) fn len(self) -> usize {
            self.len
        }

        pub(super) fn byte(self, at: usize) -> u8 {
            let byte;
            // SAFETY: `lpm` reads flash, where every address is readable and none has an effect.
            unsafe {
                core::arch::asm!(
                    "lpm {}, Z",
                    out(reg) byte,
                    in("Z") self.start.wrapping_add(at),
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
            byte
        }

        pub(super) fn slice(self, start: usize, end: usize) -> Self {
            Self { start: self.start.wrapping_add(start), len: end - start }
        }
    }

    impl super::Text {
        #[doc(hidden)]
        pub const fn from_flash(start: *const u8, len: usize) -> Self {
            Self(Store { start, len })
        }
    }

    /// Makes a [`Text`](crate::Text) of an ASCII string constant.
    #[macro_export]
    macro_rules! text {
        ($text:expr) => {{
            #[allow(unsafe_code)]
            #[unsafe(link_section = ".progmem.data")]
            static BYTES: [u8; $text.len()] = *$text.as_bytes().first_chunk().unwrap();
            $crate::Text::from_flash((&raw const BYTES).cast(), const { $text.len() })
        }};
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
