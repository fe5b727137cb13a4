//! The rules of twenty-one.
//!
//! [`Blackjack`] is the game. It takes every choice and every card as a [`Move`], so it holds no
//! deck order and no random numbers.

#[cfg(feature = "variants")]
mod builder;
pub(crate) mod card;
#[cfg(feature = "variants")]
pub(crate) mod casino;
pub(crate) mod counts;
pub(crate) mod duel;
#[cfg(feature = "serde")]
mod form;
pub(crate) mod game;
pub(crate) mod hand;
pub(crate) mod house;
pub(crate) mod moves;
mod notation;
pub(crate) mod rules;
pub(crate) mod total;

#[cfg(feature = "variants")]
pub use self::builder::{CasinoBuilder, Payout, Soft17};
pub use self::card::{Card, NotACard};
#[cfg(feature = "variants")]
pub use self::casino::{guest::Guest, phase::Phase, table::Casino, wager::Wager};
pub use self::counts::Counts;
pub use self::duel::{contest::Duel, round::Round};
pub use self::game::Blackjack;
pub use self::hand::{Hand, NotAHand};
#[cfg(feature = "variants")]
pub use self::house::Doubling;
pub use self::house::House;
pub use self::moves::{Move, Refusal};
pub use self::rules::Rules;
pub use self::total::Total;
