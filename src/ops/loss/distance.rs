//! Distances, similarity, and what is scaled by a norm.

use sporecheck_kernels::{DType, Fault, map3, nn, reduce, shape};

use super::formula::Formula;
use super::samplers::alike;
use crate::Value;
use crate::draw::shapes::{free_len, of_rank, partner};
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const ORDER: Slot = argument("p", |draw| {
    if draw.misstep() { -1.0 } else { draw.pick(&[1.0, 2.0, 3.0, 0.0, 1.5, f64::INFINITY]) }.into()
});
/// The least norm that a tensor is divided by.
const LEAST_NORM: f64 = 1e-3;

pub(super) static OPS: &[Op] = &[
    Op::new("cdist", &[operand("x").drawn(draw_points), operand("y").drawn(draw_other_points), ORDER], |call| {
        Ok(nn::cross_distances(call.tensor("x")?, call.tensor("y")?, order(call)?)?.into())
    }),
    Op::new("pdist", &[operand("x").drawn(|draw| of_rank(draw, 2)), ORDER], |call| {
        Ok(nn::pair_distances(call.tensor("x")?, order(call)?)?.into())
    }),
    Op::new(
        "cosine_similarity",
        &[
            operand("x").drawn(|draw| samplers::input_of_rank(draw, 2)),
            operand("y").drawn(alike),
            argument("axis", samplers::axis),
            argument("eps", |draw| draw.pick(&[0.5, 0.001, 8.0]).into()),
        ],
        cosine_similarity,
    )
    .log_of_sum(),
    Op::new(
        "clip_by_norm_along",
        &[operand("x"), operand("limit").drawn(draw_limit), argument("axes", samplers::axes)],
        clip_by_norm_along,
    ),
    Op::new(
        "log_sum_exp_from_greatest",
        &[operand("x"), argument("axes", samplers::axes), argument("keep", samplers::flag)],
        log_sum_exp_from_greatest,
    )
    .log_of_sum(),
];

fn draw_points(draw: &mut Draw) -> Value {
    of_rank(draw, draw.shape().len().clamp(2, 3))
}

fn draw_other_points(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    if let [.., rows, width] = &mut shape[..] {
        (*rows, *width) = (free_len(draw), *width + usize::from(draw.misstep()));
    }
    partner(draw, &shape)
}

fn draw_limit(draw: &mut Draw) -> Value {
    let (dtype, shape) = (draw.other_dtype(), draw.pick(&[&[][..], &[1]]));
    draw.flavoured(Flavour::Positive, dtype, &shape[..shape.len().min(draw.first_shape().len())]).into()
}

fn order(call: &Call) -> Result<f64> {
    let order = f64::from(call.float("p")? as f32);
    if order >= 0.0 { Ok(order) } else { Err(Fault::Value.because(format!("`p` cannot be {order}")).into()) }
}

fn cosine_similarity(call: &mut Call) -> Result {
    let (x, y) = (call.value("x"), call.value("y"));
    let (axis, eps, f) = (call.value("axis"), call.value("eps"), Formula::new(call));
    let length = |x: &Value| f.apply("ops.norm", &[x.clone(), 2.into(), axis.clone()]);
    let product = f.of_two("ops.sum", f.mul(x.clone(), y.clone())?, axis.clone())?;
    let lengths = f.apply("Tensor.clip", &[f.mul(length(x)?, length(y)?)?.into(), eps.clone(), Value::None])?;
    Ok(f.div(product, lengths)?.into())
}

fn clip_by_norm_along(call: &mut Call) -> Result {
    let (x, limit) = (call.tensor("x")?, call.tensor("limit")?);
    let axes = call.optional("axes", Call::ints)?.filter(|axes| !axes.is_empty());
    let axes = axes.map_or_else(|| Ok((0..x.rank()).collect()), |axes| shape::axes(&axes, x.rank()))?;
    let limit = if limit.len() == 1 { limit.reshape(&[])? } else { limit.broadcast_to(x.shape())? };
    let norm = reduce::vector_norm(x, &axes, true, 2.0, DType::Float64)?;
    let clip = |x: f64, norm: f64, limit: f64| x * (limit / norm.clamp(LEAST_NORM, f64::INFINITY)).clamp(f64::MIN, 1.0);
    Ok(map3([x, &norm, &limit], DType::Float32, clip)?.into())
}

/// The greatest element of the whole tensor is taken off first, so a lane far below it gives minus infinity.
fn log_sum_exp_from_greatest(call: &mut Call) -> Result {
    let (x, axes, keep, f) = (call.tensor("x")?, call.value("axes"), call.value("keep"), Formula::new(call));
    let greatest = f.of("ops.amax", x)?;
    let powers = f.of("ops.exp", f.sub(x, &greatest)?)?;
    let sums = f.apply("ops.sum", &[powers.into(), axes.clone(), keep.clone()])?;
    Ok(f.add(f.of("ops.log", sums)?, greatest)?.into())
}
