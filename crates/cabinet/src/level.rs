//! The strengths of computer players.

use hal::{Text, TextEnum, text_enum};

text_enum! {
    /// How well a computer plays. A game offers some of these.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Level {
        /// A child can beat it.
        Beginner => "beginner",
        /// A newcomer can beat it.
        Easy => "easy",
        /// Sensible, and small enough for any board.
        Normal => "normal",
        /// Strong.
        Hard => "hard",
        /// The best that the game has.
        Expert => "expert",
    }
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name, as flags spell it.
    pub fn name(self) -> Text {
        self.text()
    }

    /// The level of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::from_text(name)
    }
}

hal::named_by_text!(Level);
#[cfg(feature = "serde")]
crate::serde_by_text!(Level);
