//! How the losses of single elements or samples become the result.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, reduce};

use crate::ops::{Call, Result, Slot, argument};

pub(super) const REDUCTION: Slot = argument("reduction", |draw| {
    if draw.misstep() { "no such reduction" } else { draw.pick(&["mean", "sum", "none"]) }.into()
})
.or("'mean'");

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reduction {
    None,
    Sum,
    Mean,
}

impl Reduction {
    pub fn of(call: &Call) -> Result<Reduction> {
        match call.text("reduction")? {
            "none" => Ok(Reduction::None),
            "sum" => Ok(Reduction::Sum),
            "mean" => Ok(Reduction::Mean),
            other => Err(Fault::Value.because(format!("the reduction is none, mean or sum, not {other:?}")).into()),
        }
    }

    /// Reduces float64 `losses`. Their mean divides by `count`.
    pub fn apply(self, losses: Tensor, count: f64) -> Result<Tensor> {
        match self {
            Reduction::None => Ok(losses),
            Reduction::Sum => total(&losses),
            Reduction::Mean => Ok(binary::divide(&total(&losses)?, &number(count))?),
        }
    }
}

/// The float64 `losses` as the call's `reduction` asks, in the dtype of `x`.
pub(super) fn conclude(call: &Call, losses: Tensor) -> Result {
    let count = losses.len() as f64;
    Ok(Reduction::of(call)?.apply(losses, count)?.cast(call.tensor("x")?.dtype()).into())
}

pub(super) fn number(value: f64) -> Tensor {
    Tensor::scalar(DType::Float64, Scalar::Float(value))
}

pub(super) fn total(x: &Tensor) -> Result<Tensor> {
    Ok(reduce::sum(x, &(0..x.rank()).collect::<Vec<_>>(), false)?)
}
