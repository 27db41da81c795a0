//! Functions whose results round. Bool and integer input gives float32.

use std::f64::consts::{LN_2, LN_10};

use super::{complex, narrow, real, require_real};
use crate::{Category, DType, Result, Tensor, map1, singles};

fn map_real(x: &Tensor, f: impl Fn(f64) -> f64 + Sync) -> Tensor {
    map1(x, if x.dtype().is_inexact() { x.dtype() } else { DType::Float32 }, f)
}

macro_rules! analytic {
    ($($(#[$doc:meta])* $name:ident: $real:expr, $complex:expr $(, $narrow:path)?;)*) => {$(
        $(#[$doc])*
        pub fn $name(x: &Tensor) -> Result<Tensor> {
            Ok(match x.dtype().category() {
                Category::Complex => map1(x, x.dtype(), $complex),
                $(_ if let Some(result) = singles::map1(x, #[inline(always)] |x| $narrow(f64::from(x)) as f32) => result,)?
                $(_ if x.dtype() != DType::Float64 => map_real(x, #[inline(always)] |x| $narrow(x)),)?
                _ => map_real(x, $real),
            })
        }
    )*};
}

// `libm` and not the platform's library, so that the reference gives the same bits on every machine.
analytic! {
    exp: libm::exp, complex::exp, narrow::exp;
    expm1: libm::expm1, complex::expm1;
    log: libm::log, complex::log;
    log2: libm::log2, |z| complex::log(z) / LN_2;
    log10: libm::log10, |z| complex::log(z) / LN_10;
    log1p: libm::log1p, complex::log1p;
    sqrt: f64::sqrt, complex::sqrt, f64::sqrt;
    /// `1 / sqrt(x)`.
    rsqrt: |x| x.sqrt().recip(), |z| complex::reciprocal(complex::sqrt(z));
    reciprocal: f64::recip, complex::reciprocal;
    /// `1 / (1 + exp(-x))`.
    sigmoid: real::sigmoid, complex::sigmoid, narrow::sigmoid;
    /// `x * sigmoid(x)`.
    silu: real::silu, |z| z * complex::sigmoid(z);
    /// `sin(pi * x) / (pi * x)`, and 1 at 0.
    sinc: real::sinc, complex::sinc;
    sin: libm::sin, complex::sin;
    cos: libm::cos, complex::cos;
    tan: libm::tan, complex::tan;
    sinh: libm::sinh, complex::sinh;
    cosh: libm::cosh, complex::cosh;
    tanh: libm::tanh, complex::tanh, narrow::tanh;
    asin: libm::asin, complex::asin;
    acos: libm::acos, complex::acos;
    atan: libm::atan, complex::atan;
    asinh: libm::asinh, complex::asinh;
    acosh: real::acosh, complex::acosh;
    atanh: libm::atanh, complex::atanh;
}

pub fn erf(x: &Tensor) -> Result<Tensor> {
    require_real("erf", x)?;
    Ok(map_real(x, libm::erf))
}

pub fn erfc(x: &Tensor) -> Result<Tensor> {
    require_real("erfc", x)?;
    Ok(map_real(x, libm::erfc))
}
