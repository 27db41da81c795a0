//! Losses of the gap between numbers and their targets.

use std::f64::consts::TAU;

use sporecheck_kernels::{Category, DType, Fault, Scalar, Tensor, binary, nn};

use super::formula::Formula;
use super::reduction::{REDUCTION, conclude, number, total};
use super::samplers::{alike, weights};
use super::{matching, positive};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// The dtype of a loss whose squares are not floats.
    of_ints: OfInts { Own, Float32 }
    /// What a `beta` of 0 means.
    zero_beta: ZeroBeta { Refused, PlainL1 }
}

const X: Slot = operand("x");
const TARGET: Slot = operand("target").drawn(samplers::broadcastable);
const FULL: Slot = argument("full", samplers::flag);
const EPS: Slot = argument("eps", |draw| if draw.misstep() { 0.0 } else { draw.pick(&[0.5, 0.001, 1.5]) }.into());

pub(super) static OPS: &[Op] = &[
    Op::new("mse_loss", &[X, TARGET, REDUCTION, option::<OfInts>()], |call| Ok(mse_loss(call)?.into())).in_float32(),
    Op::new("rmse_loss", &[X, TARGET, REDUCTION, option::<OfInts>()], |call| {
        let mean = mse_loss(call)?;
        call.apply("ops.sqrt", &[mean.into()])
    })
    .in_float32(),
    Op::new("l1_loss", &[X, TARGET, REDUCTION], |call| {
        let (x, target, f) = (call.tensor("x")?, call.tensor("target")?, Formula::new(call));
        f.conclude(f.of("ops.abs", f.sub(x, target)?)?)
    })
    .in_float32(),
    Op::new(
        "huber_loss",
        &[
            X,
            TARGET,
            REDUCTION,
            argument("delta", |draw| if draw.misstep() { 0.0 } else { draw.pick(&[2.5, 0.5, 0.1]) }.into()),
        ],
        huber_loss,
    )
    .in_float32(),
    Op::new(
        "smooth_l1_loss",
        &[
            X,
            operand("target").drawn(alike),
            argument("beta", |draw| {
                if draw.misstep() { draw.pick(&[-1.0, 0.0]) } else { draw.pick(&[2.5, 0.5, 0.1]) }.into()
            }),
            REDUCTION,
            option::<ZeroBeta>(),
        ],
        smooth_l1_loss,
    ),
    Op::new("l2_loss", &[X], |call| {
        let x = call.tensor("x")?;
        let wide = x.cast(DType::Float64);
        Ok(binary::divide(&total(&binary::multiply(&wide, &wide)?)?, &number(2.0))?.cast(x.dtype()).into())
    }),
    Op::new("l1_penalty", &[X, argument("scale", samplers::number)], l1_penalty).in_float32(),
    Op::new(
        "gaussian_nll_loss",
        &[X, operand("target").drawn(alike), operand("var").drawn(draw_variance), FULL, EPS, REDUCTION],
        gaussian_nll_loss,
    )
    .log_of_sum(),
    Op::new(
        "poisson_nll_loss",
        &[
            // Rates and counts are positive, and a rate's logarithm is small.
            operand("x").drawn(|draw| draw.flavoured(Flavour::Positive, draw.dtype(), &draw.shape()).into()),
            operand("target").drawn(|draw| weights(draw, &draw.first_shape())),
            argument("log_input", samplers::flag),
            FULL,
            EPS,
            REDUCTION,
        ],
        poisson_nll_loss,
    )
    .log_of_sum()
    .in_float32(),
];

/// One variance for each element, or one for each row.
fn draw_variance(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    if draw.chance(40) && shape.pop().is_some() && draw.chance(50) {
        shape.push(1);
    }
    weights(draw, &shape)
}

fn mse_loss(call: &mut Call) -> Result<Tensor> {
    let (x, target, of_ints) = (call.tensor("x")?, call.tensor("target")?, call.option::<OfInts>());
    let f = Formula::new(call);
    let squares = f.of("ops.square", f.sub(x, target)?)?;
    let keeps_dtype = of_ints == OfInts::Own || squares.dtype().category() == Category::Float;
    let dtype = if keeps_dtype { squares.dtype() } else { DType::Float32 };
    f.cast(f.reduce(f.cast(squares, DType::Float32)?)?, dtype)
}

