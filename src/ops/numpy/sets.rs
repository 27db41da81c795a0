//! The functions of mindspore.numpy that compare whole tensors, or take them as sets.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, reduce, shape, unary};

use super::arguments::array_in;
use super::drawing::{X, data};
use super::steps::{concatenate, flat, int32, require, sequence, step};
use crate::Value;
use crate::draw::shapes::free_len;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const OTHERS: Slot = operand("y").drawn(draw_overlapping);
const INVERT: Slot = argument("invert", samplers::flag);
const ASSUME_UNIQUE: Slot = argument("assume_unique", samplers::flag);
const TWIN: Slot = operand("y").drawn(draw_twin);

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_array_equal", &[X, TWIN, argument("equal_nan", samplers::flag)], |call| {
        all_equal(call, |x, y| x == y, call.flag("equal_nan")?)
    }),
    Op::new("numpy_array_equiv", &[X, TWIN], |call| all_equal(call, |x, y| shape::broadcast(x, y).is_ok(), false)),
    Op::new("numpy_in1d", &[X, OTHERS, INVERT], |call| Ok(membership(call)?.into())),
    Op::new("numpy_isin", &[X, OTHERS, INVERT], |call| {
        Ok(membership(call)?.reshape(call.tensor("x")?.shape())?.into())
    }),
    Op::new("numpy_unique", &[X, argument("return_inverse", samplers::flag)], |call| {
        let x = call.tensor("x")?;
        require!(x.rank() > 0, Rank, "it needs at least one axis");
        let both = pair(call, "ops.unique", &flat(x)?)?;
        Ok(if call.flag("return_inverse")? { Value::Tuple(sequence(both)) } else { (&both[0]).into() })
    }),
    Op::new("numpy_setdiff1d", &[X, OTHERS, ASSUME_UNIQUE], difference),
    Op::new("numpy_intersect1d", &[X, OTHERS, ASSUME_UNIQUE, argument("return_indices", samplers::flag)], intersection),
];

fn draw_twin(draw: &mut Draw) -> Value {
    if draw.chance(45) { draw.earlier("x").clone() } else { samplers::broadcastable(draw) }
}

/// A vector that most often has some of the first operand's elements.
fn draw_overlapping(draw: &mut Draw) -> Value {
    let (dtype, len) = (draw.other_dtype(), free_len(draw));
    let fresh = data(draw, dtype, &[len]);
    let (Value::Tensor(x), Value::Tensor(fresh)) = (draw.earlier("x"), &fresh) else { return fresh };
    let shared = if x.dtype() == dtype { x.to_scalars() } else { Vec::new() };
    let mut elements = fresh.to_scalars();
    elements.extend(shared.into_iter().rev().filter(|_| draw.chance(40)).take(4));
    Tensor::from_scalars(dtype, &[elements.len()], &elements).ok().into()
}

fn all_equal(call: &mut Call, fits: fn(&[usize], &[usize]) -> bool, nans_are_equal: bool) -> Result {
    let (x, y) = (array_in(call, "x")?, array_in(call, "y")?);
    if !fits(x.shape(), y.shape()) {
        return Ok(Tensor::scalar(DType::Bool, Scalar::Int(0)).into());
    }
    let mut same = step!(call, "ops.equal", &x, &y);
    if nans_are_equal {
        let both_nan = step!(call, "ops.logical_and", step!(call, "ops.isnan", x), step!(call, "ops.isnan", y));
        same = step!(call, "ops.logical_or", same, both_nan);
    }
    Ok(step!(call, "Tensor.all", same).into())
}

fn membership(call: &mut Call) -> Result<Tensor> {
    let matches = step!(call, "ops.equal", flat(call.tensor("x")?)?.insert_axis(1)?, flat(call.tensor("y")?)?);
    let is_member = reduce::any(&matches, &[1], false)?;
    Ok(if call.flag("invert")? { unary::logical_not(&is_member)? } else { is_member })
}

/// The two tensors that an API gives for one.
fn pair(call: &mut Call, api: &str, x: &Tensor) -> Result<[Tensor; 2]> {
    match call.apply(api, &[x.into()])?.items() {
        Some([Value::Tensor(first), Value::Tensor(second)]) => Ok([first.clone(), second.clone()]),
        _ => Err(Fault::Binding.because(format!("{api} gave no pair of tensors")).into()),
    }
}

fn difference(call: &mut Call) -> Result {
    let [mut x, mut y] = [flat(call.tensor("x")?)?, flat(call.tensor("y")?)?];
    if !call.flag("assume_unique")? {
        for set in [&mut x, &mut y] {
            let [distinct, _] = pair(call, "ops.unique", set)?;
            [*set, _] = pair(call, "ops.sort", &distinct)?;
        }
    }
    let is_missing = step!(call, "numpy.in1d", &x, y, true);
    Ok(step!(call, "ops.masked_select", x, is_missing).into())
}

/// Whether each element of a vector, from the second on, stands in `relation` to the one before.
fn beside_previous(call: &mut Call, x: &Tensor, relation: &str) -> Result<Tensor> {
    let len = x.len().saturating_sub(1);
    Ok(step!(call, relation, x.slice(0, 1, len, 1)?, x.slice(0, 0, len, 1)?))
}

/// The distinct elements in order, and where each first occurs.
fn first_occurrences(call: &mut Call, x: &Tensor) -> Result<[Tensor; 2]> {
    let [values, positions] = pair(call, "ops.sort", x)?;
    let is_new = beside_previous(call, &values, "ops.not_equal")?;
    let is_new = concatenate(call, [Tensor::full(DType::Bool, &[1], Scalar::Int(1))?, is_new], 0)?;
    Ok([step!(call, "ops.masked_select", values, &is_new), step!(call, "ops.masked_select", positions, is_new)])
}

/// An element that both sets have stands twice in their sorted union.
fn intersection(call: &mut Call) -> Result {
    let (are_unique, wants_indices) = (call.flag("assume_unique")?, call.flag("return_indices")?);
    let (mut sets, mut origins) = (Vec::new(), Vec::new());
    for slot in ["x", "y"] {
        let x = flat(call.tensor(slot)?)?;
        if are_unique {
            sets.push(x);
        } else {
            let [set, origin] = if wants_indices { first_occurrences(call, &x) } else { pair(call, "ops.unique", &x) }?;
            sets.push(set);
            origins.push(origin);
        }
    }
    let (first_len, union) = (int32(sets[0].len() as i64), concatenate(call, sets, 0)?);
    let [union, order] = pair(call, "ops.sort", &union)?;
    let is_shared = beside_previous(call, &union, "ops.equal")?;
    let mut shared = |x: &Tensor, start| -> Result<Tensor> {
        Ok(step!(call, "ops.masked_select", x.slice(0, start, is_shared.len(), 1)?, &is_shared))
    };
    let common = shared(&union, 1)?;
    if !wants_indices {
        return Ok(common.into());
    }
    let mut places = [shared(&order, 0)?, binary::subtract(&shared(&order, 1)?, &first_len)?];
    for (places, origins) in places.iter_mut().zip(origins) {
        *places = step!(call, "ops.index_select", origins, 0, &*places);
    }
    Ok(Value::Tuple(sequence([common].into_iter().chain(places))))
}
