//! Batch, layer, group and local response normalisation.

use sporecheck_kernels::nn::{self, Moments, PerRun};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, shape};

use super::geometry::{draw_weights, input, invalid, require_channels_first};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Which of the two `momentum` is the weight of, as the running statistics are updated.
    momentum_weighs: MomentumWeighs { Batch, Running }
    /// The estimate of a batch's variance that goes into the running one.
    estimate: Estimate { Biased, Unbiased }
    /// Whether the statistics are returned too.
    statistics: Statistics { Hidden, Returned }
}

/// The ranks that the input may have, which a spec states.
const RANKS: Slot = argument("ranks", |_| Value::None).or("(2, 3, 4)");
const X: Slot = operand("x").drawn(|draw| draw_input(draw, None));
const EPS: Slot = argument("eps", |draw| draw.pick(&[1e-3, 1e-5, 0.5]).into()).or("1e-5");

pub(super) static OPS: &[Op] = &[
    Op::new(
        "batch_norm",
        &[
            RANKS,
            X,
            argument("scale", |draw| per_channel(draw, Flavour::Plain)),
            argument("offset", |draw| per_channel(draw, Flavour::Plain)),
            argument("mean", |draw| per_channel(draw, Flavour::Plain)),
            argument("variance", |draw| per_channel(draw, Flavour::Positive)),
            argument("training", samplers::flag).or("False"),
            argument("use_batch_statistics", samplers::flag).or("None"),
            argument("momentum", |draw| if draw.misstep() { 1.5 } else { draw.pick(&[0.5, 0.9, 0.25, 1.0]) }.into()),
            EPS,
            argument("data_format", |_| "NCHW".into()).or("None"),
            option::<MomentumWeighs>(),
            option::<Estimate>(),
            option::<Statistics>(),
        ],
        batch_norm,
    )
    .centring()
    .constructed(&["batch_weight"], |call| Ok(vec![batch_weight(call)?.into()])),
    Op::new(
        "layer_norm",
        &[
            RANKS.or("(1, 2, 2, 3, 3, 4)"),
            operand("x").drawn(draw_spaced_input),
            argument("begin_norm_axis", first_axis).or("None"),
            argument("begin_params_axis", first_axis).or("None"),
            argument("normalized_shape", draw_normalized_shape).or("None"),
            operand("scale").drawn(per_element).or("None"),
            operand("offset").drawn(per_element).or("None"),
            EPS,
            option::<Statistics>(),
        ],
        layer_norm,
    ),
    Op::new(
        "group_norm",
        &[
            RANKS.or("(2, 3, 4, 4, 5)"),
            argument("groups", |draw| if draw.misstep() { 0 } else { draw.between(1, 3) }.into()),
            operand("x").drawn(|draw| {
                let channels = draw.earlier("groups").int().unwrap_or(1).max(1) * draw.between(1, 2);
                draw_input(draw, Some(channels as usize))
            }),
            argument("channels", |draw| draw.shape_of("x").get(1).map(|&len| len as i64).into()).or("None"),
            operand("scale").drawn(|draw| per_channel(draw, Flavour::Plain)).or("None"),
            operand("offset").drawn(|draw| per_channel(draw, Flavour::Plain)).or("None"),
            EPS,
        ],
        group_norm,
    )
    .constructed(&[], |call| groups_of(call, call.length("channels")?).map(|_| Vec::new())),
    Op::new(
        "local_response_norm",
        &[
            RANKS.or("(4,)"),
            operand("x").drawn(|draw| {
                let channels = 1 + draw.below(5);
                draw_input(draw, Some(channels))
            }),
            argument("depth_radius", |draw| if draw.misstep() { -1 } else { draw.between(0, 2) }.into()),
            argument("bias", |draw| draw.pick(&[1.0, 2.0, 0.5]).into()),
            argument("alpha", |draw| draw.pick(&[1.0, 0.25, 1e-4]).into()),
            argument("beta", |draw| draw.pick(&[1.0, 0.75, 0.5]).into()),
            argument("norm_region", |draw| if draw.misstep() { "WITHIN_CHANNEL" } else { "ACROSS_CHANNELS" }.into()),
        ],
        |call| {
            if call.text("norm_region")? != "ACROSS_CHANNELS" {
                return invalid("the only region is 'ACROSS_CHANNELS'");
            }
            let constants = [call.float("bias")?, call.float("alpha")?, call.float("beta")?];
            Ok(nn::local_response(ranked(call)?, call.length("depth_radius")?, constants)?.into())
        },
    ),
];

