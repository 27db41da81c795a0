//! The functions of mindspore.numpy that work along vectors.

use std::f32::consts::{PI, TAU};

use sporecheck_kernels::linalg::{self, Overlap};
use sporecheck_kernels::{DType, Fault, Lanes, Scalar, Tensor, binary, cast, movement, shape, unary};

use super::arithmetic::draw_vector;
use super::steps::is_numpy_float;
use crate::Value;
use crate::draw::shapes::{fitted, free_len, of_rank, partner};
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, operands};

const SIGNALS: &[Slot] = &[
    operand("a").drawn(|draw| of_rank(draw, 1)),
    operand("v").drawn(draw_vector),
    argument("mode", |draw| if draw.misstep() { "x" } else { draw.pick(&["valid", "same", "full"]) }.into())
        .or("'valid'"),
];

pub(super) static OPS: &[Op] = &[
    Op::new("correlate", SIGNALS, |call| correlate(call.tensor("a")?, call.tensor("v")?, call.text("mode")?)),
    Op::new("correlate_alike", SIGNALS, correlate_alike),
    Op::new("multi_dot", &[operands("arrays", draw_chain)], multi_dot),
    Op::new(
        "numpy_cross",
        &[
            operand("a").drawn(|draw| draw_cross_operand(draw, draw.dtype())),
            operand("b").drawn(draw_second_cross_operand),
            argument("axisa", |draw| draw_component_axis(draw, "a")).or("-1"),
            argument("axisb", |draw| draw_component_axis(draw, "b")).or("-1"),
            argument("axisc", |draw| draw.pick(&[-1, 0]).into()).or("-1"),
            argument("axis", |draw| draw_component_axis(draw, "a")).or("None"),
        ],
        cross,
    ),
    Op::new(
        "unwrap",
        &[
            operand("p").drawn(draw_phases),
            argument("discont", |draw| draw.pick(&[4.0625, 1.0625, 7.0625]).into()).or("3.141592653589793"),
            argument("axis", samplers::axis).or("-1"),
        ],
        unwrap,
    ),
];

/// A tensor without the very large values that would not survive a passage through float32.
fn draw_moderate(draw: &mut Draw, dtype: DType, shape: &[usize]) -> Value {
    let flavour = if draw.flavour() == Flavour::Huge { Flavour::Plain } else { draw.flavour() };
    draw.flavoured(flavour, dtype, shape).into()
}

fn draw_phases(draw: &mut Draw) -> Value {
    let least = if draw.misstep() { 1 } else { 2 };
    let shape: Vec<usize> = fitted(draw, draw.shape().len().max(1)).into_iter().map(|len| len.max(least)).collect();
    draw_moderate(draw, draw.dtype(), &shape)
}

fn draw_cross_operand(draw: &mut Draw, dtype: DType) -> Value {
    let mut shape = draw.shape();
    shape.pop();
    shape.push(if draw.misstep() { 4 } else { draw.pick(&[3, 3, 2]) });
    draw_moderate(draw, dtype, &shape)
}

fn draw_second_cross_operand(draw: &mut Draw) -> Value {
    // These cannot hold a negative component, which all but parallel vectors give.
    if matches!(draw.dtype(), DType::UInt32 | DType::UInt64) {
        return draw.earlier("a").clone();
    }
    let dtype = draw.other_dtype();
    draw_cross_operand(draw, dtype)
}

/// The last axis of the tensor in `slot`, or any if all could hold components.
fn draw_component_axis(draw: &mut Draw, slot: &str) -> Value {
    let shape = draw.shape_of(slot);
    if shape.iter().all(|&len| len == 3) && draw.shape_of("a") == draw.shape_of("b") {
        return samplers::axis_of_rank(draw, shape.len());
    }
    draw.signed(shape.len().saturating_sub(1), shape.len()).into()
}

fn draw_chain(draw: &mut Draw) -> Value {
    let rank = if draw.chance(20) { 1 } else { 2 };
    let first = fitted(draw, rank);
    let (mut chain, mut inner) = (vec![draw.tensor(draw.dtype(), &first).into()], first[first.len() - 1]);
    for left in (0..1 + draw.below(2)).rev() {
        let shape = [inner + usize::from(draw.misstep()), free_len(draw)];
        let rank = if left == 0 && draw.chance(20) { 1 } else { 2 };
        chain.push(partner(draw, &shape[..rank]));
        inner = shape[1];
    }
    Value::List(chain)
}

fn correlate(a: &Tensor, v: &Tensor, mode: &str) -> Result {
    let overlap = match mode {
        "valid" => Overlap::Valid,
        "same" => Overlap::Same,
        "full" => Overlap::Full,
        other => return Err(Fault::Value.because(format!("the mode is valid, same or full, not {other:?}")).into()),
    };
    let dtype = if a.dtype().is_inexact() { a.dtype() } else { DType::Float64 };
    Ok(linalg::correlate(a, v, overlap, dtype)?.into())
}

