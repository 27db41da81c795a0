//! The differences, slopes and integrals of mindspore.numpy.

use sporecheck_kernels::{DType, Tensor, binary};

use super::arguments::{axis_in, each_of, optional_tensor, sorted_axes_in, tensor_in};
use super::drawing::{AXES, data, rising, shape_from_rank};
use super::steps::{
    cat, concatenate, convert, flat, float32, require, resized, sequence, step, tiled_to, to_float32, to_numpy_float,
    total,
};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};
use crate::{Exception, Value};

const SERIES: Slot = operand("series").drawn(draw_series);
const AXIS: Slot = argument("axis", samplers::axis);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_diff",
        &[
            SERIES,
            argument("n", |draw| super::drawing::count(draw, &[1, 1, 2, 0])),
            AXIS,
            argument("prepend", draw_edge),
            argument("append", draw_edge),
        ],
        differences,
    ),
    Op::new(
        "numpy_ediff1d",
        &[SERIES, argument("to_end", draw_extra), argument("to_begin", draw_extra)],
        flat_differences,
    ),
    Op::new("numpy_trapz", &[SERIES, AXIS, argument("x", draw_places), argument("dx", samplers::number)], trapezoids),
    Op::new(
        "numpy_gradient",
        &[
            SERIES,
            AXES,
            argument("spacing", draw_spacing),
            argument("edge_order", |draw| (1 + i64::from(draw.misstep())).into()),
        ],
        gradient,
    ),
];

/// No axis has just one position, which has no neighbour, unless the call is meant to be invalid.
fn draw_series(draw: &mut Draw) -> Value {
    let least = if draw.misstep() { 1 } else { 2 };
    let shape: Vec<usize> =
        shape_from_rank(draw, 1).into_iter().map(|len| if len == 1 { least } else { len }).collect();
    data(draw, draw.dtype(), &shape)
}

fn draw_edge(draw: &mut Draw) -> Value {
    match draw.axis_in("axis").filter(|_| draw.chance(50)) {
        Some(axis) => crate::draw::shapes::partner(draw, &resized(&draw.first_shape(), axis, 1)),
        None => samplers::number(draw),
    }
}

fn draw_extra(draw: &mut Draw) -> Value {
    if draw.chance(50) { samplers::number(draw) } else { data(draw, draw.dtype(), &[2]) }
}

fn draw_places(draw: &mut Draw) -> Value {
    let (len, dtype) = (draw.axis_in("axis").map_or(2, |axis| draw.first_shape()[axis]), draw.other_dtype());
    rising(draw, dtype, len).into()
}

fn draw_spacing(draw: &mut Draw) -> Value {
    let axes = draw.earlier("axis");
    let count = if axes.is_none() { draw.first_shape().len() } else { each_of(axes).len() };
    if count < 2 || draw.chance(70) {
        return samplers::number(draw);
    }
    Value::Tuple((0..count).map(|_| samplers::number(draw)).collect())
}

/// Each element less the one `gap` places before it.
fn rises(x: &Tensor, axis: usize, gap: usize) -> Result<Tensor> {
    let len = x.shape()[axis] - gap;
    Ok(binary::subtract(&x.slice(axis, gap, len, 1)?, &x.slice(axis, 0, len, 1)?)?)
}

/// The differences are taken in float32, unless the tensor is float16.
fn differences(call: &mut Call) -> Result {
    let x = call.tensor("series")?;
    let (axis, order) = (axis_in(call, "axis", x.rank())?, call.length("n")?);
    if order == 0 {
        return Ok(x.into());
    }
    let mut edge = |slot| -> Result<Option<Tensor>> {
        optional_tensor(call, slot)?.map(|edge| tiled_to(call, &edge, &resized(x.shape(), axis, 1))).transpose()
    };
    let parts = [edge("prepend")?, Some(x.clone()), edge("append")?];
    let joined = concatenate(call, parts.into_iter().flatten(), axis)?;
    require!(
        order < joined.shape()[axis],
        Value,
        "{} elements have no differences of order {order}",
        joined.shape()[axis]
    );
    let result = (0..order).try_fold(to_numpy_float(call, &joined)?, |x, _| rises(&x, axis, 1))?;
    Ok(convert(call, &result, joined.dtype())?.into())
}

fn flat_differences(call: &mut Call) -> Result {
    let x = call.tensor("series")?;
    let inner = step!(call, "numpy.diff", flat(x)?);
    let mut extra = |slot| -> Result<Option<Tensor>> {
        optional_tensor(call, slot)?.map(|extra| convert(call, &flat(&extra)?, x.dtype())).transpose()
    };
    let parts = [extra("to_begin")?, Some(inner), extra("to_end")?];
    Ok(cat(call, parts.into_iter().flatten(), 0)?.into())
}

fn trapezoids(call: &mut Call) -> Result {
    let y = call.tensor("series")?;
    let axis = axis_in(call, "axis", y.rank())?;
    require!(y.shape()[axis] > 0, Empty, "there is nothing to integrate");
    let widths = match optional_tensor(call, "x")? {
        Some(places) => step!(call, "numpy.diff", places),
        None => tensor_in(call, "dx")?,
    };
    let mut shape = widths.shape().to_vec();
    shape.resize(shape.len().max(y.rank() - axis), 1);
    let (y, len) = (to_numpy_float(call, y)?, y.shape()[axis] - 1);
    let widths = tiled_to(call, &widths.reshape(&shape)?, &resized(y.shape(), axis, len))?;
    let widths = convert(call, &widths, y.dtype())?;
    let side = |start| binary::multiply(&y.slice(axis, start, len, 1)?, &widths);
    let areas = binary::divide(&binary::add(&side(0)?, &side(1)?)?, &float32(2.0).cast(y.dtype()))?;
    Ok(total(call, &areas, &[axis], false)?.into())
}

/// Central differences, and one-sided ones at the ends. The axes are taken in ascending order, whatever theirs.
fn gradient(call: &mut Call) -> Result {
    let unimplemented = |what| Err(Exception::NotImplementedError.because(format!("it takes only {what}")));
    if call.float("edge_order")? != 1.0 {
        return unimplemented("edges of the first order");
    }
    let x = call.tensor("series")?;
    let x = if x.dtype() == DType::Float64 { x.clone() } else { to_float32(call, x)? };
    let (axes, spacing) = (sorted_axes_in(call, "axis", x.rank())?, each_of(call.value("spacing")));
    require!(spacing.len() <= 1 || spacing.len() == axes.len(), Binding, "it needs one spacing, or one for each axis");
    let mut slopes = Vec::new();
    for (place, &axis) in axes.iter().enumerate() {
        let len = x.shape()[axis];
        require!(len >= 2, Shape, "axis {axis} has no two elements");
        let width = spacing.get(place).or(spacing.first()).cloned().unwrap_or(Value::from(1));
        if width.tensor().is_some_and(|places| places.rank() > 0) {
            return unimplemented("even spacing");
        }
        let (steps, half) = (rises(&x, axis, 1)?, float32(0.5).cast(x.dtype()));
        let middle = binary::multiply(&rises(&x, axis, 2)?, &half)?;
        let parts = [steps.slice(axis, 0, 1, 1)?, middle, steps.slice(axis, len - 2, 1, 1)?];
        slopes.push(step!(
            call,
            "Tensor.__truediv__",
            sporecheck_kernels::movement::concat(&parts, axis as i64)?,
            width
        ));
    }
    Ok(if let [lone] = &slopes[..] { lone.into() } else { Value::List(sequence(slopes)) })
}
