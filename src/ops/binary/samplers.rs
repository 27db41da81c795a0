//! How to draw the arguments of two-operand ops.

use sporecheck_kernels::{Category, DType, Scalar, Tensor, map1};

use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;

/// A tensor, or now and then a number where a function takes one.
pub(super) fn left(draw: &mut Draw) -> Value {
    match draw.allows(Class::Int) && (!draw.allows(Class::Tensor) || draw.chance(12)) {
        true => samplers::number(draw),
        false => samplers::input(draw),
    }
}

/// An operand that broadcasts with the left one.
pub(super) fn right(draw: &mut Draw) -> Value {
    if draw.allows(Class::List) && !draw.allows(Class::Tensor) {
        let shape = draw.first_shape();
        let row = samplers::shape_within(draw, &[shape.last().copied().unwrap_or(1).max(1)]);
        let dtype = if draw.dtype().is_inexact() && draw.chance(50) { DType::Float64 } else { DType::Int64 };
        return Value::nested(&draw.flavoured(Flavour::Positive, dtype, if row.is_empty() { &[1] } else { &row }));
    }
    if draw.earlier("x").tensor().is_none() && draw.allows(Class::Tensor) && !draw.chance(35) {
        return samplers::input(draw);
    }
    samplers::broadcastable(draw)
}

/// `value`, but in most calls with `mend` applied to the elements of an integer tensor.
fn mostly(draw: &mut Draw, value: Value, mend: impl Fn(i128) -> i128 + Sync) -> Value {
    match value {
        Value::Tensor(y) if !y.dtype().is_inexact() && !draw.chance(4) => map1(&y, y.dtype(), mend).into(),
        other => other,
    }
}

/// Seldom an integer zero.
pub(super) fn divisor(draw: &mut Draw) -> Value {
    let divisor = right(draw);
    mostly(draw, divisor, super::nonzero)
}

/// The receiver of a reflected division, which is the divisor.
pub(super) fn left_divisor(draw: &mut Draw) -> Value {
    let divisor = left(draw);
    mostly(draw, divisor, super::nonzero)
}

/// Among integers, seldom one whose power overflows.
pub(super) fn exponent(draw: &mut Draw) -> Value {
    let bases = draw.earlier("x").tensor().filter(|x| !x.dtype().is_inexact()).map(Tensor::to_wide::<i128>);
    let greatest = bases.into_iter().flatten().map(i128::abs).max().unwrap_or(0);
    let limit = (2..6).rev().find(|&limit| greatest.saturating_pow(limit - 1) <= i32::MAX.into()).unwrap_or(2);
    match right(draw) {
        Value::Int(y @ 2..) if y >= limit.into() && !draw.chance(4) => 1.into(),
        exponent => mostly(draw, exponent, |y| y.abs() % i128::from(limit)),
    }
}

/// The receiver of a reflected power, which is the exponent.
pub(super) fn left_exponent(draw: &mut Draw) -> Value {
    let exponent = left(draw);
    mostly(draw, exponent, |x| x % 4)
}

pub(super) fn left_with_zeros(draw: &mut Draw) -> Value {
    let x = left(draw);
    samplers::with_zeros(draw, x)
}

pub(super) fn right_with_zeros(draw: &mut Draw) -> Value {
    let y = right(draw);
    samplers::with_zeros(draw, y)
}

/// The argument of a logarithm.
pub(super) fn mostly_positive(draw: &mut Draw) -> Value {
    match right(draw) {
        Value::Tensor(y) if y.dtype().category() == Category::Float && !draw.chance(15) => {
            map1(&y, y.dtype(), f64::abs).into()
        }
        other => other,
    }
}

/// Seldom more bits than an integer has, or fewer than none.
pub(super) fn shift_count(draw: &mut Draw) -> Value {
    let count = right(draw);
    mostly(draw, count, |count| count.abs() % 32)
}

/// Where comparisons turn: often the left operand itself, with some elements replaced.
pub(super) fn rival(draw: &mut Draw) -> Value {
    nudged(draw, right, replaced)
}

pub(super) fn rival_of_one_shape(draw: &mut Draw) -> Value {
    nudged(draw, samplers::same_shape, replaced)
}

fn replaced(x: Scalar, draw: &mut Draw) -> Scalar {
    if draw.chance(40) { Scalar::Int(2) } else { x }
}

/// Often the left operand, with elements moved by amounts on either side of the usual tolerances.
pub(super) fn neighbour(draw: &mut Draw) -> Value {
    nudged(draw, right, moved)
}

pub(super) fn neighbour_of_one_shape(draw: &mut Draw) -> Value {
    nudged(draw, samplers::same_shape, moved)
}

fn moved(x: Scalar, draw: &mut Draw) -> Scalar {
    match x {
        Scalar::Float(x) => Scalar::Float(x * (1.0 + draw.pick(&[0.0, 3e-6, -3e-5, 0.003, 0.09, -0.095, -0.6]))),
        Scalar::Int(x) => Scalar::Int(x + draw.below(3) as i128),
        complex => complex,
    }
}

fn nudged(draw: &mut Draw, other: fn(&mut Draw) -> Value, nudge: fn(Scalar, &mut Draw) -> Scalar) -> Value {
    let (other, x) = (other(draw), draw.earlier("x").tensor().cloned());
    let alike = |x: &Tensor| other.tensor().is_some_and(|y| (y.dtype(), y.shape()) == (x.dtype(), x.shape()));
    let Some(x) = x.filter(|x| alike(x) && draw.chance(60)) else { return other };
    let elements: Vec<Scalar> = x.to_scalars().into_iter().map(|element| nudge(element, draw)).collect();
    Tensor::from_scalars(x.dtype(), x.shape(), &elements).map_or(other, Value::Tensor)
}

pub(super) fn tolerance(draw: &mut Draw) -> Value {
    if draw.misstep() { -0.5 } else { draw.pick(&[0.1, 1e-3, 0.0, 1e-5, 1.25]) }.into()
}

/// A factor that suits the case's dtype, unless the call is meant to be invalid.
pub(super) fn alpha(draw: &mut Draw) -> Value {
    if draw.misstep() {
        return true.into();
    }
    match draw.chance(if draw.dtype().category() >= Category::Float { 50 } else { 5 }) {
        true => draw.pick(&[0.5, 2.25, -1.5, 0.1]).into(),
        false => draw.pick(&[2, 1, 3, -1, 0]).into(),
    }
}

pub(super) fn rounding_mode(draw: &mut Draw) -> Value {
    let modes = if draw.misstep() { ["up", "nearest"] } else { ["floor", "trunc"] };
    draw.pick(&modes).into()
}

/// Something that is neither a tensor nor a Python number.
pub(super) fn stranger(draw: &mut Draw) -> Value {
    draw.pick(&[Value::None, "text".into(), Value::ints([1, 2]), Value::List(vec![1.into()])])
}
