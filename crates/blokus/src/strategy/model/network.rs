//! The weights of the network that forecasts how many more points each colour will get.
//!
//! ```text
//! each corner -> 16, summed --+                 its own 64 --+
//!                             +--> 64                        +--> 32 --> points to come
//! counts ---------------------+           the other colours' +
//! ```
//!
//! Every colour goes through the same weights, and the three hidden layers are rectified. The second
//! layer takes the colours in their order of play, from the one whose points it forecasts.

use super::corners::CORNER_ROWS;
use super::counts::counts_for;
use super::policy::PolicyRow;
use super::row::Row;
use super::square_traits::TRAIT_ROWS;
use crate::engine::Variant;

pub(crate) const CORNER_WIDTH: usize = 16;
/// As many outputs of a layer as the processor's registers can sum for two colours.
pub(crate) const BLOCK: usize = 32;
pub(crate) const FIRST_BLOCKS: usize = 2;
pub(crate) const FIRST_WIDTH: usize = FIRST_BLOCKS * BLOCK;
/// A colour has a dozen corners or so. This brings their sum to the size of the other inputs.
pub(crate) const CORNER_SCALE: f32 = 0.2;
pub(crate) const POINTS_PER_OUTPUT: f32 = 16.0;

/// A row for each input, and then a row of biases.
pub(crate) type Layer = Vec<Row<BLOCK>>;

#[derive(Clone)]
pub(crate) struct Network {
    /// What is taken from each count, and what it is then multiplied by, so that all have about the same range.
    pub(crate) count_means: Vec<f32>,
    pub(crate) count_scales: Vec<f32>,
    pub(crate) corners: Vec<Row<CORNER_WIDTH>>,
    pub(crate) first: [Layer; FIRST_BLOCKS],
    pub(crate) second: Layer,
    pub(crate) output: [Row<BLOCK>; 1],
    /// The policy's weights, which are learned and stored with the network's.
    pub(crate) policy: Vec<PolicyRow>,
}

impl Network {
    /// A network whose weights are all zero.
    pub(crate) fn blank(variant: Variant) -> Self {
        let colours = variant.colours().len();
        let counts = counts_for(colours);
        Self {
            count_means: vec![0.0; counts],
            count_scales: vec![0.0; counts],
            corners: vec![Row::ZERO; CORNER_ROWS],
            first: std::array::from_fn(|_| vec![Row::ZERO; counts + CORNER_WIDTH + 1]),
            second: vec![Row::ZERO; colours * FIRST_WIDTH + 1],
            output: [Row::ZERO],
            policy: vec![Row::ZERO; TRAIT_ROWS],
        }
    }

    /// All its numbers, in the order in which files have them.
    pub(crate) fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        (self.count_means.iter_mut())
            .chain(&mut self.count_scales)
            .chain(weights_of(&mut self.corners))
            .chain(self.first.iter_mut().flat_map(|block| weights_of(block)))
            .chain(weights_of(&mut self.second))
            .chain(weights_of(&mut self.output))
            .chain(weights_of(&mut self.policy))
    }
}

fn weights_of<const WIDTH: usize>(layer: &mut [Row<WIDTH>]) -> impl Iterator<Item = &mut f32> {
    layer.iter_mut().flat_map(|row| &mut row.0)
}
