//! Covariances and correlation coefficients, which mindspore.numpy works out in float32.

use sporecheck_kernels::{DType, Tensor, binary, linalg, movement, unary};

use super::arguments::array_in;
use super::drawing::{DTYPE, moderate, or_listed, whole};
use super::steps::{concatenate, float32, is_signed_integer, require, step, to_asked_dtype, total, with_rank};
use crate::Value;
use crate::draw::shapes::fitted;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const X: Slot = operand("x").drawn(draw_observations);
const Y: Slot = operand("y").drawn(draw_more_variables).or("None");
const ROWVAR: Slot = argument("rowvar", samplers::flag);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_cov",
        &[
            X,
            Y,
            ROWVAR,
            argument("bias", samplers::flag),
            argument("ddof", |draw| draw.pick(&[0, 1]).into()),
            argument("fweights", draw_weights),
            argument("aweights", draw_weights),
            DTYPE,
        ],
        covariance,
    ),
    Op::new("numpy_corrcoef", &[X, Y, ROWVAR, DTYPE], correlation),
];

/// Finite observations, and more than one of each variable, as there is no spread otherwise.
fn draw_observations(draw: &mut Draw) -> Value {
    let rank = if draw.misstep() { 3 } else { draw.pick(&[2, 2, 1]) };
    let shape: Vec<usize> = fitted(draw, rank).into_iter().map(|len| if len == 0 { 0 } else { len.max(3) }).collect();
    let observations = moderate(draw, draw.dtype(), &shape);
    or_listed(draw, observations)
}

fn draw_more_variables(draw: &mut Draw) -> Value {
    let dtype = draw.other_dtype();
    moderate(draw, dtype, &draw.first_shape()).into()
}

fn draw_weights(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let len = if *draw.earlier("rowvar") == Value::from(false) { shape.first() } else { shape.last() };
    let dtype = if draw.misstep() { DType::Float32 } else { draw.pick(&[DType::Int32, DType::Int64]) };
    let weights = whole(draw, dtype, &[len.copied().unwrap_or(1)], [1, 4]);
    or_listed(draw, weights)
}

/// A row for each variable.
fn variables(call: &mut Call, slot: &str) -> Result<Tensor> {
    let x = call.tensor(slot)?;
    require!(x.rank() <= 2, Rank, "it takes at most two axes, not {}", x.rank());
    require!(!x.is_empty(), Empty, "there are no observations");
    let x = with_rank(x, 2)?;
    Ok(if call.flag("rowvar")? || x.shape()[0] == 1 { x } else { movement::reverse_axes(&x) })
}

/// Both kinds of weight must be signed integers, of which the magnitudes count.
fn weights(call: &Call, slot: &str, count: usize) -> Result<Option<Tensor>> {
    let Some(weights) = call.optional(slot, array_in)? else { return Ok(None) };
    require!(is_signed_integer(weights.dtype()), Dtype, "`{slot}` must be signed integers, not {}", weights.dtype());
    require!(weights.shape() == [count], Shape, "`{slot}` needs one weight for each of {count} observations");
    Ok(Some(unary::abs(&weights.cast(DType::Float32))?))
}

fn covariance(call: &mut Call) -> Result {
    let mut x = variables(call, "x")?;
    if !call.value("y").is_none() {
        let more = variables(call, "y")?;
        x = concatenate(call, [x, more], 0)?;
    }
    let ones = float32(1.0).broadcast_to(&x.shape()[1..])?;
    let [frequencies, reliabilities] = ["fweights", "aweights"].map(|slot| weights(call, slot, ones.len()));
    let (frequencies, reliabilities) = (frequencies?.unwrap_or(ones.clone()), reliabilities?);
    let weights = binary::multiply(&frequencies, reliabilities.as_ref().unwrap_or(&ones))?;
    let weight = total(call, &weights, &[], false)?;
    let mut lost = float32(call.optional("ddof", Call::float)?.unwrap_or(f64::from(!call.flag("bias")?)));
    if let Some(reliabilities) = reliabilities {
        let overlap = total(call, &binary::multiply(&weights, &reliabilities)?, &[], false)?;
        lost = binary::divide(&binary::multiply(&lost, &overlap)?, &weight)?;
    }
    let means = binary::divide(&total(call, &binary::multiply(&x, &weights)?, &[1], true)?, &weight)?;
    let centred = binary::subtract(&x, &means)?;
    let products = linalg::matmul(&centred, &movement::reverse_axes(&binary::multiply(&centred, &weights)?))?;
    let matrix = binary::divide(&products, &binary::subtract(&weight, &lost)?)?;
    Ok(to_asked_dtype(call, if matrix.len() == 1 { matrix.reshape(&[])? } else { matrix })?.into())
}

/// With one variable, `dtype` has no effect.
fn correlation(call: &mut Call) -> Result {
    let matrix = call.apply_tensor("numpy.cov", &["x", "y", "rowvar"].map(|slot| call.value(slot).clone()))?;
    if matrix.rank() == 0 {
        return Ok(binary::divide(&matrix, &matrix)?.into());
    }
    let deviations = unary::sqrt(&linalg::diagonal(&matrix, 0, [0, 1])?)?;
    let scaled = binary::divide(&binary::divide(&matrix, &deviations.insert_axis(1)?)?, &deviations)?;
    let clipped = step!(call, "numpy.clip", scaled, -1, 1);
    Ok(to_asked_dtype(call, clipped)?.into())
}
