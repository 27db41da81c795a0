//! Reordering axes, and adding or dropping those of length 1.

use sporecheck_kernels::{Fault, movement, shape};

use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand, option, options};

options! {
    /// What becomes of the first two axes above rank 2.
    higher_ranks: HigherRanks { Unchanged, Swapped }
    /// What becomes of a named axis whose length is not 1.
    longer_axes: LongerAxes { Refused, Kept }
    /// Which axes an empty sequence stands for.
    no_axes: NoAxes { All, None }
}

const SWAP: &[Slot] = &[operand("x"), argument("first", samplers::axis), argument("second", samplers::axis)];

pub(super) static OPS: &[Op] = &[
    Op::new("permute", &[operand("x"), argument("axes", permutation).or("None")], permute).returning(Returns::View),
    Op::new("swap_axes", SWAP, swap_axes).returning(Returns::View),
    Op::new("swap_by_transposing", SWAP, swap_by_transposing).returning(Returns::View),
    Op::new("transpose_matrix", &[operand("x"), option::<HigherRanks>()], transpose_matrix).returning(Returns::View),
    Op::new(
        "squeeze",
        &[
            operand("x").drawn(input_with_unit_axis),
            argument("axes", unit_axes).or("None"),
            option::<LongerAxes>(),
            option::<NoAxes>(),
        ],
        squeeze,
    )
    .returning(Returns::View),
    Op::new("unsqueeze", &[operand("x"), argument("axis", new_axis)], unsqueeze).returning(Returns::View),
];

/// Without `axes`, their order is reversed.
fn permute(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    Ok(match call.optional("axes", Call::ints)? {
        Some(axes) => x.permute(&shape::axes(&axes, x.rank())?)?,
        None => movement::reverse_axes(x),
    }
    .into())
}

/// A scalar counts as having one axis.
fn swap_axes(call: &mut Call) -> Result {
    let (x, first, second) = (call.tensor("x")?, call.int("first")?, call.int("second")?);
    if x.rank() == 0 {
        shape::axis(first, 1).and(shape::axis(second, 1))?;
        return Ok(x.into());
    }
    Ok(movement::swap_axes(x, first, second)?.into())
}

/// An axis swapped with itself gives the input, even in a release without views.
fn swap_by_transposing(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let (first, second) = (shape::axis(call.int("first")?, x.rank())?, shape::axis(call.int("second")?, x.rank())?);
    if first == second {
        return Ok(x.into());
    }
    let mut order = Vec::from_iter(0..x.rank());
    order.swap(first, second);
    call.apply("ops.transpose", &[x.into(), Value::shape(&order)])
}

fn transpose_matrix(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    match (x.rank(), call.option::<HigherRanks>()) {
        (2, _) => call.apply("ops.transpose", &[x.into(), Value::ints([1, 0])]),
        (3.., HigherRanks::Swapped) => Ok(movement::swap_axes(x, 0, 1)?.into()),
        _ => Ok(x.into()),
    }
}

fn squeeze(call: &mut Call) -> Result {
    let (x, strict) = (call.tensor("x")?, call.option::<LongerAxes>() == LongerAxes::Refused);
    let empty_means_all = call.option::<NoAxes>() == NoAxes::All;
    let given = call.optional("axes", Call::ints)?.filter(|axes| !(axes.is_empty() && empty_means_all));
    let Some(given) = given.filter(|_| strict || x.rank() > 0) else {
        return Ok(movement::squeeze(x, &Vec::from_iter(0..x.rank())).into());
    };
    let axes = given.iter().map(|&axis| Ok(shape::axis(axis, x.rank())?)).collect::<Result<Vec<_>>>()?;
    if let Some(axis) = axes.iter().find(|&&axis| strict && x.shape()[axis] != 1) {
        return Err(Fault::Shape.because(format!("axis {axis} of shape {:?} is not of length 1", x.shape())).into());
    }
    Ok(movement::squeeze(x, &axes).into())
}

/// Several axes are places in the result.
fn unsqueeze(call: &mut Call) -> Result {
    let (mut view, given) = (call.tensor("x")?.clone(), call.ints("axis")?);
    let mut axes = shape::axes(&given, view.rank() + given.len())?;
    axes.sort_unstable();
    for axis in axes {
        view = view.insert_axis(axis)?;
    }
    Ok(view.into())
}

pub(super) fn permutation(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len();
    let mut order = draw.permutation(rank);
    if draw.misstep() {
        order.push(0);
    }
    // The last order is the simplest, as the identity hides most faults.
    Value::ints(order.into_iter().rev().map(|axis| draw.signed(axis, rank)).collect::<Vec<_>>())
}

fn input_with_unit_axis(draw: &mut Draw) -> Value {
    let mut shape = draw.shape();
    if !shape.contains(&1) && !draw.chance(10) {
        shape.insert(draw.below(shape.len() + 1), 1);
    }
    draw.tensor(draw.dtype(), &shape).into()
}

/// Most often axes of length 1.
fn unit_axes(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let units = (0..shape.len()).filter(|&axis| shape[axis] == 1);
    let units: Vec<i64> = units.map(|axis| draw.signed(axis, shape.len())).collect();
    match units.is_empty() || draw.chance(25) {
        true => samplers::axes(draw),
        false if draw.allows(Class::Tuple) && draw.chance(40) => Value::ints(units),
        false => draw.pick(&units).into(),
    }
}

pub(super) fn new_axis(draw: &mut Draw) -> Value {
    samplers::axis_of_rank(draw, draw.first_shape().len() + 1)
}
