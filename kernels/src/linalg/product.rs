//! Matrix products.

use rayon::prelude::*;

use crate::gemm::{self, Work, with_elements};
use crate::shape::{self, Shape};
use crate::tasks::threaded;
use crate::{Category, Complex, Fault, Result, Tensor, Wide};

/// Multiplications per task. A product of one task stays on the calling thread.
const TASK_WORK: usize = 1 << 23;
/// Below this many multiplications, packing the operands costs more than it saves.
const PACKING_WORK: usize = 1 << 9;

/// The shape of [`matmul`]'s result.
pub fn matmul_shape(a: &[usize], b: &[usize]) -> Result<Shape> {
    let (Some(&inner), Some(&last)) = (a.last(), b.last()) else {
        return Err(Fault::Rank.because(format!("a matrix product needs rank 1 or more, not shapes {a:?} and {b:?}")));
    };
    let (a_batch, b_batch) = (batch_of(a), batch_of(b));
    if inner != b[b_batch.len()] {
        return Err(Fault::Shape.because(format!("the inner lengths of shapes {a:?} and {b:?} differ")));
    }
    let mut shape = shape::broadcast(a_batch, b_batch)?;
    shape.extend((a.len() > 1).then(|| a[a_batch.len()]));
    shape.extend((b.len() > 1).then_some(last));
    shape::count(&shape)?;
    Ok(shape)
}

/// The product of the matrices in the last two axes, in `a`'s dtype. The other axes broadcast, and a vector stands
/// for a row on the left and a column on the right.
pub fn matmul(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    let shape = matmul_shape(a.shape(), b.shape())?;
    let b = if b.rank() == 1 { b.insert_axis(1)? } else { b.clone() };
    let (inner, columns) = (b.shape()[b.rank() - 2], b.shape()[b.rank() - 1]);
    let work = Work::of(shape::count(&shape)?, inner)?;
    // With one matrix on the right, all of `a` is one tall matrix.
    let a_batch = if b.rank() == 2 { &[] } else { batch_of(a.shape()) };
    let rows = a.shape()[a_batch.len()..a.rank() - 1].iter().product();
    let product = Product { rows, inner, columns, pairs: pairs(a_batch, batch_of(b.shape()))? };
    match a.dtype().category() {
        _ if work.is_single(a.dtype()) && rows * inner * columns >= PACKING_WORK => {
            Ok(Tensor::new(&shape, product.in_singles(a, &b, work))?.cast(a.dtype()))
        }
        Category::Float => Tensor::from_wide(a.dtype(), &shape, &product.run(a, &b, packed)),
        Category::Complex => Tensor::from_wide(a.dtype(), &shape, &product.run(a, &b, plain::<Complex>)),
        Category::Bool | Category::Integer => Tensor::from_wide(a.dtype(), &shape, &product.run(a, &b, plain::<i128>)),
    }
}

/// Sums over the last axis of `a` and the last but one of `b` (a vector's only one), keeping all other axes of both.
pub fn dot(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    if a.rank() == 0 || b.rank() <= 2 {
        return matmul(a, b);
    }
    let summed = b.rank() - 2;
    let order: Shape = [summed].into_iter().chain((0..b.rank()).filter(|&axis| axis != summed)).collect();
    let b = b.permute(&order)?;
    let kept = &b.shape()[1..];
    let product = matmul(a, &b.reshape(&[b.shape()[0], kept.iter().product()])?)?;
    product.reshape(&[&a.shape()[..a.rank() - 1], kept].concat())
}

fn batch_of(shape: &[usize]) -> &[usize] {
    &shape[..shape.len().saturating_sub(2)]
}

/// For each matrix of the result, which matrix of each operand it comes from.
fn pairs(a_batch: &[usize], b_batch: &[usize]) -> Result<Vec<(usize, usize)>> {
    let batch = shape::broadcast(a_batch, b_batch)?;
    let numbers = |own: &[usize]| -> Result<Vec<u32>> {
        let numbered = Tensor::new(own, (0..shape::count(own)? as u32).collect())?;
        Ok(numbered.broadcast_to(&batch)?.to_vec())
    };
    Ok(numbers(a_batch)?.into_iter().zip(numbers(b_batch)?).map(|(a, b)| (a as usize, b as usize)).collect())
}

struct Product {
    rows: usize,
    inner: usize,
    columns: usize,
    pairs: Vec<(usize, usize)>,
}

/// Fills `out` with `a` times `b`. All three are row-major and not empty, and `a` has `inner` columns.
type Multiply<W> = fn(a: &[W], b: &[W], inner: usize, out: &mut [W]);

impl Product {
    fn in_singles(&self, a: &Tensor, b: &Tensor, work: Work) -> Vec<f32> {
        let Product { rows, inner, columns, .. } = *self;
        let mut out = vec![0f32; self.pairs.len() * rows * columns];
        with_elements(a, b, |a, b| {
            work.in_bands(&mut out, columns, |mut row, mut band| {
                // A band may begin in one matrix of a batch and end in another.
                while !band.is_empty() {
                    let ((left, right), skipped) = (self.pairs[row / rows], row % rows);
                    let count = (rows - skipped).min(band.len() / columns);
                    let (out, later) = band.split_at_mut(count * columns);
                    let (a, b) = (&a[(left * rows + skipped) * inner..], &b[right * inner * columns..]);
                    gemm::multiply([count, inner, columns], (a, [inner, 1]), (b, [columns, 1]), out, columns);
                    (row, band) = (row + count, later);
                }
            });
        });
        out
    }

    fn run<W: Wide>(&self, a: &Tensor, b: &Tensor, multiply: Multiply<W>) -> Vec<W> {
        let Product { rows, inner, columns, .. } = *self;
        let mut out = vec![W::ZERO; self.pairs.len() * rows * columns];
        if out.is_empty() || inner == 0 {
            return out;
        }
        let (a, b) = (a.to_wide::<W>(), b.to_wide::<W>());
        let band = (TASK_WORK / (inner * columns)).max(128);
        let one_matrix = |(out, &(left, right)): (&mut [W], &(usize, usize))| {
            let a = &a[left * rows * inner..][..rows * inner];
            let b = &b[right * inner * columns..][..inner * columns];
            if rows <= band {
                return multiply(a, b, inner, out);
            }
            let bands = out.par_chunks_mut(band * columns).zip(a.par_chunks(band * inner));
            threaded(|| bands.for_each(|(out, a)| multiply(a, b, inner, out)));
        };
        if out.len() * inner <= TASK_WORK {
            out.chunks_mut(rows * columns).zip(&self.pairs).for_each(one_matrix);
        } else {
            threaded(|| out.par_chunks_mut(rows * columns).zip(&self.pairs).for_each(one_matrix));
        }
        out
    }
}

fn plain<W: Wide>(a: &[W], b: &[W], inner: usize, out: &mut [W]) {
    let columns = b.len() / inner;
    for (out_row, a_row) in out.chunks_mut(columns).zip(a.chunks(inner)) {
        for (&x, b_row) in a_row.iter().zip(b.chunks(columns)) {
            out_row.iter_mut().zip(b_row).for_each(|(sum, &y)| *sum = sum.plus(x.times(y)));
        }
    }
}

fn packed(a: &[f64], b: &[f64], inner: usize, out: &mut [f64]) {
    let (rows, columns) = (a.len() / inner, b.len() / inner);
    if rows * inner * columns < PACKING_WORK {
        return plain(a, b, inner, out);
    }
    gemm::multiply([rows, inner, columns], (a, [inner, 1]), (b, [columns, 1]), out, columns);
}
