//! Learning the weights from the network's play against itself.
//!
//! [`self_play`] makes examples, the [`trainer`] keeps them and draws batches, and the [`learner`]
//! fits the network to each batch. [`start`] gives the first weights.

mod adam;
mod learner;
mod self_play;
mod start;
pub(super) mod trainer;
