//! Real functions that `libm` lacks, arranged so that nothing overflows or cancels before the result does.

use std::f64::consts::PI;

pub fn sigmoid(x: f64) -> f64 {
    let decay = libm::exp(-x.abs());
    (if x < 0.0 { decay } else { 1.0 }) / (1.0 + decay)
}

pub fn silu(x: f64) -> f64 {
    if x < -700.0 {
        // The sigmoid is subnormal here while the product is not yet.
        let root = libm::exp(x / 2.0);
        return x * root * root;
    }
    x * sigmoid(x)
}

pub fn sinc(x: f64) -> f64 {
    if x.abs() < 1e-9 { 1.0 } else { sin_cos_pi(x).0 / PI / x + 0.0 }
}

/// `libm::acosh` takes the magnitude of a large negative argument for the argument.
pub fn acosh(x: f64) -> f64 {
    if x < 1.0 { f64::NAN } else { libm::acosh(x) }
}

/// The sine and cosine of `pi * x`. Whole half-turns come off first, where that is exact.
pub fn sin_cos_pi(x: f64) -> (f64, f64) {
    let turns = x.round_ties_even();
    let sign = if turns % 2.0 == 0.0 { 1.0 } else { -1.0 };
    let rest = x - turns;
    (sign * libm::sin(PI * rest), sign * libm::sin(PI * (0.5 - rest.abs())))
}
