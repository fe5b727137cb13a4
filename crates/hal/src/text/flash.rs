//! Where a text is kept on AVR: in flash, which an ordinary pointer cannot read.

#![allow(unsafe_code, reason = "only the lpm instruction reads flash")]

#[derive(Clone, Copy)]
pub(super) struct Store {
    /// An address in flash.
    pub(super) start: *const u8,
    pub(super) len: usize,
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

/// Makes a [`Text`](crate::Text) of an ASCII string constant.
#[macro_export]
macro_rules! text {
    ($text:expr) => {
        $crate::unchecked_text!($text)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! unchecked_text {
    ($text:expr) => {{
        #[allow(unsafe_code)]
        #[unsafe(link_section = ".progmem.data")]
        static BYTES: [u8; $text.len()] = *$text.as_bytes().first_chunk().unwrap();
        $crate::Text::from_flash((&raw const BYTES).cast(), const { $text.len() })
    }};
}
