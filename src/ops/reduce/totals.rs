//! Sums, products and truth over axes.

use sporecheck_kernels::{DType, Fault, Tensor, reduce};

use super::axes::{AXES, AXIS, AXIS_RULE, AxisRule, INPUT, KEEP, Reduction};
use crate::Value;
use crate::draw::samplers;
use crate::ops::tensor::check_complex_cast;
use crate::ops::{Call, Op, Result, Slot, argument, option, options};

options! {
    /// Whether `dtype=` casts the input or the total.
    cast: CastTime { First, Last }
    /// Whether a running sum may go along an axis of length 0.
    empty_axis: EmptyAxis { Allowed, Refused }
}

const PLAIN: &[Slot] = &[INPUT, AXES, KEEP, AXIS_RULE];

pub(super) static OPS: &[Op] = &[
    Op::new(
        "sum",
        &[INPUT, AXES, KEEP, AXIS_RULE, argument("skip_mode", |draw| draw.chance(10).into()).or("False")],
        |call| {
            check_complex_cast(call)?;
            // With `skip_mode`, an empty sequence means no axis, and not every one.
            if call.flag("skip_mode")? && call.optional("axes", Call::ints)?.is_some_and(|axes| axes.is_empty()) {
                return Ok(call.value("x").clone());
            }
            Ok(Reduction::of(call)?.with(reduce::sum)?.into())
        },
    ),
    Op::new("nansum", PLAIN, |call| Ok(Reduction::of(call)?.with(reduce::nansum)?.into())),
    Op::new("prod", PLAIN, |call| Ok(Reduction::of(call)?.with(reduce::prod)?.into())),
    Op::new("mean", PLAIN, |call| Ok(Reduction::of(call)?.with(reduce::mean)?.into())),
    Op::new("logsumexp", PLAIN, |call| Ok(Reduction::of(call)?.with(reduce::logsumexp)?.into())).log_of_sum(),
    Op::new("all", PLAIN, |call| Ok(Reduction::of(call)?.with(reduce::all)?.into())),
    Op::new("any", PLAIN, |call| Ok(Reduction::of(call)?.with(reduce::any)?.into())),
    Op::new(
        "sum_with_initial",
        &[INPUT, AXES, KEEP, AXIS_RULE, argument("initial", samplers::number).or("None"), option::<CastTime>()],
        sum_with_initial,
    ),
    Op::new("running_sum", &[INPUT, AXIS, option::<EmptyAxis>()], running_sum),
    Op::new(
        "running_sum_then_cast",
        &[INPUT, AXIS, argument("dtype", samplers::dtype).or("None")],
        running_sum_then_cast,
    ),
];

/// The sum that `ops.sum` gives, plus the initial value.
fn sum_with_initial(call: &mut Call) -> Result {
    let (dtype, casts_first) = (call.value("as_dtype"), call.option::<CastTime>() == CastTime::First);
    if call.option::<AxisRule>() == AxisRule::Strict {
        Reduction::of(call)?;
    }
    let arguments = [call.value("x").clone(), call.value("axes").clone(), call.flag("keep")?.into()];
    let early = if casts_first { dtype.clone() } else { Value::None };
    let mut total = call.apply_with("ops.sum", &arguments, &[("dtype", early)])?;
    if !call.value("initial").is_none() {
        total = call.apply("Tensor.__add__", &[total, call.value("initial").clone()])?;
    }
    // Adding to a bool widens it, so that cast is made twice.
    if dtype.is_none() || (casts_first && *dtype != Value::DType(DType::Bool)) {
        return Ok(total);
    }
    call.apply("Tensor.astype", &[total, dtype.clone()])
}

fn running_sum(call: &mut Call) -> Result {
    check_complex_cast(call)?;
    let (x, axis) = call.along_or_flat()?;
    check_empty_axis(call, &x, axis)?;
    Ok(reduce::cumsum(&x, axis)?.into())
}

pub(super) fn check_empty_axis(call: &Call, x: &Tensor, axis: usize) -> Result<()> {
    if x.shape()[axis] == 0 && call.option::<EmptyAxis>() == EmptyAxis::Refused {
        return Err(Fault::Empty.because(format!("axis {axis} has no elements")).into());
    }
    Ok(())
}

/// A `dtype=` that the input had before the spec's `cast` widened it is not applied.
fn running_sum_then_cast(call: &mut Call) -> Result {
    let (x, axis) = call.along_or_flat()?;
    let sums = call.apply("ops.cumsum", &[x.into(), (axis as i64).into()])?;
    let dtype = call.value("dtype");
    if dtype.is_none() || *dtype == call.promoted().into() {
        return Ok(sums);
    }
    call.apply("Tensor.astype", &[sums, dtype.clone()])
}
