//! Grouping elements by value.

use std::cmp::Ordering;

use super::choose;
use crate::shape::{self, Shape};
use crate::{DType, Fault, Lanes, Result, Scalar, Tensor, map2};

/// The order in which distinct values are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    FirstSeen,
    Ascending,
}

/// The distinct slices of a tensor along one axis. The indices and counts are int64.
#[derive(Clone, Debug, PartialEq)]
pub struct Distinct {
    pub values: Tensor,
    /// For each slice of the input, its position in `values`.
    pub inverse: Tensor,
    pub counts: Tensor,
}

/// Groups the equal slices of a real tensor along `axis`. A NaN equals nothing, and sorts last.
pub fn distinct(x: &Tensor, axis: usize, order: Order) -> Result<Distinct> {
    let others: Shape = (0..x.rank()).filter(|&other| other != axis).collect();
    shape::axis(axis as i64, x.rank())?;
    let mut groups = if x.dtype().is_inexact() {
        equal_lanes(&Lanes::<f64>::over(x, &others)?.iter().collect::<Vec<_>>())
    } else {
        equal_lanes(&Lanes::<i128>::over(x, &others)?.iter().collect::<Vec<_>>())
    };
    if order == Order::FirstSeen {
        groups.sort_unstable_by_key(|group| group[0]);
    }
    let mut inverse = vec![0i64; x.shape()[axis]];
    for (nth, group) in groups.iter().enumerate() {
        group.iter().for_each(|&member| inverse[member] = nth as i64);
    }
    let per_group = |f: fn(&Vec<usize>) -> usize| {
        Tensor::new(&[groups.len()], groups.iter().map(|group| f(group) as i64).collect())
    };
    Ok(Distinct {
        values: super::Selection::slices(x, axis, &per_group(|group| group[0])?, 0)?.read()?,
        inverse: Tensor::new(&[inverse.len()], inverse)?,
        counts: per_group(Vec::len)?,
    })
}

/// The positions of equal lanes, with the groups in ascending order of value.
fn equal_lanes<W: PartialOrd>(lanes: &[&[W]]) -> Vec<Vec<usize>> {
    let is_nan = |x: &W| x.partial_cmp(x).is_none();
    let compare = |(a, b): (&W, &W)| a.partial_cmp(b).unwrap_or_else(|| is_nan(a).cmp(&is_nan(b)));
    let mut sorted: Vec<usize> = (0..lanes.len()).collect();
    sorted.sort_by(|&a, &b| lanes[a].iter().zip(lanes[b]).map(compare).fold(Ordering::Equal, Ordering::then));
    sorted.chunk_by(|&a, &b| lanes[a] == lanes[b]).map(<[usize]>::to_vec).collect()
}

/// For each whole number from 0 to the greatest in `x`, the total weight of the elements that equal it.
pub fn bincount(x: &Tensor, weights: Option<&Tensor>, min_len: usize, dtype: DType) -> Result<Tensor> {
    if let Some(weights) = weights.filter(|weights| weights.shape() != x.shape()) {
        let message = format!("weights of shape {:?} do not fit shape {:?}", weights.shape(), x.shape());
        return Err(Fault::Shape.because(message));
    }
    let values = x.to_wide::<f64>();
    let len = values.iter().fold(min_len, |len, value| len.max((value + 1.0) as usize));
    let mut totals = vec![0.0; shape::count(&[len])?];
    let weights = weights.map_or_else(|| vec![1.0; values.len()], Tensor::to_wide);
    for (value, weight) in values.into_iter().zip(weights) {
        if value >= 0.0 && value.fract() == 0.0 {
            totals[value as usize] += weight;
        }
    }
    Tensor::from_wide(dtype, &[len], &totals)
}

/// How many elements fall in each of `bins` equal parts of `low..=high`. Equal bounds stand for those of the data.
///
/// Bins are found in float32 arithmetic, which decides the side of an edge that an element falls on.
pub fn histogram(x: &Tensor, bins: usize, [low, high]: [f64; 2], dtype: DType) -> Result<Tensor> {
    if bins == 0 || low > high {
        return Err(Fault::Value.because(format!("{bins} bins from {low} to {high} hold nothing")));
    }
    let values = x.to_wide::<f64>();
    let bounds = values.iter().map(|&value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let (low, high) = bounds.filter(|_| low == high).unwrap_or((low, high));
    let (low, high) = if low == high { (low - 1.0, high + 1.0) } else { (low, high) };
    if !low.is_finite() || !high.is_finite() {
        return Err(Fault::Value.because(format!("the range from {low} to {high} is not finite")));
    }
    let (low, high) = (low as f32, high as f32);
    if !(high - low).is_normal() {
        return Err(Fault::Undefined.because(format!("float32 cannot divide the range from {low} to {high}")));
    }
    let mut counts = vec![0i128; shape::count(&[bins])?];
    for value in values.into_iter().map(|value| value as f32).filter(|value| (low..=high).contains(value)) {
        counts[(((value - low) / (high - low) * bins as f32) as usize).min(bins - 1)] += 1;
    }
    Tensor::from_wide(dtype, &[bins], &counts)
}

/// Adds an axis of `depth` at `axis`, which holds `on` at each of `indices` and `off` elsewhere.
pub fn one_hot(indices: &Tensor, depth: usize, axis: usize, [on, off]: [Scalar; 2], dtype: DType) -> Result<Tensor> {
    let indices = indices.insert_axis(axis)?;
    let mut shape = Shape::from_elem(1, indices.rank());
    shape[axis] = depth;
    let classes = Tensor::new(&shape, (0..shape::count(&shape)? as i64).collect())?;
    let hits = map2(&indices, &classes, DType::Bool, |index: i128, class| i128::from(index == class))?;
    choose(&hits, &Tensor::scalar(dtype, on), &Tensor::scalar(dtype, off))
}
