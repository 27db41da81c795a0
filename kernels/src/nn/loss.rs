//! Losses, before any reduction.

use super::activation::log1p_exp;
use super::log_softmax;
use crate::{DType, Fault, Lanes, Result, Scalar, Tensor, map1, map2, map3, reduce, shape};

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
    let scores = log_softmax(&logits.cast(DType::Float64), i64::from(logits.rank() > 1))?;
    negative_log_likelihood(&scores, labels, weight, smoothing)
}

/// As [`cross_entropy`], for scores that are log-probabilities already.
pub fn negative_log_likelihood(
    scores: &Tensor,
    labels: Labels,
    weight: Option<&Tensor>,
    smoothing: f64,
) -> Result<(Tensor, f64)> {
    let axis = shape::axis(i64::from(scores.rank() > 1), scores.rank())?;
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
            let losses = reduce::sum(&map3([scores, &target, &weight], DType::Float64, term)?, &[axis], false)?;
            let count = losses.len() as f64;
            Ok((losses, count))
        }
        Labels::Classes { indices, ignored } => {
            let (samples, weights) = (Lanes::<f64>::over(scores, &[axis])?, weight.to_wide::<f64>());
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

/// `-(y ln(x + guard) + (1 - y) ln(1 - x + guard))` for each probability `x` and target `y`, in float64.
pub fn binary_cross_entropy(x: &Tensor, target: &Tensor, guard: f64) -> Result<Tensor> {
    if let Some(stray) = x.to_wide::<f64>().into_iter().find(|x| !x.is_nan() && !(0.0..=1.0).contains(x)) {
        return Err(Fault::Value.because(format!("{stray} is not a probability")));
    }
    map2(x, target, DType::Float64, |x: f64, y: f64| -y * libm::log(x + guard) - (1.0 - y) * libm::log(1.0 - x + guard))
}

/// `y (ln y - x)` for each log-probability `x` and target `y`, or 0 where that is NaN, in float64.
pub fn divergence(x: &Tensor, target: &Tensor) -> Result<Tensor> {
    map2(x, target, DType::Float64, |x: f64, y: f64| {
        Some(y * (libm::log(y) - x)).filter(|it| !it.is_nan()).unwrap_or(0.0)
    })
}

/// The distance of each `x` from its target, rounded off to a parabola within `beta` of it, in float64.
pub fn smooth_l1(x: &Tensor, target: &Tensor, beta: f64) -> Result<Tensor> {
    map2(x, target, DType::Float64, |x: f64, y: f64| match (x - y).abs() {
        gap if gap < beta => 0.5 * gap * gap / beta,
        gap => gap - 0.5 * beta,
    })
}

/// `-(1 - p)^gamma ln p` for each `p` of the softmax along axis 1, in float64.
pub fn focal_terms(logits: &Tensor, gamma: f64) -> Result<Tensor> {
    let scores = log_softmax(&logits.cast(DType::Float64), 1)?;
    Ok(map1(&scores, DType::Float64, |score: f64| -libm::pow(-libm::expm1(score), gamma) * score))
}

/// For each row of `scores`, the mean `power` of how far its other classes come within `margin` of the right one.
pub fn multi_margin(scores: &Tensor, classes: &[usize], weights: &[f64], margin: f64, power: i32) -> Result<Tensor> {
    let loss = |(row, &class): (&[f64], &usize)| {
        let others = row.iter().enumerate().filter(|(other, _)| *other != class);
        let shortfalls = others.map(|(_, score)| (margin + score - row[class]).max(0.0).powi(power));
        shortfalls.sum::<f64>() * weights[class] / row.len() as f64
    };
    let rows = Lanes::<f64>::over(scores, &[1])?;
    rows.reduced(DType::Float64, false, &rows.iter().zip(classes).map(loss).collect::<Vec<_>>())
}
