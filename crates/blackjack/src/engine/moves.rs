//! Moves, and the reasons for refusing them.

use cabinet::Seat;
use hal::{Ink, Print, TextEnum, put, text_enum};

use super::card::Card;

/// A choice or a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Chance: who moves first in the duel's first round.
    First(Seat),
    /// Chance: the next card.
    Card(Card),
    /// Asks for a card.
    Hit,
    /// Takes no more.
    Stand,
    /// Doubles the bet for exactly one more card.
    Double,
    /// Makes two hands of a pair.
    Split,
    /// Gives up the hand for half the bet.
    Surrender,
    /// Takes insurance (`true`) or declines it.
    Insure(bool),
    /// Bets whole dollars on the next round.
    Bet(u32),
    /// Leaves the table for good.
    Leave,
}

text_enum! {
    /// Why a move is refused.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Refusal {
        /// The game is over.
        Over => "The game is over",
        /// The move does not belong to this stage, or to these rules.
        OutOfTurn => "It is not the time for that",
        /// The card is not in the deck.
        NoSuchCard => "That card is not in the deck",
        /// A bust hand can only stand.
        Bust => "A bust hand can only stand",
        /// The move needs a hand of two cards.
        NotTwoCards => "That needs a hand of two cards",
        /// The two cards differ in value.
        NotAPair => "Only a pair can be split",
        /// The table's options forbid it.
        HouseRules => "This table does not allow that here",
        /// The bankroll cannot cover it.
        Funds => "The bankroll cannot cover that",
        /// A bet outside the table's limits.
        Limits => "Bets are from $1 to $5000",
    }
}

impl Print for Refusal {
    fn print(&self, out: &mut dyn Ink) {
        put!(out, self.text());
    }
}

hal::display_by_print!(Refusal);
impl core::error::Error for Refusal {}
