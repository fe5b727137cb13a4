//! The rules of Yacht.

mod category;
pub(crate) mod dice;
#[cfg(feature = "serde")]
mod form;
mod game;
mod moves;
mod notation;
mod refusal;
mod rules;
pub(crate) mod scoring;
mod sheet;

pub use self::category::{Categories, Category};
pub use self::dice::ALL_DICE;
pub use self::game::Yacht;
pub use self::moves::Move;
pub use self::refusal::Refusal;
pub use self::rules::{RuleSet, Rules};
pub use self::sheet::Sheet;
