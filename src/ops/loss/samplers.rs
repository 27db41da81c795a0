//! Draws the targets and weights of losses.

use sporecheck_kernels::{Category, DType, Scalar};

use crate::Value;
use crate::draw::shapes::partner;
use crate::draw::{Draw, Flavour};

pub(super) fn class_axis(shape: &[usize]) -> usize {
    usize::from(shape.len() > 1)
}

pub(super) fn class_count(shape: &[usize]) -> usize {
    shape.get(class_axis(shape)).map_or(1, |&count| count)
}

fn float_dtype(draw: &mut Draw) -> DType {
    [draw.other_dtype(), draw.dtype()].into_iter().find(|it| it.category() == Category::Float).unwrap_or(DType::Float32)
}

/// The shape of the input, unless the call is meant to be invalid.
fn matching_shape(draw: &mut Draw) -> Vec<usize> {
    let extra = if draw.misstep() { 5 } else { 0 };
    draw.first_shape().into_iter().map(|len| len + extra).collect()
}

pub(super) fn alike(draw: &mut Draw) -> Value {
    let shape = matching_shape(draw);
    partner(draw, &shape)
}

pub(super) fn probabilities(draw: &mut Draw) -> Value {
    let dtype = float_dtype(draw);
    draw.tensor_of(dtype, &draw.first_shape(), |draw| Scalar::Float(draw.below(9) as f64 / 8.0)).into()
}

/// Ones of either sign.
pub(super) fn signs(draw: &mut Draw, shape: &[usize]) -> Value {
    let dtype = draw.other_dtype();
    draw.tensor_of(dtype, shape, |draw| Scalar::Int(draw.pick(&[1, -1]))).into()
}

pub(super) fn weights(draw: &mut Draw, shape: &[usize]) -> Value {
    let dtype = float_dtype(draw);
    draw.flavoured(Flavour::Positive, dtype, shape).into()
}

pub(super) fn class_weights(draw: &mut Draw) -> Value {
    weights(draw, &[class_count(&draw.first_shape())])
}

/// Indices below `count`, in one of `dtypes`.
pub(super) fn indices(draw: &mut Draw, dtypes: &[DType], shape: &[usize], count: usize) -> Value {
    let dtype = draw.pick(dtypes);
    draw.tensor_of(dtype, shape, |draw| Scalar::Int(draw.below(count) as i128)).into()
}

/// A class for each sample of the input.
pub(super) fn labels(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    let classes = if shape.is_empty() { 1 } else { shape.remove(class_axis(&shape)) };
    let (dtype, least) = (draw.pick(&[DType::Int32, DType::Int64]), if draw.misstep() { classes } else { 0 });
    draw.tensor_of(dtype, &shape, |draw| Scalar::Int((least + draw.below(classes)) as i128)).into()
}
