//! Ops that compute a number from each pair of elements.

use sporecheck_kernels::binary::{self, Connective};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor};

use super::{DIVISOR, X, Y, on_pair, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// When float64 operands become the narrower float of the result: after the arithmetic, or before it.
    narrow: Narrow { Last, First }
    /// How two elements are joined.
    connective: Joining { And, Or, Xor }
    /// Whether the scaled operand is added or subtracted.
    sign: Sign { Plus, Minus }
}

const ALPHA: Slot = argument("alpha", samplers::alpha).or("1");
const LEFT_DIVISOR: Slot = operand("x").drawn(samplers::left_divisor);
const LEFT_EXPONENT: Slot = operand("x").drawn(samplers::left_exponent);
const NARROW: Slot = option::<Narrow>();
const CONNECTIVE: Slot = option::<Joining>();

pub(super) static OPS: &[Op] = &[
    Op::new("add", &[X, Y], |call| on_pair(call, binary::add)).elementwise(),
    Op::new("subtract", &[X, Y], |call| on_pair(call, binary::subtract)).elementwise(),
    Op::new("add_scaled", &[X, Y, ALPHA, option::<Sign>()], add_scaled).elementwise(),
    Op::new("multiply", &[X, Y, NARROW], |call| on_narrowed(call, binary::multiply)).elementwise(),
    Op::new("divide", &[X, DIVISOR, NARROW], |call| on_narrowed(call, binary::divide)).elementwise(),
    Op::new("floor_divide", &[X, DIVISOR], |call| on_pair(call, binary::floor_divide)).elementwise(),
    Op::new(
        "divide_rounded",
        &[X, DIVISOR, argument("rounding_mode", samplers::rounding_mode), NARROW],
        divide_rounded,
    )
    .elementwise(),
    Op::new("floor_modulo", &[X, DIVISOR], |call| on_pair(call, binary::floor_modulo)).elementwise(),
    Op::new("power", &[X, operand("y").drawn(samplers::exponent)], |call| on_pair(call, binary::power)).elementwise(),
    Op::new("atan2", &[X, Y], |call| on_pair(call, binary::atan2)).elementwise(),
    Op::new("maximum", &[X, Y], |call| on_pair(call, binary::maximum)).elementwise(),
    Op::new("minimum", &[X, Y], |call| on_pair(call, binary::minimum)).elementwise(),
    Op::new("gcd", &[X, Y], |call| on_pair(call, binary::gcd)).elementwise(),
    Op::new("lcm", &[X, Y], |call| on_pair(call, binary::lcm)).elementwise(),
    Op::new("bitwise", &[X, Y, CONNECTIVE], |call| connect(call, binary::bitwise)).elementwise(),
    Op::new("logical", &[X, Y, CONNECTIVE], |call| connect(call, binary::logical)).elementwise(),
];

/// For methods such as `__rsub__`, whose receiver `x` is the right operand.
pub(super) static REFLECTED: &[Op] = &[
    Op::new("subtract_reflected", &[X, Y], |call| reflected(call, binary::subtract)).elementwise(),
    Op::new("divide_reflected", &[LEFT_DIVISOR, Y], |call| reflected(call, binary::divide)).elementwise(),
    Op::new("floor_divide_reflected", &[LEFT_DIVISOR, Y], |call| reflected(call, binary::floor_divide)).elementwise(),
    Op::new("floor_modulo_reflected", &[LEFT_DIVISOR, Y], |call| reflected(call, binary::floor_modulo)).elementwise(),
    Op::new("power_reflected", &[LEFT_EXPONENT, Y], |call| reflected(call, binary::power)).elementwise(),
];

fn reflected(call: &Call, kernel: fn(&Tensor, &Tensor) -> sporecheck_kernels::Result<Tensor>) -> Result {
    on_pair(call, |x, y| kernel(y, x))
}

/// As [`on_pair`], for an op that has the option [`Narrow`].
fn on_narrowed(call: &Call, kernel: impl FnOnce(&Tensor, &Tensor) -> sporecheck_kernels::Result<Tensor>) -> Result {
    let narrows = call.promoted() == Some(DType::Float64) && call.result_dtype().is_some_and(|dtype| dtype.size() < 8);
    if narrows && call.option::<Narrow>() == Narrow::First {
        return on_pair(call, |x, y| kernel(&x.cast(DType::Float32), &y.cast(DType::Float32)));
    }
    on_pair(call, kernel)
}

fn add_scaled(call: &mut Call) -> Result {
    let (x, y) = (call.tensor("x")?, call.tensor("y")?);
    let alpha = match call.number("alpha")? {
        float @ Scalar::Float(_) => float.cast(DType::Float32),
        other => other,
    };
    let scaled = binary::multiply(y, &Tensor::scalar(y.dtype(), alpha))?;
    Ok(if call.option::<Sign>() == Sign::Minus { binary::subtract(x, &scaled) } else { binary::add(x, &scaled) }?
        .into())
}

fn divide_rounded(call: &mut Call) -> Result {
    match call.text("rounding_mode") {
        Ok("floor") => on_pair(call, binary::floor_divide),
        Ok("trunc") => on_narrowed(call, |x, y| {
            let quotient = binary::truncate_divide(x, y, call.result_dtype().unwrap_or(x.dtype()))?;
            if !y.dtype().is_inexact() && !quotient.is_empty() && y.to_vec::<bool>().contains(&false) {
                return Err(Fault::Undefined.because("an integer over zero has no truncated quotient"));
            }
            Ok(quotient)
        }),
        _ => Err(Fault::Value.because("`rounding_mode` must be None, 'floor' or 'trunc'").into()),
    }
}

fn connect(call: &Call, kernel: fn(&Tensor, &Tensor, Connective) -> sporecheck_kernels::Result<Tensor>) -> Result {
    let connective = match call.option::<Joining>() {
        Joining::And => Connective::And,
        Joining::Or => Connective::Or,
        Joining::Xor => Connective::Xor,
    };
    on_pair(call, |x, y| kernel(x, y, connective))
}
