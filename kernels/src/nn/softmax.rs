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
fn on_shifted_lanes(x: &Tensor, axis: i64, finish: impl Fn(&mut [f64])) -> Result<Tensor> {
    let lanes = Lanes::<f64>::over(x, &[shape::axis(axis, x.rank())?])?;
    let mut values = Vec::with_capacity(x.len());
    for lane in lanes.iter() {
        let (start, greatest) = (values.len(), lane.iter().copied().fold(f64::NEG_INFINITY, f64::max));
        values.extend(lane.iter().map(|value| value - greatest));
        finish(&mut values[start..]);
    }
    lanes.along(x.dtype(), lanes.lane_len(), &values)
}
