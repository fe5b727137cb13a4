//! Twenty-one between two equals.
//!
//! The duel is what the Uno runs. A function here is marked `#[inline(never)]` where copies of it
//! in each caller would cost that board flash.

pub(crate) mod contest;
#[cfg(feature = "serde")]
mod form;
pub(crate) mod round;
