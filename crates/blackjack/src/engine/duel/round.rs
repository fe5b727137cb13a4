//! One round of a duel: two hands, and who has finished drawing.

use core::cmp::Ordering;

use cabinet::{Players, Seat};
use hal::{Ink, put, text};

use crate::engine::card::Card;
use crate::engine::hand::Hand;

/// The most cards that a hand may hold.
pub(crate) const MOST_CARDS: usize = 5;
/// How many cards each seat gets before anyone chooses.
pub(crate) const OPENING_CARDS: u8 = 2;

/// The other seat of a duel.
pub(crate) fn rival(seat: Seat) -> Seat {
    seat ^ 1
}

/// A seat as an index into a pair. Any number gives a valid one, so nothing can panic.
pub(super) fn seat_index(seat: Seat) -> usize {
    usize::from(seat % 2)
}

/// One round of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    first: Seat,
    done: [bool; 2],
    hands: [Hand<MOST_CARDS>; 2],
}

impl Round {
    pub(super) fn led_by(first: Seat) -> Self {
        Self { first, done: [false; 2], hands: [Hand::EMPTY; 2] }
    }

    /// Who moves first.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// A seat's cards. The first is the one that may be face down.
    pub fn hand(&self, seat: Seat) -> &Hand<5> {
        &self.hands[seat_index(seat)]
    }

    /// Whether a seat is known to have finished drawing.
    pub fn is_done(&self, seat: Seat) -> bool {
        self.done[seat_index(seat)]
    }

    /// Whether the cards have been shown.
    pub fn is_over(&self) -> bool {
        self.done == [true; 2]
    }

    /// Who won; `None` for a draw, or before the showdown.
    #[inline(never)]
    pub fn winner(&self) -> Option<Seat> {
        if !self.is_over() {
            return None;
        }
        match self.hand(0).total().strength().cmp(&self.hand(1).total().strength()) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    /// How many cards the two hands hold.
    pub(crate) fn cards_dealt(&self) -> u8 {
        self.hand(0).size() + self.hand(1).size()
    }

    /// Whether the opening cards are still going out.
    pub(crate) fn is_dealing(&self) -> bool {
        self.cards_dealt() < 2 * OPENING_CARDS
    }

    pub(super) fn holds(&self, card: Card) -> bool {
        self.hands.iter().any(|hand| hand.cards().contains(&card))
    }

    pub(super) fn hand_mut(&mut self, seat: Seat) -> &mut Hand<MOST_CARDS> {
        &mut self.hands[seat_index(seat)]
    }

    /// Ends a seat's drawing.
    pub(super) fn finish(&mut self, seat: Seat) {
        self.done[seat_index(seat)] = true;
    }

    /// Writes three lines, for the scores and for a review: how the round went, and each hand.
    pub(crate) fn write_summary(&self, number: u8, players: &Players, out: &mut dyn Ink) {
        put!(out, "Round ", number, ": ");
        match self.winner() {
            Some(winner) => put!(out, players.name(winner).does(text!("win"))),
            None if self.is_over() => put!(out, "a draw"),
            None => put!(out, "in play"),
        }
        out.put('\n');
        for seat in 0..2 {
            let hand = self.hand(seat);
            put!(out, players.name(seat), ": ", hand);
            if !hand.is_concealed() {
                out.put('\t');
                if hand.total().is_bust() {
                    put!(out, "bust ");
                }
                put!(out, hand.total().best());
            }
            out.put('\n');
        }
    }
}
