//! Losses, and the clipping of gradients.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, cast, nn, reduce};

use crate::Value;
use crate::draw::shapes::partner;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, operands, option, options};

options! {
    /// The operand whose dtype the loss has.
    dtype_of: DtypeOf { Target, X }
}

const REDUCTION: Slot = argument("reduction", draw_reduction).or("'mean'");

pub(super) static OPS: &[Op] = &[
    Op::new(
        "cross_entropy",
        &[
            operand("x").drawn(|draw| samplers::input_of_rank(draw, 1)),
            operand("target").drawn(draw_target),
            operand("weight").drawn(|draw| draw_weight(draw, &[class_count(&draw.first_shape())])).or("None"),
            argument("ignore_index", |draw| draw.pick(&[-100, 0, 1]).into()).or("-100"),
            REDUCTION,
            argument("label_smoothing", |draw| draw.pick(&[0.0, 0.125, 0.5]).into()).or("0.0"),
        ],
        cross_entropy,
    )
    .log_of_sum(),
    Op::new(
        "binary_cross_entropy_with_logits",
        &[
            operand("x"),
            operand("target").drawn(draw_probabilities),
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

fn draw_reduction(draw: &mut Draw) -> Value {
    if draw.misstep() { "no such reduction" } else { draw.pick(&["mean", "sum", "none"]) }.into()
}

fn class_axis(shape: &[usize]) -> usize {
    usize::from(shape.len() > 1)
}

fn class_count(shape: &[usize]) -> usize {
    shape.get(class_axis(shape)).map_or(1, |&count| count)
}

fn draw_float_dtype(draw: &mut Draw) -> DType {
    [draw.other_dtype(), draw.dtype()]
        .into_iter()
        .find(|dtype| dtype.real() == *dtype && dtype.is_inexact())
        .unwrap_or(DType::Float32)
}

fn draw_probabilities(draw: &mut Draw) -> Value {
    let dtype = draw_float_dtype(draw);
    draw.tensor_of(dtype, &draw.first_shape(), |draw| Scalar::Float(draw.below(9) as f64 / 8.0)).into()
}

fn draw_target(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    if shape.is_empty() || (draw.dtype() != DType::Float64 && draw.chance(30)) {
        return draw_probabilities(draw);
    }
    let classes = shape.remove(class_axis(&shape));
    let (dtype, least) = (draw.pick(&[DType::Int32, DType::Int64]), if draw.misstep() { classes } else { 0 });
    draw.tensor_of(dtype, &shape, |draw| Scalar::Int((least + draw.below(classes)) as i128)).into()
}

fn draw_weight(draw: &mut Draw, shape: &[usize]) -> Value {
    let dtype = draw_float_dtype(draw);
    draw.flavoured(Flavour::Positive, dtype, shape).into()
}

fn draw_broadcast_weight(draw: &mut Draw) -> Value {
    let shape = samplers::shape_within(draw, &draw.first_shape());
    draw_weight(draw, &shape)
}

fn draw_gradients(draw: &mut Draw) -> Value {
    let mut gradients = vec![samplers::input(draw)];
    gradients.extend((0..draw.below(3)).map(|extra| partner(draw, &[2 + extra])));
    Value::Tuple(gradients)
}

fn number(value: f64) -> Tensor {
    Tensor::scalar(DType::Float64, Scalar::Float(value))
}

fn total(x: &Tensor) -> Result<Tensor> {
    Ok(reduce::sum(x, &(0..x.rank()).collect::<Vec<_>>(), false)?)
}

/// The float64 `losses` as the call's `reduction` asks. Their mean divides by `count`.
fn reduced(call: &Call, losses: Tensor, count: f64) -> Result<Tensor> {
    match call.text("reduction")? {
        "none" => Ok(losses),
        "sum" => total(&losses),
        "mean" => Ok(binary::divide(&total(&losses)?, &number(count))?),
        other => Err(Fault::Value.because(format!("the reduction is none, mean or sum, not {other:?}")).into()),
    }
}

fn cross_entropy(call: &mut Call) -> Result {
    let (x, target) = (call.tensor("x")?, call.tensor("target")?);
    let (weight, smoothing) = (call.optional("weight", Call::tensor)?, call.float("label_smoothing")?);
    if smoothing < 0.0 {
        return Err(Fault::Value.because(format!("`label_smoothing` cannot be negative, as {smoothing} is")).into());
    }
    let labels = match target.dtype().is_inexact() {
        true => nn::Labels::Probabilities(target),
        false => nn::Labels::Classes { indices: target, ignored: call.int("ignore_index")? },
    };
    let (losses, count) = nn::cross_entropy(x, labels, weight, smoothing)?;
    let floats = [x, target].into_iter().chain(weight).map(Tensor::dtype).filter(|dtype| dtype.is_inexact());
    let meet = |a: DType, b: DType| if a != b && a.size() == b.size() { DType::Float32 } else { a.max(b) };
    Ok(reduced(call, losses, count)?.cast(floats.reduce(meet).unwrap_or(x.dtype())).into())
}

fn binary_cross_entropy_with_logits(call: &mut Call) -> Result {
    let (x, target) = (call.tensor("x")?, call.tensor("target")?);
    if x.shape() != target.shape() {
        return Err(Fault::Shape
            .because(format!("the target has shape {:?}, not {:?}", target.shape(), x.shape()))
            .into());
    }
    let weight = |slot| -> Result<Tensor> {
        let given = call.optional(slot, Call::tensor)?;
        Ok(given.map_or(number(1.0), |weight| weight.cast(DType::Float64)).broadcast_to(x.shape())?)
    };
    let losses = nn::binary_cross_entropy_with_logits(x, target, &weight("pos_weight")?)?;
    let losses = reduced(call, binary::multiply(&losses, &weight("weight")?)?, x.len() as f64)?;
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
