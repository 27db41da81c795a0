//! The histograms of mindspore.numpy, whose counts are float32.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, indexing, movement, shape};

use super::arguments::{optional_tensor, tensor_in, to_tensor};
use super::bins::search;
use super::drawing::{count, index_dtype, moderate, or_listed, rising, whole};
use super::steps::{counting, flat, is_signed_integer, laid_along, require, sequence, step, to_float32, total};
use crate::draw::shapes::fitted;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};
use crate::{Exception, Value};

const X: Slot = operand("x").drawn(|draw| draw_samples(draw, &draw.shape()));
const BINS: Slot = argument("bins", draw_bins);
const RANGE: Slot = argument("range", draw_range);
const WEIGHTS: Slot = argument("weights", |draw| draw_weights(draw, &draw.first_shape()));
const DENSITY: Slot = argument("density", samplers::flag);
const GRID: [Slot; 3] = [
    BINS.drawn(|draw| if draw.chance(40) { count(draw, &[2, 3]) } else { for_each_coordinate(draw, draw_bins) }),
    RANGE.drawn(|draw| for_each_coordinate(draw, draw_range)),
    WEIGHTS.drawn(|draw| draw_weights(draw, &draw.first_shape()[..1])),
];

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_bincount",
        &[
            operand("x").drawn(draw_bin_numbers),
            WEIGHTS,
            argument("minlength", |draw| draw.pick(&[0, 3, 9]).into()),
            argument("length", |draw| count(draw, &[4, 2, 9])),
        ],
        bincount,
    ),
    Op::new("numpy_bin_edges", &[X, BINS, RANGE, WEIGHTS], |call| {
        let x = call.tensor("x")?;
        weights(call, x.shape())?;
        Ok(edges(call, x, call.value("bins"), call.value("range"))?.into())
    }),
    Op::new("numpy_histogram", &[X, BINS, RANGE, WEIGHTS, DENSITY], |call| {
        let x = call.tensor("x")?;
        let (weights, x) = (weights(call, x.shape())?, flat(x)?);
        let edges = edges(call, &x, call.value("bins"), call.value("range"))?;
        let counts = tally(call, &[x], std::slice::from_ref(&edges), weights)?;
        Ok(Value::Tuple(sequence([counts, edges])))
    }),
    Op::new(
        "numpy_histogram2d",
        &[
            X.drawn(|draw| draw_samples(draw, &fitted(draw, 1))),
            operand("y").drawn(|draw| draw_samples(draw, &fitted(draw, 1))),
            GRID[0],
            GRID[1],
            GRID[2],
            DENSITY,
        ],
        |call| {
            let (counts, edges) = grid(call, &Value::Tuple(vec![call.value("x").clone(), call.value("y").clone()]))?;
            Ok(Value::Tuple(sequence([counts].into_iter().chain(edges))))
        },
    ),
    Op::new("numpy_histogramdd", &[argument("points", draw_points), GRID[0], GRID[1], GRID[2], DENSITY], |call| {
        let (counts, edges) = grid(call, call.value("points"))?;
        Ok(Value::Tuple(vec![counts.into(), Value::List(sequence(edges))]))
    }),
];

/// Finite samples, as others have no range to divide.
fn draw_samples(draw: &mut Draw, shape: &[usize]) -> Value {
    let samples = moderate(draw, draw.dtype(), shape);
    or_listed(draw, samples)
}

fn draw_points(draw: &mut Draw) -> Value {
    let shape = [fitted(draw, 1)[0], draw.pick(&[2, 1, 3])];
    moderate(draw, draw.dtype(), &shape).into()
}

fn draw_bin_numbers(draw: &mut Draw) -> Value {
    let dtype = index_dtype(draw);
    let numbers = whole(draw, dtype, &fitted(draw, 1), [-1, 6]);
    or_listed(draw, numbers)
}

fn draw_bins(draw: &mut Draw) -> Value {
    if draw.chance(60) {
        return draw.pick(&[2, 3, 1, 5]).into();
    }
    let (dtype, len) = (draw.pick(&[DType::Float32, DType::Int32]), 2 + draw.below(4));
    let edges = rising(draw, dtype, len);
    or_listed(draw, edges)
}

