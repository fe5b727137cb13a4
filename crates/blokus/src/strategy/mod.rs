//! Computer players.
//!
//! The levels up to `normal` weigh each move once, by rules of thumb. `hard` does so by a policy that
//! was learned, and `expert` searches, guided by that and by a network that has learned from its own play.

mod computer;
#[cfg(feature = "std")]
mod expert;
#[cfg(feature = "std")]
mod intuition;
#[cfg(feature = "std")]
mod model;
mod rule_of_thumb;
#[cfg(feature = "terminal")]
mod training;
#[cfg(feature = "std")]
mod valuation;

pub use self::computer::Computer;
#[cfg(feature = "std")]
pub use self::expert::chances::chances;
#[cfg(feature = "ui")]
pub(crate) use self::{
    expert::appraisal::Appraiser,
    expert::choice::glance,
    expert::endgame::{moves_of_all, only_winning_move},
    rule_of_thumb::sensible_fit,
};
#[cfg(feature = "terminal")]
pub(crate) use self::{
    expert::outlook::Candidate, model::weights::are_weights, training::trainer::Trainer,
};
