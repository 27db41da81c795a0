//! The products of tensors in mindspore.numpy.

use sporecheck_kernels::{Fault, Tensor, shape};

use super::arguments::each_of;
use super::drawing::{DTYPE, X, array_from_rank, array_like, count, data, shape_from_rank};
use super::steps::{
    check_numpy_ints, flat, require, resized, step, tiled_to, tiled_together, to_asked_dtype, with_rank,
};
use crate::Value;
use crate::draw::Draw;
use crate::draw::shapes::{free_len, inner_len, left_batch, partner, right_factor};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const A: Slot = operand("a").drawn(array_like);
/// The most products that one power may take.
const MAX_POWER: usize = 1 << 16;

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_inner", &[A, operand("b").drawn(|draw| draw_factor(draw, 1))], |call| over_last_axis(call, 1)),
    Op::new("numpy_dot", &[A, operand("b").drawn(|draw| draw_factor(draw, 2))], |call| over_last_axis(call, 2)),
    Op::new("numpy_outer", &[A, operand("b").drawn(draw_small)], |call| {
        let (column, row) = (flat(call.tensor("a")?)?.insert_axis(1)?, flat(call.tensor("b")?)?.insert_axis(0)?);
        Ok(step!(call, "ops.mm", column, row).into())
    }),
    Op::new(
        "numpy_tensordot",
        &[A, argument("axes", draw_summed_axes), operand("b").drawn(draw_contracted)],
        tensordot,
    ),
    Op::new(
        "numpy_matmul",
        &[
            A.drawn(|draw| array_from_rank(draw, 1)),
            operand("b").drawn(|draw| {
                let batch = if draw.chance(50) { left_batch(draw) } else { Vec::new() };
                if draw.chance(20) { draw_factor(draw, 2) } else { right_factor(draw, &batch) }
            }),
            DTYPE,
        ],
        |call| {
            let product = step!(call, "ops.matmul", call.tensor("a")?, call.tensor("b")?);
            Ok(to_asked_dtype(call, product)?.into())
        },
    ),
    Op::new("numpy_kron", &[A, operand("b").drawn(draw_small)], kronecker),
    Op::new("numpy_matrix_power", &[X.drawn(draw_squares), argument("n", |draw| count(draw, &[2, 3, 1, 0]))], power),
];

fn draw_small(draw: &mut Draw) -> Value {
    let shape: Vec<usize> = (0..draw.pick(&[1, 2, 2, 0])).map(|_| 1 + draw.below(3)).collect();
    let dtype = draw.other_dtype();
    data(draw, dtype, &shape)
}

/// A factor whose axis `from_back`, or whose only one, is as long as the last of the first factor.
fn draw_factor(draw: &mut Draw, from_back: usize) -> Value {
    let shape: Vec<usize> = (0..draw.pick(&[2, 1, 2, 3, 0])).map(|_| free_len(draw)).collect();
    let shape = resized(&shape, shape.len().saturating_sub(from_back), inner_len(draw, "a"));
    partner(draw, &shape)
}

fn draw_summed_axes(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len();
    let count = draw.below(rank.min(2) + 1);
    if draw.chance(50) {
        return (count as i64).into();
    }
    let own: Vec<usize> = draw.permutation(rank).into_iter().take(count).collect();
    let own = Value::ints(own.into_iter().map(|axis| draw.signed(axis, rank)).collect::<Vec<_>>());
    Value::Tuple(vec![own, Value::shape(&draw.permutation(count + 1)[..count])])
}

fn draw_contracted(draw: &mut Draw) -> Value {
    let own = draw.first_shape();
    let [left, right] = summed_axes(draw.earlier("axes"), own.len(), shape::MAX_RANK).unwrap_or_default();
    let mut shape: Vec<usize> = (0..=right.len()).map(|_| free_len(draw)).collect();
    for (from, to) in left.into_iter().zip(right) {
        shape = resized(&shape, to, own[from] + usize::from(draw.misstep()));
    }
    partner(draw, &shape)
}

fn draw_squares(draw: &mut Draw) -> Value {
    let shape = shape_from_rank(draw, 2);
    let side = shape.last().map_or(1, |&len| len.min(4));
    let shape: Vec<usize> =
        (0..shape.len()).map(|axis| if axis + 2 < shape.len() { shape[axis] } else { side }).collect();
    data(draw, draw.dtype(), &shape)
}

