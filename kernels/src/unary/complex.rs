//! Elementary functions of a complex number, with the branch cuts and special values of C99 Annex G.
//!
//! The textbook formulas in `num_complex` lose every digit near zero and overflow early. The inverse functions here
//! follow Kahan, "Branch Cuts for Complex Elementary Functions" (1987).

use std::f64::consts::{E, FRAC_PI_2, LN_2, PI};

use libm::{atan2, hypot, sincos};

use super::real::sin_cos_pi;
use crate::Complex;

/// Past this, 1 is lost beside the square of a number.
const LARGE: f64 = 1e9;
/// Past this, `exp` is about to overflow.
const EXP_LIMIT: f64 = 700.0;

fn times_i(z: Complex) -> Complex {
    Complex::new(-z.im, z.re)
}

fn over_i(z: Complex) -> Complex {
    Complex::new(z.im, -z.re)
}

fn larger_part(z: Complex) -> f64 {
    z.re.abs().max(z.im.abs())
}

/// `z` times a power of two that keeps its modulus normal and finite, and that power's exponent, which is even.
fn rescaled(z: Complex) -> (Complex, i32) {
    let exponent = match larger_part(z) {
        size if size > 1e300 => -4,
        size if size < 1e-290 => 200,
        _ => 0,
    };
    (z * libm::scalbn(1.0, exponent), exponent)
}

/// `a * b`, where a zero outweighs an infinity or a NaN.
fn product(a: f64, b: f64) -> f64 {
    let sign = |x: f64| 1f64.copysign(x);
    if a == 0.0 || b == 0.0 { 0.0 * sign(a) * sign(b) } else { a * b }
}

/// `exp(x) * factor`, finite whenever the product is.
fn exp_times(x: f64, factor: f64) -> f64 {
    if x > EXP_LIMIT {
        let root = libm::exp(x / 4.0);
        return (0..4).fold(factor, |value, _| product(value, root));
    }
    product(libm::exp(x), factor)
}

pub fn sign(z: Complex) -> Complex {
    let (z, _) = rescaled(z);
    if z == Complex::ZERO { Complex::ZERO } else { z / hypot(z.re, z.im) }
}

pub fn reciprocal(z: Complex) -> Complex {
    if z == Complex::ZERO {
        return Complex::new(z.re.recip(), f64::NAN);
    }
    if z.re.is_infinite() || z.im.is_infinite() {
        return Complex::new(0f64.copysign(z.re), 0f64.copysign(-z.im));
    }
    let (z, exponent) = rescaled(z);
    let modulus = hypot(z.re, z.im);
    z.conj() / modulus / modulus * libm::scalbn(1.0, exponent)
}

pub fn sqrt(z: Complex) -> Complex {
    if z.im.is_infinite() {
        return Complex::new(f64::INFINITY, z.im);
    }
    if z == Complex::ZERO {
        return Complex::new(0.0, z.im);
    }
    let (scaled, exponent) = rescaled(z);
    let major = libm::scalbn(((scaled.re.abs() + hypot(scaled.re, scaled.im)) / 2.0).sqrt(), -exponent / 2);
    let minor = z.im.abs() / (2.0 * major);
    let (re, im) = if z.re >= 0.0 { (major, minor) } else { (minor, major) };
    Complex::new(re, im.copysign(z.im))
}

pub fn exp(z: Complex) -> Complex {
    if z.re == f64::INFINITY && !z.im.is_finite() {
        return Complex::new(z.re, f64::NAN);
    }
    if z.re == f64::NEG_INFINITY && !z.im.is_finite() {
        return Complex::new(0.0, 0f64.copysign(z.im));
    }
    if z.re.is_finite() && !z.im.is_finite() {
        return Complex::new(f64::NAN, f64::NAN);
    }
    let (sin, cos) = sincos(z.im);
    Complex::new(exp_times(z.re, cos), exp_times(z.re, sin))
}

pub fn expm1(z: Complex) -> Complex {
    let whole = exp(z);
    if z.re.abs() < 1.0 {
        let half = libm::sin(z.im / 2.0);
        return Complex::new(libm::expm1(z.re) * libm::cos(z.im) - 2.0 * half * half, whole.im);
    }
    whole - 1.0
}

pub fn log(z: Complex) -> Complex {
    let (major, minor) = (larger_part(z), z.re.abs().min(z.im.abs()));
    let re = if (0.5..2.0).contains(&major) && !z.is_nan() {
        libm::log1p(libm::fma(minor, minor, libm::fma(major, major, -1.0))) / 2.0
    } else {
        let (scaled, exponent) = rescaled(z);
        libm::log(hypot(scaled.re, scaled.im)) - f64::from(exponent) * LN_2
    };
    Complex::new(re, atan2(z.im, z.re))
}

pub fn log1p(z: Complex) -> Complex {
    if larger_part(z) < 0.5 {
        return Complex::new(libm::log1p(z.re * (2.0 + z.re) + z.im * z.im) / 2.0, atan2(z.im, 1.0 + z.re));
    }
    log(z + 1.0)
}

pub fn sigmoid(z: Complex) -> Complex {
    if z.re < 0.0 { exp(z) * reciprocal(one_plus_exp(z)) } else { reciprocal(one_plus_exp(-z)) }
}

