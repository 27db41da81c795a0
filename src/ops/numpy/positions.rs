//! Between coordinates and flat positions, in mindspore.numpy.

use sporecheck_kernels::{DType, Tensor, map1, movement};

use super::arguments::{tensor_in, word_in};
use super::choices::{MODE, within};
use super::drawing::{index_dtype, or_listed, whole, word};
use super::steps::{int32, promote, require, sequence, step, to_float32, total};
use crate::Value;
use crate::draw::Draw;
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const LENS: Slot = argument("lens", draw_lens);
const ORDER: Slot = argument("order", |draw| word(draw, &["C", "F"]));

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_unravel_index", &[LENS, operand("x").drawn(draw_positions), ORDER], unravel),
    Op::new("numpy_ravel_multi_index", &[LENS, operand("x").drawn(draw_coordinates), MODE, ORDER], ravel),
];

fn draw_lens(draw: &mut Draw) -> Value {
    let lens: Vec<i64> = (0..draw.pick(&[2, 3, 1])).map(|_| draw.between(2, 5)).collect();
    if lens.len() == 1 && draw.chance(50) { lens[0].into() } else { Value::ints(lens) }
}

fn draw_positions(draw: &mut Draw) -> Value {
    let dtype = index_dtype(draw);
    let positions = whole(draw, dtype, &draw.shape(), [-8, 30]);
    or_listed(draw, positions)
}

fn draw_coordinates(draw: &mut Draw) -> Value {
    let count = draw.earlier("lens").items().map_or(1, <[Value]>::len) + usize::from(draw.misstep());
    let (dtype, shape) = (index_dtype(draw), [vec![count], draw.shape()].concat());
    let coordinates = whole(draw, dtype, &shape, [-2, 6]);
    or_listed(draw, coordinates)
}

/// The length and the stride of each axis, in the order that the slot `order` names.
fn layout(call: &mut Call) -> Result<Vec<(i64, i64)>> {
    let lens = tensor_in(call, "lens")?;
    require!(lens.rank() <= 1 && !lens.dtype().is_inexact(), Binding, "the lengths must be ints");
    let (mut axes, mut stride): (Vec<(i64, i64)>, i64) = (Vec::new(), 1);
    let is_row_major = word_in(call, "order", &["C", "F"])? == "C";
    let mut lens = lens.to_vec::<i64>();
    if is_row_major {
        lens.reverse();
    }
    for len in lens {
        require!(len > 0, Undefined, "an axis of length {len} has no positions");
        axes.push((len, stride));
        stride = stride.saturating_mul(len);
    }
    require!(stride <= i32::MAX.into(), Undefined, "the positions overflow int32");
    if is_row_major {
        axes.reverse();
    }
    Ok(axes)
}

/// A position past either end counts as that end, and a negative one counts from the back.
fn unravel(call: &mut Call) -> Result {
    let (x, axes) = (call.tensor("x")?, layout(call)?);
    let size = i128::from(axes.iter().map(|(len, _)| len).product::<i64>());
    step!(call, "Tensor.__gt__", x, int32(0));
    let dtype = promote(x.dtype(), DType::Int32)?;
    let coordinate = |&(len, stride): &(i64, i64)| {
        let inside = |it: f64| (it.floor() as i128).clamp(-size, size - 1).rem_euclid(size);
        map1(x, dtype, |it: f64| inside(it) / i128::from(stride) % i128::from(len))
    };
    let coordinates: Vec<Tensor> = axes.iter().map(coordinate).collect();
    Ok(match &coordinates[..] {
        [lone] if x.rank() == 0 => lone.reshape(&[1])?.into(),
        _ => Value::Tuple(sequence(coordinates)),
    })
}

/// The positions are float32.
fn ravel(call: &mut Call) -> Result {
    let (x, axes) = (call.tensor("x")?, layout(call)?);
    require!(x.shape().first() == Some(&axes.len()), Shape, "it needs coordinates for {} axes", axes.len());
    require!(!x.dtype().is_inexact(), Dtype, "the coordinates must be integers");
    let mut terms = Vec::new();
    for (coordinates, (len, stride)) in movement::unbind(x, 0)?.iter().zip(axes) {
        step!(call, "ops.maximum", coordinates, int32(0));
        let inside = within(call, coordinates, len.into())?;
        terms.push(map1(&inside, DType::Int64, |it: i128| it * i128::from(stride)));
    }
    let terms = to_float32(call, &movement::stack(&terms, 0)?)?;
    Ok(total(call, &terms, &[0], false)?.into())
}
