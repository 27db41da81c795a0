//! Fourier transforms, their frequencies and their windows.

mod short_time;
mod transforms;
mod windows;

use sporecheck_kernels::{DType, Fault, Tensor};

use super::{Op, Result};
use crate::Value;
use crate::draw::{Draw, Flavour};

pub(super) static OPS: &[&[Op]] = &[short_time::OPS, transforms::OPS, windows::OPS];

/// A signal with no NaN or infinity, as each algorithm spreads those in its own way.
fn signal(draw: &mut Draw, dtype: DType, shape: &[usize]) -> Value {
    let is_special = matches!(draw.flavour(), Flavour::Special | Flavour::Infinite);
    draw.flavoured(if is_special { Flavour::Plain } else { draw.flavour() }, dtype, shape).into()
}

fn check_finite(x: &Tensor) -> Result<()> {
    if x.to_wide::<sporecheck_kernels::Complex>().iter().any(|z| !z.is_finite()) {
        return Err(Fault::Undefined.because("where a NaN or an infinity spreads to depends on the algorithm").into());
    }
    Ok(())
}

/// The complex dtype for the transform of `dtype`.
fn spectrum_dtype(dtype: DType) -> DType {
    if dtype.real() == DType::Float64 { DType::Complex128 } else { DType::Complex64 }
}
