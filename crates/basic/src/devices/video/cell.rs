//! A character with its colours.

use crate::codepage::CodePage;

/// An attribute has the foreground in its low four bits, then the background, and then this.
pub(super) const BLINK: u8 = 0x80;
const BACKGROUND_SHIFT: u8 = 4;
/// White on black.
pub(super) const PLAIN: u8 = 0x07;

/// One character on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub(crate) byte: u8,
    pub(crate) attribute: u8,
    pub(super) code_page: CodePage,
}

impl Cell {
    /// The character.
    pub fn character(self) -> char {
        self.code_page.picture(self.byte)
    }

    /// Its colour, 0 to 15, as COLOR numbers them.
    pub fn foreground(self) -> u8 {
        self.attribute % 16
    }

    /// The colour behind it, 0 to 7.
    pub fn background(self) -> u8 {
        (self.attribute & !BLINK) >> BACKGROUND_SHIFT
    }

    /// Whether it blinks.
    pub fn blinks(self) -> bool {
        self.attribute & BLINK != 0
    }
}

/// The attribute for colours. A background's brightness is dropped.
pub(super) fn attribute(foreground: u8, background: u8, blinks: bool) -> u8 {
    foreground | (background % 8) << BACKGROUND_SHIFT | if blinks { BLINK } else { 0 }
}
