#[cfg(feature = "variants")]
use cabinet::Money;
use hal::{Ink, Print, put};

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is over.
    Over,
    /// A choice when the dice are due, dice when a choice is, or a move of the other rule set.
    OutOfTurn,
    /// A face outside 1 to 6.
    ImpossibleDice,
    /// The stake changes only between rounds.
    MidRound,
    /// The stake must be from 1 to this.
    Stake(u32),
    /// The casino's reason.
    #[cfg(feature = "variants")]
    Table(super::casino::Objection),
}

impl Print for Refusal {
    fn print(&self, out: &mut dyn Ink) {
        match *self {
            Self::Over => put!(out, "The game is over"),
            Self::OutOfTurn => put!(out, "That is not a move here"),
            Self::ImpossibleDice => put!(out, "Those dice are impossible"),
            Self::MidRound => put!(out, "The stake changes only between rounds"),
            Self::Stake(most) => put!(out, "The stake must be from $1 to $", most),
            #[cfg(feature = "variants")]
            Self::Table(objection) => put!(out, objection),
        }
    }
}

#[cfg(feature = "variants")]
impl Print for super::casino::Objection {
    fn print(&self, out: &mut dyn Ink) {
        let dollars = |amount: u32| Money::dollars(amount as i32);
        match *self {
            Self::NoSuchBet => put!(out, "There is no such bet"),
            Self::ComeOutOnly => {
                put!(out, "That bet is made on the come-out. Come and Don't come are open now")
            }
            Self::NeedsPoint => put!(out, "That bet needs a point to be on"),
            Self::NeedsFlatBet => {
                put!(out, "Odds go behind a line or come bet that has its number")
            }
            Self::OnlyByTravel => put!(out, "A Don't come bet gets there by itself. Try a lay"),
            Self::TooLate => put!(out, "That bet is made before the shooter has begun on it"),
            Self::Minimum(least) => put!(out, "That bet takes at least ", dollars(least)),
            Self::Maximum(0) => put!(out, "This table takes no odds"),
            Self::Maximum(most) => put!(out, "That bet takes at most ", dollars(most)),
            Self::Multiple(unit) => {
                put!(out, "That bet is split in parts, so make it a multiple of ", dollars(unit))
            }
            Self::Funds(cost) => {
                put!(out, "That costs ", dollars(cost), ", more than the bankroll")
            }
            Self::NothingThere => put!(out, "There is no bet there"),
            Self::Contract => put!(out, "A bet that has begun must stay until it is settled"),
            Self::AlwaysOn => put!(out, "That bet cannot be turned off"),
            Self::NothingToRepeat => put!(out, "There is no bet to repeat now"),
        }
    }
}

hal::display_by_print!(Refusal);
impl core::error::Error for Refusal {}
#[cfg(feature = "variants")]
hal::display_by_print!(super::casino::Objection);
#[cfg(feature = "variants")]
impl core::error::Error for super::casino::Objection {}
