//! Losses and distances.

mod classes;
mod distance;
mod entropy;
mod formula;
mod margin;
mod reduction;
mod regression;
mod samplers;
mod sequence;

use sporecheck_kernels::{Fault, Tensor};

use super::{Call, Op, Result};

pub(super) static OPS: &[&[Op]] =
    &[classes::OPS, distance::OPS, entropy::OPS, margin::OPS, regression::OPS, sequence::OPS];

fn require_shape(name: &str, tensor: &Tensor, shape: &[usize]) -> Result<()> {
    match tensor.shape() == shape {
        true => Ok(()),
        false => Err(Fault::Shape.because(format!("the {name} has shape {:?}, not {shape:?}", tensor.shape())).into()),
    }
}

/// The tensors `x` and `target`, which must have one shape.
fn matching<'a>(call: &Call<'a>) -> Result<(&'a Tensor, &'a Tensor)> {
    let (x, target) = (call.tensor("x")?, call.tensor("target")?);
    require_shape("target", target, x.shape())?;
    Ok((x, target))
}

/// The elements of `labels`, each of which must be below `count`. None counts from the back.
fn class_indices(labels: &Tensor, count: usize) -> Result<Vec<usize>> {
    let checked = |label: i64| {
        let class = usize::try_from(label).ok().filter(|&class| class < count);
        class.ok_or_else(|| Fault::Index.because(format!("{label} is not one of {count} classes")).into())
    };
    labels.to_vec().into_iter().map(checked).collect()
}

fn positive(call: &Call, slot: &str) -> Result<f64> {
    let number = call.float(slot)?;
    if number > 0.0 { Ok(number) } else { Err(Fault::Value.because(format!("`{slot}` must be positive")).into()) }
}
