//! How to draw the arguments that many functions of mindspore.numpy share.

use sporecheck_kernels::{DType, Scalar, Tensor};

use crate::Value;
use crate::draw::shapes::fitted;
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;
use crate::ops::{Slot, argument, operand};

pub(super) const X: Slot = operand("x").drawn(array_like);
pub(super) const Y: Slot = operand("y").drawn(samplers::broadcastable);
pub(super) const AXIS: Slot = argument("axis", samplers::axis).or("None");
pub(super) const AXES: Slot = argument("axis", samplers::axes).or("None");
pub(super) const KEEP: Slot = argument("keep", samplers::flag).or("False");
/// A `dtype=` that converts the result.
pub(super) const DTYPE: Slot = argument("dtype", result_dtype).or("None");
/// The `dtype=` of a function that makes a tensor from nothing.
pub(super) const OWN_DTYPE: Slot = argument("dtype", |draw| spelled(draw, draw.dtype())).or("None");

/// A tensor of `shape`, or now and then Python data, where the parameter takes that.
pub(super) fn data(draw: &mut Draw, dtype: DType, shape: &[usize]) -> Value {
    let class = if shape.is_empty() { Class::Float } else { Class::List };
    if draw.allows(class) && !shape.contains(&0) && !draw.wants_tensor() && draw.chance(10) {
        let dtype = if dtype.is_inexact() { DType::Float32 } else { DType::Int32 };
        return Value::nested(&draw.flavoured(Flavour::Plain, dtype, shape));
    }
    draw.tensor(dtype, shape).into()
}

pub(super) fn array_like(draw: &mut Draw) -> Value {
    data(draw, draw.dtype(), &draw.shape())
}

/// The case's shape with at least `rank` axes, unless the call is meant to be invalid.
pub(super) fn shape_from_rank(draw: &mut Draw, rank: usize) -> Vec<usize> {
    if draw.misstep() { draw.shape() } else { fitted(draw, rank.max(draw.shape().len())) }
}

pub(super) fn array_from_rank(draw: &mut Draw, rank: usize) -> Value {
    let shape = shape_from_rank(draw, rank);
    data(draw, draw.dtype(), &shape)
}

pub(super) fn array_of_rank(draw: &mut Draw, rank: usize) -> Value {
    let extra = usize::from(draw.misstep());
    data(draw, draw.dtype(), &fitted(draw, rank + extra))
}

/// A tensor whose values are neither special nor at the ends of its dtype's range.
pub(super) fn moderate(draw: &mut Draw, dtype: DType, shape: &[usize]) -> Tensor {
    let flavour = if draw.flavour().is_extreme() { Flavour::Plain } else { draw.flavour() };
    draw.flavoured(flavour, dtype, shape)
}

/// A tensor, or now and then its elements as Python data, where the parameter takes that.
pub(super) fn or_listed(draw: &mut Draw, tensor: Tensor) -> Value {
    let class = if tensor.rank() == 0 { Class::Int } else { Class::List };
    let is_plain = !tensor.is_empty() && tensor.dtype().real() == tensor.dtype();
    if is_plain && draw.allows(class) && draw.chance(20) { Value::nested(&tensor) } else { tensor.into() }
}

/// A tensor of whole numbers from `least` to `greatest`.
pub(super) fn whole(draw: &mut Draw, dtype: DType, shape: &[usize], [least, greatest]: [i64; 2]) -> Tensor {
    let least = if dtype.integer_range().is_some_and(|(floor, _)| floor == 0) { least.max(0) } else { least };
    draw.tensor_of(dtype, shape, |draw| Scalar::Int(draw.between(least, greatest).into()))
}

/// The dtype of indices: the case's if that is an integer one, or if the call is meant to be invalid.
pub(super) fn index_dtype(draw: &mut Draw) -> DType {
    let is_integer = draw.dtype() != DType::Bool && !draw.dtype().is_inexact();
    if is_integer || draw.misstep() { draw.dtype() } else { draw.pick(&[DType::Int32, DType::Int64]) }
}

/// A vector that rises by uneven steps from somewhere near zero.
pub(super) fn rising(draw: &mut Draw, dtype: DType, len: usize) -> Tensor {
    let is_unsigned = dtype.integer_range().is_some_and(|(least, _)| least == 0);
    let unit = if dtype.is_inexact() { 0.625 } else { 1.0 };
    let mut last = if is_unsigned { 0 } else { draw.between(-6, 0) };
    draw.tensor_of(dtype, &[len], |draw| {
        last += draw.between(1, 3);
        Scalar::Float(last as f64 * unit)
    })
}

/// A dtype, now and then by its name where the parameter takes one.
pub(super) fn spelled(draw: &mut Draw, dtype: DType) -> Value {
    if draw.allows(Class::Str) && draw.chance(20) { dtype.name().into() } else { dtype.into() }
}

/// Most often `None`, so that most results keep the dtype that the function gives them.
fn result_dtype(draw: &mut Draw) -> Value {
    match samplers::dtype(draw) {
        Value::DType(dtype) if draw.chance(50) => spelled(draw, dtype),
        _ => Value::None,
    }
}

/// One of `words`, unless the call is meant to be invalid.
pub(super) fn word(draw: &mut Draw, words: &[&str]) -> Value {
    if draw.misstep() { "x" } else { draw.pick(words) }.into()
}

/// One of `counts`, or a negative one if the call is meant to be invalid.
pub(super) fn count(draw: &mut Draw, counts: &[i64]) -> Value {
    if draw.misstep() { -1 } else { draw.pick(counts) }.into()
}

/// The length of a new axis.
pub(super) fn length(draw: &mut Draw) -> Value {
    count(draw, &[3, 2, 4, 1, 5, 2, 3, 6, 0])
}

/// How far a diagonal lies above the main one.
pub(super) fn offset(draw: &mut Draw) -> Value {
    draw.pick(&[0, 1, -1, 1, -1, 2, -2, 5]).into()
}

/// One to three tensors, for a variadic parameter.
pub(super) fn several(draw: &mut Draw, mut shape: impl FnMut(&mut Draw, usize) -> Vec<usize>) -> Value {
    let mut one = |place, draw: &mut Draw| {
        let (shape, dtype) = (shape(draw, place), if place == 0 { draw.dtype() } else { draw.other_dtype() });
        Value::from(draw.tensor(dtype, &shape))
    };
    let mut tensors: Vec<Value> = (0..draw.pick(&[2, 1, 2, 3])).map(|place| one(place, draw)).collect();
    if tensors.len() == 1 { tensors.remove(0) } else { Value::Tuple(tensors) }
}
