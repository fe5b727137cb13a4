//! Rows of weights, and arithmetic on them with vector instructions.

use std::sync::LazyLock;

use pulp::{Arch, Simd};

/// The best vector instructions that this processor has.
pub(crate) static ARCH: LazyLock<Arch> = LazyLock::new(Arch::new);

/// A number for each output of a layer: the weights from one input, or the sums over all inputs.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Row<const WIDTH: usize>(pub(crate) [f32; WIDTH]);

impl<const WIDTH: usize> Row<WIDTH> {
    pub(crate) const ZERO: Self = Self([0.0; WIDTH]);

    /// The arithmetic leaves nothing over only if a row fills the widest vectors.
    const FILLS_VECTORS: () = assert!(WIDTH.is_multiple_of(16));

    /// Adds `row` times `factor`.
    ///
    /// It uses no fused multiply-add, so that every processor gives the same bits.
    #[inline(always)]
    pub(crate) fn add_scaled<S: Simd>(&mut self, simd: S, row: &Self, factor: f32) {
        let () = Self::FILLS_VECTORS;
        let (sums, _) = S::as_mut_simd_f32s(&mut self.0);
        let (weights, _) = S::as_simd_f32s(&row.0);
        let factor = simd.splat_f32s(factor);
        for (sum, &weight) in sums.iter_mut().zip(weights) {
            *sum = simd.add_f32s(*sum, simd.mul_f32s(weight, factor));
        }
    }

    #[inline(always)]
    pub(crate) fn add<S: Simd>(&mut self, simd: S, row: &Self) {
        let () = Self::FILLS_VECTORS;
        let (sums, _) = S::as_mut_simd_f32s(&mut self.0);
        let (weights, _) = S::as_simd_f32s(&row.0);
        for (sum, &weight) in sums.iter_mut().zip(weights) {
            *sum = simd.add_f32s(*sum, weight);
        }
    }

    /// Adds the products of two rows, place by place.
    #[inline(always)]
    pub(crate) fn add_product<S: Simd>(&mut self, simd: S, left: &Self, right: &Self) {
        let () = Self::FILLS_VECTORS;
        let (sums, _) = S::as_mut_simd_f32s(&mut self.0);
        let (left, _) = S::as_simd_f32s(&left.0);
        let (right, _) = S::as_simd_f32s(&right.0);
        for ((sum, &left), &right) in sums.iter_mut().zip(left).zip(right) {
            *sum = simd.add_f32s(*sum, simd.mul_f32s(left, right));
        }
    }

    #[inline(always)]
    pub(crate) fn dot<S: Simd>(&self, simd: S, other: &Self) -> f32 {
        let mut products = Self::ZERO;
        products.add_product(simd, self, other);
        products.total()
    }

    /// The sum of its numbers. Folding it in halves suits vectors of any width, and so gives the same bits on all.
    #[inline(always)]
    pub(crate) fn total(mut self) -> f32 {
        for fold in 1..WIDTH.ilog2() + 1 {
            let half = WIDTH >> fold;
            for index in 0..half {
                self.0[index] += self.0[index + half];
            }
        }
        self.0[0]
    }

    /// Its numbers where `gate`'s are above zero, and zero elsewhere.
    #[inline(always)]
    pub(crate) fn where_positive(mut self, gate: &Self) -> Self {
        for index in 0..WIDTH {
            self.0[index] = if gate.0[index] > 0.0 { self.0[index] } else { 0.0 };
        }
        self
    }

    #[inline(always)]
    pub(super) fn rectified(self) -> Self {
        self.where_positive(&self)
    }
}
