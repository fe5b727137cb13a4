//! The learned judgement: how many more points each colour will get.
//!
//! One first layer reads the counts and another the maps. A second layer joins them.

use std::sync::LazyLock;

use pulp::{Arch, Simd, WithSimd};

use super::bits::each_bit;
use super::features::{COUNTS, Features, MAPS};
use super::policy;
use crate::engine::{Board, Colour, Variant};

pub(super) const FIRST: usize = 64;
pub(super) const SECOND: usize = 32;
/// Wider than the four colours, to fill a vector.
pub(super) const LAST: usize = 16;
/// Points for each unit of output.
pub(super) const SCALE: f32 = 16.0;

/// The best vector instructions that this processor has.
pub(super) static ARCH: LazyLock<Arch> = LazyLock::new(Arch::new);

/// The weights from one input to each output.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row<const WIDTH: usize>(pub(super) [f32; WIDTH]);

impl<const WIDTH: usize> Row<WIDTH> {
    pub(super) const ZERO: Self = Self([0.0; WIDTH]);

    /// No fused multiply-add, so that every processor gives the same bits.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, row: &Self, times: f32) {
        let (sums, times) = (S::as_mut_simd_f32s(&mut self.0).0, simd.splat_f32s(times));
        for (sum, &weight) in sums.iter_mut().zip(S::as_simd_f32s(&row.0).0) {
            *sum = simd.add_f32s(*sum, simd.mul_f32s(weight, times));
        }
    }

    #[inline(always)]
    fn rectified(mut self) -> [f32; WIDTH] {
        for sum in &mut self.0 {
            *sum = if *sum > 0.0 { *sum } else { 0.0 };
        }
        self.0
    }
}

/// Each layer has a row for each input, and then one of biases.
#[derive(Clone)]
pub(super) struct Network {
    pub(super) counts: Vec<Row<FIRST>>,
    pub(super) maps: Vec<Row<FIRST>>,
    pub(super) second: Vec<Row<SECOND>>,
    pub(super) last: Vec<Row<LAST>>,
    pub(super) policy: Vec<Row<{ policy::KINDS }>>,
    /// For each colour, the square of each bit when the board is turned to start where blue does.
    turned: Vec<[u16; 448]>,
}

/// Judges positions that have the same colour next. It keeps the sums for the last one's maps, so
/// a position costs less the more it is like that one.
pub(super) struct Judge<'a> {
    network: &'a Network,
    next: usize,
    map_sums: Row<FIRST>,
    pub(super) features: Features,
    pub(super) first: [[f32; FIRST]; 2],
    pub(super) second: [f32; SECOND],
}

#[inline(always)]
fn layer<S: Simd, const WIDTH: usize>(simd: S, rows: &[Row<WIDTH>], inputs: &[f32]) -> Row<WIDTH> {
    let mut sums = rows[rows.len() - 1];
    for (row, &input) in rows[..rows.len() - 1].iter().zip(inputs) {
        sums.add(simd, row, input);
    }
    sums
}

struct Forward<'a, 'n>(&'a mut Judge<'n>, &'a Board);

impl WithSimd for Forward<'_, '_> {
    type Output = [f32; 4];

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> [f32; 4] {
        let Self(judge, board) = self;
        let (network, before, mut sums) = (judge.network, judge.features.maps, judge.map_sums);
        judge.features.measure(board, judge.next);
        let (after, colours) = (&judge.features.maps, board.variant().colours());
        network.each_square(
            judge.next,
            after,
            &before,
            #[inline(always)]
            |row| sums.add(simd, &network.maps[row], 1.0),
        );
        network.each_square(
            judge.next,
            &before,
            after,
            #[inline(always)]
            |row| sums.add(simd, &network.maps[row], -1.0),
        );
        judge.map_sums = sums;
        judge.first = [
            layer(simd, &network.counts, judge.features.counts.as_flattened()).rectified(),
            sums.rectified(),
        ];
        judge.second = layer(simd, &network.second, judge.first.as_flattened()).rectified();
        let (to_come, mut points) = (layer(simd, &network.last, &judge.second).0, [0.0; 4]);
        for nth in 0..colours.len() {
            let colour = colours[(judge.next + nth) % colours.len()];
            let to_come = if judge.features.can_move[nth] { to_come[nth] * SCALE } else { 0.0 };
            points[colour as usize] = f32::from(board.points(colour)) + to_come;
        }
        points
    }
}

impl Judge<'_> {
    /// Each colour's likely final points.
    pub(super) fn points(&mut self, board: &Board) -> [f32; 4] {
        ARCH.dispatch(Forward(self, board))
    }
}

