//! Cross entropies and their kin, and the clipping of gradients.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, cast, nn};

use super::matching;
use super::reduction::{REDUCTION, Reduction, conclude, number, total};
use super::samplers::{class_weights, labels, probabilities, weights};
use crate::Value;
use crate::draw::shapes::partner;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, operands, option, options};

options! {
    /// The operand whose dtype the loss has.
    dtype_of: DtypeOf { Target, X }
}

const SCORES: Slot = operand("x").drawn(|draw| samplers::input_of_rank(draw, 1));
const PROBABILITIES: Slot = operand("target").drawn(probabilities);
const CLASS_WEIGHT: Slot = operand("weight").drawn(class_weights).or("None");
const IGNORED: Slot = argument("ignore_index", |draw| draw.pick(&[-100, 0, 1]).into()).or("-100");
const SMOOTHING: Slot = argument("label_smoothing", |draw| draw.pick(&[0.0, 0.125, 0.5]).into()).or("0.0");
/// What keeps the logarithm of a probability finite, in the dtypes that can hold it.
const LOG_GUARD: f64 = 1e-12;

pub(super) static OPS: &[Op] = &[
    Op::new(
        "cross_entropy",
        &[SCORES, operand("target").drawn(draw_target), CLASS_WEIGHT, IGNORED, REDUCTION, SMOOTHING],
        |call| against_labels(call, nn::cross_entropy),
    )
    .log_of_sum(),
    Op::new(
        "nll_loss",
        &[SCORES, operand("target").drawn(labels), CLASS_WEIGHT, IGNORED, REDUCTION, SMOOTHING],
        |call| against_labels(call, nn::negative_log_likelihood),
    ),
    Op::new(
        "binary_cross_entropy",
        &[
            operand("x").drawn(draw_predictions),
            PROBABILITIES,
            operand("weight").drawn(|draw| weights(draw, &draw.first_shape())).or("None"),
            REDUCTION,
        ],
        binary_cross_entropy,
    )
    .log_of_sum(),
    Op::new("kl_div", &[operand("x"), PROBABILITIES, argument("reduction", draw_divergence_reduction)], kl_div)
        .log_of_sum(),
    Op::new(
        "binary_cross_entropy_with_logits",
        &[
            operand("x"),
            PROBABILITIES,
            operand("weight").drawn(draw_broadcast_weight).or("None"),
            operand("pos_weight").drawn(draw_broadcast_weight).or("None"),
            REDUCTION,
            option::<DtypeOf>(),
        ],
        binary_cross_entropy_with_logits,
    )
    .log_of_sum(),
    Op::new(
        "clip_by_global_norm",
        &[
            operands("x", draw_gradients),
            argument("clip_norm", |draw| if draw.misstep() { 0.0 } else { draw.pick(&[1.0, 0.5, 50.0]) }.into())
                .or("1.0"),
            argument("use_norm", |draw| draw.misstep().then_some(1.0).into()).or("None"),
        ],
        clip_by_global_norm,
    ),
];

fn draw_divergence_reduction(draw: &mut Draw) -> Value {
    if draw.chance(25) { "batchmean".into() } else { (REDUCTION.sample)(draw) }
}

fn draw_predictions(draw: &mut Draw) -> Value {
    let steps = if draw.misstep() { 200 } else { 101 };
    draw.tensor_of(draw.dtype(), &draw.shape(), |draw| Scalar::Float(1.0 - draw.below(steps) as f64 / 100.0)).into()
}

fn draw_target(draw: &mut Draw) -> Value {
    let is_dense = draw.first_shape().is_empty() || (draw.dtype() != DType::Float64 && draw.chance(30));
    if is_dense { probabilities(draw) } else { labels(draw) }
}

fn draw_broadcast_weight(draw: &mut Draw) -> Value {
    let shape = samplers::shape_within(draw, &draw.first_shape());
    weights(draw, &shape)
}

fn draw_gradients(draw: &mut Draw) -> Value {
    let mut gradients = vec![samplers::input(draw)];
    gradients.extend((0..draw.below(3)).map(|extra| partner(draw, &[2 + extra])));
    Value::Tuple(gradients)
}

/// The dtype in which the floats among `tensors` meet, or float32 if there is none.
pub(super) fn widest_float<'a>(tensors: impl Iterator<Item = &'a Tensor>) -> DType {
    let meet = |a: DType, b: DType| if a != b && a.size() == b.size() { DType::Float32 } else { a.max(b) };
    tensors.map(Tensor::dtype).filter(|dtype| dtype.is_inexact()).reduce(meet).unwrap_or(DType::Float32)
}

