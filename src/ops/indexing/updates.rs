//! Folding slices of updates into a tensor. A spec with `in_place` writes the result back into its variable.

use std::collections::HashSet;

use sporecheck_kernels::indexing::{Reduction, Selection, segments};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, map1, shape};

use super::gathers::{coordinates, coordinates_within};
use super::indices::{self, indexable};
use super::scatters::{overwrite, require_shape, values_of_shape};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Choice, Op, Result, Returns, Slot, argument, operand, option, options};

options! {
    /// How an update meets the element. Beside a NaN, `max` and `min` keep the element, and `max_or_update` does not.
    combine: Combine { Add, Subtract, Multiply, Divide, Max, MaxOrUpdate, Min, Replace }
    /// Whether an update that divides may be 0.
    zero_divisor: ZeroDivisor { Allowed, Refused }
    /// What becomes of a negative index.
    negative: Negative { Refused, FromTheBack }
}

const X: Slot = operand("x").drawn(indexable);
const COMBINE: Slot = option::<Combine>();
const ZERO: Slot = option::<ZeroDivisor>();
const NEGATIVE: Slot = option::<Negative>();
const AXIS: Slot = argument("axis", samplers::axis).or("0");
const SLICES: Slot = operand("updates").drawn(slices);
const INDEX_VECTOR: Slot = argument("indices", index_vector);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "scatter_slices",
        &[X, COMBINE, ZERO, NEGATIVE, AXIS, argument("indices", any_indices), SLICES],
        along_axis,
    ),
    Op::new("scatter_along", &[X, COMBINE, ZERO, NEGATIVE, AXIS, INDEX_VECTOR, SLICES], |call| {
        if call.value("indices").tensor().is_some_and(|indices| indices.rank() != 1) {
            return Err(Fault::Rank.because("the indices must be a vector").into());
        }
        along_axis(call)
    }),
    Op::new("add_scaled_along", &[X, AXIS, INDEX_VECTOR, SLICES, argument("alpha", samplers::number)], |call| {
        let scaled = call.apply("Tensor.__mul__", &[call.value("updates").clone(), call.value("alpha").clone()])?;
        let [x, indices, axis] = ["x", "indices", "axis"].map(|slot| call.value(slot).clone());
        call.apply("ops.index_add", &[x, indices, scaled, axis])
    })
    .returning(Returns::Mutation),
    Op::new("scatter_nd", &[X, COMBINE, ZERO, argument("indices", targets), operand("updates").drawn(parts)], |call| {
        let result = variable(call)?;
        update(call, &Selection::coordinates(&result, call.tensor("indices")?)?)?;
        Ok(result.into())
    }),
    Op::new(
        "scatter_nd_into_zeros",
        &[
            argument("shape", |draw| Value::shape(&with_an_axis(draw))),
            argument("indices", |draw| {
                let lens = with_an_axis(draw);
                coordinates_within(draw, lens)
            }),
            operand("updates").drawn(parts_of_zeros),
        ],
        into_zeros,
    ),
    Op::new(
        "segments",
        &[X, COMBINE, argument("num_segments", segment_count), argument("segment_ids", segment_ids)],
        reduce_segments,
    ),
];

impl Combine {
    fn reduction(self) -> Option<Reduction> {
        Some(match self {
            Combine::Add => Reduction::Add,
            Combine::Subtract => Reduction::Subtract,
            Combine::Multiply => Reduction::Multiply,
            Combine::Divide => Reduction::Divide,
            Combine::Max => Reduction::Max,
            Combine::MaxOrUpdate => Reduction::MaxOrValue,
            Combine::Min => Reduction::Min,
            Combine::Replace => return None,
        })
    }
}

/// A copy of `x`, whose dtype promotion may not have changed.
pub(super) fn variable(call: &Call) -> Result<Tensor> {
    let x = call.tensor("x")?;
    match call.raw("x").tensor().map(Tensor::dtype).filter(|&own| own != x.dtype()) {
        Some(own) => Err(Fault::Mixed.because(format!("a variable of {own} cannot become {}", x.dtype())).into()),
        None => Ok(x.copy()),
    }
}

fn update(call: &Call, selection: &Selection) -> Result<()> {
    let updates = call.tensor("updates")?;
    require_shape(updates, selection.shape())?;
    if call.option::<ZeroDivisor>() == ZeroDivisor::Refused && updates.to_vec::<bool>().contains(&false) {
        return Err(Fault::Value.because("a divisor is 0").into());
    }
    match call.option::<Combine>().reduction() {
        Some(reduction) => Ok(selection.reduce(updates, reduction)?),
        None => overwrite(selection, updates),
    }
}

fn along_axis(call: &mut Call) -> Result {
    let (result, positions) = (variable(call)?, call.ints("indices")?);
    if call.option::<Negative>() == Negative::Refused && positions.iter().any(|&position| position < 0) {
        return Err(Fault::Index.because("an index is negative").into());
    }
    let shape = call.value("indices").tensor().map_or(vec![positions.len()], |indices| indices.shape().to_vec());
    let axis = shape::axis(call.int("axis")?, result.rank())?;
    update(call, &Selection::slices(&result, axis, &Tensor::new(&shape, positions)?, 0)?)?;
    Ok(result.into())
}

fn into_zeros(call: &mut Call) -> Result {
    let (updates, shape) = (call.tensor("updates")?, call.lengths("shape")?);
    if shape.contains(&0) {
        return Err(Fault::Empty.because(format!("shape {shape:?} has an axis of length 0")).into());
    }
    let result = Tensor::full(updates.dtype(), &shape, Scalar::Int(0))?;
    let selection = Selection::coordinates(&result, call.tensor("indices")?)?;
    require_shape(updates, selection.shape())?;
    selection.add(updates)?;
    Ok(result.into())
}

