//! The boxes and images of detectors.

mod boxes;
mod images;

use sporecheck_kernels::{DType, Fault, Scalar};

use super::{Call, Op, Result};
use crate::Value;
use crate::draw::Draw;

pub(super) static OPS: &[&[Op]] = &[boxes::OPS, images::OPS];

/// A matrix of `count` rows, each of which `row` draws. In a call that is meant to be invalid they are too long.
fn draw_rows(draw: &mut Draw, dtype: DType, count: usize, mut row: impl FnMut(&mut Draw, usize) -> Vec<f64>) -> Value {
    let extra = draw.misstep().then_some(1.0);
    let rows: Vec<Vec<f64>> = (0..count).map(|at| row(draw, at).into_iter().chain(extra).collect()).collect();
    let mut numbers = rows.iter().flatten();
    draw.tensor_of(dtype, &[count, rows[0].len()], |_| Scalar::Float(numbers.next().copied().unwrap_or(0.0))).into()
}

/// Left, top, right and bottom, in quarters.
fn draw_corners(draw: &mut Draw, least: i64) -> Vec<f64> {
    let [left, top] = [(); 2].map(|()| draw.between(least, 12));
    let [width, height] = [(); 2].map(|()| draw.between(1, 16));
    [left, top, left + width, top + height].map(|quarters| quarters as f64 / 4.0).into()
}

/// Just `N` numbers, as an operator's attribute holds them.
fn singles<const N: usize>(call: &Call, slot: &str) -> Result<[f64; N]> {
    let numbers: Vec<f64> = call.value(slot).flatten()?.1.iter().map(|it| it.cast(DType::Float32).real()).collect();
    numbers.try_into().map_err(|_| Fault::Value.because(format!("`{slot}` takes {N} numbers")).into())
}
