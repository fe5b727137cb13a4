//! Double precision: Microsoft Binary Format with 56 bits of mantissa, which is three more than IEEE's.
//!
//! GW-BASIC works with one spare byte below the mantissa, and rounds on that byte with halves going
//! to even. Products and quotients come out as the nearest double. A sum now and then does not,
//! because it keeps only a rough note of the bits that it shifts away. Programs print those digits.

use std::cmp::Ordering;

use super::exception::Exception;
use super::ieee::{EXPONENT_OF_HALF, FRACTION_BITS, FRACTION_MASK, SIGN_SHIFT, exponent_field};

pub(super) const SPARE_BITS: u32 = 8;
/// The bit of the spare byte that stays set once a 1 has been shifted through it.
pub(super) const STICKY_BIT: u64 = 0x20;
pub(super) const HIGHEST_EXPONENT: i32 = 127;
/// The bits of a mantissa, without its spare byte.
const PRECISION: u32 = 56;
/// The bits of a mantissa with its spare byte.
const WIDTH: i32 = 64;
/// One in the last place of a mantissa.
const UNIT: u64 = 1 << SPARE_BITS;
/// What is added to an exponent when it is stored. A stored 0 means the number zero.
const EXPONENT_BIAS: i32 = 128;
/// A stored mantissa has the sign in place of its top bit, which is always 1.
const STORED_SIGN: u64 = 1 << (PRECISION - 1);

/// The number `mantissa / 2^64 * 2^exponent`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Double {
    /// Negation sets this even for zero. No other operation gives such a zero.
    pub(super) negative: bool,
    pub(super) exponent: i32,
    /// Its top bit is set, unless the number is zero. Its low byte is the spare one.
    mantissa: u64,
}

impl Double {
    pub(crate) fn largest(negative: bool) -> Self {
        Self { negative, exponent: HIGHEST_EXPONENT, mantissa: UNIT.wrapping_neg() }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.mantissa == 0
    }

    /// `whole * 2^power`, with as many bits as fit a mantissa and its spare byte.
    #[inline]
    const fn unrounded(negative: bool, whole: u128, power: i32) -> Self {
        if whole == 0 {
            return Self { negative: false, exponent: 0, mantissa: 0 };
        }
        let length = u128::BITS - whole.leading_zeros();
        let mantissa = (whole << whole.leading_zeros() >> u64::BITS) as u64;
        Self { negative, exponent: power + length as i32, mantissa }
    }

    /// `whole * 2^power`, to the nearest double. The range is not checked.
    #[inline]
    pub(super) const fn scaled(whole: u128, power: i32) -> Self {
        Self::unrounded(false, whole, power).rounded()
    }

    /// The number with another mantissa in the same units, which need not have the same length.
    #[inline]
    const fn with_mantissa(self, mantissa: u128) -> Self {
        Self::unrounded(self.negative, mantissa, self.exponent - WIDTH)
    }

    #[inline]
    const fn rounded(self) -> Self {
        let last_bit = self.mantissa >> SPARE_BITS & 1;
        let raised = self.mantissa as u128 + (UNIT / 2 - 1 + last_bit) as u128;
        self.with_mantissa(raised >> SPARE_BITS << SPARE_BITS)
    }

    /// Rounded to the 24 bits of a single. Here alone, halves go away from zero.
    pub(super) fn narrowed(self) -> Self {
        const DROPPED: i32 = WIDTH - 24;
        let raised = u128::from(self.mantissa) + (1 << (DROPPED - 1));
        self.with_mantissa(raised >> DROPPED << DROPPED)
    }

    /// A number that is too small becomes zero.
    #[inline]
    pub(crate) fn checked(self) -> Result<Self, Exception> {
        if self.exponent > HIGHEST_EXPONENT {
            Err(Exception::overflow(self.negative))
        } else if self.exponent < -HIGHEST_EXPONENT {
            Ok(Self::default())
        } else {
            Ok(self)
        }
    }

    pub(crate) fn negated(self) -> Self {
        Self { negative: !self.negative, ..self }
    }

    pub(crate) fn abs(self) -> Self {
        Self { negative: false, ..self }
    }

    pub(super) fn is_below_zero(self) -> bool {
        self.negative && !self.is_zero()
    }

    fn compare_sizes(self, other: Self) -> Ordering {
        let size = |number: Self| (!number.is_zero(), number.exponent, number.mantissa);
        size(self).cmp(&size(other))
    }

    pub(crate) fn compare(self, other: Self) -> Ordering {
        match (self.is_below_zero(), other.is_below_zero()) {
            (false, false) => self.compare_sizes(other),
            (true, true) => other.compare_sizes(self),
            (true, false) => Ordering::Less,
            (false, true) => Ordering::Greater,
        }
    }

