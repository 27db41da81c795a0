//! Variance and standard deviation.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, map1, reduce};

use super::axes::{AXES, AXIS_RULE, INPUT, KEEP, Reduction};
use crate::ops::{Call, Op, Result, Slot, argument, choice};
use crate::reference::cast;

const SLOTS: &[Slot] = &[
    INPUT,
    AXES,
    argument("correction", |draw| draw.pick(&[0, 1, 1, 1, 2]).into()),
    KEEP,
    AXIS_RULE,
    choice("statistic", &["variance", "deviation"]),
    choice("integer_quotient", &["float32", "truncated"]),
    choice("empty", &["reduced", "one_nan"]),
];

pub(super) static OPS: &[Op] = &[Op::new("spread", SLOTS, spread)];

fn spread(call: &mut Call) -> Result {
    let (x, root) = (call.tensor("x")?, call.text("statistic")? == "deviation");
    if x.is_empty() && call.text("empty")? == "one_nan" {
        return Ok(cast(&Tensor::scalar(DType::Float64, Scalar::Float(f64::NAN)), x.dtype())?.into());
    }
    let (reduction, correction) = (Reduction::of(call)?, call.int("correction")?);
    if x.dtype().is_inexact() {
        let kernel = if root { reduce::standard_deviation } else { reduce::variance };
        return Ok(reduction.with(|x, axes, keep| kernel(x, axes, keep, correction))?.into());
    }
    let variance = integer_variance(&reduction, correction, call.text("integer_quotient")? == "truncated")?;
    Ok(if root { map1(&variance, DType::Float32, f64::sqrt) } else { variance }.into())
}

/// Every step before the division stays in the integer dtype, so the mean is truncated and the squares wrap.
fn integer_variance(reduction: &Reduction, correction: i64, truncated: bool) -> Result<Tensor> {
    let squares = reduction.with(reduce::squared_deviations)?;
    let divisor = reduction.count() as i128 - i128::from(correction);
    match (truncated, Scalar::Int(divisor).cast(squares.dtype()).int()) {
        (false, _) => Ok(map1(&squares, DType::Float32, |total: f64| total / divisor as f64)),
        (true, 0) => Err(Fault::Undefined.because("the correction leaves an integer division by zero").into()),
        (true, divisor) => Ok(map1(&squares, squares.dtype(), |total: i128| total / divisor)),
    }
}