fn reduce_segments(call: &mut Call) -> Result {
    let (x, ids, count) = (call.tensor("x")?, call.tensor("segment_ids")?, call.length("num_segments")?);
    if count == 0 || ids.rank() == 0 {
        return Err(Fault::Value.because("there must be a segment, and the ids need an axis").into());
    }
    let reduction = call.option::<Combine>().reduction();
    Ok(segments(x, ids, count, reduction.ok_or_else(|| Fault::Value.because("a segment cannot be replaced"))?)?.into())
}

/// Positions along the axis. They repeat only where the order of the updates does not matter.
fn positions(draw: &mut Draw, dtype: DType, mut shape: Vec<usize>) -> Tensor {
    let len = draw.axis_in("axis").map_or(1, |axis| draw.first_shape()[axis]);
    let (distinct, wraps) = (Combine::drawn(draw) == Combine::Replace, Negative::drawn(draw) != Negative::Refused);
    if len == 0 || (distinct && shape.iter().product::<usize>() > len) {
        shape = vec![len];
    }
    let (mut order, stray) = (draw.permutation(len).into_iter(), draw.misstep());
    draw.tensor_of(dtype, &shape, |draw| {
        let position = order.next().filter(|_| distinct).unwrap_or_else(|| draw.below(len));
        Scalar::Int(match (stray, wraps) {
            (true, _) => len as i128,
            (_, true) => draw.signed(position, len).into(),
            _ => position as i128,
        })
    })
}

/// Rows of coordinates. None comes twice where the order of the updates would matter.
fn targets(draw: &mut Draw) -> Value {
    let drawn = coordinates(draw);
    let (Some(rows), Combine::Replace) = (drawn.tensor(), Combine::drawn(draw)) else { return drawn };
    let (flat, depth) = (rows.to_vec::<i64>(), rows.shape().last().map_or(1, |&depth| depth.max(1)));
    let mut seen = HashSet::new();
    let distinct: Vec<i64> = flat.chunks(depth).filter(|row| seen.insert(*row)).flatten().copied().collect();
    if distinct.len() == flat.len() {
        return drawn;
    }
    Tensor::new(&[distinct.len() / depth, depth], distinct).ok().map(|distinct| distinct.cast(rows.dtype())).into()
}

fn any_indices(draw: &mut Draw) -> Value {
    let (dtype, shape) = (indices::dtype(draw), indices::small_shape(draw, 1));
    positions(draw, dtype, shape).into()
}

/// Most often int32, which is all that some operators take.
fn index_vector(draw: &mut Draw) -> Value {
    let dtype = if draw.chance(15) { indices::dtype(draw) } else { DType::Int32 };
    let count = 1 + draw.below(3);
    let vector = positions(draw, dtype, vec![count]);
    match vector.to_vec::<i64>()[..] {
        _ if !draw.allows(Class::Tuple) || (draw.allows(Class::Tensor) && draw.chance(30)) => vector.into(),
        [only] if draw.chance(50) => only.into(),
        ref all => Value::ints(all.iter().copied()),
    }
}

/// Integers that divide are not 0, as that quotient is undefined.
fn updates_of_shape(draw: &mut Draw, shape: Vec<usize>) -> Value {
    match values_of_shape(draw, shape) {
        Value::Tensor(ints) if Combine::drawn(draw) == Combine::Divide && !ints.dtype().is_inexact() => {
            map1(&ints, ints.dtype(), |int: i128| if int == 0 { 1 } else { int }).into()
        }
        updates => updates,
    }
}

fn slices(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    let picked = if matches!(draw.earlier("indices"), Value::Int(_)) { vec![1] } else { draw.shape_of("indices") };
    if let Some(axis) = draw.axis_in("axis") {
        shape.splice(axis..=axis, picked);
    }
    updates_of_shape(draw, shape)
}

/// The shape of what the coordinates in the slot `indices` name of a tensor of shape `whole`.
fn shape_of_parts(draw: &Draw, whole: Vec<usize>) -> Vec<usize> {
    let mut shape = draw.shape_of("indices");
    let depth = shape.pop().unwrap_or_default();
    shape.extend(whole.into_iter().skip(depth));
    shape
}

fn parts(draw: &mut Draw) -> Value {
    let shape = shape_of_parts(draw, draw.first_shape());
    updates_of_shape(draw, shape)
}

fn with_an_axis(draw: &Draw) -> Vec<usize> {
    Some(draw.shape()).filter(|shape| !shape.is_empty()).unwrap_or(vec![2])
}

fn parts_of_zeros(draw: &mut Draw) -> Value {
    draw.tensor(draw.dtype(), &shape_of_parts(draw, with_an_axis(draw))).into()
}

fn segment_count(draw: &mut Draw) -> Value {
    if draw.misstep() { 0 } else { draw.pick(&[2, 3, 1, 4]) }.into()
}

fn segment_ids(draw: &mut Draw) -> Value {
    let (mut shape, dtype) = (draw.first_shape(), indices::dtype(draw));
    shape.truncate(if draw.chance(20) { 2 } else { 1 });
    let count = draw.earlier("num_segments").int().unwrap_or(1);
    draw.tensor_of(dtype, &shape, |draw| {
        Scalar::Int(if draw.chance(8) { -1 } else { draw.between(0, count - 1) }.into())
    })
    .into()
}
