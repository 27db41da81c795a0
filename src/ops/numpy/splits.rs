//! The functions of mindspore.numpy that cut a tensor into parts, or repeat its elements.

use sporecheck_kernels::movement;

use super::arguments::axis_in;
use super::drawing::{AXIS, X, array_from_rank};
use super::steps::{require, sequence};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// What becomes of an axis that the number of parts does not divide.
    uneven: Uneven { Refused, LongerFirst }
}

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_split",
        &[
            argument("least_rank", |_| Value::None).or("1"),
            operand("x").drawn(|draw| array_from_rank(draw, draw.earlier("least_rank").int().unwrap_or(1) as usize)),
            argument("axis", |draw| samplers::axis_of_rank(draw, draw.shape_of("x").len())),
            option::<Uneven>(),
            argument("cuts", draw_cuts),
        ],
        split,
    ),
    Op::new(
        "numpy_repeat",
        &[X, AXIS, argument("repeats", draw_repeats), argument("method", |_| Value::None)],
        |call| call.apply(call.text("method")?, &["x", "repeats", "axis"].map(|slot| call.value(slot).clone())),
    ),
];

fn draw_cuts(draw: &mut Draw) -> Value {
    let shape = draw.shape_of("x");
    let axis = draw.earlier("axis").int().and_then(|axis| sporecheck_kernels::shape::axis(axis, shape.len()).ok());
    let len = axis.map_or(1, |axis| shape[axis]);
    if draw.misstep() {
        return draw.pick(&[Value::from(len as i64 + 1), 0.into(), Value::ints([1, 1])]);
    }
    if draw.chance(45) {
        let places: Vec<usize> = (1..len).filter(|_| draw.chance(50)).collect();
        return Value::ints(places.into_iter().map(|place| draw.signed(place, len)).collect::<Vec<_>>());
    }
    let must_divide = <Uneven as crate::ops::Choice>::picked(draw.earlier("uneven")) == Uneven::Refused;
    let counts: Vec<usize> =
        (1..=len.max(1)).rev().filter(|count| !must_divide || len.is_multiple_of(*count)).collect();
    (draw.pick(&counts) as i64).into()
}

fn draw_repeats(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let len = draw.axis_in("axis").map_or(shape.iter().product(), |axis| shape[axis]) + usize::from(draw.misstep());
    if draw.chance(60) {
        return draw.pick(&[2, 1, 3]).into();
    }
    Value::ints((0..len).map(|_| draw.pick(&[1, 2, 3, 0])).collect::<Vec<_>>())
}

/// A number of parts gives a tuple, and places to cut at a list. No part may be empty.
fn split(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let axis = axis_in(call, "axis", x.rank())?;
    let len = x.shape()[axis];
    if call.value("cuts").items().is_none() {
        let count = call.length("cuts")?;
        require!((1..=len).contains(&count), Value, "{len} elements do not make {count} parts");
        let is_allowed = len.is_multiple_of(count) || call.option::<Uneven>() == Uneven::LongerFirst;
        require!(is_allowed, Value, "{len} elements do not make {count} equal parts");
        let lens: Vec<usize> = (0..count).map(|part| len / count + usize::from(part < len % count)).collect();
        return Ok(Value::Tuple(sequence(movement::split(x, axis as i64, &lens)?)));
    }
    let (mut lens, mut start) = (Vec::new(), 0);
    for end in call.ints("cuts")?.into_iter().chain([len as i64]) {
        let end = if end < 0 { end + len as i64 } else { end.min(len as i64) };
        require!(end > start, Value, "the part from {start} to {end} is empty");
        lens.push((end - start) as usize);
        start = end;
    }
    Ok(Value::List(sequence(movement::split(x, axis as i64, &lens)?)))
}
