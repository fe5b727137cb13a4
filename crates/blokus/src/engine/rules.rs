//! The rules that a game is set up with.

use core::ops::RangeInclusive;

use cabinet::Setting;

use super::variant::Variant;

/// A variant and its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    const SETTINGS: &'static [Setting<Self>] = &[cabinet::enum_setting!(
        Self: variant as Variant,
        "rules|Rules|classic is for four; duo is for two on a small board, and is quickest"
    )];

    fn seats(&self) -> RangeInclusive<u8> {
        self.variant.players()..=self.variant.players()
    }
}
