//! The reductions of mindspore.numpy that pass over NaN.

use sporecheck_kernels::{DType, Scalar, Tensor, unary};

use super::arguments::axes_in;
use super::drawing::{AXES, AXIS, DTYPE, KEEP, array_like};
use super::reductions::{DDOF, Pick, reduce};
use super::steps::{quotient, step, total, zeros};
use crate::Value;
use crate::draw::Draw;
use crate::ops::{Call, Op, Result, Slot, operand, option, options};

options! {
    /// Whether the root of the variance is taken.
    statistic: Statistic { Variance, Deviation }
}

const X: Slot = operand("x").drawn(draw_with_gaps);

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_nan_extreme", &[X, AXES, DTYPE, KEEP, option::<Pick>()], extreme),
    Op::new("numpy_nansum", &[X, AXES, DTYPE, KEEP], |call| Ok(sum(call, call.tensor("x")?.dtype())?.into())),
    Op::new("numpy_nanmean", &[X, AXES, DTYPE, KEEP], |call| {
        let (x, sum) = (call.tensor("x")?, sum(call, DType::Float32)?);
        let count = count(call, x, &axes_in(call, "axis", x.rank())?)?;
        Ok(quotient(call, sum, count)?.into())
    }),
    Op::new("numpy_nan_spread", &[X, AXES, DTYPE, DDOF, KEEP, option::<Statistic>()], spread).integers_in_float32(),
    Op::new("numpy_nancumsum", &[X, AXIS, DTYPE], |call| {
        let x = with_zeros(call, call.tensor("x")?)?;
        Ok(step!(call, "Tensor.cumsum", x, call.value("axis").clone(), call.value("dtype").clone()).into())
    }),
];

fn draw_with_gaps(draw: &mut Draw) -> Value {
    match array_like(draw) {
        Value::Tensor(x) if x.dtype().is_inexact() && x.dtype().real() == x.dtype() => {
            let mut elements = x.to_scalars().into_iter();
            let nan = Scalar::Float(f64::NAN);
            draw.tensor_of(x.dtype(), x.shape(), |draw| elements.next().filter(|_| !draw.chance(20)).unwrap_or(nan))
                .into()
        }
        other => other,
    }
}

fn with_zeros(call: &mut Call, x: &Tensor) -> Result<Tensor> {
    Ok(step!(call, "ops.select", step!(call, "ops.isnan", x), zeros(call, x.shape(), x.dtype())?, x))
}

/// How many elements are numbers, in the dtype of `x`.
fn count(call: &mut Call, x: &Tensor, axes: &[usize]) -> Result<Tensor> {
    total(call, &unary::logical_not(&unary::isnan(x)?)?.cast(x.dtype()), axes, call.flag("keep")?)
}

fn sum(call: &mut Call, own: DType) -> Result<Tensor> {
    let x = with_zeros(call, call.tensor("x")?)?;
    reduce(call, &x, own, |call, axes| total(call, &x, axes, call.flag("keep")?))
}

/// A limit of int64 stands in for each NaN, so that is the result where there is nothing else.
fn extreme(call: &mut Call) -> Result {
    let (x, keep) = (call.tensor("x")?, call.flag("keep")?);
    let (limit, function) =
        if call.option::<Pick>() == Pick::Greatest { (i64::MIN, "ops.amax") } else { (i64::MAX, "ops.amin") };
    let stand_in = Tensor::full(x.dtype(), x.shape(), Scalar::Int(limit.into()))?;
    let x = step!(call, "ops.select", step!(call, "ops.isnan", x), stand_in, x);
    Ok(reduce(call, &x, x.dtype(), |call, axes| Ok(step!(call, function, &x, Value::shape(axes), keep)))?.into())
}

fn spread(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let fold = |call: &mut Call, axes: &[usize]| {
        let mean = step!(call, "numpy.nanmean", x, Value::shape(axes), Value::None, true);
        let squares = step!(call, "ops.pow", step!(call, "ops.sub", x, mean), 2);
        let squares = with_zeros(call, &squares)?;
        let sum = total(call, &squares, axes, call.flag("keep")?)?;
        let freedom = step!(call, "ops.sub", count(call, x, axes)?, call.value("ddof").clone());
        let variance = step!(call, "numpy.divide", sum, freedom);
        Ok(if call.option::<Statistic>() == Statistic::Variance { variance } else { step!(call, "ops.sqrt", variance) })
    };
    Ok(reduce(call, x, DType::Float32, fold)?.into())
}
