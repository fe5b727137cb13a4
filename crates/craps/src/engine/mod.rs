//! The rules of Craps.

#[cfg(feature = "variants")]
mod builder;
pub(crate) mod call;
#[cfg(feature = "variants")]
pub mod casino;
mod duel;
#[cfg(feature = "serde")]
mod form;
mod game;
mod legal_moves;
mod moves;
mod notation;
mod refusal;
mod rules;

#[cfg(feature = "variants")]
pub use self::builder::{CasinoBuilder, DuelBuilder};
pub use self::call::Call;
pub use self::duel::Duel;
pub use self::game::Craps;
pub use self::moves::Move;
pub use self::refusal::Refusal;
pub use self::rules::Rules;