fn draw_range(draw: &mut Draw) -> Value {
    let (low, high) =
        (draw.pick(&[Value::from(0), (-2.5).into(), 1.into()]), draw.pick(&[Value::from(4), 1.into(), 7.5.into()]));
    Value::Tuple(if draw.misstep() { vec![high, low] } else { vec![low, high] })
}

fn draw_weights(draw: &mut Draw, shape: &[usize]) -> Value {
    let dtype = if draw.chance(50) { DType::Float32 } else { draw.other_dtype() };
    draw.flavoured(Flavour::Positive, dtype, shape).into()
}

fn for_each_coordinate(draw: &mut Draw, sample: fn(&mut Draw) -> Value) -> Value {
    Value::Tuple((0..draw.shape_of("points").get(1).copied().unwrap_or(2)).map(|_| sample(draw)).collect())
}

/// The weights as a vector.
fn weights(call: &mut Call, shape: &[usize]) -> Result<Option<Tensor>> {
    let Some(weights) = optional_tensor(call, "weights")? else { return Ok(None) };
    require!(weights.shape() == shape, Shape, "the weights have shape {:?}, not {shape:?}", weights.shape());
    Ok(Some(flat(&weights)?))
}

/// The total weight in each of the first `len` bins. The weights must multiply with bools.
fn totals(call: &mut Call, bins: &Tensor, weights: Option<Tensor>, len: usize) -> Result<Tensor> {
    let weights = match weights {
        Some(weights) => {
            let kept =
                step!(call, "Tensor.__mul__", &weights, Tensor::full(DType::Bool, weights.shape(), Scalar::Int(1))?);
            Some(to_float32(call, &kept)?)
        }
        None => None,
    };
    Ok(indexing::bincount(bins, weights.as_ref(), len, DType::Float32)?.slice(0, 0, len, 1)?)
}

/// A negative number counts as 0, and one past `length` is dropped.
fn bincount(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    require!(x.rank() == 1, Rank, "it takes a vector, not rank {}", x.rank());
    require!(is_signed_integer(x.dtype()), Dtype, "it takes signed integers, not {}", x.dtype());
    let bins = step!(call, "numpy.maximum", x, 0).cast(DType::Int64);
    let needed = bins.to_vec::<i64>().into_iter().max().map_or(0, |last| last.saturating_add(1));
    let len = call.optional("length", Call::int)?.unwrap_or(needed.max(call.int("minlength")?));
    require!(len > 0, Empty, "it needs at least one bin");
    shape::count(&[len as usize, x.len().max(1)])?;
    if !matches!(call.value("length"), Value::None | Value::Int(_)) {
        // The length reaches a method as it was passed, which may refuse it.
        step!(call, "Tensor.reshape", counting(len as usize, DType::Int32)?, call.value("length").clone(), 1);
    }
    let (weights, bins) = (weights(call, x.shape())?, binary::minimum(&bins, &Tensor::new(&[], vec![len])?)?);
    Ok(totals(call, &bins, weights, len as usize)?.into())
}

/// The edges that `bins` lists, or that many equal bins over `range` or else over the samples.
fn edges(call: &mut Call, x: &Tensor, bins: &Value, range: &Value) -> Result<Tensor> {
    let count = match bins {
        Value::Str(_) => return Err(Exception::NotImplementedError.because("it has no rules for choosing bins")),
        Value::Int(count) => i64::try_from(*count).unwrap_or(i64::MAX).saturating_add(1),
        listed => {
            let edges = to_tensor(call, listed)?;
            require!(edges.rank() == 1, Rank, "the edges must be a vector");
            return Ok(edges);
        }
    };
    let samples = to_float32(call, x)?;
    let [low, high] = match range.items() {
        None if range.is_none() => [step!(call, "ops.reduce_min", &samples), step!(call, "ops.reduce_max", samples)],
        Some([low, high]) if low.number().map(Scalar::real) <= high.number().map(Scalar::real) => {
            [to_tensor(call, low)?.cast(DType::Float32), to_tensor(call, high)?.cast(DType::Float32)]
        }
        _ => return Err(Fault::Value.because(format!("{range} is not a lower and an upper bound")).into()),
    };
    let margin = if low.item() == high.item() { 0.5 } else { 0.0 };
    let (low, high) = (step!(call, "ops.sub", low, margin), step!(call, "ops.add", high, margin));
    Ok(step!(call, "numpy.linspace", low, high, count))
}

