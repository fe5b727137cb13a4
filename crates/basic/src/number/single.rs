//! Single precision: Microsoft Binary Format with 24 bits of mantissa, at speed.
//!
//! Singles are held in `f64`s. An `f64` has 29 more bits, so the processor's own sum, product or
//! quotient has all that GW-BASIC's rounding looks at, and a few operations on its bits then round it.
//! Those are the same on every platform. The four operations leave it to the caller to check the range.

use std::hint::{cold_path, select_unpredictable};

use super::double::{Double, HIGHEST_EXPONENT, SPARE_BITS, STICKY_BIT};
use super::exception::Exception;
use super::ieee::{EXPONENT_BITS, EXPONENT_OF_HALF, FRACTION_BITS, SIGN_SHIFT, exponent_field};

/// The bits of a mantissa.
const PRECISION: u32 = 24;
/// The low bits of an `f64`, which a single lacks.
const EXTRA_BITS: u32 = FRACTION_BITS + 1 - PRECISION;
const EXTRA_MASK: u64 = (1 << EXTRA_BITS) - 1;
/// From here up, every single is a whole number.
const ALL_WHOLE: f64 = (1 << (PRECISION - 1)) as f64;

pub(crate) fn largest(negative: bool) -> f64 {
    f64::from_bits(Double::largest(negative).to_f64().to_bits() & !EXTRA_MASK)
}

/// The bytes as GW-BASIC stores them, which are the top half of a double's.
pub(crate) fn to_bytes(value: f64) -> [u8; 4] {
    let [.., low, middle, high, exponent] = Double::from_f64(value).to_bytes();
    [low, middle, high, exponent]
}

pub(super) fn from_bytes([low, middle, high, exponent]: [u8; 4]) -> f64 {
    Double::from_bytes([0, 0, 0, 0, low, middle, high, exponent]).to_f64()
}

const LOWEST_EXPONENT_FIELD: u32 = (EXPONENT_OF_HALF - HIGHEST_EXPONENT) as u32;
const EXPONENT_COUNT: u32 = 2 * HIGHEST_EXPONENT as u32 + 1;

/// The result of an operation, unless it is out of range or is a zero with a sign.
#[inline(always)]
pub(crate) fn if_in_range(result: f64) -> Option<f64> {
    const EXPONENT_SHIFT: u32 = u32::BITS - EXPONENT_BITS;
    let bits = result.to_bits();
    // The exponent is at the top of this word, so one comparison tests both ends of the range.
    let size = (bits >> (SIGN_SHIFT - u32::BITS)) as u32;
    if size.wrapping_sub(LOWEST_EXPONENT_FIELD << EXPONENT_SHIFT) < EXPONENT_COUNT << EXPONENT_SHIFT
    {
        return Some(result);
    }
    cold_path();
    (bits == 0).then_some(result)
}

/// Whether the processor's own result needs no more work, as most whole numbers do not: it is in range,
/// is not zero, and has nothing in its low half to round.
#[inline(always)]
pub(crate) fn is_finished(result: f64) -> bool {
    const EXPONENT_SHIFT: u32 = FRACTION_BITS - u32::BITS;
    // This drops the sign and puts the low half on top, where any 1 makes the number too large.
    let size = (result.to_bits() << 1).rotate_right(u32::BITS + 1);
    let above_lowest = size.wrapping_sub((LOWEST_EXPONENT_FIELD << EXPONENT_SHIFT).into());
    above_lowest < (EXPONENT_COUNT << EXPONENT_SHIFT).into()
}

/// The result of an operation. One that is too small becomes zero.
pub(crate) fn checked(result: f64) -> Result<f64, Exception> {
    match if_in_range(result) {
        Some(result) => Ok(result),
        None if result.abs() < 1.0 => Ok(0.0),
        None => Err(Exception::overflow(result < 0.0)),
    }
}

/// The last bit that a single keeps.
#[inline(always)]
fn last_bit(bits: u64) -> u64 {
    bits >> EXTRA_BITS & 1
}

