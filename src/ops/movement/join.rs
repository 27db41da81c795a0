//! Ops on a sequence of tensors.

use sporecheck_kernels::{Fault, Tensor, movement};

use super::axes::new_axis;
use super::tuple;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Returns, argument, operands, option, options};

options! {
    /// What a grid can be made of.
    lines: Lines { Any, SeveralVectors }
}

pub(super) static OPS: &[Op] = &[
    Op::new("concat", &[operands("tensors", parts), argument("axis", joint).or("0")], |call| {
        Ok(movement::concat(&tensors(call)?, call.int("axis")?)?.into())
    }),
    Op::new("stack", &[operands("tensors", layers), argument("axis", new_axis).or("0")], |call| {
        Ok(movement::stack(&tensors(call)?, call.int("axis")?)?.into())
    }),
    Op::new(
        "meshgrid",
        &[operands("tensors", lines), argument("indexing", indexing).or("None"), option::<Lines>()],
        meshgrid,
    )
    .returning(Returns::Views),
];

/// A lone tensor counts as a sequence of one.
pub(super) fn tensors(call: &Call) -> Result<Vec<Tensor>> {
    match call.value("tensors") {
        Value::Tensor(only) => Ok(vec![only.clone()]),
        _ => Ok(call.tensors("tensors")?.into_iter().cloned().collect()),
    }
}

fn meshgrid(call: &mut Call) -> Result {
    let mut lines = tensors(call)?;
    let strict = call.option::<Lines>() == Lines::SeveralVectors;
    if strict && lines.len() < 2 {
        return Err(Fault::Value.because("a grid needs at least two vectors").into());
    }
    // A column passes for a vector, as only the length of the first axis is read.
    let is_vector =
        |line: &Tensor| line.rank() == 1 || (!strict && line.shape().first().is_none_or(|&len| len == line.len()));
    if let Some(line) = lines.iter().find(|line| !is_vector(line)) {
        return Err(Fault::Rank.because(format!("a grid is made of vectors, not of shape {:?}", line.shape())).into());
    }
    let swapped = match call.optional("indexing", Call::text)? {
        None | Some("ij") => 0,
        Some("xy") => lines.len().min(2),
        Some(other) => return Err(Fault::Value.because(format!("indexing is 'xy' or 'ij', not '{other}'")).into()),
    };
    lines[..swapped].reverse();
    let mut grids = movement::meshgrid(&lines)?;
    grids[..swapped].reverse();
    Ok(tuple(grids))
}

/// A tensor of the case's dtype, then up to two more in the shapes that `next` draws.
pub(super) fn sequence(draw: &mut Draw, first: &[usize], next: impl Fn(&mut Draw) -> Vec<usize>) -> Value {
    let mut tensors = vec![draw.tensor(draw.dtype(), first)];
    for _ in 0..draw.pick(&[1, 1, 1, 2, 2, 0]) {
        let (mut shape, dtype) = (next(draw), draw.other_dtype());
        if draw.misstep() {
            shape.push(2);
        }
        tensors.push(draw.tensor(dtype, &shape));
    }
    tuple(tensors)
}

fn layers(draw: &mut Draw) -> Value {
    sequence(draw, &draw.shape(), |draw| draw.shape())
}

fn lines(draw: &mut Draw) -> Value {
    let first = Vec::from_iter(draw.shape().last().copied());
    sequence(draw, &first, |draw| vec![draw.pick(&[2, 3, 1])])
}

/// Tensors that differ in the length of at most one axis, which is most often the default one.
fn parts(draw: &mut Draw) -> Value {
    let mut first = draw.shape();
    if first.is_empty() && !draw.misstep() {
        first.push(2);
    }
    let axis = draw.chance(50).then(|| if draw.chance(30) { draw.below(first.len()) } else { 0 });
    sequence(draw, &first, |draw| {
        first.iter().enumerate().map(|(at, &len)| if axis == Some(at) { draw.pick(&[1, 2, 3]) } else { len }).collect()
    })
}

/// The axis in which the tensors differ, if they do.
fn joint(draw: &mut Draw) -> Value {
    let first = draw.first_shape();
    let others = draw.earlier("tensors").items().unwrap_or_default().iter().filter_map(Value::tensor);
    let differing = others.filter_map(|other| first.iter().zip(other.shape()).position(|(a, b)| a != b)).next();
    match differing {
        Some(axis) => draw.signed(axis, first.len()).into(),
        None => samplers::axis(draw),
    }
}

fn indexing(draw: &mut Draw) -> Value {
    if draw.misstep() { "yx" } else { draw.pick(&["ij", "xy"]) }.into()
}
