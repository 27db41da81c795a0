//! Padding and cropping the last axes.

use sporecheck_kernels::movement::{self, Padding};
use sporecheck_kernels::{DType, Fault, Scalar};

use super::split::INPUT;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::{Class, Kind};
use crate::ops::tensor::can_fill;
use crate::ops::{Call, Op, Result, Returns, argument};

pub(super) static OPS: &[Op] = &[Op::new(
    "pad",
    &[INPUT, argument("mode", mode).or("'constant'"), argument("widths", widths), argument("value", value).or("None")],
    pad,
)
.returning(Returns::View)];

/// No widths at all give the input itself.
fn pad(call: &mut Call) -> Result {
    let (x, flat) = (call.tensor("x")?, call.ints("widths")?);
    if flat.is_empty() {
        return Ok(x.into());
    }
    let (pairs, []) = flat.as_chunks() else {
        return Err(Fault::Value.because(format!("widths come in pairs, and {} are given", flat.len())).into());
    };
    let widths: Vec<_> = pairs.iter().map(|&[before, after]| (before, after)).collect();
    let padding = padding(call, x.dtype())?;
    let most_axes = if matches!(padding, Padding::Reflect) { 2 } else { 3 };
    let fits_edges = widths.len() <= most_axes && (widths.len() + 1..=widths.len() + 2).contains(&x.rank());
    if x.rank() < widths.len() || !(fits_edges || matches!(padding, Padding::Constant(_))) {
        return Err(Fault::Rank.because(format!("{} widths do not suit rank {}", flat.len(), x.rank())).into());
    }
    for (&len, &(before, after)) in x.shape().iter().rev().zip(&widths) {
        let (len, least, most) = (len as i64, before.min(after), before.max(after));
        if len.saturating_add(before).saturating_add(after) <= 0 || least < -len {
            return Err(Fault::Value.because(format!("widths {before} and {after} leave nothing of {len}")).into());
        }
        if matches!(padding, Padding::Circular) && (least < 0 || most > len) {
            return Err(Fault::Undefined.because("circular padding cannot crop, or wrap more than once").into());
        }
    }
    let padded = movement::pad(x, &widths, padding)?;
    if padded.is_empty() {
        return Err(Fault::Empty.because(format!("the result would have shape {:?}", padded.shape())).into());
    }
    Ok(padded.into())
}

fn padding(call: &Call, dtype: DType) -> Result<Padding> {
    let value = call.optional("value", Call::number)?;
    let kind = Kind::of(call.value("value"));
    let own_dtype = kind.dtype.filter(|_| !kind.is(Class::NumpyFloat64));
    Ok(match (call.text("mode")?, value) {
        ("constant", _) if own_dtype.is_some_and(|own| !can_fill(own, dtype)) => {
            return Err(Fault::Mixed.because(format!("the value must be a Python number, or suit {dtype}")).into());
        }
        ("constant", value) => Padding::Constant(value.unwrap_or(Scalar::Int(0))),
        ("reflect", None) => Padding::Reflect,
        ("replicate" | "edge", None) => Padding::Replicate,
        ("circular", None) => Padding::Circular,
        (mode, None) => return Err(Fault::Value.because(format!("there is no mode '{mode}'")).into()),
        (mode, Some(_)) => return Err(Fault::Value.because(format!("mode '{mode}' takes no value")).into()),
    })
}

fn mode(draw: &mut Draw) -> Value {
    let has_edges = draw.first_shape().len() > 1 && draw.chance(50);
    if has_edges { draw.pick(&["replicate", "reflect", "circular"]) } else { "constant" }.into()
}

fn is_constant(draw: &Draw) -> bool {
    *draw.earlier("mode") == Value::from("constant")
}

fn widths(draw: &mut Draw) -> Value {
    let (shape, constant) = (draw.first_shape(), is_constant(draw));
    let axes =
        if constant { 1 + draw.below(shape.len()) } else { shape.len().saturating_sub(1 + draw.below(2)).max(1) };
    let mut widths = Vec::new();
    for &len in shape.iter().rev().take(axes) {
        let widest = if constant { 2 } else { (len as i64 - 1).min(2) };
        let crops = constant && len > 1 && draw.chance(15);
        widths.extend([if crops { -1 } else { draw.between(0, widest) }, widest - draw.between(0, widest)]);
    }
    if draw.misstep() {
        widths.push(1);
    }
    Value::ints(widths)
}

fn value(draw: &mut Draw) -> Value {
    if is_constant(draw) || draw.misstep() { samplers::number(draw) } else { Value::None }
}