fn draw_input(draw: &mut Draw, channels: Option<usize>) -> Value {
    let ranks: Vec<i64> = draw.earlier("ranks").items().unwrap_or_default().iter().filter_map(Value::int).collect();
    let rank = if ranks.is_empty() { 2 } else { draw.pick(&ranks).clamp(1, 5) as usize };
    let mut shape: Vec<usize> = (0..rank).map(|_| 1 + draw.below(if rank > 3 { 3 } else { 5 })).collect();
    channels.into_iter().zip(shape.get_mut(1)).for_each(|(channels, len)| *len = channels);
    draw.tensor(draw.dtype(), &shape).into()
}

/// Eighths, unless the case is about special or tiny values. Where a short lane has close numbers, its variance is all rounding.
fn draw_spaced_input(draw: &mut Draw) -> Value {
    let is_spaced = !matches!(draw.flavour(), Flavour::Special | Flavour::Infinite | Flavour::Tiny);
    match draw_input(draw, None) {
        Value::Tensor(x) if is_spaced => draw.flavoured(Flavour::Plain, x.dtype(), x.shape()).into(),
        extreme => extreme,
    }
}

fn per_channel(draw: &mut Draw, flavour: Flavour) -> Value {
    let len = draw.shape_of("x").get(1).map_or(1, |&len| len);
    draw.flavoured(flavour, draw.dtype(), &[len]).into()
}

fn first_axis(draw: &mut Draw) -> Value {
    let rank = draw.shape_of("x").len() as i64;
    if draw.misstep() { rank } else { draw.between(-1, rank - 1) }.into()
}

fn draw_normalized_shape(draw: &mut Draw) -> Value {
    let shape = draw.shape_of("x");
    Value::shape(&shape[draw.below(shape.len())..])
}

fn per_element(draw: &mut Draw) -> Value {
    let own = draw.shape_of("x");
    let first = match draw.earlier("normalized_shape").items() {
        Some(lens) => own.len() - lens.len(),
        None => draw.earlier("begin_params_axis").int().and_then(|axis| shape::axis(axis, own.len()).ok()).unwrap_or(0),
    };
    draw_weights(draw, &own[first..])
}

fn ranked<'a>(call: &Call<'a>) -> Result<&'a Tensor> {
    let (x, ranks) = (input(call)?, call.lengths("ranks")?);
    if !ranks.contains(&x.rank()) {
        return Err(Fault::Rank.because(format!("the rank is one of {ranks:?}, not {}", x.rank())).into());
    }
    Ok(x)
}

/// The elements of the tensor in `slot`, which must have `shape`, or else `absent` throughout.
fn elements(call: &Call, slot: &str, shape: &[usize], absent: f64) -> Result<Vec<f64>> {
    match call.value(slot).tensor() {
        Some(given) if given.shape() == shape => Ok(given.to_wide()),
        Some(given) => {
            Err(Fault::Shape.because(format!("`{slot}` has shape {:?}, not {shape:?}", given.shape())).into())
        }
        None => Ok(vec![absent; shape::count(shape)?]),
    }
}

fn affine(call: &Call, shape: &[usize]) -> Result<Vec<(f64, f64)>> {
    Ok(elements(call, "scale", shape, 1.0)?.into_iter().zip(elements(call, "offset", shape, 0.0)?).collect())
}

/// Operators keep it as a float32.
fn epsilon(call: &Call) -> Result<f64> {
    Ok(f64::from(call.float("eps")? as f32))
}

fn batch_weight(call: &Call) -> Result<f64> {
    let (momentum, eps) = (call.float("momentum")?, call.float("eps")?);
    require_channels_first(call, 2)?;
    if !(0.0..=1.0).contains(&momentum) || eps <= 0.0 || eps > 1.0 {
        return invalid("`momentum` is from 0 to 1, and `eps` is above 0 and at most 1");
    }
    Ok(if call.option::<MomentumWeighs>() == MomentumWeighs::Batch { momentum } else { 1.0 - momentum })
}

