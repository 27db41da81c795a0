//! Activation functions of one real number. Each result has the dtype of its input.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI, SQRT_2};

use crate::unary::{narrow, real};
use crate::{DType, Result, Tensor, map1, map2};

const SELU_SCALE: f64 = 1.050_700_98;
const SELU_ALPHA: f64 = 1.673_263_24;

/// `ln(1 + exp(x))`, without overflow.
pub(super) fn log1p_exp(x: f64) -> f64 {
    x.max(0.0) + libm::log1p(libm::exp(-x.abs()))
}

/// `ln(1 + exp(beta * x)) / beta`, or `x` where that product is above `threshold`.
pub fn softplus(x: &Tensor, beta: f64, threshold: f64) -> Tensor {
    map1(x, x.dtype(), |x: f64| if beta * x > threshold { x } else { log1p_exp(beta * x) / beta })
}

pub fn mish(x: &Tensor) -> Tensor {
    map1(x, x.dtype(), |x: f64| x * libm::tanh(log1p_exp(x)))
}

pub fn softsign(x: &Tensor) -> Tensor {
    map1(x, x.dtype(), |x: f64| x / (1.0 + x.abs()))
}

/// `x` where it is positive, else `alpha * (exp(x / width) - 1)`.
pub fn elu(x: &Tensor, alpha: f64, width: f64) -> Tensor {
    map1(x, x.dtype(), |x: f64| if x > 0.0 { x } else { alpha * libm::expm1(x / width) })
}

/// A multiple of [`elu`]. For integers both constants are cut to 1, and so is the float32 `exp(x) - 1` to an integer.
pub fn selu(x: &Tensor) -> Tensor {
    if !x.dtype().is_inexact() {
        return map1(x, x.dtype(), |x: i128| if x < 0 { libm::expm1f(x as f32) as i128 } else { x });
    }
    map1(x, x.dtype(), |x: f64| SELU_SCALE * if x > 0.0 { x } else { SELU_ALPHA * libm::expm1(x) })
}

/// `x` times the share of a standard normal distribution that lies below it.
pub fn gelu(x: &Tensor) -> Tensor {
    map1(x, x.dtype(), |x: f64| 0.5 * x * libm::erfc(-x * FRAC_1_SQRT_2))
}

/// [`gelu`] with that share taken as `(1 + tanh(cubic)) / 2`, which is the sigmoid of twice the cubic.
pub fn gelu_by_tanh(x: &Tensor) -> Tensor {
    let twice_the_cubic = |x: f64| SQRT_2 * FRAC_2_SQRT_PI * (x + 0.044_715 * x * x * x);
    match x.dtype() {
        DType::Float64 => map1(x, x.dtype(), |x: f64| x * real::sigmoid(twice_the_cubic(x))),
        // The narrow sigmoid never reaches 0, which an infinity would show.
        dtype => map1(x, dtype, |x: f64| x * if x < -12.0 { 0.0 } else { narrow::sigmoid(twice_the_cubic(x)) }),
    }
}

/// `x * sigmoid(1.702 x)`, in the arrangement that defines it. That gives NaN for both infinities.
pub fn fast_gelu(x: &Tensor) -> Tensor {
    map1(x, x.dtype(), |x: f64| x * real::sigmoid(1.702 * x.abs()) * libm::exp(0.851 * (x - x.abs())))
}

pub fn relu6(x: &Tensor) -> Tensor {
    map1(x, x.dtype(), |x: f64| x.clamp(0.0, 6.0))
}

/// A ramp from 0 at -3 to 1 at 3. Integers are rounded towards zero.
pub fn hardsigmoid(x: &Tensor) -> Tensor {
    map1(x, x.dtype(), |x: f64| (x + 3.0).clamp(0.0, 6.0) / 6.0)
}

/// `x` times that ramp. Integers are rounded towards zero.
pub fn hardswish(x: &Tensor) -> Tensor {
    if !x.dtype().is_inexact() {
        return map1(x, x.dtype(), |x: i128| x * (x + 3).clamp(0, 6) / 6);
    }
    map1(x, x.dtype(), |x: f64| if x <= -3.0 { 0.0 } else { x * ((x + 3.0).clamp(0.0, 6.0) / 6.0) })
}

/// `x` moved towards 0 by `distance` where it is further away than that, else 0.
pub fn softshrink(x: &Tensor, distance: f64) -> Tensor {
    map1(x, x.dtype(), |x: f64| if x.abs() > distance { x - distance.copysign(x) } else { 0.0 })
}

/// `x`, times `slope` where it is negative. The two broadcast.
pub fn prelu(x: &Tensor, slope: &Tensor) -> Result<Tensor> {
    map2(x, slope, x.dtype(), |x: f64, slope: f64| if x < 0.0 { slope * x } else { x })
}
