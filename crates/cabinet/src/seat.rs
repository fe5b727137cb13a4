//! Places at the table, and whose turn it is.

/// A place at the table, counted from 0.
pub type Seat = u8;

/// Who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Turn {
    /// A player.
    Seat(Seat),
    /// The dice or the deck: see [`Game::chance`](crate::Game::chance).
    Chance,
    /// Nobody.
    Over,
}
