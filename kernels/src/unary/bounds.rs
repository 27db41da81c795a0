//! Functions that hold values inside bounds, or place them between two.

use super::require_real;
use crate::{Result, Tensor, Wide, map1, map3, singles, with_wide};

/// `x` where it is positive or NaN, else 0.
pub fn relu(x: &Tensor) -> Result<Tensor> {
    require_real("relu", x)?;
    Ok(if let Some(result) = singles::map1(x, |x| if x <= 0.0 { 0.0 } else { x }) {
        result
    } else if x.dtype().is_inexact() {
        map1(x, x.dtype(), |x: f64| if x <= 0.0 { 0.0 } else { x })
    } else {
        map1(x, x.dtype(), |x: i128| x.max(0))
    })
}

/// 0 where `x` is within `threshold` of 0, else `x`.
pub fn hardshrink(x: &Tensor, threshold: f64) -> Result<Tensor> {
    require_real("hardshrink", x)?;
    Ok(map1(x, x.dtype(), |x: f64| if x.abs() <= threshold { 0.0 } else { x }))
}

/// `x` with NaN and the infinities replaced, by default with 0 and the extreme finite values of its dtype.
pub fn nan_to_num(x: &Tensor, nan: Option<f64>, posinf: Option<f64>, neginf: Option<f64>) -> Result<Tensor> {
    require_real("nan_to_num", x)?;
    let Some((_, _, greatest)) = x.dtype().float_limits() else { return Ok(x.copy()) };
    Ok(map1(x, x.dtype(), |x: f64| match x {
        f64::INFINITY => posinf.unwrap_or(greatest),
        f64::NEG_INFINITY => neginf.unwrap_or(-greatest),
        _ if x.is_nan() => nan.unwrap_or(0.0),
        _ => x,
    }))
}

/// `start + weight * (end - start)`, with broadcasting, in the dtype of `start`.
pub fn lerp(start: &Tensor, end: &Tensor, weight: &Tensor) -> Result<Tensor> {
    with_wide!(start.dtype(), W => {
        map3([start, end, weight], start.dtype(), |start: W, end, weight| start.plus(weight.times(end.minus(start))))
    })
}
