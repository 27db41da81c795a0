//! Order, equality and closeness.

use super::unfit;
use crate::{Category, Complex, DType, Result, Tensor, Wide, map2, singles};

/// A relation between two numbers. Only `NotEqual` holds for a NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
}

/// Whether `relation` holds between each `x` and `y`. Complex numbers have no order.
pub fn compare(x: &Tensor, y: &Tensor, relation: Comparison) -> Result<Tensor> {
    match (x.dtype().category(), relation) {
        (Category::Bool | Category::Integer, _) => compare_ordered::<i128>(x, y, relation),
        (_, Comparison::Less) if let Some(holds) = singles::map2(x, y, |x, y| x < y) => Ok(holds),
        (_, Comparison::Greater) if let Some(holds) = singles::map2(y, x, |y, x| y < x) => Ok(holds),
        (Category::Float, _) => compare_ordered::<f64>(x, y, relation),
        (Category::Complex, Comparison::Equal) => test(x, y, |x: Complex, y| x == y),
        (Category::Complex, Comparison::NotEqual) => test(x, y, |x: Complex, y| x != y),
        (Category::Complex, _) => Err(unfit("order", x)),
    }
}

fn compare_ordered<W: Wide + PartialOrd>(x: &Tensor, y: &Tensor, relation: Comparison) -> Result<Tensor> {
    match relation {
        Comparison::Equal => test(x, y, |x: W, y| x == y),
        Comparison::NotEqual => test(x, y, |x: W, y| x != y),
        Comparison::Less => test(x, y, |x: W, y| x < y),
        Comparison::LessEqual => test(x, y, |x: W, y| x <= y),
        Comparison::Greater => test(x, y, |x: W, y| x > y),
        Comparison::GreaterEqual => test(x, y, |x: W, y| x >= y),
    }
}

fn test<W: Wide>(x: &Tensor, y: &Tensor, holds: impl Fn(W, W) -> bool + Sync) -> Result<Tensor> {
    map2(x, y, DType::Bool, |x, y| i128::from(holds(x, y)))
}

/// The greater of each pair. A NaN wins, and `y` wins between zeros of opposite sign.
pub fn maximum(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    choose(x, y, i128::max, |x, y| x > y)
}

/// The lesser of each pair. A NaN wins, and `y` wins between zeros of opposite sign.
pub fn minimum(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    choose(x, y, i128::min, |x, y| x < y)
}

/// As [`maximum`], but a number wins over a NaN.
pub fn fmax(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    maximum(&or_else(x, y)?, &or_else(y, x)?)
}

/// As [`minimum`], but a number wins over a NaN.
pub fn fmin(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    minimum(&or_else(x, y)?, &or_else(y, x)?)
}

/// `x`, and `y` where that is NaN.
fn or_else(x: &Tensor, y: &Tensor) -> Result<Tensor> {
    crate::indexing::choose(&crate::unary::isnan(x)?, y, x)
}

/// 1 where `x` is positive, `at_zero` where it is zero, and 0 elsewhere.
pub fn heaviside(x: &Tensor, at_zero: &Tensor) -> Result<Tensor> {
    let zero = Tensor::scalar(x.dtype(), crate::Scalar::Int(0));
    let step = compare(x, &zero, Comparison::Greater)?.cast(x.dtype());
    crate::indexing::choose(&compare(x, &zero, Comparison::Equal)?, at_zero, &step)
}

fn choose(
    x: &Tensor,
    y: &Tensor,
    integer: impl Fn(i128, i128) -> i128 + Sync,
    beats: impl Fn(f64, f64) -> bool + Sync,
) -> Result<Tensor> {
    match x.dtype().category() {
        Category::Bool | Category::Integer => map2(x, y, x.dtype(), integer),
        _ if let Some(chosen) =
            singles::map2(x, y, |x, y| if x.is_nan() | beats(x.into(), y.into()) { x } else { y }) =>
        {
            Ok(chosen)
        }
        Category::Float => map2(x, y, x.dtype(), |x: f64, y: f64| if x.is_nan() || beats(x, y) { x } else { y }),
        Category::Complex => Err(unfit("order", x)),
    }
}

/// How far apart two numbers may be and still be close.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    pub relative: f64,
    pub absolute: f64,
    pub equal_nan: bool,
}

/// Whether `|x - y| <= absolute + relative * |y|`. An infinity is close only to itself.
///
/// Each step is rounded to float32 unless the operands are float64.
pub fn is_close(x: &Tensor, y: &Tensor, tolerance: Tolerance) -> Result<Tensor> {
    if x.dtype().category() == Category::Complex {
        return Err(unfit("closeness", x));
    }
    let Tolerance { relative, absolute, equal_nan } = tolerance;
    let is_double = x.dtype() == DType::Float64;
    let round = |value: f64| if is_double { value } else { f64::from(value as f32) };
    test(x, y, |x: f64, y: f64| {
        let (x, y) = (round(x), round(y));
        let (gap, allowed) = (round(x - y).abs(), round(absolute + round(relative * y.abs())));
        x == y || (equal_nan && x.is_nan() && y.is_nan()) || (gap.is_finite() && gap <= allowed)
    })
}
