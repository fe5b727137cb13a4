//! A hand of cards, kept without an allocator.

use core::fmt;
use core::str::FromStr;

use hal::{Ink, Print};

use super::card::{Card, NotACard};
use super::total::Total;

/// Up to `N` cards. It prints as `K♠ 9♥`, and is read from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand<const N: usize> {
    count: u8,
    cards: [Card; N],
}

impl<const N: usize> Hand<N> {
    pub(super) const EMPTY: Self = Self { count: 0, cards: [Card::FACE_DOWN; N] };

    /// The cards, in the order dealt.
    pub fn cards(&self) -> &[Card] {
        self.cards.get(..usize::from(self.count)).unwrap_or_default()
    }

    /// What the cards that can be seen count.
    // One copy of the loop saves the Uno flash.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn total(&self) -> Total {
        Total::of(self.cards())
    }

    /// Whether a card of it is face down.
    pub fn is_concealed(&self) -> bool {
        self.cards().contains(&Card::FACE_DOWN)
    }

    /// How many cards it has.
    pub(crate) fn size(&self) -> u8 {
        self.count
    }

    /// How many more cards it can take.
    pub(crate) fn room(&self) -> u8 {
        N as u8 - self.count
    }

    /// The value of each card.
    #[cfg(feature = "std")]
    pub(crate) fn values(&self) -> Vec<u8> {
        self.cards().iter().map(|card| card.value()).collect()
    }

    /// Whether it is 21 in two cards.
    #[cfg(feature = "variants")]
    pub(super) fn is_natural(&self) -> bool {
        self.count == 2 && self.total().best() == super::total::TWENTY_ONE
    }

    /// Adds a card, unless the hand is full.
    pub(super) fn push(&mut self, card: Card) {
        if let Some(place) = self.cards.get_mut(usize::from(self.count)) {
            *place = card;
            self.count += 1;
        }
    }

    /// Turns a card face down, and returns what it was.
    pub(super) fn conceal(&mut self, index: usize) -> Card {
        match self.cards.get_mut(index) {
            Some(card) => core::mem::replace(card, Card::FACE_DOWN),
            None => Card::FACE_DOWN,
        }
    }
}

impl<const N: usize> Print for Hand<N> {
    fn print(&self, out: &mut dyn Ink) {
        for (index, card) in self.cards().iter().enumerate() {
            if index > 0 {
                out.put(' ');
            }
            card.print(out);
        }
    }
}

impl<const N: usize> fmt::Display for Hand<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        hal::Shown(self).fmt(f)
    }
}

impl<const N: usize> FromStr for Hand<N> {
    type Err = NotAHand;

    fn from_str(text: &str) -> Result<Self, NotAHand> {
        let mut hand = Self::EMPTY;
        for word in text.split_whitespace() {
            if hand.room() == 0 {
                return Err(NotAHand::TooLong);
            }
            hand.push(word.parse().map_err(NotAHand::Card)?);
        }
        Ok(hand)
    }
}

/// Why text is not a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NotAHand {
    /// A word of it is not a card.
    #[error("a word of the hand is not a card")]
    Card(#[source] NotACard),
    /// It has more cards than the hand can hold.
    #[error("the hand has too many cards")]
    TooLong,
}
