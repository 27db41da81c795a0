//! Activations that are made of straight pieces.

use sporecheck_kernels::nn::activation;
use sporecheck_kernels::{DType, Fault, Tensor};

use super::{INPLACE, X, deliver, plain};
use crate::Value;
use crate::draw::Draw;
use crate::draw::shapes::partner;
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Returns, argument, operand, option, options};

options! {
    /// Whether the slope is first cast to the dtype of `x`, or multiplies it as a Python number.
    slope_as: SlopeAs { Cast, Number }
    /// Whether the lower bound must be below the upper one.
    bounds: Bounds { Any, Ordered }
}

pub(super) static OPS: &[Op] = &[
    plain!(relu6),
    plain!(hardsigmoid),
    plain!(hardswish),
    Op::new("softshrink", &[X, argument("lambd", draw_distance)], softshrink).elementwise(),
    Op::new(
        "leaky_relu",
        &[
            X,
            argument("slope", |draw| float_or_int(draw, &[0.25, 0.1, 0.01, 1.5, -0.5], &[2, 1, 0])),
            option::<SlopeAs>(),
        ],
        leaky_relu,
    )
    .elementwise(),
    Op::new("prelu", &[X, operand("weight").drawn(draw_slopes)], prelu),
    Op::new(
        "hardtanh",
        &[
            X,
            argument("min", |draw| float_or_int(draw, &[-0.5, -2.25, 0.1, -1.0, 1.5], &[-2, 0])),
            argument("max", |draw| float_or_int(draw, &[2.5, 0.75, 1.1, 6.0], &[2, 6])),
            INPLACE,
            option::<Bounds>(),
        ],
        hardtanh,
    )
    .elementwise()
    .returning(Returns::Mutation),
    Op::new(
        "threshold",
        &[
            X,
            argument("threshold", |draw| float_or_int(draw, &[0.5, 1.5, -0.75, 0.1], &[2, 0, 1])),
            argument("value", |draw| float_or_int(draw, &[7.5, 0.0, 0.1], &[20, 0, 3])),
            INPLACE,
        ],
        threshold,
    )
    .elementwise()
    .returning(Returns::Mutation),
];

pub(super) fn float_or_int(draw: &mut Draw, floats: &[f64], ints: &[i64]) -> Value {
    if draw.allows(Class::Int) && draw.chance(30) { draw.pick(ints).into() } else { draw.pick(floats).into() }
}

fn draw_distance(draw: &mut Draw) -> Value {
    if draw.misstep() { (-0.5).into() } else { float_or_int(draw, &[1.5, 0.25, 0.1, 0.0], &[1, 2, 0]) }
}

/// One slope for each channel, or one for all.
fn draw_slopes(draw: &mut Draw) -> Value {
    let channels = draw.first_shape().get(1).copied().filter(|_| !draw.chance(30)).unwrap_or(1);
    let len = channels.max(1) + 2 * usize::from(draw.misstep());
    partner(draw, &[len])
}

fn softshrink(call: &mut Call) -> Result {
    let distance = f64::from(call.float("lambd")? as f32);
    if distance.is_nan() || distance < 0.0 {
        return Err(Fault::Value.because(format!("`lambd` must be at least 0, not {distance}")).into());
    }
    Ok(activation::softshrink(call.tensor("x")?, distance).into())
}

/// The greater of `x` and its multiple, or for a slope above 1 the lesser.
fn leaky_relu(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let slope = match call.option::<SlopeAs>() {
        SlopeAs::Number => call.value("slope").clone(),
        SlopeAs::Cast => {
            let slope = Tensor::scalar(DType::Float32, call.number("slope")?);
            call.apply("ops.cast", &[slope.into(), x.dtype().into()])?
        }
    };
    let scaled = call.apply("ops.mul", &[slope, x.into()])?;
    call.apply(if call.float("slope")? > 1.0 { "ops.minimum" } else { "ops.maximum" }, &[scaled, x.into()])
}

fn prelu(call: &mut Call) -> Result {
    let (x, weight) = (call.tensor("x")?, call.tensor("weight")?);
    let channels = x.shape().get(1).map_or(1, |&len| len);
    let along_channels = match *weight.shape() {
        [1] => Vec::new(),
        [len] if len == channels => [vec![len], vec![1; x.rank() - 2]].concat(),
        _ => {
            let why = format!("the weight must be a vector of 1 or {channels}, not of shape {:?}", weight.shape());
            return Err(Fault::Shape.because(why).into());
        }
    };
    Ok(activation::prelu(x, &weight.reshape(&along_channels)?)?.into())
}

fn hardtanh(call: &mut Call) -> Result {
    if call.option::<Bounds>() == Bounds::Ordered && call.float("min")? >= call.float("max")? {
        return Err(Fault::Value.because("the lower bound must be below the upper one").into());
    }
    let x = call.tensor("x")?;
    let raised = call.apply("ops.maximum", &[x.into(), call.value("min").clone()])?;
    let held = call.apply("ops.minimum", &[raised, call.value("max").clone()])?;
    let result = call.apply("ops.cast", &[held, x.dtype().into()])?;
    deliver(call, result)
}

fn threshold(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let is_kept = call.apply("ops.greater", &[x.into(), call.value("threshold").clone()])?;
    let filler = Tensor::full(x.dtype(), x.shape(), call.number("value")?)?;
    let result = call.apply("ops.select", &[is_kept, x.into(), filler.into()])?;
    deliver(call, result)
}
