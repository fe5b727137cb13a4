//! Fitting the network to examples, by back-propagation and Adam.

use cabinet::Dice;
use pulp::{Simd, WithSimd};

use super::features::Features;
use super::network::{ARCH, Network, Row, SCALE};
use crate::engine::{Board, Variant};

pub(super) const BATCH: usize = 256;
/// Hundreds of squares are summed at once, so each learns more slowly.
const MAP_RATE: f32 = 0.2;

/// A position, and the final points that it should be judged to lead to.
#[derive(Clone)]
pub(super) struct Example {
    pub(super) board: Board,
    pub(super) next: usize,
    pub(super) points: [f32; 4],
}

pub(super) struct Learner {
    pub(super) network: Network,
    gradient: Network,
    /// Adam's running means of each gradient, and of its square.
    means: Network,
    squares: Network,
    /// Whether it started from a parent, whose weights for the maps it keeps.
    pub(super) inherits: bool,
}

fn random(mut network: Network, dice: &mut Dice) -> Network {
    for weight in network.rows(true).flatten() {
        *weight = (f32::from(dice.below(2001)) - 1000.0) * 1.5e-4;
    }
    network.maps.iter_mut().flat_map(|row| &mut row.0).for_each(|weight| *weight *= 0.1);
    network.policy.fill(Row::ZERO);
    network
}

impl Learner {
    pub(super) fn new(variant: Variant, dice: &mut Dice) -> Self {
        let blank = Network::blank(variant);
        let (parent, mut squares) = (Network::parent(variant), blank.clone());
        let network = parent.cloned().unwrap_or_else(|| random(blank.clone(), dice));
        squares.rows(true).for_each(|row| row.fill(1e-2));
        Self { network, gradient: blank.clone(), means: blank, squares, inherits: parent.is_some() }
    }

    /// Takes one step on a batch, and gives its mean squared error.
    pub(super) fn learn(&mut self, mut draw: impl FnMut() -> Example, rate: f32) -> f32 {
        let error: f32 = (0..BATCH).map(|_| ARCH.dispatch(Backward(self, &draw()))).sum();
        ARCH.dispatch(
            #[inline(always)]
            || {
                let Self { network, gradient, means, squares, inherits } = self;
                step(
                    &mut network.counts,
                    [&mut gradient.counts, &mut means.counts, &mut squares.counts],
                    rate,
                );
                if !*inherits {
                    step(
                        &mut network.maps,
                        [&mut gradient.maps, &mut means.maps, &mut squares.maps],
                        rate * MAP_RATE,
                    );
                }
                step(
                    &mut network.second,
                    [&mut gradient.second, &mut means.second, &mut squares.second],
                    rate,
                );
                step(
                    &mut network.last,
                    [&mut gradient.last, &mut means.last, &mut squares.last],
                    rate,
                );
            },
        );
        error / BATCH as f32
    }
}

/// Moves a layer's weights against their gradient, and clears that.
#[inline(always)]
fn step<const WIDTH: usize>(
    weights: &mut [Row<WIDTH>],
    [slopes, means, squares]: [&mut [Row<WIDTH>]; 3],
    rate: f32,
) {
    for (((weights, slopes), means), squares) in
        weights.iter_mut().zip(slopes).zip(means).zip(squares)
    {
        for at in 0..WIDTH {
            let slope = std::mem::take(&mut slopes.0[at]);
            // The floors keep the means of unused weights from sinking into slow subnormals.
            means.0[at] = 0.9 * means.0[at] + 0.1 * slope + 1e-20;
            squares.0[at] = 0.999 * squares.0[at] + 0.001 * slope * slope + 1e-10;
            weights.0[at] -= rate * means.0[at] / squares.0[at].sqrt();
        }
    }
}

/// Adds one example's gradient, and gives its squared error.
struct Backward<'a>(&'a mut Learner, &'a Example);

impl WithSimd for Backward<'_> {
    type Output = f32;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> f32 {
        let Self(Learner { network, gradient, inherits, .. }, example) = self;
        let (mut judge, colours) =
            (network.judge(example.next), example.board.variant().colours().len());
        let (points, mut errors) = (judge.points(&example.board), Row::ZERO);
        let miss = |nth: usize| {
            points[(example.next + nth) % colours] - example.points[(example.next + nth) % colours]
        };
        // Play depends on the differences between the colours, so those count for more.
        let mean = (0..colours).map(miss).sum::<f32>() / colours as f32;
        for nth in (0..colours).filter(|&nth| judge.features.can_move[nth]) {
            errors.0[nth] = (miss(nth) - 0.7 * mean) / SCALE;
        }
        accumulate(simd, &mut gradient.last, &judge.second, &errors);
        let errors = blame(&network.last, &judge.second, &errors);
        accumulate(simd, &mut gradient.second, judge.first.as_flattened(), &errors);
        let of_counts = blame(&network.second, &judge.first[0], &errors);
        accumulate(
            simd,
            &mut gradient.counts,
            judge.features.counts[..colours].as_flattened(),
            &of_counts,
        );
        if !*inherits {
            let of_maps = blame(&network.second[judge.first[0].len()..], &judge.first[1], &errors);
            network.each_square(
                example.next,
                &judge.features.maps,
                &Features::BLANK.maps,
                #[inline(always)]
                |row| gradient.maps[row].add(simd, &of_maps, 1.0),
            );
        }
        (0..colours).map(|nth| miss(nth).powi(2)).sum::<f32>() / colours as f32
    }
}

#[inline(always)]
fn accumulate<S: Simd, const WIDTH: usize>(
    simd: S,
    gradient: &mut [Row<WIDTH>],
    inputs: &[f32],
    errors: &Row<WIDTH>,
) {
    for (row, &input) in gradient.iter_mut().zip(inputs) {
        row.add(simd, errors, input);
    }
    gradient[inputs.len()].add(simd, errors, 1.0);
}

/// Passes a layer's errors back through the rectifier before it.
#[inline(always)]
fn blame<const IN: usize, const OUT: usize>(
    rows: &[Row<OUT>],
    inputs: &[f32; IN],
    errors: &Row<OUT>,
) -> Row<IN> {
    let mut blame = Row::ZERO;
    for at in (0..IN).filter(|&at| inputs[at] > 0.0) {
        blame.0[at] = rows[at].0.iter().zip(errors.0).map(|(weight, error)| weight * error).sum();
    }
    blame
}
