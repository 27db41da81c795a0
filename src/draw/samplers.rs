//! How to draw the kinds of argument that many ops share. "The input" is the tensor in an op's first slot.

use sporecheck_kernels::{Category, DType};

use super::Draw;
use crate::Value;
use crate::kind::Class;

/// A tensor of the case's dtype and shape.
pub(crate) fn input(draw: &mut Draw) -> Value {
    draw.tensor(draw.dtype(), &draw.shape()).into()
}

/// As [`input`], with leading axes added to reach `rank`, unless the call is meant to be invalid.
pub(crate) fn input_of_rank(draw: &mut Draw, rank: usize) -> Value {
    let mut shape = draw.shape();
    if !draw.misstep() {
        shape.splice(..0, vec![2; rank.saturating_sub(shape.len())]);
    }
    draw.tensor(draw.dtype(), &shape).into()
}

/// A shape that broadcasts to `shape`.
pub(crate) fn shape_within(draw: &mut Draw, shape: &[usize]) -> Vec<usize> {
    if draw.misstep() {
        return shape.iter().map(|len| len + 3).collect();
    }
    if !draw.chance(35) {
        return shape.to_vec();
    }
    let kept = &shape[draw.below(shape.len() + 1)..];
    kept.iter().map(|&len| if draw.chance(35) { 1 } else { len }).collect()
}

/// An operand that broadcasts with the input: a tensor, or a number or list where the parameter takes one.
pub(crate) fn broadcastable(draw: &mut Draw) -> Value {
    if let Some(dtype) = draw.rank_zero().filter(|_| draw.allows(Class::Tensor)) {
        return draw.tensor(dtype, &[]).into();
    }
    if draw.wants_tensor() && draw.allows(Class::Tensor) {
        return same_shape(draw);
    }
    let takes_numbers = [Class::Bool, Class::Int, Class::Float].into_iter().any(|class| draw.allows(class));
    if takes_numbers && (!draw.allows(Class::Tensor) || draw.wants_number() || draw.chance(25)) {
        return number(draw);
    }
    let mut shape = draw.first_shape();
    if draw.allows(Class::List) && shape.last().is_some_and(|&len| len > 0) && draw.chance(8) {
        return Value::nested(&draw.flavoured(super::Flavour::Positive, DType::Int64, &shape[shape.len() - 1..]));
    }
    shape = shape_within(draw, &shape);
    if shape.len() < 3 && draw.chance(6) {
        shape.insert(0, 2);
    }
    let dtype = draw.other_dtype();
    draw.tensor(dtype, &shape).into()
}

/// A tensor of the input's shape.
pub(crate) fn same_shape(draw: &mut Draw) -> Value {
    let dtype = draw.other_dtype();
    draw.tensor(dtype, &draw.first_shape()).into()
}

/// `value`, and if that is a tensor, with about a quarter of its elements turned to zero.
pub(crate) fn with_zeros(draw: &mut Draw, value: Value) -> Value {
    let Value::Tensor(x) = value else { return value };
    let mut elements = x.to_scalars().into_iter();
    let mut next = |draw: &mut Draw| elements.next().filter(|_| !draw.chance(25));
    draw.tensor_of(x.dtype(), x.shape(), |draw| next(draw).unwrap_or(sporecheck_kernels::Scalar::Int(0))).into()
}

/// A bool tensor that broadcasts to the input.
pub(crate) fn mask(draw: &mut Draw) -> Value {
    let shape = shape_within(draw, &draw.first_shape());
    draw.tensor_of(DType::Bool, &shape, |draw| sporecheck_kernels::Scalar::Int(draw.below(2) as i128)).into()
}

/// A small Python number other than zero, most often of the case's own category.
pub(crate) fn number(draw: &mut Draw) -> Value {
    let floats = if draw.dtype().category() >= Category::Float { 65 } else { 20 };
    match (draw.allows(Class::Int), draw.allows(Class::Float)) {
        (false, false) => true.into(),
        _ if draw.allows(Class::Bool) && draw.chance(6) => true.into(),
        (ints, true) if !ints || draw.chance(floats) => draw.pick(&[1.5, 2.0, 0.5, -0.75, 2.25, 0.1]).into(),
        _ => draw.pick(&[2, 1, 3, -2]).into(),
    }
}

pub(crate) fn flag(draw: &mut Draw) -> Value {
    draw.chance(50).into()
}

/// A dtype to compute or answer in. Extreme values keep their own: in another they would test nothing but the cast.
pub(crate) fn dtype(draw: &mut Draw) -> Value {
    if draw.flavour().is_extreme() { draw.dtype().into() } else { any_dtype(draw) }
}

pub(crate) fn any_dtype(draw: &mut Draw) -> Value {
    let usual = [DType::Float32, DType::Float64, DType::Int32, DType::Int64, DType::Float16];
    if draw.chance(15) { draw.pick(&DType::ALL) } else { draw.pick(&usual) }.into()
}

/// An axis of a tensor of `rank` axes.
pub(crate) fn axis_of_rank(draw: &mut Draw, rank: usize) -> Value {
    if draw.misstep() {
        return draw.pick(&[rank as i64 + 1, -(rank as i64) - 2]).into();
    }
    let axis = draw.below(rank);
    draw.signed(axis, rank.max(1)).into()
}

/// An axis of the input.
pub(crate) fn axis(draw: &mut Draw) -> Value {
    axis_of_rank(draw, draw.first_shape().len())
}

/// One axis of the input, or where the parameter takes them, several distinct ones or none.
pub(crate) fn axes(draw: &mut Draw) -> Value {
    let takes_several = draw.allows(Class::Tuple) || draw.allows(Class::List);
    if !takes_several || (draw.allows(Class::Int) && !draw.chance(35)) {
        return axis(draw);
    }
    let rank = draw.first_shape().len();
    let count = if draw.chance(10) { 0 } else { 1 + draw.below(rank) };
    let chosen: Vec<usize> = draw.permutation(rank).into_iter().take(count).collect();
    Value::ints(chosen.into_iter().map(|axis| draw.signed(axis, rank)).collect::<Vec<_>>())
}

/// The case's shape, as a tuple.
pub(crate) fn shape(draw: &mut Draw) -> Value {
    Value::shape(&draw.shape())
}
