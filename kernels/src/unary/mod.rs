//! Elementwise operations on one tensor.

mod analytic;
mod bounds;
mod complex;
mod exact;
pub(crate) mod narrow;
mod parts;
pub(crate) mod real;

pub use analytic::*;
pub use bounds::{hardshrink, lerp, nan_to_num, relu};
pub use exact::*;
pub use parts::*;

use crate::{Category, Fault, Result, Tensor};

/// Refuses complex input to an operation that rests on the order of the reals.
fn require_real(operation: &str, x: &Tensor) -> Result<()> {
    if x.dtype().category() == Category::Complex {
        return Err(Fault::Dtype.because(format!("{operation} is not defined for {}", x.dtype())));
    }
    Ok(())
}
