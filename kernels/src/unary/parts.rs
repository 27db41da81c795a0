//! The parts of a number: those of a complex one, and the bits of an integer.

use super::require_real;
use crate::{Category, Complex, DType, Fault, Result, Tensor, map1};

/// A real number from each complex one, in the real dtype of their precision.
fn part(x: &Tensor, read: fn(Complex) -> f64) -> Tensor {
    map1(x, x.dtype().real(), read)
}

fn is_complex(x: &Tensor) -> bool {
    x.dtype().category() == Category::Complex
}

pub fn real(x: &Tensor) -> Result<Tensor> {
    Ok(if is_complex(x) { part(x, |z| z.re) } else { x.copy() })
}

/// The imaginary part, which for a real dtype is zero.
pub fn imag(x: &Tensor) -> Result<Tensor> {
    Ok(part(x, |z| z.im))
}

pub fn conj(x: &Tensor) -> Result<Tensor> {
    Ok(if is_complex(x) { map1(x, x.dtype(), |z: Complex| z.conj()) } else { x.copy() })
}

/// The angle from the positive real axis, between -π and π.
pub fn angle(x: &Tensor) -> Result<Tensor> {
    Ok(part(x, |z| libm::atan2(z.im, z.re)))
}

/// As [`abs`](super::abs), but in a real dtype.
pub fn modulus(x: &Tensor) -> Result<Tensor> {
    Ok(part(x, |z| libm::hypot(z.re, z.im)))
}

pub fn isreal(x: &Tensor) -> Result<Tensor> {
    super::logical_not(&imag(x)?)
}

/// How many bits of each integer are set, as uint8.
pub fn population_count(x: &Tensor) -> Result<Tensor> {
    if x.dtype().is_inexact() {
        return Err(Fault::Dtype.because(format!("the bits of {} are not counted", x.dtype())));
    }
    let own_bits = (1 << (8 * x.dtype().size())) - 1;
    Ok(map1(x, DType::UInt8, |x: i128| i128::from((x & own_bits).count_ones())))
}

/// The truth of each eight elements along the last axis as one uint8, whose highest bit is the first.
pub fn pack_bits(x: &Tensor) -> Result<Tensor> {
    require_real("pack_bits", x)?;
    let Some((&len, outer)) = x.shape().split_last().filter(|(len, _)| len.is_multiple_of(8)) else {
        return Err(Fault::Shape.because(format!("shape {:?} does not end in a multiple of 8", x.shape())));
    };
    let byte = |bits: &[bool]| bits.iter().fold(0u8, |byte, &bit| byte << 1 | u8::from(bit));
    Tensor::new(&[outer, &[len / 8]].concat(), x.to_vec::<bool>().chunks(8).map(byte).collect())
}
