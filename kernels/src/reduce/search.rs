//! Finding where values stand among others.

use super::order::{is_nan, with_real};
use crate::{Category, Fault, Lanes, Result, Tensor, Wide, with_wide};

/// Which end of a run of equal elements a search finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
}

/// For each of `values`, the int64 position that keeps its row of `sorted` in order. One row serves all values.
pub fn search_sorted(sorted: &Tensor, values: &Tensor, side: Side) -> Result<Tensor> {
    let rows = |x: &Tensor| x.shape().split_last().map(|(_, rows)| rows.to_vec());
    if sorted.rank() == 0 || (sorted.rank() > 1 && rows(sorted) != rows(values)) {
        let (sorted, values) = (sorted.shape(), values.shape());
        return Err(Fault::Shape.because(format!("rows of shape {sorted:?} do not fit values of shape {values:?}")));
    }
    with_real!(sorted, search_rows(values, side))
}

fn search_rows<W: Wide + PartialOrd>(sorted: &Tensor, values: &Tensor, side: Side) -> Result<Tensor> {
    let (lanes, wanted) = (Lanes::<W>::over(sorted, &[sorted.rank() - 1])?, values.to_wide::<W>());
    let per_row = if sorted.rank() == 1 { values.len() } else { values.shape()[values.rank() - 1] };
    let position = |row: &[W], value: &W| {
        row.partition_point(|x| is_nan(value) || if side == Side::Before { x < value } else { x <= value }) as i64
    };
    let rows = lanes.iter().zip(wanted.chunks(per_row.max(1)));
    let found = rows.flat_map(|(row, wanted)| wanted.iter().map(move |value| position(row, value)));
    Tensor::new(values.shape(), found.collect())
}

/// For each row of `scores`, whether all are finite and fewer than `k` exceed the one that its target names.
pub fn is_in_top(scores: &Tensor, targets: &Tensor, k: i64) -> Result<Tensor> {
    if scores.rank() != 2 || targets.shape() != &scores.shape()[..1] {
        let (scores, targets) = (scores.shape(), targets.shape());
        return Err(Fault::Shape.because(format!("it takes a target for each row, not {targets:?} for {scores:?}")));
    }
    let is_in_top = |(row, target): (&[f64], i128)| {
        let own = usize::try_from(target).ok().and_then(|target| row.get(target));
        let ahead = own.map(|own| row.iter().filter(|&score| score > own).count() as i64);
        row.iter().all(|score| score.is_finite()) && ahead.is_some_and(|ahead| ahead < k)
    };
    Tensor::new(targets.shape(), Lanes::over(scores, &[1])?.iter().zip(targets.to_wide()).map(is_in_top).collect())
}

/// Where each run of equal slices along `axis` starts. A NaN equals nothing.
pub fn run_starts(x: &Tensor, axis: usize) -> Result<Vec<usize>> {
    with_wide!(x.dtype(), W => run_starts_of::<W>(x, axis))
}

fn run_starts_of<W: Wide>(x: &Tensor, axis: usize) -> Result<Vec<usize>> {
    let others: Vec<usize> = (0..x.rank()).filter(|&other| other != axis).collect();
    let lanes = Lanes::<W>::over(x, &others)?;
    let slices: Vec<&[W]> = lanes.iter().collect();
    Ok((0..slices.len()).filter(|&next| next == 0 || slices[next] != slices[next - 1]).collect())
}

/// The row-major positions of the elements of `x` that equal none of `others`.
pub fn absent_from(x: &Tensor, others: &Tensor) -> Result<Vec<usize>> {
    with_real!(x, absent_of(others))
}

fn absent_of<W: Wide + PartialOrd>(x: &Tensor, others: &Tensor) -> Result<Vec<usize>> {
    let sorted = super::sort(&others.reshape(&[others.len()])?, 0, super::End::Least)?.values.to_wide::<W>();
    let is_absent = |value: &W| sorted.get(sorted.partition_point(|other| other < value)) != Some(value);
    Ok(x.to_wide::<W>().iter().enumerate().filter(|(_, value)| is_absent(value)).map(|(place, _)| place).collect())
}
