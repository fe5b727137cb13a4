//! The learned judgement: how many more points each colour will get, and which moves to look at.

use std::sync::LazyLock;

use pulp::{Arch, Simd, WithSimd};

use super::features::{Features, PER_COLOUR};
use super::policy;
use crate::engine::{Board, Colour, Variant};

pub(super) const FIRST: usize = 64;
pub(super) const SECOND: usize = 32;
/// Wider than the four colours, to fill a vector.
pub(super) const LAST: usize = 16;
/// Points for each unit of output.
pub(super) const SCALE: f32 = 16.0;

/// Each layer has a row for each input, and then one of biases.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub(super) first: Vec<[f32; FIRST]>,
    pub(super) second: Vec<[f32; SECOND]>,
    pub(super) last: Vec<[f32; LAST]>,
    pub(super) policy: Vec<f32>,
}

/// Every layer's result for one position.
pub(super) struct Pass {
    pub(super) features: Features,
    pub(super) first: [f32; FIRST],
    pub(super) second: [f32; SECOND],
    pub(super) last: [f32; LAST],
}

/// No fused multiply-add, so that every processor gives the same bits.
#[inline(always)]
fn layer<S: Simd, const WIDTH: usize>(
    simd: S,
    rows: &[[f32; WIDTH]],
    inputs: &[f32],
) -> [f32; WIDTH] {
    let mut sums = rows[rows.len() - 1];
    for (row, &input) in rows[..rows.len() - 1].iter().zip(inputs) {
        let input = simd.splat_f32s(input);
        for (sum, &weight) in
            S::as_mut_simd_f32s(&mut sums).0.iter_mut().zip(S::as_simd_f32s(row).0)
        {
            *sum = simd.add_f32s(*sum, simd.mul_f32s(weight, input));
        }
    }
    sums
}

struct Forward<'a>(&'a Network, &'a Board, usize);

impl WithSimd for Forward<'_> {
    type Output = Pass;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Pass {
        let (Self(network, board, next), rectify) =
            (self, |sum: f32| if sum > 0.0 { sum } else { 0.0 });
        let features = Features::of(board, next);
        let first = layer(simd, &network.first, &features.inputs).map(rectify);
        let second = layer(simd, &network.second, &first).map(rectify);
        Pass { features, first, second, last: layer(simd, &network.last, &second) }
    }
}

impl Network {
    pub(super) fn blank(variant: Variant) -> Self {
        let inputs = variant.colours().len() * PER_COLOUR;
        Self {
            first: vec![[0.0; _]; inputs + 1],
            second: vec![[0.0; _]; FIRST + 1],
            last: vec![[0.0; _]; SECOND + 1],
            policy: vec![0.0; policy::WEIGHTS],
        }
    }

    /// The one that is built in for a variant's board.
    pub(super) fn built_in(variant: Variant) -> &'static Self {
        static DUO: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(Variant::Duo, include_bytes!("../../weights/duo.bin"))
        });
        static CLASSIC: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(Variant::Classic, include_bytes!("../../weights/classic.bin"))
        });
        if variant == Variant::Duo { &DUO } else { &CLASSIC }
    }

    pub(super) fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = [
            self.first.as_flattened_mut(),
            self.second.as_flattened_mut(),
            self.last.as_flattened_mut(),
            &mut self.policy,
        ];
        layers.into_iter().flatten()
    }

    fn from_bytes(variant: Variant, bytes: &[u8]) -> Self {
        let mut network = Self::blank(variant);
        network
            .weights()
            .zip(bytes.as_chunks().0)
            .for_each(|(weight, &bytes)| *weight = f32::from_le_bytes(bytes));
        network
    }

    /// The weights as the files in `weights` hold them: little-endian singles, layer by layer.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.clone().weights().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub(super) fn pass(&self, board: &Board, next: usize) -> Pass {
        static ARCH: LazyLock<Arch> = LazyLock::new(Arch::new);
        ARCH.dispatch(Forward(self, board, next))
    }

    /// Each colour's likely final points when `next` is the next to try a move.
    pub(super) fn judge(&self, board: &Board, next: Colour) -> [f32; 4] {
        self.pass(board, next as usize).points(board, next as usize)
    }
}

impl Pass {
    pub(super) fn points(&self, board: &Board, next: usize) -> [f32; 4] {
        let (mut points, colours) = ([0.0; 4], board.variant().colours());
        for nth in 0..colours.len() {
            let colour = colours[(next + nth) % colours.len()];
            let to_come = if self.features.can_move[nth] { self.last[nth] * SCALE } else { 0.0 };
            points[colour as usize] = f32::from(board.points(colour)) + to_come;
        }
        points
    }
}

/// A colour's side's points, less the mean of the other sides'.
pub(super) fn lead(variant: Variant, colour: usize, points: &[f32; 4]) -> f32 {
    let side = variant.owner(Colour::ALL[colour]);
    let (mut ours, mut theirs) = (0.0, 0.0);
    for &other in variant.colours() {
        match variant.owner(other) {
            owner if owner == side => ours += points[other as usize],
            Some(_) => theirs += points[other as usize],
            None => {}
        }
    }
    ours - theirs / f32::from(variant.players() - u8::from(side.is_some()))
}

pub(super) fn softmax(scores: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let highest = scores.clone().fold(f32::MIN, f32::max);
    let weights: Vec<_> = scores.map(|score| (score - highest).exp()).collect();
    let sum: f32 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / sum).collect()
}
