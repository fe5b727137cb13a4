#![doc = include_str!("../README.md")]
// A function is marked `#[inline(never)]` where inlining would repeat its code in a board's flash.
#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg(feature = "std")]
extern crate std;

mod byte_table;
mod device;
#[cfg(target_arch = "avr")]
mod flash;
mod frame;
mod glyph;
#[cfg(feature = "embedded-hal")]
pub mod hd44780;
mod key;
#[cfg(feature = "embedded-hal")]
pub mod keypads;
mod names;
mod padding;
mod print;
mod text;
mod text_enum;

pub use byte_table::ByteTable;
pub use device::{Keypad, TwoLineDisplay};
pub use frame::Frame;
pub use glyph::Glyph;
pub use key::Key;
pub use names::UnknownName;
pub use padding::pad;
pub use print::{Ink, Print, Shown};
pub use text::Text;
pub use text_enum::TextEnum;
