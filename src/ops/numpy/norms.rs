//! `numpy.norm`, of vectors and of matrices.

use sporecheck_kernels::{DType, Fault, Tensor};

use super::arguments::axes_in;
use super::drawing::{KEEP, array_from_rank};
use super::steps::{flat, reduced_shape, require, step, total, with_rank};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand};
use crate::{Exception, Value};

pub(super) static OPS: &[Op] = &[Op::new(
    "numpy_norm",
    &[
        operand("x").drawn(|draw| array_from_rank(draw, 1)),
        argument("axis", draw_axes).or("None"),
        argument("ord", draw_order).or("None"),
        KEEP,
    ],
    norm,
)];

fn draw_axes(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len();
    if rank < 2 || draw.chance(55) {
        return samplers::axis(draw);
    }
    let order = draw.permutation(rank);
    Value::ints([draw.signed(order[0], rank), draw.signed(order[1], rank)])
}

fn draw_order(draw: &mut Draw) -> Value {
    let axes = draw.earlier("axis");
    let count = if axes.is_none() { draw.first_shape().len() } else { axes.items().map_or(1, <[Value]>::len) };
    let mut orders = vec![Value::from(1), (-1).into(), f64::INFINITY.into(), f64::NEG_INFINITY.into()];
    if (count == 1) != draw.misstep() {
        orders.extend([Value::from(2), 0.into(), 3.into(), 0.5.into(), (-2).into()]);
    } else {
        orders.extend([Value::from("fro"), Value::None]);
    }
    draw.pick(&orders)
}

fn norm(call: &mut Call) -> Result {
    let (input, order) = (call.tensor("x")?, call.value("ord"));
    let is_whole = call.value("axis").is_none() && order.is_none();
    let x = if is_whole { flat(input)? } else { input.clone() };
    let axes = axes_in(call, "axis", x.rank())?;
    let kept = match axes[..] {
        [axis] => of_vectors(call, &x, axis)?,
        [rows, columns] => of_matrices(call, &x, [rows, columns])?,
        _ => return Err(Fault::Rank.because(format!("a norm takes one or two axes, not {}", axes.len())).into()),
    };
    Ok(match call.flag("keep")? {
        true => with_rank(&kept, input.rank())?,
        false => kept.reshape(&reduced_shape(x.shape(), &axes, false))?,
    }
    .into())
}

/// The greatest along `axis` for a positive order, and the least for a negative one.
fn extreme(call: &mut Call, x: Tensor, axis: usize, order: f64) -> Result<Tensor> {
    Ok(step!(call, if order > 0.0 { "ops.amax" } else { "ops.amin" }, x, axis as i64, true))
}

fn of_vectors(call: &mut Call, x: &Tensor, axis: usize) -> Result<Tensor> {
    let given = if call.value("ord").is_none() { Value::from(2) } else { call.value("ord").clone() };
    let order = given.number().ok_or_else(|| Fault::Value.because(format!("a vector has no norm {given}")))?.real();
    if order == 0.0 {
        let is_nonzero = step!(call, "ops.not_equal", x, 0);
        return total(call, &is_nonzero.cast(DType::Float32), &[axis], true);
    }
    let magnitudes = step!(call, "numpy.absolute", x);
    if order.is_infinite() {
        return extreme(call, magnitudes, axis, order);
    }
    let powers = step!(call, "numpy.power", magnitudes, given);
    Ok(step!(call, "numpy.power", total(call, &powers, &[axis], true)?, 1.0 / order))
}

fn of_matrices(call: &mut Call, x: &Tensor, [rows, columns]: [usize; 2]) -> Result<Tensor> {
    let given = call.value("ord");
    if given.is_none() || *given == Value::from("fro") {
        let squares = step!(call, "ops.square", x);
        return Ok(step!(call, "ops.sqrt", total(call, &squares, &[rows, columns], true)?));
    }
    let order = given.number().map_or(0.0, |order| order.real());
    if *given == Value::from("nuc") || order.abs() == 2.0 {
        return Err(Exception::NotImplementedError.because("it has no norm of singular values"));
    }
    require!(order.is_infinite() || order.abs() == 1.0, Value, "a matrix has no norm {given}");
    let (summed, compared) = if order.is_infinite() { (columns, rows) } else { (rows, columns) };
    let magnitudes = step!(call, "numpy.absolute", x);
    let sums = total(call, &magnitudes, &[summed], true)?;
    extreme(call, sums, compared, order)
}
