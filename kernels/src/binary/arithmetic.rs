//! Sums, products and powers. Integers wrap, and a bool result is whether the integer one is nonzero.

use super::unfit;
use crate::{Category, Complex, DType, Fault, Result, Scalar, Tensor, Wide, map2, with_wide};

/// `x + y`.
pub fn add(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    with_wide!(x.dtype(), W => map2(x, y, x.dtype(), W::plus))
}

/// `x - y`.
pub fn subtract(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    with_wide!(x.dtype(), W => map2(x, y, x.dtype(), W::minus))
}

/// `x * y`.
pub fn multiply(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    with_wide!(x.dtype(), W => map2(x, y, x.dtype(), W::times))
}

/// `x + scale * y`, with the product left unrounded.
pub fn add_scaled(x: &Tensor, y: &Tensor, scale: Scalar) -> Result<Tensor> {
    with_wide!(x.dtype(), W => {
        let scale = W::from_scalar(scale);
        map2(x, y, x.dtype(), |x: W, y: W| x.plus(scale.times(y)))
    })
}

/// `x` to the power `y`. A negative power of an integer is truncated towards zero.
pub fn power(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    match x.dtype().category() {
        Category::Float => map2(x, y, x.dtype(), libm::pow),
        Category::Complex => map2(x, y, x.dtype(), Complex::powc),
        Category::Bool | Category::Integer => {
            let poles = map2(x, y, DType::Bool, |x: i128, y: i128| i128::from(x == 0 && y < 0))?;
            if poles.to_vec::<bool>().contains(&true) {
                return Err(Fault::Undefined.because("no integer is a negative power of zero"));
            }
            map2(x, y, x.dtype(), integer_power)
        }
    }
}

fn integer_power(mut base: i128, exponent: i128) -> i128 {
    if exponent < 0 && base.abs() != 1 {
        return 0;
    }
    // `wrapping_pow` takes only 32 bits of exponent.
    let (mut bits, mut product) = (exponent.unsigned_abs(), 1i128);
    while bits != 0 {
        if bits & 1 == 1 {
            product = product.wrapping_mul(base);
        }
        base = base.wrapping_mul(base);
        bits >>= 1;
    }
    product
}

/// The angle of the point with ordinate `y` and abscissa `x`.
pub fn atan2(y: &Tensor, x: &Tensor) -> Result<Tensor> {
    match y.dtype().category() {
        Category::Float => map2(y, x, y.dtype(), libm::atan2),
        _ => Err(unfit("atan2", y)),
    }
}
