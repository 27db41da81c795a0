//! Elementwise operations on two tensors of one dtype, which broadcast against each other.

mod arithmetic;
mod comparison;
mod division;
mod floats;
mod integer;

pub use arithmetic::{add, atan2, multiply, power, subtract};
pub use comparison::{Comparison, Tolerance, compare, fmax, fmin, heaviside, is_close, maximum, minimum};
pub use division::{divide, floor_divide, floor_modulo, fmod, truncate_divide, truncate_modulo};
pub(crate) use floats::log_of_sum;
pub use floats::{complex, hypot, logaddexp, logaddexp2, nextafter, polar};
pub use integer::{Connective, bitwise, gcd, lcm, logical, shift_left, shift_right};

use crate::{Error, Fault, Tensor};

fn unfit(operation: &str, x: &Tensor) -> Error {
    Fault::Dtype.because(format!("{operation} is not defined for {}", x.dtype()))
}