/// The sums of products over some axes of each factor. The other axes of the first come before those of the second.
fn contract(call: &mut Call, [left, right]: [Vec<usize>; 2]) -> Result {
    let (a, b) = (call.tensor("a")?, call.tensor("b")?);
    let lens = |x: &Tensor, axes: &[usize]| axes.iter().map(|&axis| x.shape()[axis]).collect::<Vec<_>>();
    let others = |x: &Tensor, axes: &[usize]| (0..x.rank()).filter(|axis| !axes.contains(axis)).collect::<Vec<_>>();
    let (summed, rows, columns) = (lens(a, &left), others(a, &left), others(b, &right));
    require!(summed == lens(b, &right), Shape, "lengths {summed:?} do not meet {:?}", lens(b, &right));
    let matrix = |x: &Tensor, down: &[usize], across: &[usize]| {
        x.permute(&[down, across].concat())?.reshape(&[shape::count(&lens(x, down))?, shape::count(&lens(x, across))?])
    };
    let product = step!(call, "ops.mm", matrix(a, &rows, &left)?, matrix(b, &right, &columns)?);
    Ok(product.reshape(&[lens(a, &rows), lens(b, &columns)].concat())?.into())
}

/// Sums over the last axis of the first factor, and over the axis `from_back` of the second, or its only one.
fn over_last_axis(call: &mut Call, from_back: usize) -> Result {
    let (a, b) = (call.tensor("a")?, call.tensor("b")?);
    if a.rank() == 0 || b.rank() == 0 {
        return Ok(step!(call, "ops.mul", a, b).into());
    }
    contract(call, [vec![a.rank() - 1], vec![b.rank().saturating_sub(from_back)]])
}

/// The axes of each factor that `axes` names: a count of neighbouring ones, or a pair of axes or of sequences.
fn summed_axes(axes: &Value, left_rank: usize, right_rank: usize) -> Result<[Vec<usize>; 2]> {
    let Some(sides) = axes.items() else {
        let count = axes.int().and_then(|it| usize::try_from(it).ok()).filter(|&it| it <= left_rank.min(right_rank));
        let count = count.ok_or_else(|| Fault::Value.because(format!("the factors do not both have {axes} axes")))?;
        return Ok([(left_rank - count..left_rank).collect(), (0..count).collect()]);
    };
    require!(sides.len() == 2, Value, "`axes` needs an entry for each factor");
    let side = |side: &Value, rank| -> Result<Vec<usize>> {
        let named = each_of(side).iter().map(Value::int).collect::<Option<Vec<_>>>();
        Ok(shape::axes(&named.ok_or_else(|| Fault::Binding.because("an axis must be an int"))?, rank)?.to_vec())
    };
    Ok([side(&sides[0], left_rank)?, side(&sides[1], right_rank)?])
}

fn tensordot(call: &mut Call) -> Result {
    let (a, b, axes) = (call.tensor("a")?, call.tensor("b")?, call.value("axes"));
    if a.rank().min(b.rank()) == 0 && axes.int() == Some(0) {
        return Ok(step!(call, "ops.mul", a, b).into());
    }
    if axes.has_numpy_scalar() {
        check_numpy_ints(call, "ops.transpose", 0)?;
    }
    contract(call, summed_axes(axes, a.rank(), b.rank())?)
}

fn kronecker(call: &mut Call) -> Result {
    let rank = call.tensor("a")?.rank().max(call.tensor("b")?.rank());
    let (a, b) = (with_rank(call.tensor("a")?, rank)?, with_rank(call.tensor("b")?, rank)?);
    let lens = || a.shape().iter().zip(b.shape());
    let blocks = a.reshape(&lens().flat_map(|(&outer, _)| [outer, 1]).collect::<Vec<_>>())?;
    let within = b.reshape(&lens().flat_map(|(_, &inner)| [1, inner]).collect::<Vec<_>>())?;
    let [blocks, within] = tiled_together(call, &blocks, &within)?;
    Ok(step!(call, "ops.mul", blocks, within)
        .reshape(&lens().map(|(outer, inner)| outer * inner).collect::<Vec<_>>())?
        .into())
}

fn power(call: &mut Call) -> Result {
    let (x, exponent) = (call.tensor("x")?, call.length("n")?);
    let &[.., rows, columns] = x.shape() else { return Err(Fault::Rank.because("it takes matrices").into()) };
    require!(rows == columns, Shape, "a matrix of {rows} by {columns} is not square");
    require!(exponent <= MAX_POWER, Limit, "the exponent may be at most {MAX_POWER}");
    if exponent == 0 {
        let identity = step!(call, "numpy.identity", rows as i64, x.dtype());
        return Ok(tiled_to(call, &identity, x.shape())?.into());
    }
    let mut product = x.clone();
    for _ in 1..exponent {
        product = step!(call, "ops.matmul", product, x);
    }
    Ok(product.into())
}