impl Network {
    pub(super) fn blank(variant: Variant) -> Self {
        let (colours, size) = (variant.colours().len(), usize::from(variant.size()));
        let turned = |colour: usize| {
            let quarter_turn = |(x, y): (usize, usize), _| (size - 1 - y, x);
            std::array::from_fn(|bit| {
                let square = ((bit % (size + 1)).min(size - 1), (bit / (size + 1)).min(size - 1));
                let (x, y) = (0..colour * 4 / colours).fold(square, quarter_turn);
                (y * size + x) as u16
            })
        };
        Self {
            counts: vec![Row::ZERO; colours * COUNTS + 1],
            maps: vec![Row::ZERO; colours * MAPS * size * size],
            second: vec![Row::ZERO; 2 * FIRST + 1],
            last: vec![Row::ZERO; SECOND + 1],
            policy: vec![Row::ZERO; policy::ROWS],
            turned: (0..colours).map(turned).collect(),
        }
    }

    /// A judge of positions in which `next` is the next to try a move.
    pub(super) fn judge(&self, next: usize) -> Judge<'_> {
        Judge {
            network: self,
            next,
            map_sums: Row::ZERO,
            features: Features::BLANK,
            first: [[0.0; _]; _],
            second: [0.0; _],
        }
    }

    /// Calls `visit` with the row of `maps` for each square that is in `these` but not in `those`.
    #[inline(always)]
    pub(super) fn each_square(
        &self,
        next: usize,
        these: &[[[u64; 7]; MAPS]; 4],
        those: &[[[u64; 7]; MAPS]; 4],
        mut visit: impl FnMut(usize),
    ) {
        let (maps, turned) = (self.turned.len() * MAPS, &self.turned[next]);
        let squares = self.maps.len() / maps;
        for (map, (these, those)) in
            these.as_flattened().iter().zip(those.as_flattened()).take(maps).enumerate()
        {
            let words = these
                .iter()
                .zip(those)
                .take(if squares < 256 { 4 } else { 7 })
                .map(|(these, those)| these & !those);
            each_bit(
                words,
                #[inline(always)]
                |bit| visit(map * squares + usize::from(turned[bit])),
            );
        }
    }

    /// Every row of weights, with the policy's last.
    #[inline(always)]
    pub(super) fn rows(&mut self, with_maps: bool) -> impl Iterator<Item = &mut [f32]> {
        fn rows<const WIDTH: usize>(layer: &mut [Row<WIDTH>]) -> impl Iterator<Item = &mut [f32]> {
            layer.iter_mut().map(|row| &mut row.0[..])
        }
        rows(&mut self.counts)
            .chain(rows(if with_maps { &mut self.maps } else { &mut [] }))
            .chain(rows(&mut self.second))
            .chain(rows(&mut self.last))
            .chain(rows(&mut self.policy))
    }
}

/// What a point for each colour is worth to one colour's side, which wants to beat the mean of the
/// other sides.
#[derive(Clone, Copy)]
pub(super) struct Interest([f32; 4]);

impl Interest {
    pub(super) fn of(variant: Variant, colour: Colour) -> Self {
        let side = variant.owner(colour);
        let others = f32::from(variant.players() - u8::from(side.is_some()));
        Self(Colour::ALL.map(|other| match variant.owner(other) {
            owner if owner == side => 1.0,
            Some(_) => -1.0 / others,
            None => 0.0,
        }))
    }

    pub(super) fn lead(&self, points: &[f32; 4]) -> f32 {
        self.0.iter().zip(points).map(|(worth, points)| worth * points).sum()
    }
}

pub(super) fn softmax(scores: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let highest = scores.clone().fold(f32::MIN, f32::max);
    let weights: Vec<_> = scores.map(|score| (score - highest).exp()).collect();
    let sum: f32 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / sum).collect()
}
