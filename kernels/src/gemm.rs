//! What matrix products, convolutions and dense layers share.
//!
//! A large one in 32 bits or fewer is taken in float32, straight from the tensors' storage. That errs by no more than
//! the sum bound allows a build. A small one is taken in float64, as everywhere else.

use std::ops::{AddAssign, Mul};

use rayon::prelude::*;

use crate::tasks::threaded;
use crate::{Category, DType, Element, Fault, Result, Tensor};

/// The multiplications from which on a product computes in float32 and on several threads.
const LARGE_WORK: usize = 1 << 18;
/// The most multiplications that one call may take. The logits of a large language model take 2⁴².
const MAX_WORK: usize = 1 << 43;

type Gemm<T> =
    unsafe fn(usize, usize, usize, T, *const T, isize, isize, *const T, isize, isize, T, *mut T, isize, isize);

pub(crate) trait Real: Element + From<u8> + AddAssign + Mul<Output = Self> {
    const GEMM: Gemm<Self>;
}

impl Real for f32 {
    const GEMM: Gemm<f32> = matrixmultiply::sgemm;
}

impl Real for f64 {
    const GEMM: Gemm<f64> = matrixmultiply::dgemm;
}

/// The multiplications that a call takes.
#[derive(Clone, Copy)]
pub(crate) struct Work(usize);

impl Work {
    pub fn of(results: usize, terms: usize) -> Result<Work> {
        let too_much = || Fault::Limit.because(format!("a product may take at most {MAX_WORK} multiplications"));
        results.checked_mul(terms).filter(|&work| work <= MAX_WORK).map(Work).ok_or_else(too_much)
    }

    pub fn is_single(self, dtype: DType) -> bool {
        self.0 >= LARGE_WORK && dtype.category() == Category::Float && dtype != DType::Float64
    }

    /// Passes `data` to `task` in bands of whole rows, each with the number of its first. There is one for each thread,
    /// since each packs the other factor anew. A row's result does not depend on its band.
    pub fn in_bands<T: Send>(self, data: &mut [T], row_len: usize, task: impl Fn(usize, &mut [T]) + Sync) {
        if self.0 < LARGE_WORK {
            return task(0, data);
        }
        threaded(|| {
            let rows = (data.len() / row_len).div_ceil(rayon::current_num_threads());
            data.par_chunks_mut(rows * row_len).enumerate().for_each(|(band, data)| task(band * rows, data));
        });
    }
}

/// What `read` makes of the elements of two tensors, which are copied only if they are not row-major `T` already.
pub(crate) fn with_elements<T: Real, R>(a: &Tensor, b: &Tensor, read: impl FnOnce(&[T], &[T]) -> R) -> R {
    let a = a.cast(T::DTYPE).contiguous();
    // One storage must not be locked twice.
    let b = if b.shares_storage(&a) { b.copy() } else { b.cast(T::DTYPE).contiguous() };
    let buffers = [a.buffer(), b.buffer()];
    let elements = |at: usize, x: &Tensor| &T::slice(&buffers[at]).unwrap_or_default()[x.offset..][..x.len()];
    read(elements(0, &a), elements(1, &b))
}

/// The elements from a matrix's first on, and the steps to its next row and its next column.
pub(crate) type Matrix<'a, T> = (&'a [T], [usize; 2]);

/// Writes `a` times `b`, which are `rows` by `inner` and `inner` by `columns`, into rows of `out` that lie `step` apart.
pub(crate) fn multiply<T: Real>(sizes: [usize; 3], a: Matrix<T>, b: Matrix<T>, out: &mut [T], step: usize) {
    let ([rows, inner, columns], (a, a_steps), (b, b_steps)) = (sizes, a, b);
    let last = |rows: usize, columns: usize, [down, across]: [usize; 2]| (rows - 1) * down + (columns - 1) * across;
    assert!(!sizes.contains(&0) && columns <= step && last(rows, columns, [step, 1]) < out.len());
    assert!(last(rows, inner, a_steps) < a.len() && last(inner, columns, b_steps) < b.len());
    let ([a_down, a_across], [b_down, b_across]) = (a_steps.map(|it| it as isize), b_steps.map(|it| it as isize));
    let (a, b, out, step) = (a.as_ptr(), b.as_ptr(), out.as_mut_ptr(), step as isize);
    // SAFETY: each matrix ends inside its slice, and the rows of `out`, which is borrowed exclusively, do not overlap.
    unsafe { T::GEMM(rows, inner, columns, 1.into(), a, a_down, a_across, b, b_down, b_across, 0.into(), out, step, 1) }
}
