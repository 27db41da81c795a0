//! Ops whose results are positions, or follow from positions alone.

use sporecheck_kernels::indexing::Selection;
use sporecheck_kernels::movement::{self, Triangle};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, creation, map1, map2};

use super::indices;
use crate::Value;
use crate::draw::{Draw, samplers, shapes};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// The triangle whose positions are listed.
    side: Side { Lower, Upper }
    /// The shape of the float32 tensor that stands for no combinations at all.
    no_rows: NoRows { Vector, Matrix }
}

const FROM: Slot = argument("src_format", layout);
const TO: Slot = argument("dst_format", layout);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "triangle_indices",
        &[
            argument("row", length),
            argument("col", length),
            argument("offset", |draw| draw.pick(&[0, 1, -1, 2, -2, 7, -7]).into()),
            argument("dtype", |draw| draw.dtype().into()),
            option::<Side>(),
        ],
        |call| {
            let keep = if call.option::<Side>() == Side::Lower { Triangle::Lower } else { Triangle::Upper };
            let found =
                creation::triangle_indices([call.length("row")?, call.length("col")?], keep, call.int("offset")?)?;
            Ok(found.cast(call.dtype("dtype")?).into())
        },
    ),
    Op::new("unravel_index", &[operand("flat").drawn(flat_positions), operand("lens").drawn(lens)], unravel_index),
    Op::new("invert_permutation", &[argument("order", order)], invert_permutation),
    Op::new("sequence_mask", &[operand("x").drawn(lengths), argument("maxlen", length)], sequence_mask),
    Op::new(
        "combinations",
        &[
            operand("x").drawn(short_vector),
            argument("r", |draw| if draw.misstep() { 0 } else { draw.pick(&[2, 1, 2, 3]) }.into()),
            argument("with_replacement", samplers::flag),
            option::<NoRows>(),
        ],
        combinations,
    ),
    Op::new("map_layout_axes", &[operand("x"), FROM, TO], |call| {
        let (x, places) = (call.tensor("x")?, places(call)?);
        Ok(map1(x, x.dtype(), |axis: i128| i128::from(places[axis.rem_euclid(4) as usize])).into())
    }),
    Op::new("permute_layout", &[operand("x").drawn(four_rows), FROM, TO], |call| {
        let (x, places) = (call.tensor("x")?, places(call)?);
        if !matches!(x.shape(), [4] | [4, 2]) {
            return Err(Fault::Shape.because(format!("the shape is [4] or [4, 2], not {:?}", x.shape())).into());
        }
        Ok(Selection::slices(x, 0, &Tensor::new(&[4], places)?, 0)?.read()?.into())
    }),
];

fn unravel_index(call: &mut Call) -> Result {
    let flat = call.tensor("flat")?;
    if flat.rank() > 1 || call.tensor("lens")?.rank() != 1 {
        return Err(Fault::Rank.because("the shape is a vector, and the positions have at most one axis").into());
    }
    Ok(creation::unravel(flat, &call.lengths("lens")?)?.cast(flat.dtype()).into())
}

fn invert_permutation(call: &mut Call) -> Result {
    let order = call.lengths("order")?;
    let mut inverse = Vec::from_iter(0..order.len());
    inverse.sort_by_key(|&place| order[place]);
    if order.is_empty() || inverse.iter().enumerate().any(|(nth, &place)| order[place] != nth) {
        return Err(Fault::Value.because(format!("{order:?} is no permutation")).into());
    }
    Ok(Value::shape(&inverse))
}

fn sequence_mask(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let longest = match call.optional("maxlen", Call::int)? {
        Some(given) => Some(given).filter(|&given| given > 0),
        None => x.to_vec::<i64>().into_iter().max(),
    };
    let Some(longest) = longest.and_then(|longest| usize::try_from(longest).ok()) else {
        return Err(Fault::Value.because("the mask has no length").into());
    };
    let places = creation::progression(Scalar::Int(0), Scalar::Int(1), longest, DType::Int64)?;
    Ok(map2(&places, &x.insert_axis(x.rank())?, DType::Bool, |place: i128, len| i128::from(place < len))?.into())
}

fn combinations(call: &mut Call) -> Result {
    let (x, size) = (call.tensor("x")?, call.length("r")?);
    if x.rank() != 1 || size == 0 {
        return Err(Fault::Value.because("it chooses at least one element of a vector").into());
    }
    let (repeats, empty) = (call.flag("with_replacement")?, |shape: &[usize]| Tensor::new::<f32>(shape, Vec::new()));
    let rows = creation::combinations(x.len(), size, repeats)?;
    if rows.is_empty() {
        let is_matrix = call.option::<NoRows>() == NoRows::Matrix && !repeats;
        return Ok(if is_matrix { empty(rows.shape())? } else { empty(&[0])? }.into());
    }
    let columns = movement::split_every(&Selection::slices(x, 0, &rows, 0)?.read()?, 1, 1)?;
    call.apply("ops.cat", &[Value::Tuple(columns.into_iter().map(Value::from).collect()), 1.into()])
}

/// For each axis of the target layout, its place in the source layout.
fn places(call: &Call) -> Result<Vec<i64>> {
    let (from, to) = (call.text("src_format")?, call.text("dst_format")?);
    if let Some(other) = [from, to].into_iter().find(|name| !["NHWC", "NCHW"].contains(name)) {
        return Err(Fault::Value.because(format!("a layout is 'NHWC' or 'NCHW', not '{other}'")).into());
    }
    Ok(to.chars().filter_map(|letter| Some(from.find(letter)? as i64)).collect())
}

fn layout(draw: &mut Draw) -> Value {
    if draw.misstep() { "CHWN" } else { draw.pick(&["NHWC", "NCHW"]) }.into()
}

fn four_rows(draw: &mut Draw) -> Value {
    let shape: &[usize] = if draw.misstep() { &[3] } else { draw.pick(&[&[4][..], &[4, 2]]) };
    draw.tensor(draw.dtype(), shape).into()
}

fn length(draw: &mut Draw) -> Value {
    if draw.misstep() { -1 } else { draw.pick(&[3, 2, 1, 4, 5, 3, 2, 4, 0]) }.into()
}

fn lengths(draw: &mut Draw) -> Value {
    draw.tensor_of(draw.dtype(), &draw.shape(), |draw| Scalar::Int(draw.pick(&[2, 1, 3, 5, 0]))).into()
}

fn short_vector(draw: &mut Draw) -> Value {
    let shape = if draw.misstep() { vec![2, 2] } else { vec![shapes::fitted(draw, 1)[0].min(5)] };
    draw.tensor(draw.dtype(), &shape).into()
}

fn order(draw: &mut Draw) -> Value {
    let len = 2 + draw.below(5);
    let mut order = draw.permutation(len);
    order[0] += usize::from(draw.misstep());
    Value::shape(&order)
}

/// Positions in the case's shape.
fn flat_positions(draw: &mut Draw) -> Value {
    let (count, stray) = (draw.shape().iter().product(), draw.misstep());
    let shape: Vec<usize> = indices::small_shape(draw, 1).into_iter().take(1).collect();
    draw.tensor_of(draw.dtype(), &shape, |draw| Scalar::Int(if stray { count } else { draw.below(count) } as i128))
        .into()
}

fn lens(draw: &mut Draw) -> Value {
    let (lens, dtype) = (Vec::from_iter(draw.shape().into_iter().map(|len| len as i64)), draw.other_dtype());
    Tensor::new(&[lens.len()], lens).ok().map(|lens| lens.cast(dtype)).into()
}
