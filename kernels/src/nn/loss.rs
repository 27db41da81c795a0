//! Losses, before any weighting or reduction.

use crate::{DType, Result, Tensor, map3};

/// `-(p y ln σ(x) + (1 - y) ln σ(-x))` for each logit `x`, target `y` and positive weight `p`, in float64.
pub fn binary_cross_entropy_with_logits(logits: &Tensor, target: &Tensor, positive_weight: &Tensor) -> Result<Tensor> {
    map3([logits, target, positive_weight], DType::Float64, |x: f64, y: f64, p: f64| {
        p * y * softplus(-x) + (1.0 - y) * softplus(x)
    })
}

/// `ln(1 + exp(x))`, without overflow.
fn softplus(x: f64) -> f64 {
    x.max(0.0) + libm::log1p(libm::exp(-x.abs()))
}
