//! Picking elements by their rank in a lane. Among equal elements the earlier one comes first.

use std::cmp::Ordering;

use crate::singles;
use crate::tasks::{any, find, fold_columns};
use crate::{Category, DType, Element, Fault, Lanes, Result, Tensor, Wide};

/// An end of the number line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Least,
    Greatest,
}

/// Chosen elements, and their int64 positions in their lanes.
#[derive(Clone, Debug, PartialEq)]
pub struct Picked {
    pub values: Tensor,
    pub indices: Tensor,
}

macro_rules! with_real {
    ($x:expr, $function:ident($($argument:expr),*)) => {
        match $x.dtype().category() {
            Category::Complex => Err(Fault::Dtype.because(format!("{} has no order", $x.dtype()))),
            Category::Float => $function::<f64>($x, $($argument),*),
            _ => $function::<i128>($x, $($argument),*),
        }
    };
}
pub(super) use with_real;

/// The least or greatest element over `axes`. The first NaN, if there is one.
pub fn extreme(x: &Tensor, axes: &[usize], keep: bool, end: End) -> Result<Picked> {
    with_real!(x, extreme_of(axes, keep, end))
}

fn extreme_of<W: Wide + PartialOrd>(x: &Tensor, axes: &[usize], keep: bool, end: End) -> Result<Picked> {
    let join = |parts: &[(W, usize)]| match parts {
        [only] => *only,
        _ => parts[position_of(end, &parts.iter().map(|&(value, _)| value).collect::<Vec<_>>())],
    };
    let of_singles = |block: &[f32], start| {
        let best = singles::range(block).map(|[least, greatest]| if end == End::Least { least } else { greatest });
        let at = best.map(|best| find(block, best)).or_else(|| first_nan(block)).unwrap_or(0);
        (W::from_scalar(block[at].widen()), start + at)
    };
    let of_block = |block: &[W], start| {
        let at = position_of(end, block);
        (block[at], start + at)
    };
    pick_one(x, axes, keep, |lanes| lanes.fold_singles(of_singles, join).unwrap_or_else(|| lanes.fold(of_block, join)))
}

fn position_of<W: Wide + PartialOrd>(end: End, values: &[W]) -> usize {
    match end {
        End::Least => position_of_best(values, |next, best| next < best),
        End::Greatest => position_of_best(values, |next, best| next > best),
    }
}

/// The first NaN, or else the first of `values` that none `beats`. It finds the value first, in loops that vectorise.
fn position_of_best<W: Wide + PartialOrd>(values: &[W], beats: impl Fn(W, W) -> bool) -> usize {
    if any(values, |x| is_nan(&x)) {
        return first_nan(values).unwrap_or(0);
    }
    let better = |best: W, next: W| if beats(next, best) { next } else { best };
    let (columns, rest) = fold_columns(values, values[0], better);
    let best = rest.iter().copied().chain(columns).fold(values[0], better);
    find(values, best)
}

/// The middle element over `axes`, or the lower of the two. The first NaN, if there is one.
pub fn median(x: &Tensor, axes: &[usize], keep: bool) -> Result<Picked> {
    with_real!(x, median_of(axes, keep, false))
}

/// The [`median`] of the elements that are not NaN, or the first element if all are.
pub fn nanmedian(x: &Tensor, axes: &[usize], keep: bool) -> Result<Picked> {
    with_real!(x, median_of(axes, keep, true))
}

fn median_of<W: Wide + PartialOrd>(x: &Tensor, axes: &[usize], keep: bool, skips_nan: bool) -> Result<Picked> {
    let mut ranked = Vec::new();
    let mut middle = |lane: &[W]| {
        let at = first_nan(lane).filter(|_| !skips_nan).unwrap_or_else(|| {
            number(lane, &mut ranked);
            let numbers = lane.iter().filter(|x| !is_nan(x)).count();
            ranked.select_nth_unstable_by(numbers.saturating_sub(1) / 2, |a, b| compare(a, b, End::Least)).1.1
        });
        (lane[at], at)
    };
    pick_one(x, axes, keep, |lanes: &Lanes<W>| lanes.iter().map(&mut middle).collect())
}

