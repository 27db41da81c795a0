//! Quotients and remainders.
//!
//! An integer divided by zero gives the dtype's limit on the dividend's side, and zero over zero gives zero.

use super::unfit;
use crate::{Category, Complex, DType, Fault, Result, Scalar, Tensor, map1, map2, singles};

/// `x / y`. Integers truncate towards zero.
pub fn divide(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    match x.dtype().category() {
        Category::Bool | Category::Integer => divide_integers(x, y, |x, y| x / y),
        _ if let Some(quotients) = singles::map2(x, y, |x, y| x / y) => Ok(quotients),
        Category::Float => map2(x, y, x.dtype(), |x: f64, y: f64| x / y),
        Category::Complex => map2(x, y, x.dtype(), complex_quotient),
    }
}

/// The floor of `x / y` taken in double precision. A complex quotient keeps only its real part.
pub fn floor_divide(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    let real = x.dtype().real();
    match x.dtype().category() {
        Category::Bool | Category::Integer => divide_integers(x, y, floor_quotient),
        Category::Float => map2(x, y, x.dtype(), |x: f64, y: f64| (x / y).floor()),
        Category::Complex => {
            map2(x, y, x.dtype(), |x, y| Scalar::Float(complex_quotient(x, y).re).cast(real).real().floor())
        }
    }
}

/// `x / y`, rounded to `dtype` and then truncated towards zero.
pub fn truncate_divide(x: &Tensor, y: &Tensor, dtype: DType) -> Result<Tensor> {
    match x.dtype().category() {
        Category::Bool | Category::Integer => Ok(divide(x, y)?.cast(dtype)),
        Category::Float => Ok(map1(&divide(x, y)?.cast(dtype), dtype, f64::trunc)),
        Category::Complex => Err(unfit("truncation", x)),
    }
}

/// `x - floor(x / y) * y` taken in double precision, which has the sign of `y`.
pub fn floor_modulo(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    match x.dtype().category() {
        Category::Bool | Category::Integer => {
            let rests = map2(x, y, x.dtype(), |x, y| if y == 0 { 0 } else { x - floor_quotient(x, y) * y })?;
            if !rests.is_empty() && y.to_vec::<bool>().contains(&false) {
                return Err(Fault::Undefined.because("an integer has no remainder modulo zero"));
            }
            Ok(rests)
        }
        Category::Float => map2(x, y, x.dtype(), float_modulo),
        Category::Complex => Err(unfit("modulo", x)),
    }
}

/// The exact rest of the quotient that is truncated towards zero, which has the sign of `x`.
pub fn fmod(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    truncated_rest(x, y, libm::fmod)
}

/// `x - trunc(x / y) * y` taken in double precision.
pub fn truncate_modulo(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    truncated_rest(x, y, |x, y| x - (x / y).trunc() * y)
}

fn truncated_rest(x: &Tensor, y: &Tensor, of_floats: fn(f64, f64) -> f64) -> Result<Tensor> {
    let rests = match x.dtype().category() {
        Category::Bool | Category::Integer => map2(x, y, x.dtype(), |x: i128, y| x.checked_rem(y).unwrap_or(0))?,
        Category::Float => map2(x, y, x.dtype(), of_floats)?,
        Category::Complex => return Err(unfit("modulo", x)),
    };
    if !rests.is_empty() && y.to_vec::<bool>().contains(&false) {
        return Err(Fault::Undefined.because("there is no remainder modulo zero"));
    }
    Ok(rests)
}

fn float_modulo(x: f64, y: f64) -> f64 {
    /// A smaller rest on the wrong side of zero is rounding noise, and adding `y` would magnify it.
    const NOISE: f64 = 1e-9;
    let rest = x - (x / y).floor() * y;
    if rest.abs() > NOISE && (rest < 0.0) != (y < 0.0) { rest + y } else { rest }
}

fn divide_integers(x: &Tensor, y: &Tensor, quotient: impl Fn(i128, i128) -> i128 + Sync) -> Result<Tensor> {
    let (least, greatest) = x.dtype().integer_range().ok_or_else(|| unfit("integer division", x))?;
    map2(x, y, x.dtype(), |x: i128, y: i128| match (x, y) {
        (0, _) => 0,
        (1.., 0) => greatest,
        (_, 0) => least,
        _ => quotient(x, y),
    })
}

fn floor_quotient(x: i128, y: i128) -> i128 {
    if y < 0 { (-x).div_euclid(-y) } else { x.div_euclid(y) }
}

/// Smith's method, which never squares the divisor and so neither overflows nor underflows early.
fn complex_quotient(x: Complex, y: Complex) -> Complex {
    if y == Complex::ZERO {
        x / y.re
    } else if y.re.abs() >= y.im.abs() {
        let ratio = y.im / y.re;
        Complex::new(x.re + x.im * ratio, x.im - x.re * ratio) / (y.re + y.im * ratio)
    } else {
        let ratio = y.re / y.im;
        Complex::new(x.re * ratio + x.im, x.im * ratio - x.re) / (y.re * ratio + y.im)
    }
}
