//! Constant tables that stay in flash, as a [`Text`](crate::Text) does.

/// A constant array of bytes, made by [`byte_table!`](crate::byte_table). On AVR it takes no RAM.
///
/// ```
/// const SQUARES: hal::ByteTable = hal::byte_table!([0, 1, 4, 9]);
/// assert_eq!(SQUARES.get(3), Some(9));
/// assert_eq!(SQUARES.get(4), None);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ByteTable {
    #[cfg(not(target_arch = "avr"))]
    bytes: &'static [u8],
    /// An address in flash.
    #[cfg(target_arch = "avr")]
    start: *const u8,
    #[cfg(target_arch = "avr")]
    len: usize,
}

#[cfg(not(target_arch = "avr"))]
impl ByteTable {
    #[doc(hidden)]
    pub const fn from_slice(bytes: &'static [u8]) -> Self {
        Self { bytes }
    }

    /// One byte; `None` past the end.
    #[inline]
    pub fn get(self, index: usize) -> Option<u8> {
        self.bytes.get(index).copied()
    }
}

#[cfg(target_arch = "avr")]
impl ByteTable {
    #[doc(hidden)]
    pub const fn from_flash(start: *const u8, len: usize) -> Self {
        Self { start, len }
    }

    /// One byte; `None` past the end.
    #[inline]
    pub fn get(self, index: usize) -> Option<u8> {
        (index < self.len).then(|| crate::flash::read(self.start.wrapping_add(index)))
    }
}

/// Makes a [`ByteTable`] of a constant array of bytes.
#[cfg(not(target_arch = "avr"))]
#[macro_export]
macro_rules! byte_table {
    ($bytes:expr) => {
        $crate::ByteTable::from_slice(&const { $bytes })
    };
}

/// Makes a [`ByteTable`] of a constant array of bytes.
#[cfg(target_arch = "avr")]
#[macro_export]
macro_rules! byte_table {
    ($bytes:expr) => {
        $crate::ByteTable::from_flash($crate::in_flash!($bytes), const { $bytes.len() })
    };
}
