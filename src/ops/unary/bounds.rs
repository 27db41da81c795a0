//! Holding values inside bounds, and placing them between two.

use sporecheck_kernels::binary::{self, Comparison, Connective};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, unary};

use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Whether a bound may give the result a larger shape than that of `x`.
    result_shape: ResultShape { Broadcast, Kept }
    /// What becomes of the fraction in a bound for integers.
    fractions: Fractions { Dropped, Kept }
    /// A `matching` weight has the dtype of the ends, and no more axes than one of them.
    tensor_weight: TensorWeight { Any, Matching }
}

const X: Slot = operand("x");
const MIN: Slot = argument("min", |draw| bound(draw, -1.0)).or("None");
const MAX: Slot = argument("max", |draw| bound(draw, 1.0)).or("None");
const MIN_TENSOR: Slot = operand("min").drawn(samplers::broadcastable).or("None");
const MAX_TENSOR: Slot = operand("max").drawn(samplers::broadcastable).or("None");
const END: Slot = operand("end").drawn(samplers::broadcastable);
const WEIGHT: Slot = argument("weight", samplers::broadcastable);

pub(super) static OPS: &[Op] = &[
    Op::new("clamp_tensors", &[X, MIN_TENSOR, MAX_TENSOR, option::<ResultShape>()], clamp_tensors).elementwise(),
    Op::new("clamp_numbers", &[X, MIN, MAX, option::<Fractions>()], clamp_numbers).elementwise(),
    Op::new("clip_by_value", &[argument("x", tensor_or_several), MIN, MAX], clip_by_value).elementwise(),
    Op::new("hardshrink", &[X, argument("lambd", threshold)], |call| {
        Ok(unary::hardshrink(call.tensor("x")?, call.single("lambd")?)?.into())
    })
    .elementwise(),
    Op::new(
        "nan_to_num",
        &[
            X,
            argument("nan", samplers::number),
            argument("posinf", samplers::number),
            argument("neginf", samplers::number),
        ],
        |call| {
            let [nan, posinf, neginf] = ["nan", "posinf", "neginf"].map(|slot| call.optional(slot, Call::single));
            Ok(unary::nan_to_num(call.tensor("x")?, nan?, posinf?, neginf?)?.into())
        },
    )
    .elementwise(),
    Op::new("lerp", &[X, END, WEIGHT, option::<TensorWeight>()], lerp).elementwise(),
];

fn threshold(draw: &mut Draw) -> Value {
    if draw.allows(Class::Int) && draw.chance(25) {
        return draw.pick(&[1, 2, 0]).into();
    }
    draw.pick(&[1.5, 0.5, 0.1, 2.0, 0.0]).into()
}

/// A bound on the `side` of zero that mostly keeps the two in order.
fn bound(draw: &mut Draw, side: f64) -> Value {
    match samplers::broadcastable(draw) {
        Value::Float(value) if draw.dtype().integer_range().is_none_or(|(least, _)| least < 0) => (value * side).into(),
        other => other,
    }
}

fn tensor_or_several(draw: &mut Draw) -> Value {
    let first = samplers::input(draw);
    if draw.chance(10) { Value::Tuple(vec![first, samplers::input(draw)]) } else { first }
}

/// A number as a tensor of rank 0: float32 for a float, and `ints` for an int.
fn number_as_tensor(call: &Call, slot: &str, ints: DType) -> Result<Tensor> {
    match call.number(slot)? {
        Scalar::Int(int) if i64::try_from(int).is_err() => {
            Err(Fault::Undefined.because(format!("`{slot}` does not fit int64")).into())
        }
        int @ Scalar::Int(_) => Ok(Tensor::scalar(ints, int)),
        other => Ok(Tensor::scalar(DType::Float32, other)),
    }
}

/// The lower and the upper bound, each as `read` gives it.
fn bounds(call: &Call, read: fn(&Call, &str) -> Result<Tensor>) -> Result<[Option<Tensor>; 2]> {
    let [min, max] = ["min", "max"].map(|slot| call.optional(slot, read));
    match [min?, max?] {
        [None, None] => Err(Fault::Value.because("at least one bound must be given").into()),
        given => Ok(given),
    }
}

/// The maximum with the lower bound, then the minimum with the upper one, both in the dtype of `x`.
fn hold_between(call: &mut Call, x: &Tensor, bounds: &[Option<Tensor>; 2]) -> Result {
    if let ([Some(least), Some(greatest)], true) = (bounds, call.is_differentiated())
        && is_at_both(x, least, greatest)
    {
        return Err(Fault::Undefined.because("an element at both of its bounds is at a kink of each").into());
    }
    let mut held = Value::from(x);
    for (api, bound) in ["ops.maximum", "ops.minimum"].into_iter().zip(bounds) {
        if let Some(bound) = bound {
            let bound = call.apply("ops.cast", &[bound.into(), x.dtype().into()])?;
            held = call.apply(api, &[held, bound])?;
        }
    }
    Ok(held)
}

fn clamp_tensors(call: &mut Call) -> Result {
    let (x, bounds) = (call.tensor("x")?, bounds(call, |call, slot| call.tensor(slot).cloned())?);
    for bound in bounds.iter().flatten() {
        if call.option::<ResultShape>() == ResultShape::Kept {
            bound.broadcast_to(x.shape())?;
        }
    }
    hold_between(call, x, &bounds)
}

fn clamp_numbers(call: &mut Call) -> Result {
    let (x, bounds) = (call.tensor("x")?, bounds(call, |call, slot| number_as_tensor(call, slot, DType::Int64))?);
    let has_fraction = bounds.iter().flatten().any(|bound| bound.dtype().is_inexact());
    if has_fraction && !x.dtype().is_inexact() && call.option::<Fractions>() == Fractions::Kept {
        return hold_between(call, &x.cast(DType::Float32), &bounds);
    }
    hold_between(call, x, &bounds)
}

fn clip_by_value(call: &mut Call) -> Result {
    let bounds = bounds(call, |call, slot| match call.value(slot) {
        Value::Tensor(bound) => Ok(bound.clone()),
        _ => number_as_tensor(call, slot, DType::Float32),
    })?;
    if let Some(x) = call.value("x").tensor() {
        return hold_between(call, x, &bounds);
    }
    let each = call.tensors("x")?.into_iter().map(|x| hold_between(call, x, &bounds));
    Ok(Value::Tuple(each.collect::<Result<_>>()?))
}

fn lerp(call: &mut Call) -> Result {
    let (start, end, matching) =
        (call.tensor("x")?, call.tensor("end")?, call.option::<TensorWeight>() == TensorWeight::Matching);
    let weight = match call.value("weight") {
        Value::Tensor(weight) if matching && weight.dtype() != start.dtype() => {
            return Err(Fault::Mixed
                .because(format!("the weight is {}, not {}", weight.dtype(), start.dtype()))
                .into());
        }
        Value::Tensor(weight) => weight.clone(),
        _ => Tensor::scalar(DType::Float32, call.number("weight")?),
    };
    let result = unary::lerp(start, end, &weight)?;
    if matching && weight.rank() > start.rank().max(end.rank()) {
        return Err(Fault::Rank.because("the weight has more axes than either end").into());
    }
    Ok(result.into())
}

fn is_at_both(x: &Tensor, least: &Tensor, greatest: &Tensor) -> bool {
    let is_at = |bound: &Tensor| binary::compare(x, &bound.cast(x.dtype()), Comparison::Equal);
    let both = is_at(least).and_then(|low| binary::logical(&low, &is_at(greatest)?, Connective::And));
    both.is_ok_and(|both| both.to_vec::<bool>().contains(&true))
}
