//! The operators and layers that pad.

use sporecheck_kernels::movement::{self, Padding};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor};

use super::geometry::*;
use crate::Value;
use crate::draw::shapes::fitted;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, argument, operand, option};

pub(super) static OPS: &[Op] = &[
    Op::new(
        "pad_every_axis",
        &[
            operand("x").drawn(|draw| {
                let shape: Vec<usize> =
                    fitted(draw, draw.shape().len().clamp(1, 4)).iter().map(|&it| it.clamp(1, 4)).collect();
                draw.tensor(draw.dtype(), &shape).into()
            }),
            argument("mode", |draw| draw.pick(&["REFLECT", "SYMMETRIC", "CONSTANT"]).into()).or("'CONSTANT'"),
            argument("paddings", draw_pairs),
        ],
        pad_every_axis,
    ),
    Op::new(
        "pad_images",
        &[
            SPATIAL,
            option::<Batch>(),
            operand("x").drawn(any_images),
            argument("mode", |draw| draw.pick(&["constant", "edge", "reflect", "circular"]).into()).or("'constant'"),
            argument("padding", draw_widths),
            argument("value", draw_value).or("None"),
            argument("paddings_contiguous", samplers::flag).or("True"),
        ],
        pad_images,
    ),
];

fn draw_pairs(draw: &mut Draw) -> Value {
    let (mut shape, mode) = (draw.shape_of("x"), draw.earlier("mode").clone());
    shape.extend(draw.misstep().then_some(1));
    let widest = |len: usize| {
        if mode == "CONSTANT".into() { 2 } else { len.min(3) as i64 - i64::from(mode == "REFLECT".into()) }
    };
    Value::Tuple(shape.into_iter().map(|len| Value::ints([0; 2].map(|_| draw.between(0, widest(len))))).collect())
}

fn draw_widths(draw: &mut Draw) -> Value {
    let (is_constant, mut widths) = (*draw.earlier("mode") == "constant".into(), Vec::new());
    let shortest = (0..axes_drawn(draw)).map(|axis| len_of(draw, axis)).min().unwrap_or(1);
    let widest = if is_constant || *draw.earlier("mode") == "edge".into() { 2 } else { (shortest - 1).min(2) };
    for _ in 0..2 * axes_drawn(draw) {
        widths.push(if is_constant && shortest > 2 && draw.chance(10) { -1 } else { draw.between(0, widest) });
    }
    if draw.misstep() {
        widths.pop();
    }
    if draw.allows(Class::Int) && draw.chance(30) { widths[0].into() } else { Value::ints(widths) }
}

fn draw_value(draw: &mut Draw) -> Value {
    match draw.allows(Class::Float) {
        _ if *draw.earlier("mode") != "constant".into() => Value::None,
        true => samplers::number(draw),
        false => draw.tensor(draw.dtype(), &[]).into(),
    }
}

/// The mirror image with the edge itself.
fn symmetric(x: Tensor, (axis, &(before, after)): (usize, &(i64, i64))) -> Result<Tensor> {
    let (len, before, after) = (x.shape()[axis], before as usize, after as usize);
    if before.max(after) > len {
        return invalid(format!("widths {before} and {after} do not fit length {len}"));
    }
    let [head, tail] = [x.slice(axis, before.saturating_sub(1), before, -1)?, x.slice(axis, len - 1, after, -1)?];
    Ok(movement::concat(&[head, x, tail], axis as i64)?)
}

fn pad_every_axis(call: &mut Call) -> Result {
    let (x, (shape, widths, category)) = (input(call)?, call.value("paddings").flatten()?);
    let widths: Vec<i64> = widths.into_iter().map(|width| i64::try_from(width.int()).unwrap_or(-1)).collect();
    if shape != [x.rank(), 2] || category != DType::Int64.category() || widths.iter().any(|&width| width < 0) {
        return invalid(format!("`paddings` needs two ints from 0 on for each of {} axes", x.rank()));
    }
    let mut pairs: Vec<(i64, i64)> = widths.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let padding = match call.text("mode")? {
        "SYMMETRIC" => return Ok(pairs.iter().enumerate().try_fold(x.clone(), symmetric)?.into()),
        "CONSTANT" => Padding::Constant(Scalar::Int(0)),
        "REFLECT" => Padding::Reflect,
        other => return invalid(format!("there is no mode {other:?}")),
    };
    // Each axis costs a copy, and the first ones are seldom padded.
    pairs.drain(..pairs.iter().take_while(|&&pair| pair == (0, 0)).count());
    pairs.reverse();
    Ok(movement::pad(x, &pairs, padding)?.into())
}

/// The widths run from the last axis back, in pairs or with all that come before ahead of all that come after.
fn pad_images(call: &mut Call) -> Result {
    let (x, mut widths) = (input(call)?, call.ints("padding")?);
    if let Value::Int(_) = call.value("padding") {
        widths = widths.repeat(2 * spatial(call)?);
    }
    let (axes, is_paired) = (widths.len() / 2, call.flag("paddings_contiguous")?);
    if widths.len() != 2 * axes {
        return invalid(format!("widths come in pairs, and {} are given", widths.len()));
    }
    let pair = |axis: usize| {
        if is_paired { (widths[2 * axis], widths[2 * axis + 1]) } else { (widths[axis], widths[axes + axis]) }
    };
    let pairs: Vec<(i64, i64)> = (0..axes).map(pair).collect();
    let padding = match (call.text("mode")?, call.value("value")) {
        ("constant", Value::None) => return invalid("mode 'constant' needs a value"),
        ("constant", value) => {
            let widths = Value::ints(pairs.iter().flat_map(|&(before, after)| [before, after]));
            return call.apply("ops.pad", &[x.into(), widths, "constant".into(), value.clone()]);
        }
        ("reflect", _) if widths.iter().all(|&width| width >= 0) => Padding::Reflect,
        ("edge", _) => Padding::Replicate,
        ("circular", _) => Padding::Circular,
        (mode, _) => return invalid(format!("there is no mode {mode:?} for widths {widths:?}")),
    };
    if !matches!(padding, Padding::Reflect) && !(axes + 1..=axes + 2).contains(&x.rank()) {
        return Err(Fault::Rank.because(format!("{} widths do not suit rank {}", widths.len(), x.rank())).into());
    }
    Ok(movement::pad(x, &pairs, padding)?.into())
}
