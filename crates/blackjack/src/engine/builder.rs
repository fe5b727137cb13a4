//! The casino's options, set one by one with their own types.

use cabinet::{Rules as _, SetupError};

use super::house::Doubling;
use super::rules::Rules;

hal::text_enum! {
    /// What the dealer does with a soft 17.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Soft17 {
        /// Takes no card.
        #[default]
        Stand => "stand",
        /// Takes another.
        Hit => "hit",
    }
}

hal::named_by_text!(Soft17);

hal::text_enum! {
    /// What a blackjack pays.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Payout {
        /// $15 on a bet of $10.
        #[default]
        ThreeToTwo => "3:2",
        /// $12 on a bet of $10.
        SixToFive => "6:5",
    }
}

hal::named_by_text!(Payout);

/// Makes the [`Rules`] of a casino. Each method names its flag, and the value that it starts with.
///
/// ```
/// use blackjack::engine::{Payout, Rules, Soft17};
///
/// let rules = Rules::casino_builder().decks(2).soft_17(Soft17::Hit).payout(Payout::SixToFive).build()?;
/// assert_eq!(rules.house().blackjack_tenths(), 12);
///
/// let refusal = Rules::casino_builder().decks(9).build().unwrap_err();
/// assert_eq!(refusal.to_string(), "decks must be a whole number from 1 to 8");
/// # Ok::<(), blackjack::cabinet::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct CasinoBuilder(Rules);

impl Default for CasinoBuilder {
    fn default() -> Self {
        Self(Rules::casino())
    }
}

impl Rules {
    /// The casino's usual options, ready to be changed.
    pub fn casino_builder() -> CasinoBuilder {
        CasinoBuilder::default()
    }
}

impl CasinoBuilder {
    /// `decks`: how many are in the shoe, from 1 to 8. At first 6.
    pub fn decks(mut self, decks: u8) -> Self {
        self.0.house.decks = decks;
        self
    }

    /// `soft17`: what the dealer does with a soft 17. At first the dealer stands.
    pub fn soft_17(mut self, rule: Soft17) -> Self {
        self.0.house.hits_soft_17 = rule == Soft17::Hit;
        self
    }

    /// `payout`: what a blackjack pays. At first 3 to 2.
    pub fn payout(mut self, payout: Payout) -> Self {
        self.0.house.six_to_five = payout == Payout::SixToFive;
        self
    }

    /// `double`: which two cards may be doubled. At first any.
    pub fn doubling(mut self, doubling: Doubling) -> Self {
        self.0.house.doubling = doubling;
        self
    }

    /// `das`: whether a split hand may double. At first it may.
    pub fn double_after_split(mut self, is_allowed: bool) -> Self {
        self.0.house.double_after_split = is_allowed;
        self
    }

    /// `surrender`: whether a hand may be given up for half, after the peek. At first it may not.
    pub fn surrender(mut self, is_allowed: bool) -> Self {
        self.0.house.surrender = is_allowed;
        self
    }

    /// `split-hands`: the most hands that splitting can make, from 1 to 4. At first 4.
    pub fn split_hands(mut self, most: u8) -> Self {
        self.0.house.split_hands = most;
        self
    }

    /// `resplit-aces`: whether a split ace that draws an ace may split again. At first it may not.
    pub fn resplit_aces(mut self, is_allowed: bool) -> Self {
        self.0.house.resplit_aces = is_allowed;
        self
    }

    /// `hit-split-aces`: whether a split ace plays on like any split hand. At first it does not.
    pub fn hit_split_aces(mut self, is_allowed: bool) -> Self {
        self.0.house.hit_split_aces = is_allowed;
        self
    }

    /// `hole-card`: whether the dealer takes a hole card and peeks. At first the dealer does.
    pub fn hole_card(mut self, is_dealt: bool) -> Self {
        self.0.house.hole_card = is_dealt;
        self
    }

    /// `penetration`: how much of the shoe is dealt, up to 85%; 0 shuffles after each round. At first 75.
    pub fn penetration(mut self, percent: u32) -> Self {
        self.0.penetration = percent;
        self
    }

    /// `bank`: what each player starts with, from $1 to $1,000,000. At first $1,000.
    pub fn bank(mut self, dollars: u32) -> Self {
        self.0.bank = dollars;
        self
    }

    /// `rounds`: how many are played, up to 100,000. At first 0, which is no limit.
    pub fn rounds(mut self, limit: u32) -> Self {
        self.0.round_limit = limit;
        self
    }

    /// The rules.
    ///
    /// # Errors
    ///
    /// If a number is out of its range.
    pub fn build(self) -> Result<Rules, SetupError> {
        self.0.checked()
    }
}
