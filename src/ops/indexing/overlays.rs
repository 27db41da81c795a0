//! A copy of a tensor with one part replaced: a slice, some positions, or what a mask marks.

use sporecheck_kernels::indexing::{Selection, Subscript};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, cast, creation, shape};

use super::indices::{self, indexable};
use super::masks::Width;
use super::scatters::values_of_shape;
use crate::Value;
use crate::draw::{Draw, samplers, shapes};
use crate::kind::Class;
use crate::ops::movement::int_or_int32;
use crate::ops::tensor::can_fill;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Which negative bounds are counted back from the rank, in place of the length of the axis.
    from_rank: FromRank { Neither, Start, Both }
}

const X: Slot = operand("x").drawn(indexable);
const AXIS: Slot = argument("axis", samplers::axis);
const FROM_RANK: Slot = option::<FromRank>();

pub(super) static OPS: &[Op] = &[
    Op::new(
        "slice_scatter",
        &[
            X,
            AXIS,
            argument("start", position),
            argument("end", end),
            argument("step", |draw| draw.pick(&[1, 2, 1, 3]).into()),
            operand("src").drawn(slice_source),
            FROM_RANK,
        ],
        slice_scatter,
    ),
    Op::new(
        "select_scatter",
        &[X, AXIS, argument("index", position), operand("src").drawn(selected_source), FROM_RANK],
        select_scatter,
    ),
    Op::new(
        "index_fill",
        &[X, AXIS.drawn(fill_axis), argument("index", fill_index), argument("value", fill_value)],
        index_fill,
    ),
    Op::new(
        "masked_scatter",
        &[operand("x"), argument("mask", samplers::mask), argument("source", enough), option::<Width>()],
        masked_scatter,
    ),
];

/// The positions of a slice along an axis of `len`. A negative bound is added to its item of `origins`.
fn positions(bounds: [Option<i64>; 2], step: i64, len: usize, origins: [usize; 2]) -> Result<Tensor> {
    let wrapped = |bound: i64, origin: usize| i128::from(bound) + if bound < 0 { origin as i128 } else { 0 };
    let start = Scalar::Int(wrapped(bounds[0].unwrap_or(0), origins[0]));
    let end = Scalar::Int(wrapped(bounds[1].unwrap_or(len as i64), origins[1]).min(len as i128));
    let step = Scalar::Int(step.into());
    Ok(creation::progression(start, step, creation::range_len(start, end, step, DType::Int64)?, DType::Int64)?)
}

fn slice_scatter(call: &mut Call) -> Result {
    let (x, source) = (call.tensor("x")?, call.tensor("src")?);
    let axis = shape::axis(call.int("axis")?, x.rank())?;
    let (mut shape, len) = (x.shape().to_vec(), x.shape()[axis]);
    let origins = match call.option::<FromRank>() {
        FromRank::Neither => [len, len],
        FromRank::Start => [x.rank(), len],
        FromRank::Both => [x.rank(); 2],
    };
    let bounds = [call.optional("start", Call::int)?, call.optional("end", Call::int)?];
    let positions = positions(bounds, call.int("step")?, len, origins)?;
    shape[axis] = positions.len();
    if source.shape() != shape {
        return Err(Fault::Shape.because(format!("the slice has shape {shape:?}, not {:?}", source.shape())).into());
    }
    let upright = [vec![positions.len()], vec![1; x.rank() - 1 - axis]].concat();
    let index = positions.reshape(&upright)?.broadcast_to(&shape)?;
    call.apply("ops.tensor_scatter_elements", &[x.into(), index.into(), source.into(), (axis as i64).into()])
}

fn select_scatter(call: &mut Call) -> Result {
    let (x, index) = (call.tensor("x")?, call.int("index")?);
    let axis = shape::axis(call.int("axis")?, x.rank())?;
    let origin = if call.option::<FromRank>() == FromRank::Neither { x.shape()[axis] } else { x.rank() };
    let index = if index < 0 { index + origin as i64 } else { index };
    let source = call.tensor("src")?.insert_axis(axis)?;
    let [axis, start, end] = [axis as i64, index, index.saturating_add(1)].map(Value::from);
    call.apply("ops.slice_scatter", &[x.into(), source.into(), axis, start, end])
}

