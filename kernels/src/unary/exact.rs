//! Signs, roundings and tests: functions that keep integers as integers, or give bools.

use super::{complex, require_real};
use crate::{Category, Complex, DType, Fault, Result, Tensor, Wide, map1, with_wide};

fn map_by_category(
    x: &Tensor,
    int: impl Fn(i128) -> i128 + Sync,
    float: impl Fn(f64) -> f64 + Sync,
    complex: impl Fn(Complex) -> Complex + Sync,
) -> Tensor {
    match x.dtype().category() {
        Category::Bool | Category::Integer => map1(x, x.dtype(), int),
        Category::Float => map1(x, x.dtype(), float),
        Category::Complex => map1(x, x.dtype(), complex),
    }
}

/// The magnitude, in the dtype of `x` even if that is complex. The least integer wraps to itself.
pub fn abs(x: &Tensor) -> Result<Tensor> {
    let general = || map_by_category(x, i128::abs, f64::abs, |z| libm::hypot(z.re, z.im).into());
    Ok(crate::singles::map1(x, f32::abs).unwrap_or_else(general))
}

pub fn neg(x: &Tensor) -> Result<Tensor> {
    Ok(map_by_category(x, |x| -x, |x| -x, |z| -z))
}

pub fn square(x: &Tensor) -> Result<Tensor> {
    Ok(with_wide!(x.dtype(), W => map1(x, x.dtype(), |x: W| x.times(x))))
}

/// `x / abs(x)`, and 0 for either zero and for a real NaN.
pub fn sign(x: &Tensor) -> Result<Tensor> {
    Ok(map_by_category(x, i128::signum, |x| if x.abs() > 0.0 { x.signum() } else { 0.0 }, complex::sign))
}

fn round_with(operation: &str, x: &Tensor, f: impl Fn(f64) -> f64 + Sync) -> Result<Tensor> {
    require_real(operation, x)?;
    Ok(if x.dtype().is_inexact() { map1(x, x.dtype(), f) } else { x.copy() })
}

pub fn ceil(x: &Tensor) -> Result<Tensor> {
    round_with("ceil", x, f64::ceil)
}

pub fn floor(x: &Tensor) -> Result<Tensor> {
    round_with("floor", x, f64::floor)
}

pub fn trunc(x: &Tensor) -> Result<Tensor> {
    round_with("trunc", x, f64::trunc)
}

/// The nearest multiple of `10^-decimals`; a tie goes to the even one.
pub fn round(x: &Tensor, decimals: i64) -> Result<Tensor> {
    if decimals < 0 && !x.dtype().is_inexact() {
        return Err(Fault::Undefined.because("integers cannot be rounded to a negative number of decimals"));
    }
    let scale = libm::pow(10.0, decimals.unsigned_abs() as f64).min(f64::MAX);
    round_with("round", x, |x| match decimals {
        ..0 => (x / scale).round_ties_even() * scale,
        _ if (x * scale).is_infinite() => x,
        _ => (x * scale).round_ties_even() / scale,
    })
}

/// What is left of `x` after its whole part, with the sign of `x`.
pub fn frac(x: &Tensor) -> Result<Tensor> {
    require_real("frac", x)?;
    Ok(map1(x, x.dtype(), |x: f64| (x - x.trunc()).copysign(x)))
}

/// Every bit flipped, which for a bool is its negation.
pub fn bitwise_not(x: &Tensor) -> Result<Tensor> {
    match x.dtype().category() {
        Category::Bool => logical_not(x),
        Category::Integer => Ok(map1(x, x.dtype(), |x: i128| !x)),
        _ => Err(Fault::Dtype.because(format!("bitwise_not is not defined for {}", x.dtype()))),
    }
}

fn test(x: &Tensor, holds: impl Fn(Complex) -> bool + Sync) -> Tensor {
    map1(x, DType::Bool, |z| i128::from(holds(z)))
}

pub fn logical_not(x: &Tensor) -> Result<Tensor> {
    Ok(test(x, |z| z == Complex::ZERO))
}

pub fn isfinite(x: &Tensor) -> Result<Tensor> {
    Ok(test(x, Complex::is_finite))
}

pub fn isinf(x: &Tensor) -> Result<Tensor> {
    Ok(test(x, |z| z.re.is_infinite() || z.im.is_infinite()))
}

pub fn isnan(x: &Tensor) -> Result<Tensor> {
    Ok(test(x, Complex::is_nan))
}

pub fn isneginf(x: &Tensor) -> Result<Tensor> {
    require_real("isneginf", x)?;
    Ok(test(x, |z| z.re == f64::NEG_INFINITY))
}

pub fn isposinf(x: &Tensor) -> Result<Tensor> {
    require_real("isposinf", x)?;
    Ok(test(x, |z| z.re == f64::INFINITY))
}
