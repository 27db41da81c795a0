//! The functions of mindspore.numpy that join tensors. One tensor may stand for the sequence of its rows.

use sporecheck_kernels::{DType, Scalar, Tensor, movement, shape};

use super::axes::shape_at_least;
use super::drawing::{AXIS, shape_from_rank};
use super::steps::{cat, concatenate, convert, flat, promote, require, resized, step};
use crate::Value;
use crate::draw::shapes::{free_len, partner};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand, operands, option, options};

options! {
    /// The direction in which tensors are stacked, after they have been given the axes that it needs.
    direction: Direction { Vertical, Horizontal, Columns, Depth }
}

/// An axis from here on means that the tensors are flattened.
const FLAT_AXIS: i64 = 32;

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_concatenate",
        &[argument("axis", draw_joint_axis), operands("arrays", |draw| draw_parts(draw, 1, joint_axis(draw)))],
        join,
    ),
    Op::new(
        "numpy_append",
        &[operand("x").drawn(|draw| samplers::input_of_rank(draw, 1)), AXIS, operand("values").drawn(draw_appendix)],
        |call| {
            let pair = Value::Tuple(vec![call.value("x").clone(), call.value("values").clone()]);
            Ok(step!(call, "numpy.concatenate", pair, call.value("axis").clone()).into())
        },
    ),
    Op::new(
        "numpy_stack",
        &[
            operands("arrays", |draw| draw_parts(draw, 0, None)),
            argument("axis", |draw| samplers::axis_of_rank(draw, draw.shape().len() + 1)),
        ],
        stack,
    ),
    Op::new("numpy_stack_towards", &[option::<Direction>(), operands("arrays", draw_stackable)], stack_towards),
];

fn draw_joint_axis(draw: &mut Draw) -> Value {
    if draw.chance(12) { Value::None } else { samplers::axis_of_rank(draw, draw.shape().len().max(1)) }
}

fn joint_axis(draw: &Draw) -> Option<usize> {
    shape::axis(draw.earlier("axis").int()?, draw.shape().len().max(1)).ok()
}

/// Tensors of at least `rank` axes that differ only along `axis`, or now and then one tensor.
fn draw_parts(draw: &mut Draw, rank: usize, axis: Option<usize>) -> Value {
    let shape = shape_from_rank(draw, rank);
    if draw.chance(8) {
        return draw.tensor(draw.dtype(), &[&[2], &shape[..]].concat()).into();
    }
    let mut parts = vec![draw.tensor(draw.dtype(), &shape).into()];
    for _ in 0..draw.pick(&[1, 2, 1, 0]) {
        let shape = axis.map_or(shape.clone(), |axis| resized(&shape, axis, free_len(draw)));
        let shape = if draw.misstep() { [&[5], &shape[..]].concat() } else { shape };
        parts.push(partner(draw, &shape));
    }
    Value::Tuple(parts)
}

fn draw_stackable(draw: &mut Draw) -> Value {
    let direction = <Direction as crate::ops::Choice>::picked(draw.earlier("direction"));
    let rank = draw.shape().len();
    let axis = stacking_axis(direction, rank);
    draw_parts(draw, 0, (axis < rank && (rank > 1 || direction == Direction::Horizontal)).then_some(axis))
}

fn draw_appendix(draw: &mut Draw) -> Value {
    let len = free_len(draw);
    let shape = draw.axis_in("axis").map_or(vec![len], |axis| resized(&draw.first_shape(), axis, len));
    partner(draw, &shape)
}

fn join(call: &mut Call) -> Result {
    let axis = call.optional("axis", Call::int)?.filter(|&axis| axis < FLAT_AXIS);
    if let Some(rows) = call.value("arrays").tensor() {
        return Ok(axis.map_or_else(|| flat(rows), |axis| join_rows(call, rows, axis))?.into());
    }
    let parts = call.tensors("arrays")?;
    require!(!parts.is_empty(), Index, "it needs a tensor");
    let place = axis.map(|axis| shape::axis(axis, parts[0].rank())).transpose()?;
    if let ([lone], Some(_)) = (&parts[..], place) {
        return Ok((*lone).into());
    }
    let dtype = parts.iter().try_fold(parts[0].dtype(), |dtype, part| promote(dtype, part.dtype()))?;
    let mut alike = Vec::new();
    for part in parts {
        alike.push(convert(call, &if place.is_some() { part.clone() } else { flat(part)? }, dtype)?);
    }
    Ok(cat(call, alike, place.unwrap_or(0))?.into())
}

fn join_rows(call: &mut Call, rows: &Tensor, axis: i64) -> Result<Tensor> {
    shape::axis(axis, rows.rank())?;
    require!(
        axis >= 0,
        Undefined,
        "the rows of one tensor are joined rightly only along an axis counted from the front"
    );
    require!((axis as usize) + 1 < rows.rank(), Index, "the rows have no axis {axis}");
    let moved = step!(call, "numpy.moveaxis", rows, 0, axis);
    Ok(moved.reshape(&movement::flattened(moved.shape(), axis, axis + 1)?)?)
}

/// The axis counts round as often as it takes, and an empty result is float32.
fn stack(call: &mut Call) -> Result {
    let (count, inner) = match call.value("arrays") {
        Value::Tensor(rows) => {
            require!(rows.rank() > 0, ZeroDivision, "a tensor of rank 0 has no rows");
            (rows.shape()[0], &rows.shape()[1..])
        }
        _ => {
            let parts = call.tensors("arrays")?;
            require!(!parts.is_empty(), Index, "it needs a tensor");
            (parts.len(), parts[0].shape())
        }
    };
    let axis = call.int("axis")?.rem_euclid(inner.len() as i64 + 1) as usize;
    if count == 0 || inner.contains(&0) {
        return Ok(
            Tensor::full(DType::Float32, &[&inner[..axis], &[count], &inner[axis..]].concat(), Scalar::Int(0))?.into()
        );
    }
    if let Some(rows) = call.value("arrays").tensor() {
        return Ok(step!(call, "numpy.moveaxis", rows, 0, axis as i64).into());
    }
    let mut layers = Vec::new();
    for part in call.tensors("arrays")? {
        layers.push(step!(call, "ops.expand_dims", part, axis as i64));
    }
    Ok(concatenate(call, layers, axis)?.into())
}

fn stacking_axis(direction: Direction, rank: usize) -> usize {
    match direction {
        Direction::Vertical => 0,
        Direction::Horizontal => usize::from(rank > 1),
        Direction::Columns => 1,
        Direction::Depth => 2,
    }
}

/// These do not promote, and give back a lone tensor as it is.
fn stack_towards(call: &mut Call) -> Result {
    if let Some(lone) = call.value("arrays").tensor() {
        return Ok(lone.into());
    }
    let (parts, direction) = (call.tensors("arrays")?, call.option::<Direction>());
    require!(!parts.is_empty(), Value, "it needs a tensor");
    let shaped = |part: &&Tensor| match direction {
        Direction::Horizontal => part.reshape(&shape_at_least(part.shape(), 1)),
        Direction::Columns if part.rank() < 2 => part.reshape(&[part.len(), 1]),
        Direction::Vertical | Direction::Columns => part.reshape(&shape_at_least(part.shape(), 2)),
        Direction::Depth => part.reshape(&shape_at_least(part.shape(), 3)),
    };
    let shaped = parts.iter().map(shaped).collect::<std::result::Result<Vec<_>, _>>()?;
    Ok(cat(call, shaped, stacking_axis(direction, parts[0].rank()))?.into())
}
