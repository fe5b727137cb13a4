use cabinet::Money;
use hal::{Ink, Print, put};

/// Why the table refuses a bet, or a change to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objection {
    /// The layout has no such spot.
    NoSuchBet,
    /// A line bet while a point is on.
    ComeOutOnly,
    /// A come or put bet on the come-out.
    NeedsPoint,
    /// Odds with nothing to stand behind.
    NeedsFlatBet,
    /// A don't come bet straight onto a number.
    OnlyByTravel,
    /// A bonus bet after its count has begun.
    TooLate,
    /// Less than this.
    Minimum(u32),
    /// More than this on the spot.
    Maximum(u32),
    /// Not a multiple of this.
    Multiple(u32),
    /// This cost, fee included, is more than the bankroll.
    Funds(u32),
    /// The spot is empty.
    NothingThere,
    /// The bet must stay until it is settled.
    Contract,
    /// The bet cannot be turned off.
    AlwaysOn,
    /// No earlier bet can be made now.
    NothingToRepeat,
    /// The table takes only the good bets, and this is not one.
    OnlyGoodBets,
    /// A don't bet at a crapless table.
    Crapless,
    /// More than these dollars, which are all that is on the spot, cannot come off it.
    OnlySoMuch(u32),
    /// A bet cannot be reduced by nothing.
    NoChange,
    /// There is no such standing order to stop.
    NoSuchOrder,
    /// A standing order for so many dollars of odds, whose limit changes with the point.
    OrderForOdds,
}

impl Print for Objection {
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
            Self::OnlyGoodBets => {
                put!(out, "This table takes only line and come bets, odds, and place 6 and 8")
            }
            Self::Crapless => put!(out, "A crapless table has no Don't pass or Don't come"),
            Self::OnlySoMuch(there) => put!(out, "There is only ", dollars(there), " on that bet"),
            Self::NoChange => put!(out, "Take off at least $1"),
            Self::NoSuchOrder => put!(out, "There is no such standing order"),
            Self::OrderForOdds => put!(out, "The standing order for odds is for full odds"),
        }
    }
}

hal::display_by_print!(Objection);
impl core::error::Error for Objection {}
