//! The inverse and the trace.

use sporecheck_kernels::{Complex, DType, Fault, Scalar, Tensor, cast, linalg, map1, movement, reduce};

use super::conditioned::invertible;
use crate::Value;
use crate::draw::shapes::of_rank;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// What becomes of a matrix of one element.
    one_by_one: OneByOne { Refused, Inverted }
    /// What an offset past the matrix gives.
    off_the_matrix: OffTheMatrix { Zeros, Float32Scalar }
}

/// The share of an inverse's digits that rounding may cost before no answer is better than another.
pub(super) const MEANINGLESS_ERROR: f64 = 0.1;

const STACK: Slot = operand("x").drawn(|draw| samplers::input_of_rank(draw, 2));
const OFFSET: Slot = argument("offset", |draw| draw.pick(&[0, 1, -1, 2, -2, 5]).into()).or("0");
const AXIS1: Slot = argument("axis1", samplers::axis).or("0");
const AXIS2: Slot = argument("axis2", draw_other_axis).or("1");

pub(super) static OPS: &[Op] = &[
    Op::new(
        "inverse",
        &[operand("x").drawn(invertible), argument("adjoint", samplers::flag).or("False"), option::<OneByOne>()],
        inverse,
    )
    .pivoted(),
    Op::new("trace", &[STACK, OFFSET, AXIS1, AXIS2], |call| Ok(sum_last(&diagonal(call)?)?.into())),
    Op::new("matrix_trace", &[operand("x").drawn(|draw| of_rank(draw, 2))], matrix_trace),
    Op::new(
        "trace_in_float32",
        &[STACK, OFFSET, AXIS1, AXIS2, argument("dtype", samplers::dtype).or("None"), option::<OffTheMatrix>()],
        trace_in_float32,
    ),
];

fn draw_other_axis(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len().max(2);
    let step = if draw.misstep() { 0 } else { 1 + draw.below(rank - 1) };
    draw.signed((draw.axis_in("axis1").unwrap_or(0) + step) % rank, rank).into()
}

fn inverse(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    if call.option::<OneByOne>() == OneByOne::Refused {
        refuse_one_by_one(x)?;
    }
    if !call.flag("adjoint")? || x.rank() < 2 {
        return Ok(checked_inverse(x, x.dtype())?.into());
    }
    let adjoint = map1(&movement::swap_axes(x, -2, -1)?, x.dtype(), |z: Complex| z.conj());
    Ok(checked_inverse(&adjoint, x.dtype())?.into())
}

pub(super) fn refuse_one_by_one(a: &Tensor) -> Result<()> {
    if a.shape().last().is_some_and(|&side| side < 2) {
        return Err(Fault::Shape.because(format!("the matrices of {:?} are smaller than 2 by 2", a.shape())).into());
    }
    Ok(())
}

pub(super) fn epsilon(dtype: DType) -> f64 {
    dtype.float_limits().map_or(0.0, |(epsilon, ..)| epsilon)
}

/// The inverse, unless computing it in `working` would leave none of its digits.
pub(super) fn checked_inverse(x: &Tensor, working: DType) -> Result<Tensor> {
    let inverse = linalg::inverse(x)?;
    if linalg::condition(x, &inverse)? * epsilon(working) > MEANINGLESS_ERROR {
        return Err(Fault::Undefined.because(format!("the matrix is singular to within {working}")).into());
    }
    Ok(inverse)
}

fn plane(call: &Call) -> Result<(i64, [i64; 2])> {
    Ok((call.int("offset")?, [call.int("axis1")?, call.int("axis2")?]))
}

fn diagonal(call: &Call) -> Result<Tensor> {
    let (offset, axes) = plane(call)?;
    Ok(linalg::diagonal(call.tensor("x")?, offset, axes)?)
}

fn sum_last(diagonal: &Tensor) -> Result<Tensor> {
    Ok(reduce::sum(diagonal, &[diagonal.rank() - 1], false)?)
}

fn matrix_trace(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    if x.rank() != 2 {
        return Err(Fault::Rank.because(format!("it needs rank 2, not {}", x.rank())).into());
    }
    Ok(sum_last(&linalg::diagonal(x, 0, [0, 1])?)?.into())
}

/// `ops.trace` if every argument has its default, and else a sum in float32.
fn trace_in_float32(call: &mut Call) -> Result {
    let (x, dtype) = (call.tensor("x")?, call.optional("dtype", Call::dtype)?);
    if plane(call)? == (0, [0, 1]) && dtype.is_none() {
        return call.apply("ops.trace", &[x.into()]);
    }
    let python_int = |slot| match call.raw(slot) {
        Value::NumpyScalar(_) => Err(Fault::Binding.because(format!("`{slot}` takes a Python int"))),
        _ => Ok(()),
    };
    ["axis1", "axis2"].into_iter().try_for_each(python_int)?;
    let diagonal = diagonal(call)?;
    if diagonal.shape().last() == Some(&0) && call.option::<OffTheMatrix>() == OffTheMatrix::Float32Scalar {
        return Ok(Tensor::scalar(dtype.unwrap_or(DType::Float32), Scalar::Int(0)).into());
    }
    if call.int("offset")? != 0 {
        python_int("offset")?;
    }
    Ok(cast(&sum_last(&diagonal.cast(DType::Float32))?, dtype.unwrap_or(x.dtype()))?.into())
}
