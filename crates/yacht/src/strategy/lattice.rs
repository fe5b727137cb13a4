//! One turn, as sweeps over the 462 sets of at most five dice.
//!
//! A kept set is worth the mean of the six sets with one more die, and a roll is worth the best
//! of itself and the sets with one die fewer. So a re-roll is one sweep down and one up, and each
//! sweep works on `N` unrelated positions at once, in vector registers.

use std::sync::LazyLock;

use pulp::Simd;

use crate::engine::Counts;

/// Sets of fewer than five dice come first, then the rolls.
const PARTIAL: usize = 210;
pub(super) const ROLLS: usize = 252;
/// A power of two, so that a mask stands in for a bounds check.
const SLOTS: usize = 512;

pub(super) struct Lattice {
    sets: Vec<Counts>,
    by_code: Vec<u16>,
    larger: [[u16; 6]; PARTIAL],
    /// For each set, how many smaller neighbours it has, and which.
    smaller: [(u16, [u16; 5]); PARTIAL + ROLLS],
}

pub(super) static LATTICE: LazyLock<Lattice> = LazyLock::new(Lattice::new);

fn code(set: &Counts) -> usize {
    set.0.iter().fold(0, |code, &count| code * 6 + usize::from(count))
}

impl Lattice {
    fn new() -> Self {
        let size = |set: &Counts| set.0.iter().sum::<u8>();
        let decode =
            |code: u32| Counts([5, 4, 3, 2, 1, 0].map(|place| (code / 6_u32.pow(place) % 6) as u8));
        let mut sets: Vec<_> = (0..6_u32.pow(6)).map(decode).filter(|set| size(set) <= 5).collect();
        // Sets with as many neighbours sit together, so the sweep's inner loop is predictable.
        sets.sort_by_key(|set| (size(set), set.0.iter().filter(|&&count| count > 0).count()));
        let mut by_code = vec![0; 6_usize.pow(6)];
        sets.iter().zip(0..).for_each(|(set, at)| by_code[code(set)] = at);
        let (mut larger, mut smaller) = ([[0; 6]; PARTIAL], [(0, [0; 5]); PARTIAL + ROLLS]);
        for (at, face) in (0..PARTIAL).flat_map(|at| (0..6).map(move |face| (at, face))) {
            let mut set = sets[at];
            set.0[face] += 1;
            larger[at][face] = by_code[code(&set)];
            let (count, neighbours) = &mut smaller[usize::from(larger[at][face])];
            neighbours[usize::from(*count)] = at as u16;
            *count += 1;
        }
        Self { sets, by_code, larger, smaller }
    }

    pub(super) fn rolls(&self) -> &[Counts] {
        &self.sets[PARTIAL..]
    }

    /// The first six rolls. They may be a joker or earn a bonus, so only the engine can score them.
    pub(super) fn five_alike(&self) -> &[Counts] {
        &self.rolls()[..6]
    }
}

/// `N` values that are worked on together.
#[derive(Clone, Copy)]
pub(super) struct Lanes<const N: usize>(pub(super) [f32; N]);

impl<const N: usize> Lanes<N> {
    #[inline(always)]
    pub(super) fn splat(value: f32) -> Self {
        Self([value; N])
    }

    #[inline(always)]
    fn zip<S: Simd>(
        mut self,
        other: Self,
        wide: impl Fn(S::f32s, S::f32s) -> S::f32s,
        narrow: impl Fn(f32, f32) -> f32,
    ) -> Self {
        let (ours, theirs) = (S::as_mut_simd_f32s(&mut self.0), S::as_simd_f32s(&other.0));
        for (a, b) in ours.0.iter_mut().zip(theirs.0) {
            *a = wide(*a, *b);
        }
        for (a, b) in ours.1.iter_mut().zip(theirs.1) {
            *a = narrow(*a, *b);
        }
        self
    }

    #[inline(always)]
    pub(super) fn plus<S: Simd>(self, simd: S, other: Self) -> Self {
        self.zip::<S>(
            other,
            #[inline(always)]
            |a, b| simd.add_f32s(a, b),
            |a, b| a + b,
        )
    }

    /// Faster than dividing. An `f32` sixth alone is a little high, which would add up over a game.
    #[inline(always)]
    fn sixth<S: Simd>(self, simd: S) -> Self {
        const SIXTH: f32 = 1.0 / 6.0;
        const REST: f32 = (1.0 / 6.0 - SIXTH as f64) as f32;
        self.zip::<S>(
            Self::splat(REST),
            #[inline(always)]
            |a, rest| simd.mul_add_f32s(a, simd.splat_f32s(SIXTH), simd.mul_f32s(a, rest)),
            |a, rest| a.mul_add(SIXTH, a * rest),
        )
    }

    #[inline(always)]
    pub(super) fn max<S: Simd>(self, simd: S, other: Self) -> Self {
        self.zip::<S>(
            other,
            #[inline(always)]
            |a, b| simd.max_f32s(a, b),
            f32::max,
        )
    }
}

/// A value for every set of dice.
#[repr(align(64))]
pub(super) struct Sweep<const N: usize>([Lanes<N>; SLOTS]);

impl<const N: usize> Sweep<N> {
    pub(super) fn new() -> Self {
        Self([Lanes::splat(0.0); SLOTS])
    }

    /// The values of the rolls, in the order of [`Lattice::rolls`], to be filled in first.
    #[inline(always)]
    pub(super) fn rolls(&mut self) -> &mut [Lanes<N>] {
        &mut self.0[PARTIAL..PARTIAL + ROLLS]
    }

    #[inline(always)]
    fn at(&self, slot: u16) -> Lanes<N> {
        self.0[usize::from(slot) % SLOTS]
    }

    /// Values each kept set by what the other dice may bring.
    #[inline(always)]
    fn average(&mut self, simd: impl Simd, lattice: &Lattice) {
        for (slot, [a, b, c, d, e, f]) in lattice.larger.iter().enumerate().rev() {
            let sum = (self.at(*a).plus(simd, self.at(*b)))
                .plus(simd, self.at(*c).plus(simd, self.at(*d)));
            self.0[slot] = sum.plus(simd, self.at(*e).plus(simd, self.at(*f))).sixth(simd);
        }
    }

    /// Values each roll by the best of its subsets to keep.
    #[inline(always)]
    fn choose(&mut self, simd: impl Simd, lattice: &Lattice) {
        for (slot, (count, neighbours)) in lattice.smaller.iter().enumerate() {
            let mut best = self.0[slot];
            for &neighbour in neighbours.iter().take(usize::from(*count)) {
                best = best.max(simd, self.at(neighbour));
            }
            self.0[slot] = best;
        }
    }

    /// Works back from the final rolls, until each set holds what keeping it is worth when
    /// `throws` throws remain. With three, the empty set holds the worth of the whole turn.
    #[inline(always)]
    pub(super) fn work_back(&mut self, simd: impl Simd, lattice: &Lattice, throws: u8) -> Lanes<N> {
        for throw in 0..throws {
            if throw > 0 {
                self.choose(simd, lattice);
            }
            self.average(simd, lattice);
        }
        self.0[0]
    }

    pub(super) fn kept(&self, set: &Counts) -> Lanes<N> {
        self.at(LATTICE.by_code[code(set)])
    }
}