/// The nearest single, with halves going to even. A carry runs on into the exponent, as it should.
#[inline(always)]
pub(crate) fn nearest(value: f64) -> f64 {
    let bits = value.to_bits();
    f64::from_bits((bits + EXTRA_MASK / 2 + last_bit(bits)) & !EXTRA_MASK)
}

/// How sums and products are rounded. GW-BASIC looks at only three more bits, so it rounds up from
/// five eighths of the last place, or from four if that makes the number even.
#[inline(always)]
fn round_by_eighths(value: f64) -> f64 {
    const EIGHTH: u64 = 1 << (EXTRA_BITS - 3);
    let bits = value.to_bits();
    f64::from_bits((bits + 3 * EIGHTH + last_bit(bits) * EIGHTH) & !EXTRA_MASK)
}

/// What becomes of the smaller number of a sum, as masks for its `f64`.
///
/// GW-BASIC shifts it into line with the larger, by whole bytes and then by bits, and keeps one spare
/// byte below the mantissa. That byte's sticky bit is set once a 1 has reached it, and each shift by
/// a bit copies it one place down. Those copies change how a difference is rounded.
#[derive(Clone, Copy)]
struct Alignment {
    /// The bits that end up in the mantissa or the spare byte.
    kept: u64,
    /// The sticky bit and its copies. Each is set if there is a 1 at or below it.
    sticky: u64,
}

/// With this gap between the exponents, or more, the smaller number counts for nothing.
const NEGLIGIBLE_GAP: usize = PRECISION as usize + 1;

/// The alignment for each gap between the exponents.
static ALIGNMENTS: [Alignment; NEGLIGIBLE_GAP + 1] = {
    let mut alignments = [Alignment { kept: 0, sticky: 0 }; NEGLIGIBLE_GAP + 1];
    let mut gap = 0;
    while gap < NEGLIGIBLE_GAP {
        let spare_byte_shift = (EXTRA_BITS - SPARE_BITS) as usize + gap;
        let lowest_copy = STICKY_BIT >> (gap % u8::BITS as usize);
        let sticky = 2 * STICKY_BIT - if lowest_copy == 0 { 1 } else { lowest_copy };
        alignments[gap] =
            Alignment { kept: !0 << spare_byte_shift, sticky: sticky << spare_byte_shift };
        gap += 1;
    }
    alignments
};

#[inline(always)]
pub(crate) fn sum(left: f64, right: f64) -> f64 {
    let left = left.to_bits();
    let right = right.to_bits();
    // Without their signs, the bits of two numbers compare as their sizes do. A branch on the sizes
    // of a program's numbers would often be mispredicted.
    let (large, small) = select_unpredictable(left << 1 < right << 1, (right, left), (left, right));
    let gap = (exponent_field(large) - exponent_field(small)) as usize;
    let Alignment { kept, sticky } = ALIGNMENTS[gap.min(NEGLIGIBLE_GAP)];
    // A word or its negation has a 1 in every place from its lowest 1 up.
    let aligned = small & kept | small.wrapping_neg() & sticky;
    round_by_eighths(f64::from_bits(large) + f64::from_bits(aligned))
}

#[inline(always)]
pub(crate) fn difference(left: f64, right: f64) -> f64 {
    sum(left, -right)
}

/// Adding zero takes the sign from a zero.
#[inline(always)]
pub(crate) fn product(left: f64, right: f64) -> f64 {
    round_by_eighths(left * right + 0.0)
}

/// Dividing by zero gives something that is out of range.
#[inline(always)]
pub(crate) fn quotient(left: f64, right: f64) -> f64 {
    nearest(left / right + 0.0)
}

/// A number so large that its last place is worth 1. Adding it rounds a small number to a whole
/// one, which is left in the low bits. That is quicker than a cast, which must saturate.
const ROUNDER: f64 = (3_u64 << (FRACTION_BITS - 1)) as f64;

/// The nearest integer, if that fits.
#[inline(always)]
pub(crate) fn nearest_integer(value: f64) -> i32 {
    (value + ROUNDER).to_bits() as i32
}

