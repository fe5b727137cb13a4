//! Blackjack against the dealer.
//!
//! Bets are made in whole dollars, and money is kept in cents. Every payout is a whole number of
//! tenths of a bet, so nothing is ever rounded.

#[cfg(feature = "serde")]
mod form;
pub(crate) mod guest;
pub(crate) mod phase;
pub(crate) mod shoe;
pub(crate) mod table;
pub(crate) mod wager;
