//! The casino game: bets, what they pay, and the table that takes them.

pub(crate) mod bet;
pub(crate) mod house;
mod names;
pub(crate) mod notation;
pub(crate) mod objection;
pub(crate) mod orders;
mod outcome;
mod payout;
pub(crate) mod progress;
pub(super) mod rail;
pub(crate) mod table;

pub use self::bet::{Bet, CRAPLESS_POINTS, POINTS};
pub use self::house::{Fee, FieldPays, House, Odds, Working};
pub use self::objection::Objection;
pub use self::orders::{Order, Orders};
pub use self::outcome::Outcome;
pub use self::payout::Ratio;
pub use self::rail::Rail;
pub use self::table::Casino;
