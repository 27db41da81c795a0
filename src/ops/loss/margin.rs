//! Losses that ask for a margin between scores.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, nn, reduce, shape};

use super::formula::Formula;
use super::reduction::{REDUCTION, conclude};
use super::samplers::{alike, class_count, class_weights, indices, probabilities, signs};
use super::{class_indices, require_shape};
use crate::draw::shapes::of_rank;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand};
use crate::{Error, Value};

const X: Slot = operand("x");
const ROWS: Slot = operand("x").drawn(|draw| samplers::input_of_rank(draw, 2));
const MATRIX: Slot = operand("x").drawn(|draw| of_rank(draw, 2));
const Y: Slot = operand("y").drawn(alike);
const SIGNS: Slot = operand("target").drawn(|draw| signs(draw, &draw.first_shape()));
const MARGIN: Slot = argument("margin", draw_margin);
const WEIGHT: Slot = operand("weight").drawn(class_weights).or("None");

pub(super) static OPS: &[Op] = &[
    Op::new("hinge_embedding_loss", &[X, SIGNS, MARGIN, REDUCTION], hinge_embedding_loss),
    Op::new("margin_ranking_loss", &[X, Y, SIGNS, MARGIN, REDUCTION], margin_ranking_loss).in_float32(),
    Op::new(
        "cosine_embedding_loss",
        &[ROWS, Y, argument("target", draw_likeness), MARGIN, REDUCTION],
        cosine_embedding_loss,
    )
    .log_of_sum()
    .in_float32(),
    Op::new(
        "multi_margin_loss",
        &[
            MATRIX,
            argument("target", draw_row_classes),
            argument("p", |draw| if draw.misstep() { 3 } else { draw.pick(&[2, 1]) }.into()),
            MARGIN,
            WEIGHT,
            operand("fallback_weight").drawn(class_weights).or("None"),
            REDUCTION,
        ],
        multi_margin_loss,
    )
    .log_of_sum(),
    Op::new(
        "multilabel_soft_margin_loss",
        &[MATRIX, operand("target").drawn(probabilities), WEIGHT, REDUCTION],
        multilabel_soft_margin_loss,
    )
    .log_of_sum()
    .in_float32(),
    Op::new(
        "triplet_distance_loss",
        &[
            ROWS,
            operand("positive").drawn(alike),
            operand("negative").drawn(alike),
            argument("distance_function", |_| Value::None),
            argument("swap", samplers::flag),
            MARGIN,
            REDUCTION,
        ],
        triplet_distance_loss,
    )
    .in_float32(),
];

fn draw_margin(draw: &mut Draw) -> Value {
    if draw.allows(Class::Int) && (!draw.allows(Class::Float) || draw.chance(25)) {
        return draw.pick(&[1, 0, 1, 2]).into();
    }
    draw.pick(&[0.5, 0.1, -0.25, 1.0]).into()
}

fn draw_likeness(draw: &mut Draw) -> Value {
    signs(draw, &without_axis_1(&draw.first_shape()))
}

fn draw_row_classes(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    indices(draw, &[DType::Int64], &without_axis_1(&shape), class_count(&shape))
}

fn without_axis_1(shape: &[usize]) -> Vec<usize> {
    shape.iter().take(1).chain(shape.iter().skip(2)).copied().collect()
}

fn hinge_embedding_loss(call: &mut Call) -> Result {
    let (x, target) = (call.tensor("x")?, call.tensor("target")?);
    let (margin, f) = (Tensor::scalar(x.dtype(), call.number("margin")?), Formula::new(call));
    let (is_alike, is_apart) = (f.of_two("ops.greater", target, 0)?, f.of_two("ops.less", target, 0)?);
    let shortfall = f.sub(f.mul(margin, &is_apart)?, f.mul(&is_apart, x)?)?;
    let shortfall = f.of_two("ops.clip_by_value", shortfall, Tensor::scalar(x.dtype(), Scalar::Int(0)))?;
    Ok(f.reduce(f.add(f.mul(is_alike, x)?, shortfall)?)?.into())
}

fn margin_ranking_loss(call: &mut Call) -> Result {
    let (x, y, target) = (call.tensor("x")?, call.tensor("y")?, call.tensor("target")?);
    let (margin, f) = (call.float("margin")?, Formula::new(call));
    let shortfall = f.add(f.mul(f.of("ops.neg", target)?, f.sub(x, y)?)?, margin)?;
    f.conclude(f.of_two("ops.maximum", shortfall, 0)?)
}