fn update_running(call: &Call, running: &[Moments], batch: &[Moments], count: f64) -> Result<()> {
    let weight = batch_weight(call)?;
    let correction = if call.option::<Estimate>() == Estimate::Unbiased { count / (count - 1.0) } else { 1.0 };
    let blend = |slot: &str, part: fn(&Moments) -> f64, factor: f64| {
        let blended =
            running.iter().zip(batch).map(|(old, new)| (1.0 - weight) * part(old) + weight * factor * part(new));
        let blended = Tensor::new(&[running.len()], blended.collect())?;
        // The kernel works on a float32 copy of float16 statistics, and that is what it updates.
        call.value(slot)
            .tensor()
            .filter(|kept| kept.dtype() != DType::Float16)
            .map_or(Ok(()), |kept| kept.assign(&blended))
    };
    blend("mean", |it| it.mean, 1.0)?;
    Ok(blend("variance", |it| it.variance, correction)?)
}

fn batch_norm(call: &mut Call) -> Result {
    let x = ranked(call)?;
    batch_weight(call)?;
    let [_, channels, plane @ ..] = x.shape() else {
        return Err(Fault::Rank.because("it needs a channel axis").into());
    };
    let (shape, run) = ([*channels], plane.iter().product());
    let pairs = elements(call, "mean", &shape, 0.0)?.into_iter().zip(elements(call, "variance", &shape, 1.0)?);
    let mut moments: Vec<Moments> = pairs.map(|(mean, variance)| Moments { mean, variance }).collect();
    let affine = affine(call, &shape)?;
    if call.optional("use_batch_statistics", Call::flag)?.unwrap_or(call.flag("training")?) {
        let running = std::mem::replace(&mut moments, nn::channel_moments(x)?);
        update_running(call, &running, &moments, (x.len() / channels) as f64)?;
    }
    let result = nn::normalize(x, PerRun { values: &moments, run }, epsilon(call)?, PerRun { values: &affine, run })?;
    if call.option::<Statistics>() == Statistics::Hidden {
        return Ok(result.into());
    }
    // The other results are the kernel's scratch space.
    let dtype = call.tensor("scale")?.dtype();
    let scratch = (0..4).map(|_| Ok(Tensor::full(dtype, &shape, Scalar::Int(0))?.into()));
    Ok(Value::Tuple([Ok(result.into())].into_iter().chain(scratch).collect::<Result<_>>()?))
}

fn layer_norm(call: &mut Call) -> Result {
    let x = input(call)?;
    let first = |slot: &str| match call.optional(slot, Call::int)? {
        Some(..-1) => Err(Fault::Axis.because(format!("`{slot}` cannot be below -1")).into()),
        Some(axis) => Ok(shape::axis(axis, x.rank())?),
        None => match call.lengths("normalized_shape")? {
            lens if !lens.is_empty() && x.shape().ends_with(&lens) => Ok(x.rank() - lens.len()),
            lens => invalid(format!("shape {:?} does not end in {lens:?}", x.shape())),
        },
    };
    let (outer, inner) = x.shape().split_at(first("begin_norm_axis")?);
    let (affine, run) = (affine(call, &x.shape()[first("begin_params_axis")?..])?, inner.iter().product());
    let moments = nn::moments(x, run)?;
    let result =
        nn::normalize(x, PerRun { values: &moments, run }, epsilon(call)?, PerRun { values: &affine, run: 1 })?;
    if call.option::<Statistics>() == Statistics::Hidden {
        return Ok(result.into());
    }
    let shape = [outer, &vec![1; inner.len()]].concat();
    let kept = |part: fn(&Moments) -> f64| {
        Tensor::from_wide(DType::Float32, &shape, &moments.iter().map(part).collect::<Vec<_>>())
    };
    Ok(Value::Tuple(vec![result.into(), kept(|it| it.mean)?.into(), kept(|it| it.variance)?.into()]))
}

fn groups_of(call: &Call, channels: usize) -> Result<usize> {
    match call.length("groups")? {
        groups if groups > 0 && channels.is_multiple_of(groups) => Ok(groups),
        groups => invalid(format!("{groups} groups do not divide {channels} channels")),
    }
}

fn group_norm(call: &mut Call) -> Result {
    let x = input(call)?;
    let [_, channels, plane @ ..] = x.shape() else {
        return Err(Fault::Rank.because("it needs a channel axis").into());
    };
    let (plane, affine) = (plane.iter().product::<usize>(), affine(call, &[*channels])?);
    let run = channels / groups_of(call, *channels)? * plane;
    let moments = PerRun { values: &nn::moments(x, run)?, run };
    Ok(nn::normalize(x, moments, epsilon(call)?, PerRun { values: &affine, run: plane })?.into())
}
