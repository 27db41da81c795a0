//! Elementwise operations on two tensors of one dtype, which broadcast against each other.

mod arithmetic;
mod comparison;
mod division;
mod integer;

pub use arithmetic::{add, atan2, multiply, power, subtract};
pub use comparison::{Comparison, Tolerance, compare, is_close, maximum, minimum};
pub use division::{divide, floor_divide, floor_modulo, truncate_divide};
pub use integer::{Connective, bitwise, gcd, lcm, logical};

use crate::{Error, Fault, Tensor};

fn unfit(operation: &str, x: &Tensor) -> Error {
    Fault::Dtype.because(format!("{operation} is not defined for {}", x.dtype()))
}
