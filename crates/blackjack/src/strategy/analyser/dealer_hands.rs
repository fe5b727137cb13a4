//! Every hand that the dealer draws to, linked by the cards that lead from one to the next.
//!
//! What is still to come depends on which cards the dealer holds, and not on their order or on
//! which was the up card. So the 50,000 ways to play out pass through only some 600 hands. None of
//! this depends on the shoe, so it is built once.

use std::array::from_fn;
use std::collections::HashMap;
use std::sync::OnceLock;

use crate::engine::counts::{CARD_VALUES, Counts, NO_CARDS, value_at};
use crate::engine::house::House;
use crate::engine::total::{DEALER_STANDS_ON, TWENTY_ONE, Total};

/// The dealer draws to no hand of more cards than this.
pub(super) const MOST_CARDS: usize = 12;

/// All the player's totals below 17 fare alike, so there are six classes of total.
pub(super) const CLASSES: usize = (TWENTY_ONE - DEALER_STANDS_ON) as usize + 2;

pub(super) fn class_of(total: u8) -> usize {
    total.saturating_sub(DEALER_STANDS_ON - 1).into()
}

/// What the player gains if each card comes next, by class. A card that does not end the dealer's
/// hand has 0, and so has a blackjack, which is counted apart.
pub(super) type Payoffs = [[i8; CARD_VALUES]; CLASSES];

/// A hand that the dealer must draw to.
pub(super) struct DealerHand {
    cards: Counts,
    total: Total,
    pub(super) size: u8,
    /// Where its payoffs are in [`DealerHands::payoffs`].
    pub(super) payoffs_place: u8,
    /// The sum of those payoffs over the cards that it holds, which are no longer in the shoe.
    pub(super) payoff_of_held: [i8; CLASSES],
    pub(super) draws: Vec<Draw>,
}

/// A card after which the dealer must draw again.
pub(super) struct Draw {
    pub(super) card: u8,
    /// How many of that card the hand already has.
    pub(super) held: u8,
    /// The place of the hand that it makes.
    pub(super) next: u16,
}

pub(super) struct DealerHands {
    /// The first ten are the up cards alone. A hand comes before every hand that a card makes of it.
    pub(super) hands: Vec<DealerHand>,
    /// Hands of the same total share theirs.
    pub(super) payoffs: Vec<Payoffs>,
}

impl DealerHands {
    /// The hands of a dealer who plays by these rules.
    pub(super) fn under(house: &House) -> &'static Self {
        static HITTING_SOFT_17: OnceLock<DealerHands> = OnceLock::new();
        static STANDING_ON_SOFT_17: OnceLock<DealerHands> = OnceLock::new();
        let hands = if house.hits_soft_17 { &HITTING_SOFT_17 } else { &STANDING_ON_SOFT_17 };
        hands.get_or_init(|| Self::new(house))
    }

    fn new(house: &House) -> Self {
        let empty = DealerHand::new(NO_CARDS, 0, Total::default());
        let hands = (0..CARD_VALUES).map(|up| empty.with(up)).collect();
        let mut dealer = Self { hands, payoffs: Vec::new() };
        dealer.link_hands(house);
        dealer.share_payoffs(house);
        dealer
    }

    /// Lists the hands that the up cards lead to, breadth first.
    fn link_hands(&mut self, house: &House) {
        let mut places = HashMap::new();
        let mut place = 0;
        while place < self.hands.len() {
            for card in 0..CARD_VALUES {
                let larger = self.hands[place].with(card);
                if house.dealer_hits(larger.total) {
                    let next = *places.entry(larger.cards).or_insert_with(|| {
                        self.hands.push(larger);
                        self.hands.len() as u16 - 1
                    });
                    let hand = &mut self.hands[place];
                    hand.draws.push(Draw { card: card as u8, held: hand.cards[card], next });
                }
            }
            place += 1;
        }
    }

    fn share_payoffs(&mut self, house: &House) {
        let mut places = HashMap::new();
        for hand in &mut self.hands {
            let could_be_blackjack = hand.size == 1;
            hand.payoffs_place =
                *places.entry((hand.total, could_be_blackjack)).or_insert_with(|| {
                    self.payoffs.push(from_fn(|class| {
                        from_fn(|card| hand.with(card).payoff(house, class))
                    }));
                    self.payoffs.len() as u8 - 1
                });
            hand.payoff_of_held = self.payoffs[usize::from(hand.payoffs_place)].map(|by_card| {
                by_card.iter().zip(hand.cards).map(|(payoff, held)| payoff * held as i8).sum()
            });
        }
    }
}

impl DealerHand {
    fn new(cards: Counts, size: u8, total: Total) -> Self {
        Self { cards, total, size, payoffs_place: 0, payoff_of_held: [0; _], draws: Vec::new() }
    }

    fn with(&self, card: usize) -> Self {
        let mut cards = self.cards;
        cards[card] += 1;
        Self::new(cards, self.size + 1, self.total.with(value_at(card)))
    }

    /// What a class of total gains against this: see [`Payoffs`].
    fn payoff(&self, house: &House, class: usize) -> i8 {
        let is_blackjack = self.size == 2 && self.total.best() == TWENTY_ONE;
        if is_blackjack || house.dealer_hits(self.total) {
            0
        } else if self.total.is_bust() {
            1
        } else {
            class.cmp(&class_of(self.total.best())) as i8
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_hand_is_as_long_as_the_tables_allow() {
        let sizes = [false, true].map(|hits_soft_17| {
            let house = House { hits_soft_17, ..House::default() };
            DealerHands::under(&house).hands.iter().map(|hand| usize::from(hand.size)).max()
        });
        assert_eq!(sizes.into_iter().max(), Some(Some(MOST_CARDS)));
    }
}
