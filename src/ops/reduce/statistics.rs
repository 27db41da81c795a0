//! Variance, standard deviation, and the mean beside them.

use sporecheck_kernels::{Category, Complex, DType, Fault, Scalar, Tensor, cast, map1, reduce, unary};

use super::axes::{AXES, AXIS_RULE, INPUT, KEEP, Reduction};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, option, options};

options! {
    /// The variance, or its root.
    statistic: Statistic { Variance, Deviation }
    /// The dtype in which the squares of integers are summed: their own, or that of `ops.sum`.
    integer_sum: IntegerSum { Wrapped, AsOpsSum }
    /// How the sum of integer squares is divided.
    integer_quotient: IntegerQuotient { Float32, Truncated }
    /// What a tensor without elements gives.
    empty: EmptyInput { Reduced, OneNan }
}

const SLOTS: &[Slot] = &[
    INPUT,
    AXES,
    argument("correction", correction),
    KEEP,
    AXIS_RULE,
    option::<Statistic>(),
    option::<IntegerSum>(),
    option::<IntegerQuotient>(),
    option::<EmptyInput>(),
];

pub(super) static OPS: &[Op] = &[
    Op::new("spread", SLOTS, spread),
    Op::new("spread_with_mean", SLOTS, |call| {
        Ok(Value::Tuple(vec![spread(call)?, Reduction::of(call)?.with(reduce::mean)?.into()]))
    }),
    Op::new("nanmean", &[INPUT, AXES, KEEP, AXIS_RULE], |call| {
        let reduction = Reduction::of(call)?;
        let sums = call.apply("ops.nansum", &["x", "axes", "keep"].map(|slot| call.value(slot).clone()))?;
        let numbers = unary::logical_not(&unary::isnan(reduction.x)?)?.cast(DType::Int64);
        let counts = reduce::sum(&numbers, &reduction.axes, reduction.keep)?;
        call.apply("Tensor.__truediv__", &[sums, counts.into()])
    }),
];

fn correction(draw: &mut Draw) -> Value {
    if draw.allows(Class::Int) { draw.pick(&[0, 1, 1, 1, 2]).into() } else { samplers::flag(draw) }
}

fn spread(call: &mut Call) -> Result {
    let (x, root) = (call.tensor("x")?, call.option::<Statistic>() == Statistic::Deviation);
    if x.is_empty() && call.option::<EmptyInput>() == EmptyInput::OneNan {
        return Ok(cast(&Tensor::scalar(DType::Float64, Scalar::Float(f64::NAN)), x.dtype())?.into());
    }
    let (reduction, correction) = (Reduction::of(call)?, call.int("correction")?);
    if root && x.dtype().category() == Category::Complex {
        let variance = reduction.with(|x, axes, keep| reduce::variance(x, axes, keep, correction))?;
        if variance.to_wide::<Complex>().iter().any(|value| value.im.abs() < -1e-4 * value.re) {
            return Err(Fault::Undefined
                .because("the variance is negative, so rounding picks one of two roots")
                .into());
        }
    }
    if x.dtype().is_inexact() {
        let kernel = if root { reduce::standard_deviation } else { reduce::variance };
        return Ok(reduction.with(|x, axes, keep| kernel(x, axes, keep, correction))?.into());
    }
    let variance = integer_variance(call, &reduction, correction)?;
    Ok(if root { map1(&variance, DType::Float32, f64::sqrt) } else { variance }.into())
}

/// The mean is truncated and the squares wrap, because both stay in the integer dtype.
fn integer_variance(call: &mut Call, reduction: &Reduction, correction: i64) -> Result<Tensor> {
    let Reduction { x, axes, keep } = reduction;
    let squares = reduce::squared_deviations(x, axes)?;
    let squares = match call.option::<IntegerSum>() {
        IntegerSum::Wrapped => reduce::sum(&squares, axes, *keep)?,
        IntegerSum::AsOpsSum => call.apply_tensor("ops.sum", &[squares.into(), Value::shape(axes), (*keep).into()])?,
    };
    let truncated = call.option::<IntegerQuotient>() == IntegerQuotient::Truncated;
    let divisor = reduction.count() as i128 - i128::from(correction);
    match (truncated, Scalar::Int(divisor).cast(x.dtype()).int()) {
        (false, _) => Ok(map1(&squares, DType::Float32, |total: f64| total / divisor as f64)),
        (true, 0) => Err(Fault::Undefined.because("the correction leaves an integer division by zero").into()),
        (true, divisor) => Ok(map1(&squares, squares.dtype(), |total: i128| total / divisor)),
    }
}
