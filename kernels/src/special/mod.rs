//! The special functions of real numbers. Bool and integer input gives float32.

mod bessel;
mod gamma;

use std::f64::consts::FRAC_2_SQRT_PI;

use crate::{Category, DType, Fault, Result, Tensor, map1, map2, map3};

/// The series behind the incomplete functions take about the root of a shape parameter in steps.
const MAX_SHAPE: f64 = 1e4;
/// The most terms of a multivariate gamma function.
const MAX_DIMENSION: usize = 1 << 12;

fn result_dtype(x: &Tensor) -> Result<DType> {
    match x.dtype().category() {
        Category::Complex => Err(Fault::Dtype.because(format!("a special function does not take {}", x.dtype()))),
        Category::Float => Ok(x.dtype()),
        Category::Bool | Category::Integer => Ok(DType::Float32),
    }
}

fn of_each(x: &Tensor, function: &(dyn Fn(f64) -> f64 + Sync)) -> Result<Tensor> {
    Ok(map1(x, result_dtype(x)?, function))
}

fn of_each_pair(x: &Tensor, y: &Tensor, function: fn(f64, f64) -> f64) -> Result<Tensor> {
    map2(x, y, result_dtype(x)?, function)
}

macro_rules! of_one_operand {
    ($($(#[$doc:meta])* $name:ident: $function:expr;)*) => {$(
        $(#[$doc])*
        pub fn $name(x: &Tensor) -> Result<Tensor> {
            of_each(x, &$function)
        }
    )*};
}

of_one_operand! {
    bessel_i0: |x| bessel::growing(0, x);
    bessel_i1: |x| bessel::growing(1, x);
    /// [`bessel_i0`] times `exp(-|x|)`.
    bessel_i0e: |x| bessel::growing_scaled(0, x);
    /// [`bessel_i1`] times `exp(-|x|)`.
    bessel_i1e: |x| bessel::growing_scaled(1, x);
    bessel_j0: libm::j0;
    bessel_j1: libm::j1;
    /// Like the other functions with a pole at 0, it keeps that infinity for a negative argument.
    bessel_y0: |x| if x <= 0.0 { f64::NEG_INFINITY } else { libm::y0(x) };
    bessel_y1: |x| if x <= 0.0 { f64::NEG_INFINITY } else { libm::y1(x) };
    bessel_k0: |x| bessel::decaying(0, x);
    bessel_k1: |x| bessel::decaying(1, x);
    /// [`bessel_k0`] times `exp(x)`.
    bessel_k0e: |x| bessel::decaying_scaled(0, x);
    /// [`bessel_k1`] times `exp(x)`.
    bessel_k1e: |x| bessel::decaying_scaled(1, x);
    /// The logarithm of the magnitude of the gamma function.
    lgamma: libm::lgamma;
    /// The derivative of [`lgamma`].
    digamma: gamma::digamma;
    /// The inverse of the error function.
    erfinv: inverse_error;
}

/// The `order`-th derivative of [`digamma`].
pub fn polygamma(x: &Tensor, order: u32) -> Result<Tensor> {
    of_each(x, &|x| gamma::polygamma(order, x))
}

/// The logarithm of the gamma function of `dimension` variables. Each element must exceed `(dimension - 1) / 2`.
pub fn mvlgamma(x: &Tensor, dimension: usize) -> Result<Tensor> {
    if dimension > MAX_DIMENSION {
        return Err(Fault::Limit.because(format!("dimension {dimension} is past the limit of {MAX_DIMENSION}")));
    }
    let least = (dimension as f64 - 1.0) / 2.0;
    if dimension == 0 || !x.to_wide::<f64>().iter().all(|&x| x > least) {
        return Err(Fault::Value.because(format!("the dimension must be positive, and each element above {least}")));
    }
    of_each(x, &|x| gamma::multivariate(dimension, x))
}

/// `log(p / (1 - p))`, where `p` is first held within `bounds`.
pub fn logit(x: &Tensor, bounds: Option<[f64; 2]>) -> Result<Tensor> {
    of_each(x, &|p| {
        let p = match bounds {
            Some([low, _]) if p < low => low,
            Some([_, high]) if p > high => high,
            _ => p,
        };
        if p < 0.25 { libm::log(p / (1.0 - p)) } else { libm::log1p((2.0 * p - 1.0) / (1.0 - p)) }
    })
}

/// The Hurwitz zeta function: the sum of `(offset + k)^-exponent` over the whole `k` from 0.
pub fn zeta(exponent: &Tensor, offset: &Tensor) -> Result<Tensor> {
    of_each_pair(exponent, offset, |exponent, offset| {
        // Only for an even exponent do the two sides of a pole agree.
        let is_pole = exponent > 1.0 && offset <= 0.0 && offset == offset.floor();
        if is_pole && exponent % 2.0 != 0.0 { f64::NAN } else { gamma::hurwitz(exponent, offset) }
    })
}

/// The share of the gamma function of `shape` that its integral reaches by `x`.
pub fn igamma(shape: &Tensor, x: &Tensor) -> Result<Tensor> {
    check_shape_parameter(shape)?;
    of_each_pair(shape, x, gamma::lower_share)
}

/// One less [`igamma`].
pub fn igammac(shape: &Tensor, x: &Tensor) -> Result<Tensor> {
    check_shape_parameter(shape)?;
    of_each_pair(shape, x, gamma::upper_share)
}

/// The share of the beta function of `a` and `b` that its integral reaches by `x`.
pub fn betainc(a: &Tensor, b: &Tensor, x: &Tensor) -> Result<Tensor> {
    check_shape_parameter(a)?;
    check_shape_parameter(b)?;
    map3([a, b, x], result_dtype(a)?, gamma::beta_share)
}

fn check_shape_parameter(shape: &Tensor) -> Result<()> {
    match shape.to_wide::<f64>().into_iter().find(|shape| shape.is_finite() && *shape > MAX_SHAPE) {
        Some(shape) => Err(Fault::Limit.because(format!("a shape of {shape:e} is past the limit of {MAX_SHAPE:e}"))),
        None => Ok(()),
    }
}

/// A rational estimate, then one step of Newton's method on the side of the error function that does not cancel.
fn inverse_error(y: f64) -> f64 {
    let size = y.abs();
    match size {
        0.0 => y,
        1.0 => y * f64::INFINITY,
        ..1.0 => {
            let estimate = statrs::function::erf::erf_inv(size);
            let excess = if size < 0.5 { libm::erf(estimate) - size } else { (1.0 - size) - libm::erfc(estimate) };
            (estimate - excess * libm::exp(estimate * estimate) / FRAC_2_SQRT_PI).copysign(y)
        }
        _ => f64::NAN,
    }
}
