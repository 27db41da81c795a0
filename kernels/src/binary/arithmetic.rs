//! Sums, products and powers. Integers wrap, and a bool result is whether the integer one is nonzero.

use super::unfit;
use crate::{Category, Complex, DType, Fault, Result, Tensor, Wide, map2, singles, with_wide};

/// `x + y`.
pub fn add(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    singles::map2(x, y, |x, y| x + y).map_or_else(|| with_wide!(x.dtype(), W => map2(x, y, x.dtype(), W::plus)), Ok)
}

/// `x - y`.
pub fn subtract(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    singles::map2(x, y, |x, y| x - y).map_or_else(|| with_wide!(x.dtype(), W => map2(x, y, x.dtype(), W::minus)), Ok)
}

/// `x * y`.
pub fn multiply(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    singles::map2(x, y, |x, y| x * y).map_or_else(|| with_wide!(x.dtype(), W => map2(x, y, x.dtype(), W::times)), Ok)
}

/// `x` to the power `y`. A negative power of an integer is truncated towards zero.
///
/// An integer power is undefined past the range of its dtype. Dtypes narrower than int32 wrap within that one's range.
pub fn power(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    let dtype = x.dtype();
    match (if dtype.size() < 4 && !dtype.is_inexact() { DType::Int32 } else { dtype }).integer_range() {
        None if dtype.category() == Category::Float => map2(x, y, dtype, libm::pow),
        None => map2(x, y, dtype, Complex::powc),
        Some((least, greatest)) => {
            let fitting = |x, y| integer_power(x, y).filter(|power| (least..=greatest).contains(power));
            if map2(x, y, DType::Bool, |x, y| i128::from(fitting(x, y).is_none()))?.to_vec::<bool>().contains(&true) {
                return Err(Fault::Undefined.because(format!("a power has no value in {dtype}")));
            }
            map2(x, y, dtype, |x, y| fitting(x, y).unwrap_or(0))
        }
    }
}

fn integer_power(base: i128, exponent: i128) -> Option<i128> {
    match (base, exponent) {
        (0, ..=-1) => None,
        (0, 1..) => Some(0),
        (1 | -1, _) => Some(if exponent % 2 == 0 { 1 } else { base }),
        (_, ..=-1) => Some(0),
        _ => base.checked_pow(exponent.try_into().ok()?),
    }
}

/// The angle of the point with ordinate `y` and abscissa `x`.
pub fn atan2(y: &Tensor, x: &Tensor) -> Result<Tensor> {
    match y.dtype().category() {
        Category::Float => map2(y, x, y.dtype(), libm::atan2),
        _ => Err(unfit("atan2", y)),
    }
}
