//! Running totals and extremes along one axis, and the differences that undo a running sum.

use super::order::{End, Picked, is_nan, with_real};
use crate::binary::{self, Connective};
use crate::{Category, DType, Fault, Lanes, Result, Tensor, Wide, with_wide};

/// How a running total takes in the next element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accumulation {
    Sum,
    Product,
    /// The logarithm of the sum of exponentials. That of no elements is the least finite number of the dtype.
    LogSumExp,
}

/// Which elements a running total covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sweep {
    /// Each total leaves out the element at its own position.
    pub exclusive: bool,
    /// The totals start at the back.
    pub reverse: bool,
}

/// The running totals along `axis`, in the dtype of `x`.
pub fn scan(x: &Tensor, axis: usize, accumulation: Accumulation, sweep: Sweep) -> Result<Tensor> {
    match (accumulation, x.dtype().float_limits()) {
        (Accumulation::Sum, _) => with_wide!(x.dtype(), W => scan_with(x, axis, sweep, W::ZERO, W::plus)),
        (Accumulation::Product, _) => with_wide!(x.dtype(), W => scan_with(x, axis, sweep, W::ONE, W::times)),
        (Accumulation::LogSumExp, Some((_, _, greatest))) if x.dtype().category() == Category::Float => {
            scan_with(x, axis, sweep, -greatest, binary::log_of_sum)
        }
        (Accumulation::LogSumExp, _) => Err(Fault::Dtype.because(format!("it takes floats, not {}", x.dtype()))),
    }
}

fn scan_with<W: Wide>(x: &Tensor, axis: usize, sweep: Sweep, of_none: W, join: fn(W, W) -> W) -> Result<Tensor> {
    Lanes::<W>::over(x, &[axis])?.rewritten(|lane| {
        if sweep.reverse {
            lane.reverse();
        }
        for next in 1..lane.len() {
            lane[next] = join(lane[next - 1], lane[next]);
        }
        if sweep.exclusive {
            lane.rotate_right(1);
            lane[0] = of_none;
        }
        if sweep.reverse {
            lane.reverse();
        }
    })
}

/// The least or greatest element so far along `axis`. A NaN beats every number, and the later of two equals wins.
pub fn running_extreme(x: &Tensor, axis: usize, end: End) -> Result<Picked> {
    with_real!(x, running_extreme_of(axis, end))
}

fn running_extreme_of<W: Wide + PartialOrd>(x: &Tensor, axis: usize, end: End) -> Result<Picked> {
    let lanes = Lanes::<W>::over(x, &[axis])?;
    let (mut values, mut indices) = (Vec::new(), Vec::new());
    for lane in lanes.iter() {
        let mut best = 0;
        for (position, next) in lane.iter().enumerate() {
            if is_nan(next) || if end == End::Least { *next <= lane[best] } else { *next >= lane[best] } {
                best = position;
            }
            values.push(lane[best]);
            indices.push(best as i128);
        }
    }
    let len = lanes.lane_len();
    Ok(Picked { values: lanes.along(x.dtype(), len, &values)?, indices: lanes.along(DType::Int64, len, &indices)? })
}

/// Each element less the one before it along `axis`, taken `order` times. Bools give whether they differ.
pub fn differences(x: &Tensor, axis: usize, order: usize) -> Result<Tensor> {
    (0..order.min(x.shape()[axis])).try_fold(x.clone(), |x, _| {
        let [earlier, later] = neighbours(&x, axis)?;
        match x.dtype() {
            DType::Bool => binary::logical(&later, &earlier, Connective::Xor),
            _ => binary::subtract(&later, &earlier),
        }
    })
}

/// `x` without its last element along `axis`, and without its first.
pub fn neighbours(x: &Tensor, axis: usize) -> Result<[Tensor; 2]> {
    let len = x.shape()[axis].saturating_sub(1);
    Ok([x.slice(axis, 0, len, 1)?, x.slice(axis, x.shape()[axis] - len, len, 1)?])
}