fn huber_loss(call: &mut Call) -> Result {
    let (x, target, delta) = (call.tensor("x")?, call.tensor("target")?, call.value("delta"));
    let (half, f) = (0.5 * positive(call, "delta")?, Formula::new(call));
    let gap = f.of("ops.abs", f.of_two("ops.sub", x, target)?)?;
    let near = f.of_two("ops.mul", 0.5, f.of("ops.square", &gap)?)?;
    let far = f.of_two("ops.mul", delta.clone(), f.of_two("ops.sub", &gap, half)?)?;
    let is_near = f.of_two("ops.less", gap, delta.clone())?;
    f.conclude(f.apply("ops.select", &[is_near.into(), near.into(), far.into()])?)
}

fn smooth_l1_loss(call: &mut Call) -> Result {
    if call.float("beta")? == 0.0 && call.option::<ZeroBeta>() == ZeroBeta::PlainL1 {
        return call.apply("mint.nn.functional.l1_loss", &["x", "target", "reduction"].map(|it| call.raw(it).clone()));
    }
    let ((x, target), beta) = (matching(call)?, positive(call, "beta")? as f32);
    conclude(call, nn::smooth_l1(x, target, beta.into())?)
}

fn l1_penalty(call: &mut Call) -> Result {
    let (x, scale) = (call.tensor("x")?, positive(call, "scale")?);
    if scale.is_infinite() {
        return Err(Fault::Value.because("`scale` must be finite").into());
    }
    let (scale, f) = (Tensor::scalar(DType::Float32, Scalar::Float(scale)), Formula::new(call));
    Ok(f.mul(scale, f.of("ops.reduce_sum", f.of("ops.abs", x)?)?)?.into())
}

fn gaussian_nll_loss(call: &mut Call) -> Result {
    let (x, target, mut variance) = (call.tensor("x")?, call.tensor("target")?, call.tensor("var")?.clone());
    if x.shape().split_last().is_some_and(|(_, rows)| rows == variance.shape()) {
        variance = variance.insert_axis(variance.rank())?;
    }
    let (eps, is_full, f) = (positive(call, "eps")?, call.flag("full")?, Formula::new(call));
    let variance = f.of_two("ops.maximum", variance, eps)?;
    let scaled = f.div(f.of("ops.square", f.sub(x, target)?)?, &variance)?;
    let losses = f.mul(0.5, f.add(f.of("ops.log", variance)?, scaled)?)?;
    Ok(f.reduce(if is_full { f.add(losses, 0.5 * TAU.ln())? } else { losses })?.into())
}

fn poisson_nll_loss(call: &mut Call) -> Result {
    let (x, target, eps) = (call.tensor("x")?, call.tensor("target")?, call.value("eps"));
    let (is_log, is_full, f) = (call.flag("log_input")?, call.flag("full")?, Formula::new(call));
    let target = f.cast(target, x.dtype())?;
    let losses = match is_log {
        true => f.sub(f.of("ops.exp", x)?, f.mul(&target, x)?)?,
        false => f.sub(x, f.mul(&target, f.of("ops.log", f.add(x, eps.clone())?)?)?)?,
    };
    if !is_full {
        return f.conclude(losses);
    }
    // Stirling's approximation of the logarithm of the target's factorial.
    let target = f.of_two("ops.maximum", target, eps.clone())?;
    let leading = f.mul(f.add(&target, 0.5)?, f.of("ops.log", &target)?)?;
    let stirling = f.add(f.sub(leading, &target)?, 0.5 * TAU.ln())?;
    let zeros = Tensor::full(stirling.dtype(), stirling.shape(), Scalar::Int(0))?;
    let counts = f.of_two("ops.greater", target, 1)?;
    f.conclude(f.add(losses, f.apply("ops.select", &[counts.into(), stirling.into(), zeros.into()])?)?)
}