/// `1 + exp(z)`, without the cancellation near odd multiples of `pi * i`.
fn one_plus_exp(z: Complex) -> Complex {
    let whole = exp(z);
    if z.re.abs() < 1.0 {
        let half = libm::cos(z.im / 2.0);
        return Complex::new(libm::expm1(z.re) * libm::cos(z.im) + 2.0 * half * half, whole.im);
    }
    whole + 1.0
}

pub fn sinc(z: Complex) -> Complex {
    if z.l1_norm() < 1e-9 {
        return Complex::ONE;
    }
    let (sin, cos) = sin_cos_pi(z.re);
    let (im, re) = sinh_cosh_times(PI * z.im, cos, sin);
    Complex::new(re, im) * reciprocal(z) / PI
}

/// `sinh(x) * a` and `cosh(x) * b`, finite whenever the products are.
fn sinh_cosh_times(x: f64, a: f64, b: f64) -> (f64, f64) {
    if x.abs() > EXP_LIMIT {
        let half = |factor| exp_times(x.abs() - 1.0, factor) * (E / 2.0);
        return (half(a) * x.signum(), half(b));
    }
    (product(libm::sinh(x), a), product(libm::cosh(x), b))
}

pub fn sinh(z: Complex) -> Complex {
    if z.re.is_infinite() && !z.im.is_finite() {
        return Complex::new(z.re, f64::NAN);
    }
    let (sin, cos) = sincos(z.im);
    let (re, im) = sinh_cosh_times(z.re, cos, sin);
    Complex::new(re, im)
}

pub fn cosh(z: Complex) -> Complex {
    if z.re.is_infinite() && !z.im.is_finite() {
        return Complex::new(f64::INFINITY, f64::NAN);
    }
    let (sin, cos) = sincos(z.im);
    let (im, re) = sinh_cosh_times(z.re, sin, cos);
    Complex::new(re, im)
}

pub fn tanh(z: Complex) -> Complex {
    let (sin, cos) = sincos(z.im);
    if z.re.is_infinite() || (z.re.abs() > 22.0 && z.im.is_finite()) {
        return Complex::new(z.re.signum(), product(4.0 * sin * cos, libm::exp(-2.0 * z.re.abs())));
    }
    if z.im == 0.0 {
        return Complex::new(libm::tanh(z.re), z.im);
    }
    let sinh = libm::sinh(z.re);
    Complex::new(sinh * libm::cosh(z.re), sin * cos) / (sinh * sinh + cos * cos)
}

pub fn sin(z: Complex) -> Complex {
    over_i(sinh(times_i(z)))
}

pub fn cos(z: Complex) -> Complex {
    cosh(times_i(z))
}

pub fn tan(z: Complex) -> Complex {
    over_i(tanh(times_i(z)))
}

pub fn asinh(z: Complex) -> Complex {
    if z.re.is_nan() && z.im == 0.0 {
        return z;
    }
    if larger_part(z) > LARGE {
        return Complex::new((log(z).re + LN_2).copysign(z.re), atan2(z.im, z.re.abs()));
    }
    let (a, b) = (sqrt(Complex::new(1.0 + z.im, -z.re)), sqrt(Complex::new(1.0 - z.im, z.re)));
    Complex::new(libm::asinh(a.re * b.im - b.re * a.im), atan2(z.im, a.re * b.re - a.im * b.im))
}

pub fn acosh(z: Complex) -> Complex {
    if z.re == 0.0 && z.im.is_nan() {
        return Complex::new(z.im, FRAC_PI_2);
    }
    if larger_part(z) > LARGE {
        return log(z) + LN_2;
    }
    let (a, b) = (sqrt(z - 1.0), sqrt(z + 1.0));
    Complex::new(libm::asinh(a.re * b.re + a.im * b.im), 2.0 * atan2(a.im, b.re))
}

pub fn atanh(z: Complex) -> Complex {
    if z.re.is_sign_negative() {
        return -atanh(-z);
    }
    if z.re == 0.0 {
        return Complex::new(z.re, libm::atan(z.im));
    }
    if larger_part(z) > LARGE {
        return reciprocal(z) + Complex::new(0.0, FRAC_PI_2 * z.im.signum());
    }
    if z == Complex::ONE {
        return Complex::new(f64::INFINITY, z.im);
    }
    let gap = 1.0 - z.re;
    let re = if gap == 0.0 && z.im.abs() < 1.0 / LARGE {
        // The square of the distance to the pole may underflow.
        (LN_2 - libm::log(z.im.abs())) / 2.0
    } else {
        libm::log1p(4.0 * z.re / (gap * gap + z.im * z.im)) / 4.0
    };
    Complex::new(re, atan2(2.0 * z.im, gap * (1.0 + z.re) - z.im * z.im) / 2.0)
}

pub fn asin(z: Complex) -> Complex {
    over_i(asinh(times_i(z)))
}

pub fn acos(z: Complex) -> Complex {
    let w = acosh(z);
    Complex::new(w.im.abs(), w.re.copysign(-z.im))
}

pub fn atan(z: Complex) -> Complex {
    over_i(atanh(times_i(z)))
}
