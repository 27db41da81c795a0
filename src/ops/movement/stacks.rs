//! Raising tensors to a common rank, and joining them there.

use sporecheck_kernels::{Fault, Scalar, Tensor, movement};

use super::join::{sequence, tensors};
use super::tuple;
use crate::Value;
use crate::draw::{Draw, samplers, shapes};
use crate::ops::{Call, Choice, Op, Result, Returns, argument, operands, option, options};

options! {
    /// What a tensor of too few axes becomes.
    raised_to: RaisedTo { Vector, Row, Column, Volume }
}

pub(super) static OPS: &[Op] = &[
    Op::new("at_least", &[argument("tensors", one_or_several), option::<RaisedTo>()], at_least)
        .returning(Returns::View),
    Op::new("stack_along", &[option::<RaisedTo>(), operands("tensors", parts)], stack_along),
    Op::new("block_diag", &[operands("tensors", blocks)], block_diag),
    Op::new("cartesian_prod", &[operands("tensors", vectors)], cartesian_prod),
    Op::new("concat_rows", &[operands("tensors", rows)], concat_rows),
];

impl RaisedTo {
    fn shape(self, shape: &[usize]) -> Vec<usize> {
        let len = shape.iter().product();
        match (self, shape) {
            (RaisedTo::Vector, []) => vec![1],
            (RaisedTo::Row, [] | [_]) => vec![1, len],
            (RaisedTo::Column, [] | [_]) => vec![len, 1],
            (RaisedTo::Volume, [] | [_]) => vec![1, len, 1],
            (RaisedTo::Volume, &[rows, columns]) => vec![rows, columns, 1],
            _ => shape.to_vec(),
        }
    }

    /// The axis along which tensors are joined, where the first has `rank` axes.
    fn joint(self, rank: usize) -> usize {
        match self {
            RaisedTo::Vector => usize::from(rank > 1),
            RaisedTo::Row => 0,
            RaisedTo::Column => 1,
            RaisedTo::Volume => 2,
        }
    }
}

fn raised(call: &mut Call, x: &Tensor, to: RaisedTo) -> Result<Tensor> {
    match to.shape(x.shape()) {
        shape if shape == x.shape() => Ok(x.clone()),
        shape => call.apply_tensor("ops.reshape", &[x.into(), Value::shape(&shape)]),
    }
}

fn each_raised(call: &mut Call, to: RaisedTo) -> Result<Vec<Tensor>> {
    tensors(call)?.iter().map(|x| raised(call, x, to)).collect()
}

fn at_least(call: &mut Call) -> Result {
    let to = call.option::<RaisedTo>();
    match call.value("tensors") {
        Value::Tensor(only) => Ok(raised(call, only, to)?.into()),
        _ => Ok(tuple(each_raised(call, to)?)),
    }
}

fn stack_along(call: &mut Call) -> Result {
    let to = call.option::<RaisedTo>();
    let parts = each_raised(call, to)?;
    let rank = parts.first().ok_or_else(|| Fault::Empty.because("at least one tensor is needed"))?.rank();
    call.apply("ops.cat", &[tuple(parts), (to.joint(rank) as i64).into()])
}

fn block_diag(call: &mut Call) -> Result {
    let blocks = each_raised(call, RaisedTo::Row)?;
    if let Some(block) = blocks.iter().find(|block| block.rank() > 2) {
        return Err(Fault::Rank.because(format!("a block has at most 2 axes, not {}", block.rank())).into());
    }
    let mut columns = Vec::new();
    for (nth, block) in blocks.iter().enumerate() {
        let zeros = |other: &Tensor| Tensor::full(other.dtype(), &[other.shape()[0], block.shape()[1]], Scalar::Int(0));
        let mut column = blocks.iter().map(zeros).collect::<sporecheck_kernels::Result<Vec<_>>>()?;
        column[nth] = block.clone();
        columns.push(call.apply("ops.cat", &[tuple(column)])?);
    }
    call.apply("ops.cat", &[Value::Tuple(columns), 1.into()])
}

fn cartesian_prod(call: &mut Call) -> Result {
    let lines: Vec<Value> = tensors(call)?.into_iter().map(Value::from).collect();
    let grids = call.apply_with("ops.meshgrid", &lines, &[("indexing", "ij".into())])?;
    let stacked = call.apply("ops.stack", &[grids, (-1).into()])?;
    call.apply("ops.reshape", &[stacked, Value::ints([-1, lines.len() as i64])])
}

fn concat_rows(call: &mut Call) -> Result {
    let rows = tensors(call)?;
    if let Some(row) = rows.iter().find(|row| row.shape().first() != Some(&1)) {
        return Err(Fault::Shape.because(format!("shape {:?} does not start with 1", row.shape())).into());
    }
    Ok(movement::concat(&rows, 0)?.into())
}

/// Only a lone tensor is drawn where the case writes through the result.
fn one_or_several(draw: &mut Draw) -> Value {
    if draw.observes_aliasing() || !draw.chance(40) {
        return samplers::input(draw);
    }
    sequence(draw, &draw.shape(), |draw| vec![2; draw.below(4)])
}

/// Tensors that differ at most along the axis on which they are joined.
fn parts(draw: &mut Draw) -> Value {
    let (first, to) = (draw.shape(), RaisedTo::drawn(draw));
    let (raised, joint) = (to.shape(&first), to.joint(first.len()));
    sequence(draw, &first, |draw| {
        let mut shape = if draw.chance(50) { raised.clone() } else { return first.clone() };
        shape[joint] = shapes::free_len(draw);
        shape
    })
}

fn blocks(draw: &mut Draw) -> Value {
    let first = shapes::fitted(draw, draw.shape().len().min(2));
    sequence(draw, &first, |draw| (0..2 - draw.below(3)).map(|_| shapes::free_len(draw)).collect())
}

fn vectors(draw: &mut Draw) -> Value {
    sequence(draw, &shapes::fitted(draw, 1), |draw| vec![draw.pick(&[2, 3, 1])])
}

fn rows(draw: &mut Draw) -> Value {
    let shape = [vec![1], draw.shape()].concat();
    sequence(draw, &shape, |_| shape.clone())
}
