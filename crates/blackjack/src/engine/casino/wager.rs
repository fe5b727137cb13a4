//! A hand with money on it, and what it pays.

use core::cmp::Ordering;

use crate::engine::card::Card;
use crate::engine::hand::Hand;
use crate::engine::total::{TWENTY_ONE, Total};

/// A hand at the casino. The longest would be 21 aces.
pub(super) type CasinoHand = Hand<21>;

// What a hand gains, in tenths of its stake.
const WIN: i32 = 10;
pub(super) const PUSH: i32 = 0;
const SURRENDER: i32 = -5;
pub(super) const LOSS: i32 = -10;

/// The last choice for a hand, if one has ended its play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(super) enum Status {
    Open,
    Stood,
    Doubled,
    Surrendered,
}

/// A hand with money on it. Amounts are in cents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wager {
    pub(super) hand: CasinoHand,
    pub(super) stake: i32,
    pub(super) status: Status,
    pub(super) gain: Option<i32>,
}

impl Wager {
    pub(super) const fn new(stake: i32) -> Self {
        Self { hand: Hand::EMPTY, stake, status: Status::Open, gain: None }
    }

    /// The cards.
    pub fn hand(&self) -> &Hand<21> {
        &self.hand
    }

    /// What is riding on it.
    pub fn stake(&self) -> i32 {
        self.stake
    }

    /// Whether it was surrendered.
    pub fn surrendered(&self) -> bool {
        self.status == Status::Surrendered
    }

    /// What it won, once settled; negative for a loss.
    pub fn gain(&self) -> Option<i32> {
        self.gain
    }

    /// Whether it is short of 21, and no choice has ended its play.
    pub(super) fn is_open(&self) -> bool {
        self.status == Status::Open && self.hand.total().best() < TWENTY_ONE
    }

    /// Whether it has lost, whatever the dealer draws.
    pub(super) fn is_lost(&self) -> bool {
        self.surrendered() || self.hand.total().is_bust()
    }

    pub(super) fn receive(&mut self, card: Card) {
        self.hand.push(card);
    }

    pub(super) fn stand(&mut self) {
        self.status = Status::Stood;
    }

    pub(super) fn double(&mut self) {
        self.stake *= 2;
        self.status = Status::Doubled;
    }

    pub(super) fn surrender(&mut self) {
        self.status = Status::Surrendered;
    }

    /// What it gains against the dealer's total, in tenths of the stake, if neither has blackjack.
    pub(super) fn tenths_against(&self, dealer: Total) -> i32 {
        let total = self.hand.total();
        if self.surrendered() {
            SURRENDER
        } else if total.is_bust() {
            LOSS
        } else if dealer.is_bust() {
            WIN
        } else {
            match total.best().cmp(&dealer.best()) {
                Ordering::Greater => WIN,
                Ordering::Equal => PUSH,
                Ordering::Less => LOSS,
            }
        }
    }

    /// Records a gain of so many tenths of the stake, and returns it in cents.
    pub(super) fn settle(&mut self, tenths: i32) -> i32 {
        let gain = self.stake / 10 * tenths;
        self.gain = Some(gain);
        gain
    }
}