/// The operands must agree in dtype, and a sequence is int32 if its first item is a Python int.
fn correlate_alike(call: &mut Call) -> Result {
    let signal = |slot| match call.raw(slot).items() {
        Some([]) => Err(Fault::Index.because(format!("`{slot}` has no first item")).into()),
        Some([Value::Int(_) | Value::Bool(_), ..]) => Ok(cast(call.tensor(slot)?, DType::Int32)?),
        Some(_) => Ok(cast(call.tensor(slot)?, DType::Float32)?),
        None => call.tensor(slot).cloned(),
    };
    let (a, v) = (signal("a")?, signal("v")?);
    if a.dtype() != v.dtype() && a.rank() == 1 && v.rank() == 1 {
        return Err(Fault::Mixed.because(format!("{} does not combine with {}", a.dtype(), v.dtype())).into());
    }
    correlate(&a, &v, &call.text("mode")?.to_ascii_lowercase())
}

fn multi_dot(call: &mut Call) -> Result {
    let chain: Vec<Tensor> = match call.value("arrays").tensor() {
        Some(stacked) => movement::unbind(stacked, 0)?,
        None => call.tensors("arrays")?.into_iter().cloned().collect(),
    };
    if chain.iter().rev().skip(1).any(|left| left.shape().last() == Some(&0)) {
        return Err(Fault::Empty.because("a product needs an element to sum over").into());
    }
    Ok(match &chain[..] {
        [] | [_] => return Err(Fault::Value.because("it needs at least two arrays").into()),
        [a, b] if a.rank() == 0 || b.rank() == 0 => binary::multiply(a, b)?,
        [a, b] => linalg::dot(a, b)?,
        _ => linalg::chain_product(&chain)?,
    }
    .into())
}

/// The two or three components of the vectors along `axis`.
fn components(x: &Tensor, axis: i64) -> Result<Vec<Tensor>> {
    let components = movement::unbind(x, axis)?;
    if !(2..=3).contains(&components.len()) {
        return Err(Fault::Shape.because(format!("a vector has 2 or 3 components, not {}", components.len())).into());
    }
    Ok(components)
}

fn cross(call: &mut Call) -> Result {
    let shared = call.optional("axis", Call::int)?;
    let axis = |slot| shared.map_or_else(|| call.int(slot), Ok);
    let (a, b) = (components(call.tensor("a")?, axis("axisa")?)?, components(call.tensor("b")?, axis("axisb")?)?);
    let product = |i: usize, j: usize| a.get(i).zip(b.get(j)).map(|(a, b)| binary::multiply(a, b)).transpose();
    let minor = |i, j| -> Result<Option<Tensor>> {
        Ok(match (product(i, j)?, product(j, i)?) {
            (Some(plus), Some(minus)) => Some(binary::subtract(&plus, &minus)?),
            (None, Some(minus)) => Some(unary::neg(&minus)?),
            (plus, None) => plus,
        })
    };
    let minors: Vec<Tensor> = [minor(1, 2)?, minor(2, 0)?, minor(0, 1)?].into_iter().flatten().collect();
    if let [only] = &minors[..] {
        // The axis is checked even though a product of plane vectors has none for components.
        shape::axis(axis("axisc")?, only.rank())?;
        return Ok(only.into());
    }
    Ok(movement::stack(&minors, axis("axisc")?)?.into())
}

/// The differences between neighbours along `axis`, in the dtype of `p`.
fn steps(p: &Tensor, axis: usize) -> Result<Tensor> {
    let Some(len) = p.shape()[axis].checked_sub(1).filter(|&len| len > 0) else {
        return Err(Fault::Shape
            .because(format!("axis {axis} of {:?} has no two phases to compare", p.shape()))
            .into());
    };
    let float = if is_numpy_float(p.dtype()) { p.clone() } else { p.cast(DType::Float32) };
    Ok(cast(&binary::subtract(&float.slice(axis, 1, len, 1)?, &float.slice(axis, 0, len, 1)?)?, p.dtype())?)
}

/// Whole turns are taken off in float32, whatever the dtype.
fn unwrap(call: &mut Call) -> Result {
    let (p, discont) = (call.tensor("p")?, f64::from(call.float("discont")? as f32));
    let axis = shape::axis(call.int("axis")?, p.rank())?;
    let dtype = if p.dtype() == DType::Float64 { DType::Float64 } else { DType::Float32 };
    let (rounded, pi) = (|value: f64| Scalar::Float(value).cast(dtype).real(), f64::from(PI));
    let correction = |step: f64| {
        let shifted = (step + pi) as f32;
        let wrapped = rounded(f64::from(shifted - TAU * (shifted / TAU).floor()) - pi);
        let wrapped = if wrapped == -pi && step > 0.0 { pi } else { wrapped };
        // The magnitude of an integer step is taken in its own dtype, where the least one stays negative.
        if Scalar::Float(step.abs()).cast(p.dtype()).real() < discont { 0.0 } else { rounded(wrapped - step) }
    };
    let (phases, steps) = (Lanes::<f64>::over(p, &[axis])?, Lanes::<f64>::over(&steps(p, axis)?, &[axis])?);
    let mut unwrapped = Vec::with_capacity(p.len());
    for (phases, steps) in phases.iter().zip(steps.iter()) {
        let mut total = 0.0;
        unwrapped.push(phases[0]);
        for (phase, &step) in phases[1..].iter().zip(steps) {
            total = rounded(total + correction(step));
            unwrapped.push(phase + total);
        }
    }
    Ok(phases.along(dtype, phases.lane_len(), &unwrapped)?.into())
}
