//! The shoe. It has no order: each card is drawn when it is dealt.

use crate::engine::card::{CARDS_IN_A_DECK, Card};
use crate::engine::moves::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shoe {
    /// How many are left of each card of the deck.
    pub(super) copies: [u8; CARDS_IN_A_DECK as usize],
}

impl Shoe {
    pub(super) fn full(decks: u8) -> Self {
        Self { copies: [decks; _] }
    }

    pub(super) fn copies(&self, card: Card) -> u8 {
        self.copies.get(card.place_in_deck()).copied().unwrap_or(0)
    }

    pub(super) fn size(&self) -> u16 {
        self.copies.iter().map(|&copies| u16::from(copies)).sum()
    }

    pub(super) fn take(&mut self, card: Card) -> Result<(), Refusal> {
        let copies = self.copies.get_mut(card.place_in_deck()).ok_or(Refusal::NoSuchCard)?;
        *copies = copies.checked_sub(1).ok_or(Refusal::NoSuchCard)?;
        Ok(())
    }

    /// Returns a card to the shoe, unless it is face down.
    pub(super) fn put_back(&mut self, card: Card) {
        if let Some(copies) = self.copies.get_mut(card.place_in_deck()) {
            *copies += 1;
        }
    }

    /// The Hi-Lo running count. A full shoe's tags add up to 0, so the count of the cards that
    /// have gone is the opposite of the count of those that are left.
    pub(super) fn hi_lo(&self) -> i32 {
        let left: i32 =
            Card::deck().map(|card| hi_lo_tag(card) * i32::from(self.copies(card))).sum();
        -left
    }
}

/// What a card adds to the Hi-Lo count.
pub(crate) fn hi_lo_tag(card: Card) -> i32 {
    match card.value() {
        2..=6 => 1,
        7..=9 => 0,
        _ => -1,
    }
}
