//! Computer players and advice.

#[cfg(feature = "std")]
mod advice;
mod computer;
#[cfg(feature = "std")]
mod curve;
#[cfg(feature = "std")]
mod position;
#[cfg(feature = "std")]
mod reason;
mod rule_of_thumb;
#[cfg(feature = "std")]
mod solver;
#[cfg(feature = "ui")]
pub(crate) mod traps;
#[cfg(feature = "std")]
mod valuation;
#[cfg(feature = "std")]
mod winning;

#[cfg(feature = "std")]
pub use self::advice::OtherRules;
pub use self::computer::Computer;
#[cfg(feature = "std")]
pub use self::position::{Position, PositionError};
#[cfg(feature = "std")]
pub use self::solver::Solver;
