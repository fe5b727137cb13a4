//! Where a text is kept on every chip but AVR: in an ordinary string constant.

#[derive(Clone, Copy)]
pub(super) struct Store {
    pub(super) text: &'static str,
}

impl Store {
    pub(super) fn len(self) -> usize {
        self.text.len()
    }

    pub(super) fn byte(self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    pub(super) fn slice(self, start: usize, end: usize) -> Self {
        Self { text: self.text.get(start..end).unwrap_or("") }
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

/// The same, for `put!`, which has its own way with text that is not ASCII.
#[doc(hidden)]
#[macro_export]
macro_rules! unchecked_text {
    ($text:expr) => {
        $crate::Text::from_str($text)
    };
}
