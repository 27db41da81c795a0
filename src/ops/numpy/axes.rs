//! The functions of mindspore.numpy that add, move, reverse and stretch axes.

use sporecheck_kernels::{Scalar, Tensor, movement, shape};

use super::arguments::{axes_in, axis_in, each_tensor};
use super::drawing::{AXES, array_from_rank, several};
use super::steps::{check_numpy_ints, convert, padded_shape, require, sequence, step, tiled_to, to_numpy_float};
use crate::Value;
use crate::draw::shapes::free_len;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand, operands};

const X: Slot = operand("x");
const WITH_AXES: Slot = X.drawn(|draw| array_from_rank(draw, 1));

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_transpose", &[X, argument("axes", draw_order).or("None")], |call| {
        Ok(step!(call, "Tensor.transpose", call.tensor("x")?, call.value("axes").clone()).into())
    })
    .returning(Returns::View),
    Op::new("numpy_rollaxis", &[WITH_AXES, argument("axis", samplers::axis), argument("start", draw_start)], roll_axis)
        .returning(Returns::View),
    Op::new(
        "numpy_moveaxis",
        &[WITH_AXES, argument("source", samplers::axes), argument("destination", draw_destination)],
        move_axes,
    )
    .returning(Returns::View),
    Op::new("numpy_flip", &[X.drawn(|draw| array_from_rank(draw, 1)), AXES], |call| {
        let x = call.tensor("x")?;
        Ok(flip(call, x, &axes_in(call, "axis", x.rank())?)?.into())
    }),
    Op::new(
        "numpy_rot90",
        &[
            X.drawn(|draw| array_from_rank(draw, 2)),
            argument("k", |draw| draw.pick(&[1, 2, 3, -1, 0, 5, -2, -4, 4]).into()),
            argument("axes", draw_plane),
        ],
        rotate,
    ),
    Op::new("numpy_at_least", &[operands("arrays", draw_any_shapes), argument("rank", |_| Value::None)], at_least),
    Op::new("numpy_broadcast_to", &[X, argument("shape", draw_wider_shape)], |call| {
        let (x, shape) = (call.tensor("x")?, call.lengths("shape")?);
        x.broadcast_to(&shape)?;
        if call.value("shape").has_numpy_scalar() && padded_shape(x.shape(), shape.len()) != shape {
            check_numpy_ints(call, "ops.tile", 2)?;
        }
        Ok(tiled_to(call, x, &shape)?.into())
    }),
    Op::new("numpy_broadcast_arrays", &[operands("arrays", draw_broadcastable)], broadcast_arrays),
];

fn draw_axes(draw: &mut Draw, count: usize) -> Value {
    let rank = draw.first_shape().len();
    let count = count + usize::from(draw.misstep());
    let chosen: Vec<usize> = draw.permutation(rank).into_iter().cycle().take(count).collect();
    Value::ints(chosen.into_iter().map(|axis| draw.signed(axis, rank)).collect::<Vec<_>>())
}

fn draw_order(draw: &mut Draw) -> Value {
    draw_axes(draw, draw.first_shape().len())
}

fn draw_plane(draw: &mut Draw) -> Value {
    draw_axes(draw, 2)
}

fn draw_start(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len() as i64;
    if draw.misstep() { rank + 1 } else { draw.between(-rank, rank) }.into()
}

fn draw_destination(draw: &mut Draw) -> Value {
    match draw.earlier("source").items().map(<[Value]>::len) {
        Some(count) => draw_axes(draw, count),
        None => samplers::axis(draw),
    }
}

fn draw_any_shapes(draw: &mut Draw) -> Value {
    several(
        draw,
        |draw, place| if place == 0 { draw.shape() } else { (0..draw.below(4)).map(|_| free_len(draw)).collect() },
    )
}

fn draw_broadcastable(draw: &mut Draw) -> Value {
    several(draw, |draw, _| samplers::shape_within(draw, &draw.shape()))
}

