//! The modified Bessel functions of the orders 0 and 1: I, which grows, and K, which decays.

use std::f64::consts::{FRAC_PI_2, TAU};

/// From here on the asymptotic series reaches full precision within [`TERMS`] terms.
const FAR: f64 = 30.0;
const TERMS: u32 = 24;

pub fn growing(order: u32, x: f64) -> f64 {
    if x.abs() < FAR {
        return puruspe::In(order, x);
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
        return puruspe::In(order, x) * libm::exp(-size);
    }
    x.signum().powi(order as i32) * asymptotic(order, -size) / TAU.sqrt() / size.sqrt()
}

pub fn decaying(order: u32, x: f64) -> f64 {
    match x {
        ..=0.0 => f64::INFINITY,
        ..FAR => puruspe::Kn(order, x),
        _ => decaying_scaled(order, x) * libm::exp(-x),
    }
}

pub fn decaying_scaled(order: u32, x: f64) -> f64 {
    match x {
        ..=0.0 => f64::INFINITY,
        ..FAR => puruspe::Kn(order, x) * libm::exp(x),
        _ => asymptotic(order, x) * FRAC_PI_2.sqrt() / x.sqrt(),
    }
}

/// Hankel's series in `1 / x` (DLMF 10.40), by Horner's rule.
fn asymptotic(order: u32, x: f64) -> f64 {
    let ratio = |k: f64| (f64::from(4 * order * order) - (2.0 * k - 1.0).powi(2)) / (8.0 * k) / x;
    (1..=TERMS).rev().fold(1.0, |rest, k| 1.0 + ratio(k.into()) * rest)
}
