#[cfg(feature = "variants")]
use super::casino::{bet::Bet, orders::Order};

/// A choice or a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Chance: how the dice land.
    Dice([u8; 2]),
    /// Calls for the dice. At the casino they are thrown once every seat has called.
    Roll,
    /// Changes the duel's stake, before a round.
    Stake(u32),
    /// Adds dollars to a bet.
    #[cfg(feature = "variants")]
    Bet(Bet, u32),
    /// Takes a bet back.
    #[cfg(feature = "variants")]
    TakeDown(Bet),
    /// Turns a bet on (`true`) or off.
    #[cfg(feature = "variants")]
    Switch(Bet, bool),
    /// Makes again the bets that last came off the table.
    #[cfg(feature = "variants")]
    Repeat,
    /// Leaves the table for good.
    #[cfg(feature = "variants")]
    Leave,
    /// Adds dollars to a bet that is on the table, even the pass line while a point is on.
    #[cfg(feature = "variants")]
    Raise(Bet, u32),
    /// Takes dollars off a bet.
    #[cfg(feature = "variants")]
    Reduce(Bet, u32),
    /// Gives a standing order, which is carried out at each call for the dice.
    #[cfg(feature = "variants")]
    Always(Order),
    /// Stops the standing order for a spot, or with `None`, every one.
    #[cfg(feature = "variants")]
    Stop(Option<Bet>),
}
