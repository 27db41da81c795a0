//! Activations with noise in them.

use sporecheck_kernels::random::{Field, Law, Urn};
use sporecheck_kernels::{DType, Fault, Lanes, Tensor, map1, map2, nn, shape};

use super::choices::{could_give, urn_of_logits};
use super::{ample_input, ample_shape, sample};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, argument, operand};

/// How far the CPU's approximate exponential may put the sum of a float32 softmax off.
const SUM_TOLERANCE: f64 = 1e-4;

pub(super) static OPS: &[Op] = &[
    Op::new(
        "random_leaky_relu",
        &[
            operand("x").drawn(ample_input),
            argument("lower", |draw| draw.pick(&[0.125, 0.0, 0.05, 0.25]).into()),
            argument("upper", |draw| if draw.misstep() { -1.0 } else { draw.pick(&[0.5, 0.25, 0.9]) }.into()),
        ],
        random_leaky_relu,
    ),
    Op::new(
        "gumbel_softmax",
        &[
            operand("x").drawn(draw_logits),
            argument("tau", |draw| if draw.misstep() { -1.0 } else { draw.pick(&[1.0, 0.5, 2.0]) }.into()),
            argument("hard", samplers::flag),
            argument("axis", samplers::axis),
        ],
        gumbel_softmax,
    ),
];

/// Plain logits, as extreme ones would only test the softmax. A long vector becomes many short lanes.
fn draw_logits(draw: &mut Draw) -> Value {
    let shape = match ample_shape(draw)[..] {
        [len @ (20..)] => vec![len / 2, 3],
        _ => draw.shape(),
    };
    draw.flavoured(Flavour::Plain, draw.dtype(), &shape).into()
}

fn random_leaky_relu(call: &mut Call) -> Result {
    let (x, lower, upper) = (call.tensor("x")?, call.float("lower")?, call.float("upper")?);
    if lower > upper {
        return Err(Fault::Value.because(format!("`lower` is {lower}, above `upper`")).into());
    }
    let leaky = |slope: f64, dtype| map1(x, dtype, |x: f64| if x < 0.0 { x * slope } else { x });
    if !x.dtype().is_inexact() {
        if lower.trunc() != upper.trunc() {
            return Err(Fault::Undefined.because("a slope is truncated to one of several integers").into());
        }
        let slope = lower as i128;
        return Ok(map1(x, x.dtype(), |x: i128| if x < 0 { x.wrapping_mul(slope) } else { x }).into());
    }
    let [low, high] = [lower, upper].map(|slope| leaky(slope, DType::Float64));
    let (field, generator) =
        (Field::varying(x.shape(), [&low, &high], |low, high| Law::Uniform { low, high })?, call.generator());
    sample(call, field, generator, x.dtype())
}

fn peak(lane: &[f64]) -> usize {
    (0..lane.len()).max_by(|&a, &b| lane[a].total_cmp(&lane[b])).unwrap_or(0)
}

/// Whether each lane of `result` is a distribution, and peaks where its urn might say.
fn could_be_relaxed(result: &Tensor, axis: usize, urns: &[Urn], is_hard: bool) -> bool {
    let Ok(lanes) = Lanes::<f64>::over(result, &[axis]) else { return false };
    let tolerance = SUM_TOLERANCE.max(result.dtype().float_limits().map_or(0.0, |(epsilon, ..)| 8.0 * epsilon));
    let is_distribution = |lane: &[f64]| {
        let whole = if is_hard { lane[peak(lane)] } else { 1.0 };
        lane.iter().all(|&share| share >= 0.0)
            && [lane.iter().sum(), whole].into_iter().all(|total: f64| (total - 1.0).abs() <= tolerance)
    };
    let peaks: Vec<i64> = lanes.iter().map(|lane| peak(lane) as i64).collect();
    lanes.iter().all(is_distribution) && could_give(urns, &peaks)
}

fn gumbel_softmax(call: &mut Call) -> Result {
    let (x, tau, is_hard, named) = (call.tensor("x")?, call.float("tau")?, call.flag("hard")?, call.int("axis")?);
    let axis = shape::axis(named, x.rank())?;
    if tau <= 0.0 || (is_hard && named < -1) {
        return Err(Fault::Value.because("`tau` must be positive, and the axis of a hard result at least -1").into());
    }
    if x.is_empty() {
        return Err(Fault::Undefined.because("there is nothing to choose from").into());
    }
    let urns: Vec<Urn> = Lanes::<f64>::over(x, &[axis])?.iter().map(urn_of_logits).collect::<Result<_>>()?;
    let waits = Field::alike(x.shape(), Law::Gamma { shape: 1.0, scale: 1.0 })?;
    let waits = waits.sample(&mut call.generator(), DType::Float64)?;
    let mut result = nn::softmax(&map2(x, &waits, DType::Float64, |x: f64, wait: f64| (x - wait.ln()) / tau)?, named)?;
    if is_hard {
        result = Lanes::<f64>::over(&result, &[axis])?.rewritten(|lane| {
            let peak = peak(lane);
            lane.fill(0.0);
            lane[peak] = 1.0;
        })?;
    }
    call.accept(move |result| could_be_relaxed(&result[0], axis, &urns, is_hard));
    Ok(result.cast(x.dtype()).into())
}