/// For each of `shares`, the number below which that share of a lane of floats lies, interpolated between neighbours.
pub fn quantiles(x: &Tensor, axes: &[usize], keep: bool, shares: &[f64], skips_nan: bool) -> Result<Vec<Tensor>> {
    if let Some(share) = shares.iter().find(|share| !(0.0..=1.0).contains(*share)) {
        return Err(Fault::Value.because(format!("a quantile lies between 0 and 1, not at {share}")));
    }
    let lanes = Lanes::<f64>::over(x, axes)?;
    let in_order = |lane: &[f64]| {
        let counts = skips_nan || first_nan(lane).is_none();
        let mut numbers: Vec<f64> = lane.iter().copied().filter(|x| counts && !x.is_nan()).collect();
        numbers.sort_unstable_by(f64::total_cmp);
        numbers
    };
    let sorted: Vec<Vec<f64>> = lanes.iter().map(in_order).collect();
    let at = |numbers: &[f64], share: f64| {
        let Some(last) = numbers.len().checked_sub(1) else { return f64::NAN };
        let place = share * last as f64;
        let (low, high) = (numbers[place.floor() as usize], numbers[place.ceil() as usize]);
        if low == high { low } else { low + (high - low) * place.fract() }
    };
    let of_lanes = |&share: &f64| sorted.iter().map(|numbers| at(numbers, share)).collect::<Vec<_>>();
    shares.iter().map(|share| lanes.reduced(x.dtype(), keep, &of_lanes(share))).collect()
}

/// Each lane along `axis` in order, starting from the end `first`. NaN is greater than every number.
pub fn sort(x: &Tensor, axis: usize, first: End) -> Result<Picked> {
    top(x, axis, x.shape().get(axis).copied().unwrap_or(1), first)
}

/// The first `count` elements that [`sort`] gives.
pub fn top(x: &Tensor, axis: usize, count: usize, first: End) -> Result<Picked> {
    with_real!(x, top_of(axis, count, first))
}

fn top_of<W: Wide + PartialOrd>(x: &Tensor, axis: usize, count: usize, first: End) -> Result<Picked> {
    let axes: &[usize] = if x.rank() == 0 { &[] } else { &[axis] };
    let lanes = Lanes::<W>::over(x, axes)?;
    if count > lanes.lane_len() {
        return Err(Fault::Value.because(format!("cannot take {count} of {} elements", lanes.lane_len())));
    }
    let (mut values, mut indices, mut ranked) = (Vec::new(), Vec::new(), Vec::new());
    for lane in lanes.iter() {
        number(lane, &mut ranked);
        if count < lane.len() {
            ranked.select_nth_unstable_by(count, |a, b| compare(a, b, first));
            ranked.truncate(count);
        }
        ranked.sort_unstable_by(|a, b| compare(a, b, first));
        values.extend(ranked.iter().map(|&(value, _)| value));
        indices.extend(ranked.iter().map(|&(_, index)| index as i128));
    }
    Ok(Picked { values: lanes.along(x.dtype(), count, &values)?, indices: lanes.along(DType::Int64, count, &indices)? })
}

/// The element and position that `choose` gives for each lane. No lane that it sees is empty.
fn pick_one<W: Wide>(
    x: &Tensor,
    axes: &[usize],
    keep: bool,
    choose: impl FnOnce(&Lanes<W>) -> Vec<(W, usize)>,
) -> Result<Picked> {
    let lanes = Lanes::<W>::over(x, axes)?;
    if lanes.lane_len() == 0 {
        return Err(Fault::Empty.because(format!("shape {:?} has no elements along axes {axes:?}", x.shape())));
    }
    let (values, indices): (Vec<W>, Vec<i128>) =
        choose(&lanes).into_iter().map(|(value, at)| (value, at as i128)).unzip();
    Ok(Picked {
        values: lanes.reduced(x.dtype(), keep, &values)?,
        indices: lanes.reduced(DType::Int64, keep, &indices)?,
    })
}

/// Refills `ranked` with the elements of `lane` and their positions.
fn number<W: Copy>(lane: &[W], ranked: &mut Vec<(W, usize)>) {
    ranked.clear();
    ranked.extend(lane.iter().copied().zip(0..));
}

fn compare<W: PartialOrd>((a, i): &(W, usize), (b, j): &(W, usize), first: End) -> Ordering {
    let rising = a.partial_cmp(b).unwrap_or_else(|| is_nan(a).cmp(&is_nan(b)));
    if first == End::Least { rising } else { rising.reverse() }.then(i.cmp(j))
}

fn first_nan<W: PartialOrd>(lane: &[W]) -> Option<usize> {
    lane.iter().position(is_nan)
}

pub(super) fn is_nan<W: PartialOrd>(x: &W) -> bool {
    x.partial_cmp(x).is_none()
}
