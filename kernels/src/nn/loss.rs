//! Losses, before any reduction.

use super::activation::log1p_exp;
use super::log_softmax;
use crate::{DType, Fault, Lanes, Result, Scalar, Tensor, map3, reduce, shape};

/// What a classifier should have said.
#[derive(Clone, Copy, Debug)]
pub enum Labels<'a> {
    /// A probability for each logit.
    Probabilities(&'a Tensor),
    /// A class for each sample. Samples of the class `ignored` count for nothing.
    Classes { indices: &'a Tensor, ignored: i64 },
}

/// The float64 loss of each sample, and what their mean divides by. Classes run along axis 1, or a vector's only one.
///
/// `weight` has one factor per class, and `smoothing` is the share of each label that is spread over all classes.
pub fn cross_entropy(
    logits: &Tensor,
    labels: Labels,
    weight: Option<&Tensor>,
    smoothing: f64,
) -> Result<(Tensor, f64)> {
    let axis = usize::from(logits.rank() > 1);
    let scores = log_softmax(&logits.cast(DType::Float64), axis as i64)?;
    let classes = scores.shape()[axis];
    if classes == 0 {
        return Err(Fault::Empty.because(format!("logits of shape {:?} have no classes", scores.shape())));
    }
    let one = Tensor::scalar(DType::Float64, Scalar::Int(1));
    let weight = weight.unwrap_or(&one).broadcast_to(&[classes])?;
    let spread = smoothing / classes as f64;
    match labels {
        Labels::Probabilities(target) => {
            let along_classes = [vec![classes], vec![1; scores.rank() - axis - 1]].concat();
            let (target, weight) = (target.broadcast_to(scores.shape())?, weight.reshape(&along_classes)?);
            let term = |score: f64, target: f64, weight: f64| -score * (target * (1.0 - smoothing) + spread) * weight;
            let losses = reduce::sum(&map3([&scores, &target, &weight], DType::Float64, term)?, &[axis], false)?;
            let count = losses.len() as f64;
            Ok((losses, count))
        }
        Labels::Classes { indices, ignored } => {
            let (samples, weights) = (Lanes::<f64>::over(&scores, &[axis])?, weight.to_wide::<f64>());
            if samples.iter().count() != indices.len() {
                let shapes = format!("labels of shape {:?} do not fit logits of {:?}", indices.shape(), scores.shape());
                return Err(Fault::Shape.because(shapes));
            }
            let (mut losses, mut count) = (vec![0.0; indices.len()], 0.0);
            for ((loss, scores), label) in losses.iter_mut().zip(samples.iter()).zip(indices.to_vec::<i64>()) {
                if label != ignored {
                    let class = shape::index(label, classes)?;
                    *loss = -(1.0 - smoothing) * scores[class] * weights[class];
                    if smoothing > 0.0 {
                        *loss -=
                            spread * scores.iter().zip(&weights).map(|(score, weight)| score * weight).sum::<f64>();
                    }
                    count += weights[class];
                }
            }
            Ok((samples.reduced(DType::Float64, false, &losses)?, count))
        }
    }
}

/// `-(p y ln σ(x) + (1 - y) ln σ(-x))` for each logit `x`, target `y` and positive weight `p`, in float64.
pub fn binary_cross_entropy_with_logits(logits: &Tensor, target: &Tensor, positive_weight: &Tensor) -> Result<Tensor> {
    map3([logits, target, positive_weight], DType::Float64, |x: f64, y: f64, p: f64| {
        p * y * log1p_exp(-x) + (1.0 - y) * log1p_exp(x)
    })
}
