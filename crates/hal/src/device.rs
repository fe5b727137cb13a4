//! The traits that a display and a keypad implement.

use crate::frame::Frame;
use crate::key::Key;

/// Something that can show a [`Frame`].
pub trait TwoLineDisplay {
    /// What can go wrong; `Infallible` if nothing can.
    type Error;

    /// Replaces what is on show.
    ///
    /// # Errors
    ///
    /// If the device fails.
    fn show(&mut self, frame: &Frame) -> Result<(), Self::Error>;

    /// How many characters fit in a row, from 16 to 40.
    fn columns(&self) -> u8 {
        Frame::MIN_COLUMNS
    }
}

/// A source of key presses.
pub trait Keypad {
    /// What can go wrong; `Infallible` if nothing can.
    type Error;

    /// The next key pressed, if any. `elapsed_ms` is the time since the last call.
    ///
    /// # Errors
    ///
    /// If the device fails.
    fn poll(&mut self, elapsed_ms: u16) -> Result<Option<Key>, Self::Error>;
}

impl<T: TwoLineDisplay + ?Sized> TwoLineDisplay for &mut T {
    type Error = T::Error;

    fn show(&mut self, frame: &Frame) -> Result<(), Self::Error> {
        T::show(self, frame)
    }

    fn columns(&self) -> u8 {
        T::columns(self)
    }
}

impl<T: Keypad + ?Sized> Keypad for &mut T {
    type Error = T::Error;

    fn poll(&mut self, elapsed_ms: u16) -> Result<Option<Key>, Self::Error> {
        T::poll(self, elapsed_ms)
    }
}