/// The counts, or densities, of points in the cells between `edges`. The last bin of an axis takes in its upper edge.
fn tally(call: &mut Call, coordinates: &[Tensor], edges: &[Tensor], weights: Option<Tensor>) -> Result<Tensor> {
    // Each axis has a further bin at either end, for what lies outside.
    let padded: Vec<usize> = edges.iter().map(|edges| edges.len() + 1).collect();
    let (size, mut cells) = (shape::count(&padded)?, vec![0; coordinates.first().map_or(0, Tensor::len)]);
    for (x, edges) in coordinates.iter().zip(edges) {
        require!(!edges.is_empty(), Index, "there are no edges");
        let knots = to_float32(call, edges)?;
        let bins = search(call, &knots, x, false)?.to_vec::<i64>();
        let is_on_top = step!(call, "Tensor.__eq__", x, edges.select(0, edges.len() - 1)?).to_vec::<bool>();
        for ((cell, bin), is_on_top) in cells.iter_mut().zip(bins).zip(is_on_top) {
            *cell = *cell * (edges.len() as i64 + 1) + if is_on_top { edges.len() as i64 - 1 } else { bin };
        }
    }
    let mut counts = totals(call, &Tensor::new(&[cells.len()], cells)?, weights, size)?.reshape(&padded)?;
    for (axis, len) in padded.into_iter().enumerate() {
        counts = counts.slice(axis, 1, len - 2, 1)?;
    }
    if !call.flag("density")? || counts.is_empty() {
        return Ok(counts);
    }
    let sum = total(call, &counts, &[], false)?;
    for (axis, edges) in edges.iter().enumerate() {
        let widths = laid_along(&step!(call, "numpy.diff", edges), axis, counts.rank())?;
        counts = step!(call, "Tensor.__truediv__", counts, widths);
    }
    Ok(step!(call, "Tensor.__truediv__", counts, sum))
}

/// The histogram of points, which are the rows of a matrix or are listed coordinate by coordinate, and its edges.
fn grid(call: &mut Call, points: &Value) -> Result<(Tensor, Vec<Tensor>)> {
    let points = match points.items() {
        Some(items) => {
            let coordinates = items.iter().map(|item| to_tensor(call, item)).collect::<Result<Vec<_>>>()?;
            step!(call, "numpy.stack", Value::List(sequence(coordinates)), -1)
        }
        None => to_tensor(call, points)?,
    };
    require!(points.rank() == 2, Rank, "the points must be a matrix, not of rank {}", points.rank());
    let coordinates = movement::unbind(&points, 1)?;
    let (bins, ranges) =
        (per_coordinate(call, "bins", coordinates.len())?, per_coordinate(call, "range", coordinates.len())?);
    let each = coordinates.iter().zip(bins).zip(ranges).map(|((x, bins), range)| edges(call, x, &bins, &range));
    let edges = each.collect::<Result<Vec<_>>>()?;
    require!(edges.iter().all(|edges| edges.len() > 1), Value, "each axis needs two edges");
    let weights = weights(call, &points.shape()[..1])?;
    Ok((tally(call, &coordinates, &edges, weights)?, edges))
}

fn per_coordinate(call: &mut Call, slot: &str, count: usize) -> Result<Vec<Value>> {
    let each = match call.value(slot) {
        Value::Tuple(items) | Value::List(items) => items.clone(),
        Value::Tensor(_) => sequence(movement::unbind(&tensor_in(call, slot)?, 0)?),
        shared => vec![shared.clone(); count],
    };
    require!(each.len() == count, Value, "`{slot}` needs an entry for each of {count} coordinates");
    Ok(each)
}
