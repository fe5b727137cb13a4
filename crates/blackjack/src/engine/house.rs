//! A casino's house rules.

use super::counts::{Counts, ONE_DECK};
use super::total::{DEALER_STANDS_ON, Total};

#[cfg(feature = "variants")]
hal::text_enum! {
    /// The hands of two cards that may be doubled.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Doubling {
        /// All of them.
        #[default]
        Any => "any",
        /// A hard 9, 10 or 11.
        HardNineToEleven => "9-11",
        /// A hard 10 or 11.
        HardTenOrEleven => "10-11",
    }
}

#[cfg(feature = "variants")]
hal::named_by_text!(Doubling);

/// The options of a casino table that bear on the odds. They come from
/// [`Rules::house`](crate::engine::Rules::house).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub(crate) decks: u8,
    pub(crate) hits_soft_17: bool,
    pub(crate) double_after_split: bool,
    pub(crate) surrender: bool,
    /// The most hands that one seat can split into.
    pub(crate) split_hands: u8,
    /// Whether a blackjack pays 6 to 5, in place of 3 to 2.
    pub(crate) six_to_five: bool,
    /// Whether the dealer is dealt a second card face down, and peeks at it. If not, that card
    /// comes after every hand is played, and a blackjack takes doubled and split bets too.
    #[cfg(feature = "variants")]
    pub(crate) hole_card: bool,
    #[cfg(feature = "variants")]
    pub(crate) doubling: Doubling,
    #[cfg(feature = "variants")]
    pub(crate) resplit_aces: bool,
    /// Whether a split ace is played as any other split hand is, and not left with one card.
    #[cfg(feature = "variants")]
    pub(crate) hit_split_aces: bool,
}

impl Default for House {
    fn default() -> Self {
        Self {
            decks: 6,
            hits_soft_17: false,
            double_after_split: true,
            surrender: false,
            split_hands: 4,
            six_to_five: false,
            #[cfg(feature = "variants")]
            hole_card: true,
            #[cfg(feature = "variants")]
            doubling: Doubling::Any,
            #[cfg(feature = "variants")]
            resplit_aces: false,
            #[cfg(feature = "variants")]
            hit_split_aces: false,
        }
    }
}

impl House {
    /// The cards of a full shoe.
    pub fn shoe(&self) -> Counts {
        ONE_DECK.map(|copies| copies * self.decks)
    }

    /// Whether the dealer draws to `total`.
    pub fn dealer_hits(&self, total: Total) -> bool {
        let is_soft_17 = total.is_soft() && total.best() == DEALER_STANDS_ON;
        total.is_below_17() || (is_soft_17 && self.hits_soft_17)
    }

    /// What a blackjack wins, in tenths of the bet.
    pub fn blackjack_tenths(&self) -> i32 {
        if self.six_to_five { 12 } else { 15 }
    }

    /// Whether two cards that make `total` may be doubled.
    #[cfg(feature = "variants")]
    pub(crate) fn allows_doubling(&self, total: Total) -> bool {
        // Two cards with an ace make at least 12, so these ranges hold only hard totals.
        match self.doubling {
            Doubling::Any => true,
            Doubling::HardNineToEleven => (9..=11).contains(&total.best()),
            Doubling::HardTenOrEleven => (10..=11).contains(&total.best()),
        }
    }

    /// The most hands that a pair of this value can be split into.
    #[cfg(feature = "variants")]
    pub(crate) fn most_hands(&self, value: u8) -> u8 {
        let may_split_again = value != super::card::ACE || self.resplit_aces;
        if may_split_again { self.split_hands } else { self.split_hands.min(2) }
    }

    /// Whether a hand split from a pair of this value may take more than its second card.
    #[cfg(feature = "variants")]
    pub(crate) fn allows_drawing_after_splitting(&self, value: u8) -> bool {
        value != super::card::ACE || self.hit_split_aces
    }
}
