//! Characters that a game draws for itself.

/// A custom character of 5 by 8 pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    rows: [u8; 8],
    stand_in: char,
}

impl Glyph {
    /// The stand-in of a glyph that is a tile of a picture.
    pub const TILE: char = '▓';

    /// A glyph from its rows, top first, with bit 4 on the left; higher bits are ignored. A display
    /// without custom characters shows `stand_in`.
    pub const fn new(rows: [u8; 8], stand_in: char) -> Self {
        Self { rows, stand_in }
    }

    /// The rows of pixels.
    pub const fn rows(&self) -> &[u8; 8] {
        &self.rows
    }

    /// The character that it stands for.
    pub const fn stand_in(&self) -> char {
        self.stand_in
    }
}
