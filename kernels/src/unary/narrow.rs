//! The exponential and what follows from it, for results that are rounded to float32 or less.
//!
//! Unlike `libm`'s these have no branches, so they vectorise. They err by under 1e-14 of the result, which is a
//! ten-millionth of a float32's last place.

use std::f64::consts::LOG2_E;

/// Past this, a float32 exponential is 0 or infinite.
const REACH: f64 = 150.0;
/// Adding this rounds to a whole number, and leaves that in the low bits.
const SHIFT: f64 = 1.5 * (1u64 << 52) as f64;
/// ln 2 in two parts. A small whole multiple of the first is exact.
const LN_2_HIGH: f64 = 0.693_147_180_369_123_8;
const LN_2_LOW: f64 = 1.908_214_929_270_587_7e-10;

/// A power of two and a small `rest`, such that `exp(x) = power * (1 + rest)`.
#[inline(always)]
fn split(x: f64) -> (f64, f64) {
    let x = x.clamp(-REACH, REACH);
    let shifted = x * LOG2_E + SHIFT;
    let doublings = shifted - SHIFT;
    let r = x - doublings * LN_2_HIGH - doublings * LN_2_LOW;
    // Taylor's series, in pairs of terms that do not wait for each other.
    let pair = |first: f64, second: f64| first.recip() + r * second.recip();
    let (r2, r4) = (r * r, (r * r) * (r * r));
    let low = pair(1.0, 2.0) + r2 * pair(6.0, 24.0);
    let middle = pair(120.0, 720.0) + r2 * pair(5040.0, 40_320.0);
    let high = pair(362_880.0, 3_628_800.0) + r2 * pair(39_916_800.0, 479_001_600.0);
    (f64::from_bits(shifted.to_bits().wrapping_add(1023) << 52), r * (low + r4 * (middle + r4 * high)))
}

#[inline(always)]
pub fn exp(x: f64) -> f64 {
    let (power, rest) = split(x);
    power * (1.0 + rest)
}

#[inline(always)]
pub fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + exp(-x))
}

#[inline(always)]
pub fn tanh(x: f64) -> f64 {
    let (power, rest) = split(2.0 * x.abs());
    let expm1 = power * rest + (power - 1.0);
    (expm1 / (expm1 + 2.0)).copysign(x)
}
