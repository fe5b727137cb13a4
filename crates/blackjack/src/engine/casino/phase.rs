//! The stages of a round.

use cabinet::{Seat, Turn};

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Phase {
    /// This seat is to bet.
    Betting(Seat),
    /// The first cards are going out.
    Dealing,
    /// This seat is offered insurance.
    Insuring(Seat),
    /// This hand of this seat is to choose.
    Playing(Seat, u8),
    /// This hand of this seat is due a card.
    Drawing(Seat, u8),
    /// The dealer is due a card.
    Dealer,
    /// The sitting has ended.
    Over,
}

impl Phase {
    pub(super) fn turn(self) -> Turn {
        match self {
            Self::Betting(seat) | Self::Insuring(seat) | Self::Playing(seat, _) => Turn::Seat(seat),
            Self::Dealing | Self::Drawing(..) | Self::Dealer => Turn::Chance,
            Self::Over => Turn::Over,
        }
    }

    /// Whether the dealer's hole card is on show, as it is from the dealer's turn to the next deal.
    pub(crate) fn shows_hole_card(self) -> bool {
        matches!(self, Self::Dealer | Self::Betting(_) | Self::Over)
    }
}
