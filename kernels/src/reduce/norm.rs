//! Vector norms, and the singular values behind matrix norms.

use super::each_lane;
use super::fold::total;
use crate::{Complex, DType, Fault, Lanes, Result, Tensor, map2};

/// The `order`-norm over `axes`, for a finite order. Order 0 counts the elements that are not zero.
pub fn vector_norm(x: &Tensor, axes: &[usize], keep: bool, order: f64, dtype: DType) -> Result<Tensor> {
    each_lane(x, axes, keep, dtype, |lane: &[Complex]| match order {
        0.0 => total(lane, &|x: Complex| f64::from(x != Complex::ZERO)),
        2.0 => total(lane, &|x: Complex| x.norm_sqr()).sqrt(),
        _ => libm::pow(total(lane, &|x: Complex| libm::pow(x.norm(), order)), order.recip()),
    })
}

/// `x` over its Euclidean norm along `axes`. The square of that norm counts as at least `floor`.
pub fn l2_normalize(x: &Tensor, axes: &[usize], floor: f64) -> Result<Tensor> {
    let (norms, least) = (vector_norm(x, axes, true, 2.0, DType::Float64)?, floor.sqrt());
    map2(x, &norms, x.dtype(), |x: f64, norm: f64| x / if norm < least { least } else { norm })
}

/// `x`, with each slice along `axis` whose `order`-norm exceeds `limit` scaled down to that.
pub fn renorm(x: &Tensor, axis: usize, order: f64, limit: f64) -> Result<Tensor> {
    let others: Vec<usize> = (0..x.rank()).filter(|&other| other != axis).collect();
    let norms = vector_norm(x, &others, true, order, DType::Float64)?;
    map2(x, &norms, x.dtype(), |x: Complex, norm: Complex| if norm.re > limit { x / norm.re * limit } else { x })
}

/// The float64 singular values, greatest first, of the matrices that two axes span. They replace those axes, at the end.
pub fn singular_values(x: &Tensor, axes: [usize; 2]) -> Result<Tensor> {
    let [rows, columns] = axes.map(|axis| x.shape().get(axis).copied());
    let (Some(rows), Some(columns), true) = (rows, columns, axes[0] != axes[1]) else {
        return Err(Fault::Axis.because(format!("axes {axes:?} span no matrix of shape {:?}", x.shape())));
    };
    // With the shorter axis first, a lane holds the fewest vectors to make orthogonal.
    let mut order: Vec<usize> = (0..x.rank()).filter(|axis| !axes.contains(axis)).collect();
    order.extend(if rows <= columns { axes } else { [axes[1], axes[0]] });
    let matrices = x.permute(&order)?;
    let mut values = Vec::new();
    for lane in Lanes::<Complex>::over(&matrices, &[x.rank() - 2, x.rank() - 1])?.iter() {
        let mut vectors: Vec<Vec<Complex>> = lane.chunks(rows.max(columns).max(1)).map(<[_]>::to_vec).collect();
        orthogonalise(&mut vectors);
        let start = values.len();
        values.extend(vectors.iter().map(|vector| squared_length(vector).sqrt()));
        values[start..].sort_unstable_by(|a: &f64, b| b.total_cmp(a));
    }
    Tensor::from_wide(DType::Float64, &matrices.shape()[..x.rank() - 1], &values)
}

/// One-sided Jacobi: rotates pairs of vectors until all are orthogonal, which keeps the singular values.
fn orthogonalise(vectors: &mut [Vec<Complex>]) {
    const MAX_SWEEPS: usize = 60;
    for _ in 0..MAX_SWEEPS {
        let mut settled = true;
        for second in 1..vectors.len() {
            let (front, back) = vectors.split_at_mut(second);
            for first in front {
                settled &= !rotate(first, &mut back[0]);
            }
        }
        if settled {
            return;
        }
    }
}

/// Makes `a` and `b` orthogonal, and says whether they had to move.
fn rotate(a: &mut [Complex], b: &mut [Complex]) -> bool {
    let (alpha, beta) = (squared_length(a), squared_length(b));
    let overlap: Complex = a.iter().zip(&*b).map(|(a, b)| a.conj() * b).sum();
    let size = overlap.norm();
    let skewed = size > f64::EPSILON * alpha.sqrt() * beta.sqrt();
    if skewed {
        let (sin, cos) = (0.5 * (2.0 * size / (beta - alpha)).atan()).sin_cos();
        let phase = overlap.conj() / size;
        for (a, b) in a.iter_mut().zip(b) {
            (*a, *b) = (*a * cos - *b * phase * sin, *a * sin + *b * phase * cos);
        }
    }
    skewed
}

fn squared_length(vector: &[Complex]) -> f64 {
    total(vector, &|x: Complex| x.norm_sqr())
}
