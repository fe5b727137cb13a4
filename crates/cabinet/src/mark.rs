//! What a record notes about how its game was played.

use hal::{Text, TextEnum, text_enum};

text_enum! {
    /// Something unusual in how a game was played. It stays with the game through any undo, and is kept in its save.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Mark {
        /// A player asked for a hint.
        Hinted => "hinted",
        /// The game goes on from a position of one that had been played before.
        Retried => "retried",
        /// The rolls or cards came from outside, and not all from the seed.
        OutsideDice => "outside-dice",
    }
}

impl Mark {
    /// Its name, as a save spells it.
    pub fn name(self) -> Text {
        self.text()
    }
}

hal::named_by_text!(Mark);