fn cosine_embedding_loss(call: &mut Call) -> Result {
    let (x, y, target, margin) = (call.tensor("x")?, call.tensor("y")?, call.tensor("target")?, call.float("margin")?);
    if !(-1.0..=1.0).contains(&margin) {
        return Err(Fault::Value.because(format!("the margin must be within -1 and 1, not {margin}")).into());
    }
    require_shape("target", target, &without_axis_1(x.shape()))?;
    let f = Formula::new(call);
    let length = |x| f.of("ops.sqrt", f.of_two("ops.reduce_sum", f.of("ops.square", x)?, 1)?);
    let cosine = f.div(f.of_two("ops.reduce_sum", f.mul(x, y)?, 1)?, f.mul(length(x)?, length(y)?)?)?;
    let zeros = Tensor::full(cosine.dtype(), cosine.shape(), Scalar::Int(0))?;
    let only = |label: i32, losses: Tensor| {
        f.apply("ops.select", &[f.of_two("Tensor.__eq__", target, label)?.into(), losses.into(), (&zeros).into()])
    };
    let apart = f.of_two("ops.maximum", f.sub(&cosine, margin)?, 0.0)?;
    f.conclude(f.add(only(1, f.sub(1.0, &cosine)?)?, only(-1, apart)?)?)
}

fn multi_margin_loss(call: &mut Call) -> Result {
    let (x, target) = (call.tensor("x")?, call.tensor("target")?);
    let (&[rows, classes], power @ 1..=2) = (x.shape(), call.int("p")?) else {
        return Err(Fault::Value.because("it takes a matrix, and a `p` of 1 or 2").into());
    };
    require_shape("target", target, &[rows])?;
    let weights = match call.optional("weight", Call::tensor)?.or(call.optional("fallback_weight", Call::tensor)?) {
        Some(weight) if weight.dtype() != x.dtype() => {
            return Err(Fault::Mixed.because(format!("the weight is {}, not {}", weight.dtype(), x.dtype())).into());
        }
        Some(weight) => require_shape("weight", weight, &[classes]).map(|()| weight.to_wide())?,
        None => vec![1.0; classes],
    };
    let margin = f64::from(call.float("margin")? as f32);
    conclude(call, nn::multi_margin(x, &class_indices(target, classes)?, &weights, margin, power as i32)?)
}

fn multilabel_soft_margin_loss(call: &mut Call) -> Result {
    let (x, target, weight) = (call.tensor("x")?, call.tensor("target")?, call.optional("weight", Call::tensor)?);
    let (last, f) = (shape::axis(-1, x.rank())?, Formula::new(call));
    let softplus = |x: &Tensor| f.of("ops.log", f.of_two("ops.add", f.of("ops.exp", x)?, 1)?);
    let present = f.of_two("ops.mul", target, softplus(&f.of("ops.neg", x)?)?)?;
    let losses = f.add(present, f.of_two("ops.mul", f.sub(1, target)?, softplus(x)?)?)?;
    let losses = weight.map_or(Ok(losses.clone()), |weight| f.of_two("ops.mul", losses, weight))?;
    f.conclude(f.div(f.of_two("ops.reduce_sum", losses, last as i64)?, x.shape()[last] as i64)?)
}

fn triplet_distance_loss(call: &mut Call) -> Result {
    if !call.value("distance_function").is_none() {
        return Err(Error::Unmodelled("a `distance_function` of the caller's own".to_owned()).into());
    }
    let (x, positive, negative) = (call.tensor("x")?, call.tensor("positive")?, call.tensor("negative")?);
    let (swaps, margin, f) = (call.flag("swap")?, call.float("margin")?, Formula::new(call));
    let distance = |a: &Tensor, b: &Tensor| -> Result<Tensor> {
        let gaps = f.of("ops.abs", f.sub(a, b)?)?;
        if ![DType::Float16, DType::Float32].contains(&gaps.dtype()) {
            return Err(Fault::Dtype.because(format!("the norm does not take {}", gaps.dtype())).into());
        }
        Ok(reduce::vector_norm(&gaps, &[shape::axis(1, gaps.rank())?], false, 2.0, gaps.dtype())?)
    };
    let far = distance(x, negative)?;
    let far = if swaps { f.of_two("ops.minimum", far, distance(positive, negative)?)? } else { far };
    f.conclude(f.of_two("ops.maximum", f.add(f.sub(distance(x, positive)?, far)?, margin)?, 0)?)
}
