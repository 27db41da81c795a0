//! The relatives of the gamma function.

use std::f64::consts::PI;

use statrs::function::gamma::{checked_gamma_lr, checked_gamma_ur};

/// The Bernoulli numbers B₂, B₄ and so on.
const BERNOULLI: [f64; 9] = [
    1.0 / 6.0,
    -1.0 / 30.0,
    1.0 / 42.0,
    -1.0 / 30.0,
    5.0 / 66.0,
    -691.0 / 2730.0,
    7.0 / 6.0,
    -3617.0 / 510.0,
    43867.0 / 798.0,
];
/// How many terms of a series are added one by one, before the Euler-Maclaurin formula gives the rest.
const DIRECT: u32 = 24;

pub fn digamma(x: f64) -> f64 {
    match x {
        0.0 => -x.recip(),
        ..0.0 if x == x.floor() => f64::NAN,
        ..0.0 => digamma(1.0 - x) - PI / libm::tan(PI * (x - x.round())),
        _ => {
            let far = x + f64::from(DIRECT);
            let term = |(number, k): (&f64, i32)| number / f64::from(2 * k) / far.powi(2 * k);
            let passed: f64 = (0..DIRECT).rev().map(|k| (x + f64::from(k)).recip()).sum();
            libm::log(far) - passed - 0.5 / far - BERNOULLI.iter().zip(1..).map(term).sum::<f64>()
        }
    }
}

pub fn polygamma(order: u32, x: f64) -> f64 {
    let (next, sign) = (f64::from(order) + 1.0, if order % 2 == 1 { 1.0 } else { -1.0 });
    if order == 0 { digamma(x) } else { sign * libm::tgamma(next) * hurwitz(next, x) }
}

/// The Hurwitz zeta function, and infinity at each of its poles.
pub fn hurwitz(exponent: f64, offset: f64) -> f64 {
    match (exponent, offset) {
        (1.0, _) => f64::INFINITY,
        (..1.0, _) => f64::NAN,
        _ if exponent.is_nan() => f64::NAN,
        (_, ..=0.0) if offset == offset.floor() => f64::INFINITY,
        (_, ..0.0) => {
            // The terms with a negative base are a difference of two such sums.
            let part = offset - offset.floor();
            let negative = hurwitz(exponent, offset.ceil() - offset) - hurwitz(exponent, 1.0 - offset);
            libm::pow(-1.0, exponent) * negative + hurwitz(exponent, part)
        }
        (f64::INFINITY, _) | (_, f64::INFINITY) => libm::pow(offset, -exponent),
        _ => (0..DIRECT).rev().fold(hurwitz_tail(exponent, offset + f64::from(DIRECT)), |sum, k| {
            sum + libm::pow(offset + f64::from(k), -exponent)
        }),
    }
}

fn hurwitz_tail(exponent: f64, far: f64) -> f64 {
    let first = libm::pow(far, -exponent);
    let mut sum = libm::pow(far, 1.0 - exponent) / (exponent - 1.0) + first / 2.0;
    let mut factor = first * exponent / far / 2.0;
    for (number, k) in BERNOULLI.iter().zip(1..) {
        let k = f64::from(2 * k);
        sum += number * factor;
        factor = factor * (exponent + k - 1.0) / far * (exponent + k) / far / ((k + 1.0) * (k + 2.0));
    }
    sum
}

pub fn multivariate(dimension: usize, x: f64) -> f64 {
    let terms = (0..dimension).map(|k| libm::lgamma(x - k as f64 / 2.0) + k as f64 / 2.0 * libm::log(PI));
    terms.sum()
}

pub fn lower_share(shape: f64, x: f64) -> f64 {
    match x {
        0.0 => 0.0,
        f64::INFINITY if shape > 0.0 && shape.is_finite() => 1.0,
        _ => checked_gamma_lr(shape, x).unwrap_or(f64::NAN),
    }
}

pub fn upper_share(shape: f64, x: f64) -> f64 {
    match x {
        0.0 | f64::INFINITY if shape > 0.0 => 1.0 - lower_share(shape, x),
        _ => checked_gamma_ur(shape, x).unwrap_or(f64::NAN),
    }
}

/// The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22) on the side where that converges.
pub fn beta_share(a: f64, b: f64, x: f64) -> f64 {
    if !(a > 0.0 && b > 0.0 && (a + b).is_finite() && (0.0..=1.0).contains(&x)) {
        return f64::NAN;
    }
    if x > (a + 1.0) / (a + b + 2.0) { 1.0 - beta_fraction(b, a, 1.0 - x) } else { beta_fraction(a, b, x) }
}

fn beta_fraction(a: f64, b: f64, x: f64) -> f64 {
    let level = |rest: f64, m: u32| {
        let m = f64::from(m);
        let odd = -(a + m) * (a + b + m) * x / ((a + 2.0 * m) * (a + 2.0 * m + 1.0));
        let even = (m + 1.0) * (b - m - 1.0) * x / ((a + 2.0 * m + 1.0) * (a + 2.0 * m + 2.0));
        1.0 + odd / (1.0 + even / rest)
    };
    let depth = 40 + 4 * (a + b).sqrt() as u32;
    let leading = match libm::tgamma(a + b) / libm::tgamma(a + 1.0) / libm::tgamma(b) {
        // Logarithms cost digits, so they serve only where a gamma function overflows.
        ratio if ratio.is_normal() => ratio * libm::pow(x, a) * libm::pow(1.0 - x, b),
        _ => {
            let ratio = libm::lgamma(a + b) - libm::lgamma(a + 1.0) - libm::lgamma(b);
            libm::exp(ratio + a * libm::log(x) + b * libm::log1p(-x))
        }
    };
    leading / (0..depth).rev().fold(1.0, level)
}