fn draw_wider_shape(draw: &mut Draw) -> Value {
    let own = draw.first_shape();
    let mut shape: Vec<usize> = (0..draw.below(2)).map(|_| free_len(draw)).collect();
    shape.extend(own.into_iter().map(|len| if len == 1 { free_len(draw) } else { len + usize::from(draw.misstep()) }));
    Value::shape(&shape)
}

fn permute(call: &mut Call, x: &Tensor, order: &[usize]) -> Result<Tensor> {
    Ok(step!(call, "ops.transpose", x, Value::shape(order)))
}

fn roll_axis(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let (axis, start, rank) = (axis_in(call, "axis", x.rank())?, call.int("start")?, x.rank());
    let start = if start == rank as i64 { rank } else { shape::axis(start, rank)? };
    let place = start - usize::from(start > axis);
    if place == axis {
        return Ok(x.into());
    }
    let mut order: Vec<usize> = (0..rank).filter(|&other| other != axis).collect();
    order.insert(place, axis);
    Ok(permute(call, x, &order)?.into())
}

fn move_axes(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let (from, to) = (axes_in(call, "source", x.rank())?, axes_in(call, "destination", x.rank())?);
    require!(from.len() == to.len(), Value, "{} axes cannot move to {} places", from.len(), to.len());
    let mut moves: Vec<(usize, usize)> = to.into_iter().zip(from.iter().copied()).collect();
    moves.sort_unstable();
    let mut order: Vec<usize> = (0..x.rank()).filter(|axis| !from.contains(axis)).collect();
    for (place, axis) in moves {
        order.insert(place, axis);
    }
    Ok(if x.is_empty() { x.permute(&order)? } else { permute(call, x, &order)? }.into())
}

/// The slicing behind it takes only floats, so it refuses what does not convert to them and back.
pub(super) fn flip(call: &mut Call, x: &Tensor, axes: &[usize]) -> Result<Tensor> {
    if !x.is_empty() {
        let float = to_numpy_float(call, &Tensor::scalar(x.dtype(), Scalar::Int(0)))?;
        convert(call, &float, x.dtype())?;
    }
    Ok(movement::flip(x, &axes.iter().map(|&axis| axis as i64).collect::<Vec<_>>())?)
}

/// A negative multiple of four turns counts as three.
fn rotate(call: &mut Call) -> Result {
    let (x, k) = (call.tensor("x")?, call.int("k")?);
    let plane = axes_in(call, "axes", x.rank())?;
    require!(plane.len() == 2, Value, "a plane has two axes, not {}", plane.len());
    let mut order: Vec<usize> = (0..x.rank()).collect();
    order.swap(plane[0], plane[1]);
    Ok(match k.rem_euclid(4) {
        0 if k >= 0 => x.clone(),
        2 => flip(call, x, &plane)?,
        turns => {
            let swapped = permute(call, x, &order)?;
            flip(call, &swapped, &[plane[usize::from(turns != 1)]])?
        }
    }
    .into())
}

/// New axes go in front, but a third goes last.
pub(super) fn shape_at_least(shape: &[usize], rank: usize) -> Vec<usize> {
    let mut shape = padded_shape(shape, rank.min(2));
    shape.resize(shape.len().max(rank), 1);
    shape
}

fn at_least(call: &mut Call) -> Result {
    let mut results = Vec::new();
    for x in each_tensor(call, "arrays")? {
        results.push(step!(call, "ops.reshape", x, Value::shape(&shape_at_least(x.shape(), call.length("rank")?))));
    }
    Ok(if let [lone] = &results[..] { lone.into() } else { Value::List(sequence(results)) })
}

fn broadcast_arrays(call: &mut Call) -> Result {
    let arrays = each_tensor(call, "arrays")?;
    require!(!arrays.is_empty(), Value, "it needs a tensor");
    let shape =
        arrays.iter().try_fold(Vec::new(), |shape, x| shape::broadcast(&shape, x.shape()).map(|it| it.to_vec()))?;
    Ok(Value::List(arrays.iter().map(|x| Ok(tiled_to(call, x, &shape)?.into())).collect::<Result<_>>()?))
}
