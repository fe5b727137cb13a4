//! Where a text is kept on AVR: in flash.

use crate::flash;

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
        flash::read(self.start.wrapping_add(at))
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
    ($text:expr) => {
        $crate::Text::from_flash($crate::in_flash!($text.as_bytes()), const { $text.len() })
    };
}
