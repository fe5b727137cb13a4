//! The searches of `expert`, and of hints and reviews.

pub(super) mod appraisal;
pub(super) mod chances;
pub(super) mod choice;
pub(super) mod endgame;
pub(super) mod outlook;
mod search;
mod system;
mod tree;
mod viewpoint;
