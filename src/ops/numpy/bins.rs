//! The functions of mindspore.numpy that place numbers among sorted ones, which they round to float32.

use sporecheck_kernels::{DType, Tensor, movement};

use super::arguments::{optional_tensor, word_in};
use super::drawing::{X, data, or_listed, rising, word};
use super::steps::{int32, quotient, require, step, to_float32, zeros};
use crate::Value;
use crate::draw::shapes::free_len;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const KNOTS: Slot = operand("knots").drawn(draw_knots);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_searchsorted",
        &[KNOTS, X, argument("side", |draw| word(draw, &["left", "right"])), argument("sorter", draw_sorter)],
        |call| {
            let mut knots = vector(call, "knots")?;
            if let Some(order) = call.optional("sorter", Call::tensor)? {
                require!(order.shape() == knots.shape(), Shape, "`sorter` needs a position for each element");
                knots = step!(call, "ops.gather_nd", knots, order.insert_axis(1)?);
            }
            let is_left = word_in(call, "side", &["left", "right"])? == "left";
            Ok(search(call, &knots, call.tensor("x")?, is_left)?.into())
        },
    ),
    Op::new("numpy_digitize", &[X, KNOTS.drawn(draw_monotonic), argument("right", samplers::flag)], digitize),
    Op::new(
        "numpy_interp",
        &[
            X,
            KNOTS,
            operand("values").drawn(|draw| {
                let len = draw.shape_of("knots").iter().product::<usize>() + usize::from(draw.misstep());
                data(draw, draw.dtype(), &[len])
            }),
            argument("left", samplers::number),
            argument("right", samplers::number),
        ],
        interpolate,
    ),
];

fn draw_knots(draw: &mut Draw) -> Value {
    let (len, dtype) = (free_len(draw) + draw.below(4), draw.other_dtype());
    let knots = rising(draw, dtype, len);
    if draw.misstep() { knots.insert_axis(0).ok().into() } else { or_listed(draw, knots) }
}

fn draw_monotonic(draw: &mut Draw) -> Value {
    match draw_knots(draw) {
        Value::Tensor(knots) if draw.chance(40) => movement::flip(&knots, &[0]).map(|it| it.copy()).ok().into(),
        other => other,
    }
}

fn draw_sorter(draw: &mut Draw) -> Value {
    let len = draw.shape_of("knots").iter().product();
    let order: Vec<usize> = if draw.chance(50) { draw.permutation(len) } else { (0..len).collect() };
    Tensor::new(&[len], order.into_iter().map(|place| place as i32).collect()).ok().into()
}

fn vector(call: &mut Call, slot: &str) -> Result<Tensor> {
    let x = call.tensor(slot)?;
    require!(x.rank() == 1, Rank, "it needs a vector, not rank {}", x.rank());
    to_float32(call, x)
}

/// Where each element would go among `knots`, before equal ones if `is_left`. It bisects, so NaN goes last.
pub(super) fn search(call: &mut Call, knots: &Tensor, x: &Tensor, is_left: bool) -> Result<Tensor> {
    let mut spans = vec![[0, knots.len()]; x.len()];
    for _ in 0..usize::BITS - knots.len().leading_zeros() {
        let middles: Vec<usize> = spans.iter().map(|[low, high]| (low + high) / 2).collect();
        let goes_before = step!(call, if is_left { "ops.le" } else { "ops.less" }, x, knots.take(&middles, x.shape())?);
        for ((span, middle), goes_before) in spans.iter_mut().zip(middles).zip(goes_before.to_vec::<bool>()) {
            span[usize::from(goes_before)] = middle;
        }
    }
    Ok(Tensor::new(x.shape(), spans.into_iter().map(|[_, high]| high as i32).collect())?)
}

fn digitize(call: &mut Call) -> Result {
    let (x, edges, is_left) = (call.tensor("x")?, vector(call, "knots")?, call.flag("right")?);
    if x.is_empty() || edges.is_empty() {
        return Ok(if x.is_empty() { x.clone() } else { zeros(call, x.shape(), DType::Int32)? }.into());
    }
    let given = call.tensor("knots")?;
    let rises = step!(call, "Tensor.__le__", given.select(0, 0)?, given.select(0, given.len() - 1)?);
    if rises.to_vec::<bool>() == [true] {
        return Ok(search(call, &edges, x, is_left)?.into());
    }
    let from_the_back = search(call, &movement::flip(&edges, &[0])?, x, is_left)?;
    Ok(step!(call, "ops.sub", int32(edges.len() as i64), from_the_back).into())
}

fn interpolate(call: &mut Call) -> Result {
    let (x, knots, values) = (call.tensor("x")?, vector(call, "knots")?, vector(call, "values")?);
    require!(knots.len() == values.len(), Shape, "there are {} points and {} values", knots.len(), values.len());
    require!(!knots.is_empty(), Empty, "there are no points");
    let last = knots.len() - 1;
    let above: Vec<usize> =
        search(call, &knots, x, true)?.to_vec::<i64>().iter().map(|&it| last.min(it as usize)).collect();
    let below: Vec<usize> = above.iter().map(|place| place.saturating_sub(1)).collect();
    let (x0, x1) = (knots.take(&below, x.shape())?, knots.take(&above, x.shape())?);
    let (y0, y1) = (values.take(&below, x.shape())?, values.take(&above, x.shape())?);
    let from_below = step!(call, "ops.mul", &y0, step!(call, "ops.sub", &x1, x));
    let from_above = step!(call, "ops.mul", y1, step!(call, "ops.sub", x, &x0));
    let (sum, width) = (step!(call, "ops.add", from_below, from_above), step!(call, "ops.sub", &x1, &x0));
    let mut result = step!(call, "ops.select", step!(call, "ops.equal", x0, x1), y0, quotient(call, sum, width)?);
    for (slot, place, beyond) in [("left", 0, "ops.less"), ("right", last, "ops.greater")] {
        let outside = match optional_tensor(call, slot)? {
            Some(given) if given.rank() == 0 && call.value(slot).tensor().is_none() => given.cast(DType::Float32),
            Some(given) => given,
            None => values.select(0, place)?,
        };
        let outside = outside.broadcast_to(x.shape())?;
        result = step!(call, "ops.select", step!(call, beyond, x, knots.select(0, place)?), outside, result);
    }
    Ok(result.into())
}
