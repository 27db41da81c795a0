//! The modified Bessel functions of the orders 0 and 1: I, which grows, and K, which decays.

use std::f64::consts::{FRAC_PI_2, TAU};

/// From here on the asymptotic series reaches full precision within [`TERMS`] terms.
const FAR: f64 = 30.0;
const TERMS: u32 = 24;

pub fn growing(order: u32, x: f64) -> f64 {
    if x.abs() < FAR {
        return growing_near(order, x);
    }
    if x.is_infinite() {
        return x.powi(order as i32 + 2);
    }
    // The exponential overflows a little before the product does.
    let root = libm::exp(x.abs() / 2.0);
    growing_scaled(order, x) * root * root
}

pub fn growing_scaled(order: u32, x: f64) -> f64 {
    let size = x.abs();
    if size < FAR {
        return growing_near(order, x) * libm::exp(-size);
    }
    x.signum().powi(order as i32) * asymptotic(order, -size) / TAU.sqrt() / size.sqrt()
}

pub fn decaying(order: u32, x: f64) -> f64 {
    match x {
        ..=0.0 => f64::INFINITY,
        ..1.0 => puruspe::Kn(order, x),
        _ => decaying_scaled(order, x) * libm::exp(-x),
    }
}

pub fn decaying_scaled(order: u32, x: f64) -> f64 {
    match x {
        ..=0.0 => f64::INFINITY,
        ..1.0 => puruspe::Kn(order, x) * libm::exp(x),
        ..FAR => integral(order, x),
        _ => asymptotic(order, x) * FRAC_PI_2.sqrt() / x.sqrt(),
    }
}

/// `puruspe` is wrong for the order 1 below -15, so it gets only the magnitude.
fn growing_near(order: u32, x: f64) -> f64 {
    x.signum().powi(order as i32) * puruspe::In(order, x.abs())
}

/// The scaled K as an integral (DLMF 10.32.9), for which the trapezoidal rule is exact to the last place.
fn integral(order: u32, x: f64) -> f64 {
    const STEP: f64 = 0.125;
    let height = |t: f64| libm::exp(-2.0 * x * libm::sinh(t / 2.0).powi(2)) * libm::cosh(f64::from(order) * t);
    STEP * ((1..=40).rev().map(|k| height(STEP * f64::from(k))).sum::<f64>() + 0.5)
}

/// Hankel's series in `1 / x` (DLMF 10.40), by Horner's rule.
fn asymptotic(order: u32, x: f64) -> f64 {
    let ratio = |k: f64| (f64::from(4 * order * order) - (2.0 * k - 1.0).powi(2)) / (8.0 * k) / x;
    (1..=TERMS).rev().fold(1.0, |rest, k| 1.0 + ratio(k.into()) * rest)
}