type Scoring = fn(&Tensor, nn::Labels, Option<&Tensor>, f64) -> sporecheck_kernels::Result<(Tensor, f64)>;

fn against_labels(call: &Call, scoring: Scoring) -> Result {
    let (x, target) = (call.tensor("x")?, call.tensor("target")?);
    let (weight, smoothing) = (call.optional("weight", Call::tensor)?, call.float("label_smoothing")?);
    if smoothing < 0.0 {
        return Err(Fault::Value.because(format!("`label_smoothing` cannot be negative, as {smoothing} is")).into());
    }
    let labels = match target.dtype().is_inexact() {
        true => nn::Labels::Probabilities(target),
        false => nn::Labels::Classes { indices: target, ignored: call.int("ignore_index")? },
    };
    let (losses, count) = scoring(x, labels, weight, smoothing)?;
    Ok(Reduction::of(call)?.apply(losses, count)?.cast(widest_float([x, target].into_iter().chain(weight))).into())
}

fn binary_cross_entropy(call: &mut Call) -> Result {
    let (x, target) = matching(call)?;
    let losses = nn::binary_cross_entropy(x, target, number(LOG_GUARD).cast(x.dtype()).to_vec::<f64>()[0])?;
    let Some(weight) = call.optional("weight", Call::tensor)? else { return conclude(call, losses) };
    if weight.broadcast_to(x.shape())?.len() != weight.len() {
        return Err(Fault::Undefined.because("the kernel reads a weight for each element, and there are fewer").into());
    }
    conclude(call, binary::multiply(&losses, &weight.cast(DType::Float64))?)
}

fn kl_div(call: &mut Call) -> Result {
    let (x, target) = matching(call)?;
    let losses = nn::divergence(x, target)?;
    if call.text("reduction")? != "batchmean" {
        return conclude(call, losses);
    }
    let samples = x.shape().first().ok_or_else(|| Fault::Rank.because("a tensor of rank 0 has no batch"))?;
    Ok(Reduction::Mean.apply(losses, *samples as f64)?.cast(x.dtype()).into())
}

fn binary_cross_entropy_with_logits(call: &mut Call) -> Result {
    let (x, target) = matching(call)?;
    let weight = |slot| -> Result<Tensor> {
        let given = call.optional(slot, Call::tensor)?;
        Ok(given.map_or(number(1.0), |weight| weight.cast(DType::Float64)).broadcast_to(x.shape())?)
    };
    let losses = nn::binary_cross_entropy_with_logits(x, target, &weight("pos_weight")?)?;
    let losses = Reduction::of(call)?.apply(binary::multiply(&losses, &weight("weight")?)?, x.len() as f64)?;
    Ok(losses.cast(if call.option::<DtypeOf>() == DtypeOf::X { x } else { target }.dtype()).into())
}

/// The squares are summed in each tensor's own dtype, and the norm is a float32 vector of one element.
fn clip_by_global_norm(call: &mut Call) -> Result {
    let limit = call.float("clip_norm")?;
    if limit.is_nan() || limit <= 0.0 || !call.value("use_norm").is_none() {
        return Err(Fault::Value.because("`clip_norm` must be positive, and `use_norm` None").into());
    }
    let lone = call.value("x").tensor();
    let gradients = lone.map_or_else(|| call.tensors("x"), |lone| Ok(vec![lone]))?;
    if gradients.is_empty() {
        return Err(Fault::Empty.because("it needs at least one tensor").into());
    }
    let mut squares = 0.0;
    for &gradient in &gradients {
        let squared = call.apply_tensor("ops.square", &[gradient.into()])?;
        squares += total(&squared)?.to_vec::<f32>().iter().sum::<f32>();
    }
    let [limit, norm] = [limit as f32, squares.sqrt().max(limit as f32)].map(|value| Tensor::new(&[1], vec![value]));
    let (limit, norm) = (Value::from(limit?), Value::from(norm?));
    let clip = |gradient: &Tensor| -> Result {
        let scaled = call.apply("ops.mul", &[gradient.into(), limit.clone()])?;
        Ok(cast(&call.apply_tensor("ops.div", &[scaled, norm.clone()])?, gradient.dtype())?.into())
    };
    let mut clipped = gradients.into_iter().map(clip).collect::<Result<Vec<_>>>()?;
    Ok(if lone.is_some() { clipped.swap_remove(0) } else { Value::Tuple(clipped) })
}
