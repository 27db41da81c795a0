//! The distributions of single numbers.

use std::f64::consts::{PI, SQRT_2};

use rand::Rng;
use rand_distr::{Exp1, Gamma, Poisson, StandardNormal};
use statrs::function::gamma::{checked_gamma_lr, checked_gamma_ur};

use super::{Generator, Rank};
use crate::{Fault, Result};

/// How many deviations a truncated normal reaches.
const TRUNCATION: f64 = 2.0;
/// How many deviations, and how many scales of an exponential tail, leave a chance below 1e-21.
const NORMAL_REACH: f64 = 10.0;
const EXPONENTIAL_REACH: f64 = 50.0;
/// Past this shape or rate, the distribution functions lose their digits.
const MAX_PARAMETER: f64 = 1e9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    Uniform {
        low: f64,
        high: f64,
    },
    /// The whole numbers from `low` up to, and without, `high`.
    Integers {
        low: i64,
        high: i64,
    },
    Normal {
        mean: f64,
        deviation: f64,
    },
    /// The standard normal, drawn again if it falls more than two deviations out.
    TruncatedNormal,
    /// The exponential of a normal.
    LogNormal {
        mean: f64,
        deviation: f64,
    },
    Laplace {
        mean: f64,
        scale: f64,
    },
    Cauchy {
        median: f64,
        scale: f64,
    },
    Gamma {
        shape: f64,
        scale: f64,
    },
    Poisson {
        rate: f64,
    },
    Bernoulli {
        chance: f64,
    },
}

impl Law {
    /// The law itself, unless its parameters describe none.
    pub fn checked(self) -> Result<Law> {
        let is_sound = match self {
            Law::Uniform { low, high } => (high - low).is_finite(),
            Law::Integers { low, high } => low < high,
            Law::TruncatedNormal => true,
            Law::Normal { mean, deviation: scale }
            | Law::LogNormal { mean, deviation: scale }
            | Law::Laplace { mean, scale }
            | Law::Cauchy { median: mean, scale } => mean.is_finite() && scale.is_finite(),
            Law::Gamma { shape, scale } => shape > 0.0 && shape < MAX_PARAMETER && scale > 0.0 && scale.is_finite(),
            Law::Poisson { rate } => (0.0..MAX_PARAMETER).contains(&rate),
            Law::Bernoulli { chance } => (0.0..=1.0).contains(&chance),
        };
        is_sound.then_some(self).ok_or_else(|| Fault::Undefined.because(format!("{self:?} is no distribution")))
    }

    /// One draw from a law that has been [`checked`](Self::checked).
    pub fn sample(self, generator: &mut Generator) -> f64 {
        let bits = &mut generator.0;
        match self {
            Law::Uniform { low, high } => low + (high - low) * f64::from(bits.random::<f32>()),
            Law::Integers { low, high } => bits.random_range(low..high) as f64,
            Law::Normal { mean, deviation } => mean + deviation * bits.sample::<f64, _>(StandardNormal),
            Law::TruncatedNormal => {
                bits.sample_iter(StandardNormal).find(|draw: &f64| draw.abs() < TRUNCATION).unwrap_or(0.0)
            }
            Law::LogNormal { mean, deviation } => Law::Normal { mean, deviation }.sample(generator).exp(),
            Law::Laplace { mean, scale } => mean + scale * (bits.sample::<f64, _>(Exp1) - bits.sample::<f64, _>(Exp1)),
            Law::Cauchy { median, scale } => median + scale * (PI * (bits.random::<f64>() - 0.5)).tan(),
            Law::Gamma { shape, scale } => Gamma::new(shape, scale).map_or(f64::NAN, |law| bits.sample(law)),
            Law::Poisson { rate } => Poisson::new(rate).map_or(0.0, |law| bits.sample(law)),
            Law::Bernoulli { chance } => f64::from(bits.random::<f64>() < chance),
        }
    }

    /// The rank of a draw that is known to lie from `least` to `greatest`, unless none can.
    pub(super) fn rank(self, least: f64, greatest: f64) -> Option<Rank> {
        let is_whole = matches!(self, Law::Integers { .. } | Law::Poisson { .. } | Law::Bernoulli { .. });
        let (least, greatest) = if is_whole { (least.ceil(), greatest.floor()) } else { (least, greatest) };
        let (first, last) = self.support();
        if !(least <= greatest && greatest >= first && least <= last) {
            return None;
        }
        let start = if least <= first { 0.0 } else { self.up_to(least - f64::from(is_whole)) };
        Some(start..if greatest >= last { 1.0 } else { self.up_to(greatest) })
    }

    /// The magnitude of what is added to a draw, whose rounding shows in a small result.
    pub(super) fn offset(self) -> f64 {
        match self {
            Law::Uniform { low: centre, .. }
            | Law::Normal { mean: centre, .. }
            | Law::Laplace { mean: centre, .. }
            | Law::Cauchy { median: centre, .. } => centre.abs(),
            _ => 0.0,
        }
    }

    /// The least and the greatest draw, leaving out tails that no run will ever meet.
    fn support(self) -> (f64, f64) {
        let around = |centre: f64, reach: f64| (centre - reach.abs(), centre + reach.abs());
        match self {
            Law::Uniform { low, high } => (low.min(high), low.max(high)),
            Law::Integers { low, high } => (low as f64, (high - 1) as f64),
            Law::Normal { mean, deviation } => around(mean, NORMAL_REACH * deviation),
            Law::TruncatedNormal => around(0.0, TRUNCATION),
            Law::LogNormal { mean, deviation } => {
                let (first, last) = around(mean, NORMAL_REACH * deviation);
                (first.exp(), last.exp())
            }
            Law::Laplace { mean, scale } => around(mean, EXPONENTIAL_REACH * scale),
            Law::Cauchy { median, scale: 0.0 } => (median, median),
            Law::Cauchy { .. } => (f64::MIN, f64::MAX),
            Law::Gamma { shape, scale } => (0.0, 2.0 * (shape + EXPONENTIAL_REACH) * scale),
            Law::Poisson { rate: 0.0 } => (0.0, 0.0),
            Law::Poisson { rate } => (0.0, 2.0 * (rate + EXPONENTIAL_REACH)),
            Law::Bernoulli { chance } => (chance.floor(), chance.ceil()),
        }
    }

    /// The chance of a draw no greater than `x`, which is within the support.
    fn up_to(self, x: f64) -> f64 {
        let normal = |z: f64| libm::erfc(-z / SQRT_2) / 2.0;
        match self {
            Law::Uniform { low, high } => (x - low.min(high)) / (high - low).abs(),
            Law::Integers { low, high } => (x + 1.0 - low as f64) / high.abs_diff(low) as f64,
            Law::Normal { mean, deviation } => normal((x - mean) / deviation.abs()),
            Law::TruncatedNormal => (normal(x) - normal(-TRUNCATION)) / (1.0 - 2.0 * normal(-TRUNCATION)),
            Law::LogNormal { mean, deviation } => normal((x.ln() - mean) / deviation.abs()),
            Law::Laplace { mean, scale } => 0.5 + (-(-((x - mean) / scale).abs()).exp_m1() / 2.0).copysign(x - mean),
            Law::Cauchy { median, scale } => 0.5 + ((x - median) / scale.abs()).atan() / PI,
            Law::Gamma { shape, scale } => checked_gamma_lr(shape, x / scale).unwrap_or(0.0),
            Law::Poisson { rate } => checked_gamma_ur(x + 1.0, rate).unwrap_or(0.0),
            Law::Bernoulli { chance } => 1.0 - chance,
        }
    }
}