/// The same for a single, with halves going away from zero; `None` if it is too large.
#[inline(always)]
pub(crate) fn to_int(value: f64) -> Option<i16> {
    // This moves a half outwards, and is too little to take any other single past one.
    const NUDGE: f64 = 1.0 + 1.0 / (1_u64 << (PRECISION + 2)) as f64;
    let whole = (value * NUDGE + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits());
    i16::try_from(whole as i64).ok()
}

/// `f64::floor` is a library call on baseline x86-64.
#[inline(always)]
pub(crate) fn floor(value: f64) -> f64 {
    let nearest = value + ROUNDER - ROUNDER;
    if value.abs() >= ALL_WHOLE {
        cold_path();
        return value;
    }
    nearest - select_unpredictable(nearest > value, 1.0, 0.0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::Rng;
    use proptest::test_runner::{RngAlgorithm, TestRng};

    use super::*;

    /// Mostly of like sizes, and often with a short mantissa or one that is about to carry.
    fn awkward_single(random: &mut TestRng) -> f64 {
        let [low, middle, high, exponent, shape, spread, ..] = random.next_u64().to_le_bytes();
        let exponent = if spread < 16 { exponent } else { 115 + exponent % 30 };
        from_bytes(match shape % 5 {
            0 => [low, middle, high, exponent],
            1 => [0, 0, high, exponent],
            2 => [0, 0, high & 0x80, exponent],
            3 => [low, 0, high & 0xC0, exponent],
            _ => [0xFF, middle, high, exponent],
        })
    }

    /// None of these is the nearest single to the true result.
    #[test]
    fn results_are_those_recorded_from_gw_basic() {
        let stored = |bytes: u32| from_bytes(bytes.to_le_bytes());
        assert_eq!(sum(stored(0x84BB_8A53), stored(0x7209_B662)), stored(0x84BB_8A30));
        assert_eq!(sum(stored(0xDEF3_3547), stored(0xDBFB_15B1)), stored(0xDF89_4BFE));
        assert_eq!(sum(stored(0x8DA4_4B17), stored(0x9202_3C32)), stored(0x917A_33B2));
        assert_eq!(product(stored(0x7D4F_3C3A), stored(0x2305_032D)), stored(0x1F57_59B8));
    }

    /// The sum as GW-BASIC finds it, one shift at a time, on 32-bit mantissas.
    fn sum_by_shifting(left: f64, right: f64) -> f64 {
        let (large, small) = if left.abs() < right.abs() { (right, left) } else { (left, right) };
        let exponent = |number: f64| Double::from_f64(number).exponent;
        let last_place = |number: f64| 2_f64.powi(exponent(number) - 32);
        let gap = exponent(large) - exponent(small);
        if small == 0.0 || gap > 24 {
            return large;
        }
        let mut aligned = (small.abs() / last_place(small)) as u64;
        for _ in 0..gap / 8 {
            let is_sticky = aligned & 0x1FFF != 0;
            aligned = aligned >> 8 | if is_sticky { STICKY_BIT } else { 0 };
        }
        for _ in 0..gap % 8 {
            aligned = aligned >> 1 | aligned & STICKY_BIT;
        }
        let exact = large + (aligned as f64 * last_place(large)).copysign(small);
        let eighth = 32.0 * last_place(exact);
        nearest((exact / eighth).trunc() * eighth)
    }

    #[test]
    fn the_quick_ways_give_what_the_plain_ways_do() {
        let mut random = TestRng::deterministic_rng(RngAlgorithm::XorShift);
        let fits = |whole: &f64| (-32768.0..=32767.0).contains(whole);
        for _ in 0..500_000 {
            let left = awkward_single(&mut random);
            let right = awkward_single(&mut random);
            assert_eq!(sum(left, right), sum_by_shifting(left, right), "{left} + {right}");
            assert_eq!(floor(left), left.floor());
            assert_eq!(to_int(left).map(f64::from), Some(left.round()).filter(fits), "{left}");
            if is_finished(left + right) {
                assert_eq!(checked(sum(left, right)).ok(), Some(left + right), "{left} + {right}");
            }
            if is_finished(left * right) {
                assert_eq!(
                    checked(product(left, right)).ok(),
                    Some(left * right),
                    "{left} * {right}"
                );
            }
        }
    }
}
