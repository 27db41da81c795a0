//! Sums, products and the statistics built on them.

use super::each_lane;
use crate::tasks::fold_columns;
use crate::{Category, Complex, DType, Element, Fault, Lanes, Result, Scalar, Tensor, Wide, map2, with_wide};

/// Adds pairwise, so that the error grows with the logarithm of the length.
pub(super) fn total<W: Copy, O: Wide>(lane: &[W], term: &impl Fn(W) -> O) -> O {
    if lane.len() <= 256 {
        let (sums, rest) = fold_columns(lane, O::ZERO, |sum, x| sum.plus(term(x)));
        return rest.iter().map(|&x| term(x)).chain(sums).fold(O::ZERO, O::plus);
    }
    let (front, back) = lane.split_at(lane.len() / 2);
    total(front, term).plus(total(back, term))
}

/// The sum, in the dtype of `x`.
pub fn sum(x: &Tensor, axes: &[usize], keep: bool) -> Result<Tensor> {
    with_wide!(x.dtype(), W => totals(x, axes, keep, |sum: W, _| sum))
}

/// `finish` of each lane's sum and length.
fn totals<W: Wide>(x: &Tensor, axes: &[usize], keep: bool, finish: impl Fn(W, usize) -> W) -> Result<Tensor> {
    let lanes = Lanes::<W>::over(x, axes)?;
    let len = lanes.lane_len();
    let join = |parts: &[W]| finish(if let [only] = parts { *only } else { total(parts, &|x| x) }, len);
    let of_singles = lanes.fold_singles(|block, _| total(block, &|x| W::from_scalar(x.widen())), join);
    let sums = of_singles.unwrap_or_else(|| lanes.fold(|block, _| total(block, &|x| x), join));
    lanes.reduced(x.dtype(), keep, &sums)
}

/// The sum of the elements that are not NaN.
pub fn nansum(x: &Tensor, axes: &[usize], keep: bool) -> Result<Tensor> {
    with_wide!(x.dtype(), W => each_lane(x, axes, keep, x.dtype(), |lane: &[W]| {
        total(lane, &|x| if x.scalar().complex().is_nan() { W::ZERO } else { x })
    }))
}

/// The product, in the dtype of `x`.
pub fn prod(x: &Tensor, axes: &[usize], keep: bool) -> Result<Tensor> {
    // Starting from one would turn a lone complex infinity into NaN.
    with_wide!(x.dtype(), W => each_lane(x, axes, keep, x.dtype(), |lane: &[W]| {
        lane.iter().copied().reduce(W::times).unwrap_or(W::ONE)
    }))
}

/// The logarithm of the sum of the exponentials of floats.
pub fn logsumexp(x: &Tensor, axes: &[usize], keep: bool) -> Result<Tensor> {
    each_lane(x, axes, keep, x.dtype(), |lane: &[f64]| {
        let greatest = lane.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let shift = if greatest.is_finite() { greatest } else { 0.0 };
        libm::log(total(lane, &|x| libm::exp(x - shift))) + shift
    })
}

/// The mean, in the dtype of `x`. An integer sum wraps in that dtype, and its quotient is truncated.
pub fn mean(x: &Tensor, axes: &[usize], keep: bool) -> Result<Tensor> {
    let dtype = x.dtype();
    match dtype.category() {
        Category::Float => totals(x, axes, keep, |sum: f64, len| sum / len as f64),
        Category::Complex => totals(x, axes, keep, |sum: Complex, len| sum / len as f64),
        _ if axes.iter().any(|&axis| x.shape().get(axis) == Some(&0)) => {
            Err(Fault::Undefined.because(format!("the mean of no elements is NaN, which {dtype} cannot hold")))
        }
        _ => totals(x, axes, keep, |sum, len| Scalar::Int(sum).cast(dtype).int() / len as i128),
    }
}

fn average<W: Wide + std::ops::Div<f64, Output = W>>(lane: &[W]) -> W {
    total(lane, &|x| x) / lane.len() as f64
}

/// The sum of squared deviations over the count less `correction`. A complex deviation is not conjugated.
pub fn variance(x: &Tensor, axes: &[usize], keep: bool, correction: i64) -> Result<Tensor> {
    match x.dtype().category() {
        Category::Complex => each_lane(x, axes, keep, x.dtype(), |lane: &[Complex]| spread(lane, correction)),
        _ => each_lane(x, axes, keep, x.dtype(), |lane: &[f64]| spread(lane, correction)),
    }
}

/// The square root of the [`variance`], rounded once.
pub fn standard_deviation(x: &Tensor, axes: &[usize], keep: bool, correction: i64) -> Result<Tensor> {
    match x.dtype().category() {
        Category::Complex => each_lane(x, axes, keep, x.dtype(), |lane: &[Complex]| spread(lane, correction).sqrt()),
        _ => each_lane(x, axes, keep, x.dtype(), |lane: &[f64]| spread(lane, correction).sqrt()),
    }
}

fn spread<W: Wide + std::ops::Div<f64, Output = W>>(lane: &[W], correction: i64) -> W {
    let centre = average(lane);
    if lane.is_empty() {
        return centre;
    }
    total(lane, &|x: W| x.minus(centre).times(x.minus(centre))) / (lane.len() as f64 - correction as f64)
}

/// The squared deviation of each integer from the [`mean`] over `axes`, wrapped in their dtype.
pub fn squared_deviations(x: &Tensor, axes: &[usize]) -> Result<Tensor> {
    let square = |x: i128, centre: i128| x.minus(centre).times(x.minus(centre));
    map2(x, &mean(x, axes, true)?, x.dtype(), square)
}

/// Whether no element is zero.
pub fn all(x: &Tensor, axes: &[usize], keep: bool) -> Result<Tensor> {
    each_lane(&x.cast(DType::Bool), axes, keep, DType::Bool, |lane: &[i128]| i128::from(!lane.contains(&0)))
}

/// Whether some element is not zero.
pub fn any(x: &Tensor, axes: &[usize], keep: bool) -> Result<Tensor> {
    each_lane(&x.cast(DType::Bool), axes, keep, DType::Bool, |lane: &[i128]| i128::from(lane.contains(&1)))
}

/// The running sum along `axis`, in the dtype of `x`.
pub fn cumsum(x: &Tensor, axis: usize) -> Result<Tensor> {
    with_wide!(x.dtype(), W => Lanes::<W>::over(x, &[axis])?.rewritten(|lane| {
        let mut sum = lane[0];
        for x in &mut lane[1..] {
            sum = sum.plus(*x);
            *x = sum;
        }
    }))
}