    /// The smaller number is shifted into line with the larger, by whole bytes and then by bits.
    /// The range is not checked, here or in the other operations.
    pub(super) fn plus(self, other: Self) -> Self {
        let (small, large) =
            if self.compare_sizes(other).is_gt() { (other, self) } else { (self, other) };
        let gap = large.exponent.abs_diff(small.exponent);
        let mut aligned = 0;
        if gap <= PRECISION {
            aligned = small.mantissa;
            for _ in 0..gap / u8::BITS {
                aligned = aligned >> u8::BITS | aligned & STICKY_BIT;
            }
            for _ in 0..gap % u8::BITS {
                aligned = aligned >> 1 | aligned & STICKY_BIT;
            }
        }
        let mantissa = if small.negative == large.negative {
            u128::from(large.mantissa) + u128::from(aligned)
        } else {
            u128::from(large.mantissa - aligned)
        };
        large.with_mantissa(mantissa).rounded()
    }

    pub(super) fn minus(self, other: Self) -> Self {
        self.plus(other.negated())
    }

    pub(super) fn times(self, other: Self) -> Self {
        let product = u128::from(self.mantissa) * u128::from(other.mantissa);
        let power = self.exponent + other.exponent - 2 * WIDTH;
        let has_more_bits = product as u64 != 0;
        Self::unrounded(self.negative != other.negative, product, power).nearest(has_more_bits)
    }

    /// `divisor` must not be zero.
    pub(super) fn over(self, divisor: Self) -> Self {
        let dividend = u128::from(self.mantissa) << WIDTH;
        let quotient = dividend / u128::from(divisor.mantissa);
        let has_remainder = quotient * u128::from(divisor.mantissa) != dividend;
        let power = self.exponent - divisor.exponent - WIDTH;
        Self::unrounded(self.negative != divisor.negative, quotient, power).nearest(has_remainder)
    }

    /// Rounds a number that may have been cut short, so that it is not taken for an exact half.
    fn nearest(self, was_cut_short: bool) -> Self {
        Self { mantissa: self.mantissa | u64::from(was_cut_short), ..self }.rounded()
    }

    /// Drops the fraction.
    pub(crate) fn truncated(self) -> Self {
        let fraction_bits = (WIDTH - self.exponent).clamp(0, WIDTH);
        self.with_mantissa(u128::from(self.mantissa) >> fraction_bits << fraction_bits)
    }

    pub(crate) fn floor(self) -> Self {
        let whole = self.truncated();
        if whole.compare(self).is_gt() { whole.minus(Self::scaled(1, 0)) } else { whole }
    }

    /// The whole part of the size, which must be under 2^64.
    pub(super) fn whole_part(self) -> u64 {
        self.mantissa.unbounded_shr(WIDTH.abs_diff(self.exponent))
    }

    /// Always exact.
    #[inline]
    pub(crate) fn from_f64(value: f64) -> Self {
        let bits = value.to_bits();
        let top_bit = u64::from(value != 0.0) << FRACTION_BITS;
        let power = exponent_field(bits) as i32 - EXPONENT_OF_HALF - (FRACTION_BITS as i32 + 1);
        let size = Self::unrounded(false, (top_bit | bits & FRACTION_MASK).into(), power);
        Self { negative: value.is_sign_negative(), ..size }
    }

    /// Exact for a single. Other numbers are cut short, so that no half appears where there was none.
    #[inline]
    pub(crate) fn to_f64(self) -> f64 {
        let sign = u64::from(self.negative) << SIGN_SHIFT;
        let exponent = ((self.exponent + EXPONENT_OF_HALF) as u64) << FRACTION_BITS;
        let fraction = self.mantissa << 1 >> (u64::BITS - FRACTION_BITS);
        f64::from_bits(if self.is_zero() { sign } else { sign | exponent | fraction })
    }

    /// The nearest `f64`, for a host.
    pub(crate) fn to_nearest_f64(self) -> f64 {
        // The cast rounds, and scaling by a power of two is exact.
        let size = self.mantissa as f64 * 2_f64.powi(self.exponent - WIDTH);
        if self.negative { -size } else { size }
    }

    /// The number rounded to single precision.
    pub(crate) fn to_single(self) -> Result<f64, Exception> {
        self.narrowed().checked().map(Self::to_f64)
    }

    /// The bytes as GW-BASIC stores them: the mantissa from its low end, and then the exponent.
    pub(super) fn to_bytes(self) -> [u8; 8] {
        let exponent = if self.is_zero() { 0 } else { (self.exponent + EXPONENT_BIAS) as u64 };
        let sign = if self.negative { STORED_SIGN } else { 0 };
        let fraction = self.mantissa >> SPARE_BITS & !STORED_SIGN;
        (exponent << PRECISION | sign | fraction).to_le_bytes()
    }

    pub(super) fn from_bytes(bytes: [u8; 8]) -> Self {
        let bits = u64::from_le_bytes(bytes);
        let negative = bits & STORED_SIGN != 0;
        match (bits >> PRECISION) as i32 {
            0 => Self { negative, ..Self::default() },
            exponent => Self {
                negative,
                exponent: exponent - EXPONENT_BIAS,
                mantissa: (bits | STORED_SIGN) << SPARE_BITS,
            },
        }
    }
}
