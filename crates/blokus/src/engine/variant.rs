//! The games of the family: their boards, colours and seats.

use hal::{TextEnum, text_enum};

use super::colour::Colour;
use super::square::{LARGEST_SIDE, Square};

pub(crate) const DUO_SIDE: u8 = 14;
/// Duo's start squares are this far in from two edges.
const DUO_START_INSET: u8 = 4;

text_enum! {
    /// Which game of the family is played.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Variant {
        /// Four players on 20 by 20.
        #[default]
        Classic => "classic",
        /// Two players with two colours each.
        TwoPlayer => "two-player",
        /// Three players, who take turns at green, which does not score.
        ThreePlayer => "three-player",
        /// Two colours on 14 by 14.
        Duo => "duo",
    }
}

hal::named_by_text!(Variant);

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The side of the board.
    pub fn size(self) -> u8 {
        if self == Self::Duo { DUO_SIDE } else { LARGEST_SIDE as u8 }
    }

    /// Whether a square is on the board.
    pub(crate) fn has_square(self, square: Square) -> bool {
        square.x.max(square.y) < self.size()
    }

    /// The colours, in the order of play.
    pub fn colours(self) -> &'static [Colour] {
        let count = if self == Self::Duo { 2 } else { 4 };
        &Colour::ALL[..count]
    }

    /// The colour that plays after another.
    #[cfg(feature = "std")]
    pub(crate) fn colour_after(self, colour: Colour) -> Colour {
        colour.later(1, self.colours().len())
    }

    /// Each colour once, in the order of play from `first`.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn colours_from(self, first: Colour) -> impl Iterator<Item = Colour> {
        let count = self.colours().len();
        (0..count).map(move |turns| first.later(turns, count))
    }

    /// How many play.
    pub fn players(self) -> u8 {
        match self {
            Self::Classic => 4,
            Self::ThreePlayer => 3,
            Self::TwoPlayer | Self::Duo => 2,
        }
    }

    /// The seat that a colour scores for.
    pub fn owner(self, colour: Colour) -> Option<u8> {
        let seat = if self == Self::TwoPlayer { colour as u8 % 2 } else { colour as u8 };
        (seat < self.players()).then_some(seat)
    }

    /// The colours whose points are a seat's.
    pub(crate) fn colours_of(self, seat: u8) -> impl Iterator<Item = Colour> {
        self.colours().iter().copied().filter(move |&colour| self.owner(colour) == Some(seat))
    }

    /// The square that a colour's first piece must cover.
    pub fn start(self, colour: Colour) -> Square {
        let last = self.size() - 1;
        if self == Self::Duo {
            return match colour {
                Colour::Blue | Colour::Red => {
                    Square { x: DUO_START_INSET, y: last - DUO_START_INSET }
                }
                Colour::Yellow | Colour::Green => {
                    Square { x: last - DUO_START_INSET, y: DUO_START_INSET }
                }
            };
        }
        match colour {
            Colour::Blue => Square { x: 0, y: last },
            Colour::Yellow => Square { x: last, y: last },
            Colour::Red => Square { x: last, y: 0 },
            Colour::Green => Square { x: 0, y: 0 },
        }
    }
}
