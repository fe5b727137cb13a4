//! The rule sets, and their options.

use core::ops::RangeInclusive;

use cabinet::{Players, Setting};
use hal::text_enum;

use super::category::{Categories, Category};

text_enum! {
    /// Which game of the family is played.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum RuleSet {
        /// Thirteen boxes, no bonuses, and a turn may be given up.
        #[default]
        House => "house",
        /// Thirteen boxes, the upper bonus, the bonus for more yachts, and the forced joker.
        Yahtzee => "yahtzee",
        /// The twelve boxes of the old game.
        Classic => "classic",
    }
}

hal::named_by_text!(RuleSet);

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[Self] = <Self as hal::TextEnum>::VARIANTS;
}

/// A rule set and its options.
///
/// ```
/// use yacht::engine::{RuleSet, Rules};
///
/// assert!(Rules::default().allows_giving_up());
/// assert_eq!(Rules::from(RuleSet::Classic).rounds(), 12);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    set: RuleSet,
    full_house_sum: bool,
}

impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Self {
        Self { set, full_house_sum: false }
    }
}

impl Rules {
    /// Scores a house full house as the sum of the dice. Other rule sets ignore this.
    #[must_use]
    pub fn with_full_house_sum(self, sum: bool) -> Self {
        Self { full_house_sum: sum && self.set == RuleSet::House, ..self }
    }

    /// The rule set.
    pub fn set(&self) -> RuleSet {
        self.set
    }

    /// Whether a full house scores the sum of the dice, and not 25.
    pub fn full_house_is_sum(&self) -> bool {
        self.full_house_sum || self.set == RuleSet::Classic
    }

    /// The boxes on the sheet.
    pub fn boxes(&self) -> Categories {
        match self.set {
            RuleSet::Classic => Categories::ALL.without(Category::ThreeSame),
            RuleSet::House | RuleSet::Yahtzee => Categories::ALL,
        }
    }

    /// How many turns each player has.
    pub fn rounds(&self) -> u8 {
        match self.set {
            RuleSet::Classic => 12,
            RuleSet::House | RuleSet::Yahtzee => 13,
        }
    }

    /// Whether a turn may be given up.
    pub fn allows_giving_up(&self) -> bool {
        self.set == RuleSet::House
    }

    /// Whether there are the upper bonus, the bonus for more yachts, and the joker.
    pub fn has_bonuses(&self) -> bool {
        self.set == RuleSet::Yahtzee
    }
}

impl cabinet::Rules for Rules {
    #[cfg(not(feature = "variants"))]
    const SETTINGS: &'static [Setting<Self>] = &[];
    #[cfg(feature = "variants")]
    const SETTINGS: &'static [Setting<Self>] = &[RULE_SET, FULL_HOUSE];

    fn seats(&self) -> RangeInclusive<u8> {
        1..=Players::MOST
    }
}

#[cfg(feature = "variants")]
const RULE_SET: Setting<Rules> = {
    Setting::new(
        hal::text!(
            "rules|Rules|house lets you give up a turn, yahtzee has bonuses, classic has 12 boxes"
        ),
        cabinet::Values::Words(<RuleSet as hal::TextEnum>::TEXTS),
        |rules| rules.set as u32,
        |rules, chosen| *rules = RuleSet::ALL[chosen as usize].into(),
    )
};

#[cfg(feature = "variants")]
const FULL_HOUSE: Setting<Rules> = cabinet::setting!(
    full_house_sum,
    cabinet::Values::Words(hal::text!("25|sum")),
    "full-house|Full house|What a house full house scores: 25, or the sum of the dice"
)
.only_if(|rules| rules.set == RuleSet::House);
