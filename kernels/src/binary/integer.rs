//! Operations on bits, truth values and divisors.

use super::unfit;
use crate::{DType, Fault, Result, Tensor, map2};

/// A way to combine two bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connective {
    And,
    Or,
    Xor,
}

/// Combines the two's complement bits of each pair.
pub fn bitwise(x: &Tensor, y: &Tensor, connective: Connective) -> Result<Tensor> {
    match connective {
        Connective::And => on_integers("bitwise and", x, y, |x, y| x & y),
        Connective::Or => on_integers("bitwise or", x, y, |x, y| x | y),
        Connective::Xor => on_integers("bitwise xor", x, y, |x, y| x ^ y),
    }
}

/// Combines the truth of each pair. The two dtypes may differ.
pub fn logical(x: &Tensor, y: &Tensor, connective: Connective) -> Result<Tensor> {
    bitwise(&x.cast(DType::Bool), &y.cast(DType::Bool), connective)
}

/// `x` times 2 to the power `count`, wrapped.
pub fn shift_left(x: &Tensor, count: &Tensor) -> Result<Tensor> {
    shift(x, count, i128::wrapping_shl)
}

/// The floor of `x` over 2 to the power `count`.
pub fn shift_right(x: &Tensor, count: &Tensor) -> Result<Tensor> {
    shift(x, count, i128::wrapping_shr)
}

/// As in C, a count must be below the width of the dtype, or of int32 if that is wider.
fn shift(x: &Tensor, count: &Tensor, shifted: fn(i128, u32) -> i128) -> Result<Tensor> {
    let result = on_integers("a shift", x, count, |x, count| shifted(x, count as u32))?;
    let width = 8 * x.dtype().size().max(4) as i128;
    match count.to_wide::<i128>().into_iter().find(|count| !result.is_empty() && !(0..width).contains(count)) {
        Some(count) => Err(Fault::Undefined.because(format!("{} cannot be shifted by {count} bits", x.dtype()))),
        None => Ok(result),
    }
}

/// The greatest common divisor, which is never negative before it wraps.
pub fn gcd(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    on_integers("gcd", x, y, |x, y| euclid(x, y).into())
}

/// The least common multiple, which is never negative before it wraps.
pub fn lcm(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    on_integers("lcm", x, y, |x, y| x.abs().checked_div(euclid(x, y).into()).unwrap_or(0).wrapping_mul(y.abs()))
}

fn euclid(x: i128, y: i128) -> u64 {
    // No dtype holds a magnitude past 64 bits, and dividing in 64 bits is several times faster.
    let (mut x, mut y) = (x.unsigned_abs() as u64, y.unsigned_abs() as u64);
    while y != 0 {
        (x, y) = (y, x % y);
    }
    x
}

fn on_integers(name: &str, x: &Tensor, y: &Tensor, f: impl Fn(i128, i128) -> i128 + Sync) -> Result<Tensor> {
    if x.dtype().is_inexact() { Err(unfit(name, x)) } else { map2(x, y, x.dtype(), f) }
}
