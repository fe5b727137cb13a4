//! The four colours.

use hal::{Text, TextEnum, text_enum};

text_enum! {
    /// A colour. Duo has the first two.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[allow(missing_docs, reason = "each is the colour of that name")]
    pub enum Colour {
        Blue => "Blue",
        Yellow => "Yellow",
        Red => "Red",
        Green => "Green",
    }
}

hal::named_by_text!(Colour);

impl Colour {
    /// All four, in the order of play.
    pub const ALL: [Self; 4] = [Self::Blue, Self::Yellow, Self::Red, Self::Green];

    /// Its name.
    pub fn name(self) -> Text {
        self.text()
    }

    /// The first letter of its name.
    #[cfg(any(feature = "ui", feature = "serde"))]
    pub(crate) fn initial(self) -> &'static str {
        &self.name().as_str()[..1]
    }

    /// The colour that plays `turns` later, when `colours` of them are in the game.
    #[inline(always)]
    pub(crate) fn later(self, turns: usize, colours: usize) -> Self {
        Self::ALL[(self as usize + turns) % colours]
    }
}
