//! Functions of two floats.

use std::f64::consts::LN_2;

use super::unfit;
use crate::{Category, Complex, DType, Result, Tensor, map2};

fn on_floats(name: &str, x: &Tensor, y: &Tensor, function: fn(f64, f64) -> f64) -> Result<Tensor> {
    if x.dtype().category() == Category::Float { map2(x, y, x.dtype(), function) } else { Err(unfit(name, x)) }
}

/// `sqrt(x² + y²)`, which overflows only if the result does.
pub fn hypot(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    on_floats("hypot", x, y, libm::hypot)
}

/// `log(exp(x) + exp(y))`.
pub fn logaddexp(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    on_floats("logaddexp", x, y, log_of_sum)
}

/// `log2(2^x + 2^y)`.
pub fn logaddexp2(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    on_floats("logaddexp2", x, y, |x, y| x.max(y) + libm::log1p(libm::exp2(-gap(x, y))) / LN_2)
}

pub(crate) fn log_of_sum(x: f64, y: f64) -> f64 {
    x.max(y) + libm::log1p(libm::exp(-gap(x, y)))
}

/// The distance between two numbers, which is 0 between equal infinities too.
fn gap(x: f64, y: f64) -> f64 {
    if x == y { 0.0 } else { (x - y).abs() }
}

/// The neighbour of each float32 or float64 in `x` that lies towards `y`.
pub fn nextafter(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    match x.dtype() {
        DType::Float32 => on_floats("nextafter", x, y, |x, y| libm::nextafterf(x as f32, y as f32).into()),
        DType::Float64 => on_floats("nextafter", x, y, libm::nextafter),
        _ => Err(unfit("nextafter", x)),
    }
}

/// The complex numbers with these parts.
pub fn complex(real: &Tensor, imaginary: &Tensor) -> Result<Tensor> {
    to_complex(real, imaginary, Complex::new)
}

/// The complex numbers at these distances from zero and these angles.
pub fn polar(modulus: &Tensor, angle: &Tensor) -> Result<Tensor> {
    to_complex(modulus, angle, |modulus, angle| Complex::new(modulus * libm::cos(angle), modulus * libm::sin(angle)))
}

fn to_complex(x: &Tensor, y: &Tensor, join: fn(f64, f64) -> Complex) -> Result<Tensor> {
    match x.dtype() {
        DType::Float32 => map2(x, y, DType::Complex64, join),
        DType::Float64 => map2(x, y, DType::Complex128, join),
        _ => Err(unfit("making a complex number", x)),
    }
}
