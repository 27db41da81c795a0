//! The same elements in another shape, or broadcast to one.

use sporecheck_kernels::{Fault, Tensor, movement};

use super::split::INPUT;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand, option, options};

options! {
    /// What becomes of a strided tensor whose strides can express the new shape.
    strided: Strided { Copied, Viewed }
    /// Whether the axes of a vector are checked in order 'F'.
    vector_axes: VectorAxes { Checked, Unchecked }
}

const START: Slot = argument("start_dim", samplers::axis).or("0");
const END: Slot = argument("end_dim", end_axis).or("-1");

pub(super) static OPS: &[Op] = &[
    Op::new("reshape", &[operand("x"), argument("shape", new_shape), option::<Strided>()], reshape)
        .returning(Returns::View),
    Op::new("reshape_as", &[operand("x"), argument("other", |draw| tensor_shaped(draw, refactored))], |call| {
        with_shape_of_other(call, "ops.reshape")
    })
    .returning(Returns::View),
    Op::new("broadcast_to", &[operand("x"), argument("shape", broadcast_shape)], |call| {
        Ok(movement::expand(call.tensor("x")?, &call.ints("shape")?)?.into())
    })
    .returning(Returns::View),
    Op::new("expand_as", &[operand("x"), argument("other", |draw| tensor_shaped(draw, widened))], |call| {
        with_shape_of_other(call, "ops.broadcast_to")
    })
    .returning(Returns::View),
    Op::new("flatten", &[operand("x"), START, END], |call| {
        let x = call.tensor("x")?;
        flatten(call, x)
    })
    .returning(Returns::View),
    Op::new("flatten_batch", &[INPUT], |call| {
        let x = call.tensor("x")?;
        let (&count, rest) = x.shape().split_first().ok_or_else(|| Fault::Rank.because("a batch needs an axis"))?;
        Ok(x.reshape(&[count, rest.iter().product()])?.into())
    }),
    Op::new(
        "flatten_in_order",
        &[operand("x"), argument("order", order).or("'C'"), START, END, option::<VectorAxes>()],
        flatten_in_order,
    )
    .returning(Returns::View),
];

fn reshape(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let shape = movement::infer_shape(&call.ints("shape")?, x.len())?;
    let view = if call.option::<Strided>() == Strided::Viewed { movement::reshape_view(x, &shape)? } else { None };
    Ok(view.map_or_else(|| x.reshape(&shape), Ok)?.into())
}

fn with_shape_of_other(call: &mut Call, api: &str) -> Result {
    call.apply(api, &[call.tensor("x")?.into(), Value::shape(call.tensor("other")?.shape())])
}

fn flatten(call: &mut Call, x: &Tensor) -> Result {
    let shape = movement::flattened(x.shape(), call.int("start_dim")?, call.int("end_dim")?)?;
    if x.rank() > 1 && shape.len() == x.rank() {
        return Ok(x.into());
    }
    call.apply("ops.reshape", &[x.into(), Value::shape(&shape)])
}

/// Order `'F'` reverses the axes first. Axes 1 to -1 go to a primitive of their own, which takes any rank and copies.
fn flatten_in_order(call: &mut Call) -> Result {
    let given = call.tensor("x")?;
    let x = match call.text("order")? {
        "F" if given.rank() > 1 => call.apply_tensor("Tensor.permute", &[given.into()])?,
        "F" if call.option::<VectorAxes>() == VectorAxes::Unchecked => {
            return call.apply("ops.reshape", &[given.into(), Value::ints([-1])]);
        }
        "C" | "F" => given.clone(),
        other => return Err(Fault::Value.because(format!("the order is 'C' or 'F', not '{other}'")).into()),
    };
    match (call.int("start_dim")?, call.int("end_dim")?) {
        (1, -1) if x.rank() > 1 => Ok(x.copy().reshape(&movement::flattened(x.shape(), 1, -1)?)?.into()),
        (1, -1) => call.apply("ops.reshape", &[x.into(), Value::ints([-1])]),
        _ => flatten(call, &x),
    }
}

fn order(draw: &mut Draw) -> Value {
    if draw.misstep() { "K" } else { draw.pick(&["C", "F"]) }.into()
}

/// An axis that does not come before `start_dim`.
fn end_axis(draw: &mut Draw) -> Value {
    let (rank, start) = (draw.first_shape().len().max(1), draw.axis_in("start_dim").unwrap_or(0));
    let end = if draw.misstep() { 0 } else { rank - 1 - draw.below(rank - start) };
    draw.signed(end, rank).into()
}

/// Another shape with as many elements as the input.
fn refactored(draw: &mut Draw) -> Vec<usize> {
    let old = draw.first_shape();
    let mut shape = vec![1; draw.below(4) + usize::from(!old.is_empty())];
    for len in old {
        let axis = draw.below(shape.len());
        shape[axis] *= len;
    }
    if draw.misstep() {
        shape.push(7);
    }
    shape
}

/// A shape to which the input broadcasts.
fn widened(draw: &mut Draw) -> Vec<usize> {
    let added = vec![1; draw.below(3)];
    let lens = added.into_iter().chain(draw.first_shape());
    let mut shape: Vec<usize> = lens.map(|len| if len == 1 { draw.pick(&[2, 1, 3]) } else { len }).collect();
    if draw.misstep() {
        shape.push(7);
    }
    shape
}

fn tensor_shaped(draw: &mut Draw, shape: fn(&mut Draw) -> Vec<usize>) -> Value {
    let (shape, dtype) = (shape(draw), draw.other_dtype());
    draw.tensor(dtype, &shape).into()
}

/// `shape`, now and then with -1 for one of its `last` lengths.
fn with_wildcard(draw: &mut Draw, shape: Vec<usize>, last: usize) -> Value {
    let wildcard = (last > 0 && draw.chance(35)).then(|| shape.len() - 1 - draw.below(last));
    Value::ints(shape.iter().enumerate().map(|(axis, &len)| if wildcard == Some(axis) { -1 } else { len as i64 }))
}

fn new_shape(draw: &mut Draw) -> Value {
    let shape = refactored(draw);
    let rank = shape.len();
    with_wildcard(draw, shape, rank)
}

fn broadcast_shape(draw: &mut Draw) -> Value {
    let shape = widened(draw);
    with_wildcard(draw, shape, draw.first_shape().len())
}