fn index_fill(call: &mut Call) -> Result {
    let (result, index) = (call.tensor("x")?.copy(), call.tensor("index")?);
    let value = match call.value("value") {
        Value::Tensor(value) => value.clone(),
        Value::Float(value) => cast(&Tensor::scalar(DType::Float64, Scalar::Float(*value)), result.dtype())?,
        _ => Tensor::scalar(result.dtype(), call.number("value")?),
    };
    if value.dtype().category() != result.dtype().category() {
        return Err(Fault::Mixed.because(format!("{} cannot fill {}", value.dtype(), result.dtype())).into());
    }
    let is_seldom_cast = |dtype: DType| dtype.integer_range().is_some_and(|(least, _)| least > i16::MIN.into());
    if value.dtype() != result.dtype() && (is_seldom_cast(value.dtype()) || is_seldom_cast(result.dtype())) {
        return Err(Fault::Undefined.because("some pairs of integer dtypes are converted and others refused").into());
    }
    if value.rank() > 0 || index.rank() > 1 {
        return Err(Fault::Rank.because("the value has no axis, and the index at most one").into());
    }
    Selection::slices(&result, shape::axis(call.int("axis")?, result.rank())?, index, 0)?
        .write(&value.cast(result.dtype()))?;
    Ok(result.into())
}

fn masked_scatter(call: &mut Call) -> Result {
    let (result, source) = (call.tensor("x")?.copy(), call.tensor("source")?);
    let converts = call.option::<Width>() == Width::Any && can_fill(source.dtype(), result.dtype());
    if source.dtype() != result.dtype() && !converts {
        return Err(Fault::Mixed.because(format!("{} cannot fill {}", source.dtype(), result.dtype())).into());
    }
    let mask = call.tensor("mask")?.broadcast_to(result.shape())?.cast(DType::Bool);
    let selection = Selection::subscript(&result, &[Subscript::Mask(mask)])?;
    let count: usize = selection.shape().iter().product();
    if source.len() < count {
        return Err(Fault::Value.because(format!("{} values are too few for {count} places", source.len())).into());
    }
    selection.write(&source.take(&Vec::from_iter(0..count), selection.shape())?)?;
    Ok(result.into())
}

fn axis_len(draw: &Draw) -> usize {
    draw.axis_in("axis").map_or(1, |axis| draw.first_shape()[axis])
}

fn position(draw: &mut Draw) -> Value {
    let len = axis_len(draw);
    indices::position(draw, len)
}

/// Past the start, and now and then past the axis.
fn end(draw: &mut Draw) -> Value {
    let len = axis_len(draw) as i64;
    let end = draw.between(draw.earlier("start").int().unwrap_or(0).rem_euclid(len.max(1)) + 1, len + 1);
    if end < len && draw.chance(40) { end - len } else { end }.into()
}

fn slice_source(draw: &mut Draw) -> Value {
    let (mut shape, len) = (draw.first_shape(), axis_len(draw));
    let [start, end, step] = ["start", "end", "step"].map(|slot| draw.earlier(slot).int());
    if let Some(axis) = draw.axis_in("axis") {
        shape[axis] = positions([start, end], step.unwrap_or(1), len, [len; 2]).map_or(1, |found| found.len());
    }
    values_of_shape(draw, shape)
}

fn selected_source(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    if let Some(axis) = draw.axis_in("axis") {
        shape.remove(axis);
    }
    values_of_shape(draw, shape)
}

fn fill_axis(draw: &mut Draw) -> Value {
    let axis = samplers::axis(draw).int().unwrap_or(0);
    int_or_int32(draw, axis)
}

fn fill_index(draw: &mut Draw) -> Value {
    let len = axis_len(draw);
    let shape = indices::small_shape(draw, len).into_iter().take(1).collect::<Vec<_>>();
    let index = indices::positions(draw, &shape, len);
    if draw.chance(10) { index } else { index.cast(DType::Int32) }.into()
}

fn fill_value(draw: &mut Draw) -> Value {
    match draw.allows(Class::Float) && !draw.chance(40) {
        true if draw.dtype().is_inexact() => samplers::number(draw),
        true => draw.pick(&[Value::Int(7), Value::Float(2.5), Value::Bool(true)]),
        false => shapes::partner(draw, &[]),
    }
}

/// At least as many elements as the input has, unless the call is meant to be invalid.
fn enough(draw: &mut Draw) -> Value {
    let len = draw.first_shape().iter().product::<usize>() + draw.below(3);
    let shape = match draw.misstep() {
        true => vec![1],
        false if draw.chance(40) => draw.first_shape(),
        false => vec![len],
    };
    shapes::partner(draw, &shape)
}
