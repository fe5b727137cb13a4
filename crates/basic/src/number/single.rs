//! Single precision at speed. Singles are held in `f64`s, which hold them exactly, and the
//! processor does each sum unless GW-BASIC's rounding could differ from its own.

use super::float::{Fault, Single};
use crate::error::OVERFLOW;

/// The bits of an `f64` that a single lacks.
const EXTRA: u32 = 29;
const EXTRA_BITS: u64 = (1 << EXTRA) - 1;

#[inline(always)]
fn in_range(bits: u64) -> bool {
    (bits >> 52 & 0x7FF).wrapping_sub(1022 - 127) < 255 || bits == 0
}

#[inline(never)]
fn slowly(
    a: f64,
    b: f64,
    operation: impl Fn(Single, Single) -> Result<Single, Fault>,
) -> Result<f64, Fault> {
    operation(Single::from_f64(a), Single::from_f64(b)).map(Single::to_f64)
}

/// Whether a result is so near half way between two singles that the quirks decide it.
#[inline(always)]
fn near_half(bits: u64, below: u64, above: u64) -> bool {
    (bits >> (EXTRA - 8) & 0xFF).wrapping_sub(0x80 - below) <= below + above
}

#[inline(always)]
fn nearest(bits: u64) -> u64 {
    (bits + (EXTRA_BITS >> 1) + (bits >> EXTRA & 1)) & !EXTRA_BITS
}

#[inline(always)]
pub(crate) fn add(a: f64, b: f64) -> Result<f64, Fault> {
    let bits = (a + b).to_bits();
    // Just under a power of two, GW-BASIC may not notice a small subtrahend.
    let under_a_power = !bits >> EXTRA & 0x7F_FFFF == 0;
    if bits & EXTRA_BITS == 0 && in_range(bits) && !under_a_power {
        return Ok(a + b);
    }
    add_inexactly(a, b)
}

#[inline(never)]
fn add_inexactly(a: f64, b: f64) -> Result<f64, Fault> {
    let bits = (a + b).to_bits();
    let same_signs = (a < 0.0) == (b < 0.0);
    let plain = if same_signs {
        !near_half(bits, 0, 0)
    } else {
        bits >> 52 == a.to_bits() >> 52 && !near_half(bits, 1, 0x40)
    };
    if plain && in_range(nearest(bits)) {
        Ok(f64::from_bits(nearest(bits)))
    } else {
        slowly(a, b, Single::add)
    }
}

#[inline(always)]
pub(crate) fn multiply(a: f64, b: f64) -> Result<f64, Fault> {
    let product = (a * b + 0.0).to_bits();
    let bits =
        (product + (6 << (EXTRA - 4)) + (product >> EXTRA & 1) * (2 << (EXTRA - 4))) & !EXTRA_BITS;
    if in_range(bits) { Ok(f64::from_bits(bits)) } else { slowly(a, b, Single::multiply) }
}

#[inline(always)]
pub(crate) fn divide(a: f64, b: f64) -> Result<f64, Fault> {
    let bits = (a / b + 0.0).to_bits();
    // The divisor's lost bits add up to at most 50 in the spare byte.
    if b != 0.0 && !near_half(bits, 56, 6) && in_range(nearest(bits)) {
        Ok(f64::from_bits(nearest(bits)))
    } else {
        slowly(a, b, Single::divide)
    }
}

/// `f64::floor` is a library call on baseline x86-64.
#[inline(always)]
pub(crate) fn floor(value: f64) -> f64 {
    let whole = value as i64 as f64;
    if value.abs() >= 16_777_216.0 { value } else { whole - f64::from(whole > value) }
}

/// The result of a function that was computed in IEEE doubles. Like PC-BASIC, this cuts it to 23
/// bits, or from 2^23 up to 24.
pub(crate) fn from_function(value: f64) -> Result<f64, Fault> {
    let dropped = if value.abs() < 8_388_608.0 { EXTRA + 1 } else { EXTRA };
    match value.to_bits() >> dropped << dropped {
        bits if in_range(bits) => Ok(f64::from_bits(bits)),
        _ if value.abs() < 1.0 => Ok(0.0),
        _ => Err(Fault { error: OVERFLOW, negative: value < 0.0 }),
    }
}

/// A whole power, by squaring, with each product rounded.
pub(crate) fn power(base: f64, exponent: i32) -> Result<f64, Fault> {
    match exponent {
        0 => Ok(1.0),
        1 => Ok(base),
        ..0 => divide(1.0, power(base, -exponent)?),
        _ => {
            let root = power(base, exponent / 2)?;
            let square = multiply(root, root)?;
            if exponent % 2 == 0 { Ok(square) } else { multiply(square, base) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_paths_agree_with_the_exact_arithmetic() {
        let mut state = 1_u64;
        let mut number = || {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let [a, b, c, d, short, far, ..] = (state >> 16).to_le_bytes();
            let exponent = if far < 16 { d } else { 115 + d % 30 };
            Single::from_bytes(
                &[
                    [a, b, c, exponent],
                    [0, 0, c, exponent],
                    [0, 0, c & 128, exponent],
                    [255, b, c, exponent],
                ][usize::from(short % 4)],
            )
            .to_f64()
        };
        let bits =
            |result: Result<f64, Fault>| result.map(f64::to_bits).map_err(|fault| fault.error);
        for _ in 0..1_000_000 {
            let (a, b) = (number(), number());
            assert_eq!(bits(add(a, b)), bits(slowly(a, b, Single::add)), "{a} + {b}");
            assert_eq!(bits(multiply(a, b)), bits(slowly(a, b, Single::multiply)), "{a} * {b}");
            assert_eq!(bits(divide(a, b)), bits(slowly(a, b, Single::divide)), "{a} / {b}");
            assert_eq!(floor(a), a.floor());
        }
    }
}
