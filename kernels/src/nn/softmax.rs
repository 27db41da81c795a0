//! Softmax and its logarithm.

use crate::{Lanes, Result, Tensor, shape};

/// The exponentials along `axis`, each divided by their sum.
pub fn softmax(x: &Tensor, axis: i64) -> Result<Tensor> {
    on_shifted_lanes(x, axis, |lane| {
        lane.iter_mut().for_each(|value| *value = libm::exp(*value));
        let sum: f64 = lane.iter().sum();
        lane.iter_mut().for_each(|value| *value /= sum);
    })
}

/// The logarithm of [`softmax`], which stays finite where that underflows.
pub fn log_softmax(x: &Tensor, axis: i64) -> Result<Tensor> {
    on_shifted_lanes(x, axis, |lane| {
        let log_sum = libm::log(lane.iter().copied().map(libm::exp).sum());
        lane.iter_mut().for_each(|value| *value -= log_sum);
    })
}

/// Applies `finish` to each lane less its maximum, so that no exponential overflows.
fn on_shifted_lanes(x: &Tensor, axis: i64, finish: impl Fn(&mut [f64]) + Sync) -> Result<Tensor> {
    Lanes::<f64>::over(x, &[shape::axis(axis, x.rank())?])?.rewritten(|lane| {
        let greatest = lane.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        lane.iter_mut().for_each(|value| *value -= greatest);
        finish(lane);
    })
}
