//! What the computer has learned: a network that values positions, and a policy that rates moves.
//!
//! Both start from each colour's [`reach`]. The network reads the [`counts`] of a position and the
//! patterns around its [`corners`], and the policy reads [`square_traits`]. The stored [`weights`]
//! hold only for inputs in exactly this order, so a change to any of those needs new training.
//!
//! The hot code runs inside [`row::ARCH`]'s `dispatch`, which compiles it for each set of vector
//! instructions. Only what is inlined there gets them, hence the many `#[inline(always)]`, and the
//! plain loops in place of iterator adapters that might not be inlined.

#![allow(clippy::needless_range_loop, reason = "plain loops are sure to be inlined")]

pub(super) mod bitboards;
pub(super) mod corners;
pub(super) mod counts;
pub(super) mod evaluator;
mod fits;
pub(super) mod network;
mod plane;
pub(super) mod policy;
mod reach;
pub(super) mod row;
mod square_traits;
pub(super) mod value;
pub(super) mod weights;
