use core::ops::RangeInclusive;

use cabinet::Setting;

use super::{Colour, Square};

/// Which game of the family is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Four players on 20 by 20.
    #[default]
    Classic,
    /// Two players with two colours each.
    TwoPlayer,
    /// Three players, who take turns at green, which does not score.
    ThreePlayer,
    /// Two colours on 14 by 14.
    Duo,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::Classic, Self::TwoPlayer, Self::ThreePlayer, Self::Duo];

    /// The side of the board.
    pub fn size(self) -> u8 {
        if self == Self::Duo { 14 } else { 20 }
    }

    /// The colours, in the order of play.
    pub fn colours(self) -> &'static [Colour] {
        &Colour::ALL[..if self == Self::Duo { 2 } else { 4 }]
    }

    /// How many play.
    pub fn players(self) -> u8 {
        [4, 2, 3, 2][self as usize]
    }

    /// The seat that a colour scores for.
    pub fn owner(self, colour: Colour) -> Option<u8> {
        match self {
            Self::TwoPlayer => Some(colour as u8 % 2),
            _ => Some(colour as u8).filter(|&seat| seat < self.players()),
        }
    }

    /// The colours whose points are a seat's.
    pub(crate) fn colours_of(self, seat: u8) -> impl Iterator<Item = Colour> {
        self.colours().iter().copied().filter(move |&colour| self.owner(colour) == Some(seat))
    }

    /// The square that a colour's first piece must cover.
    pub fn start(self, colour: Colour) -> Square {
        let starts = if self == Self::Duo {
            [(4, 9), (9, 4), (4, 9), (9, 4)]
        } else {
            [(0, 19), (19, 19), (19, 0), (0, 0)]
        };
        let (x, y) = starts[colour as usize];
        Square { x, y }
    }
}

/// A variant and its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    variant: Variant,
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        Self { variant }
    }
}

impl Rules {
    /// The variant.
    pub fn variant(&self) -> Variant {
        self.variant
    }
}

impl cabinet::Rules for Rules {
    #[cfg(not(feature = "variants"))]
    const SETTINGS: &'static [Setting<Self>] = &[];
    #[cfg(feature = "variants")]
    const SETTINGS: &'static [Setting<Self>] = &[Setting::new(
        hal::text!(
            "rules|Rules|classic is for four; duo is for two on a small board, and is quickest"
        ),
        cabinet::Values::Words(hal::text!("classic|two-player|three-player|duo")),
        |rules| rules.variant as u32,
        |rules, at| rules.variant = Variant::ALL[at as usize],
    )];

    fn seats(&self) -> RangeInclusive<u8> {
        self.variant.players()..=self.variant.players()
    }
}
