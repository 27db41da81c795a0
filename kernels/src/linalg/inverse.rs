//! Matrix inversion, by Gauss-Jordan elimination with partial pivoting.

use crate::{Category, Complex, Fault, Result, Scalar, Tensor, Wide};

/// The most multiplications that one inversion may take.
const MAX_WORK: usize = 1 << 32;

/// The inverse of each square matrix in the last two axes. That of a singular or non-finite one is undefined.
pub fn inverse(x: &Tensor) -> Result<Tensor> {
    let side = side(x)?;
    if x.len().saturating_mul(side) > MAX_WORK {
        return Err(Fault::Limit.because(format!("an inverse may take at most {MAX_WORK} multiplications")));
    }
    if x.dtype().category() == Category::Complex { invert_all::<Complex>(x, side) } else { invert_all::<f64>(x, side) }
}

/// The greatest condition number, in the maximum-row-sum norm, among the matrices of `x`.
pub fn condition(x: &Tensor, inverse: &Tensor) -> Result<f64> {
    let side = side(x)?.max(1);
    let norms = |matrices: &Tensor| -> Vec<f64> {
        let sums: Vec<f64> =
            matrices.to_wide::<Complex>().chunks(side).map(|row| row.iter().map(|z| z.norm()).sum()).collect();
        sums.chunks(side).map(|rows| rows.iter().copied().fold(0.0, f64::max)).collect()
    };
    Ok(norms(x).into_iter().zip(norms(inverse)).map(|(a, b)| a * b).fold(1.0, f64::max))
}

fn side(x: &Tensor) -> Result<usize> {
    match *x.shape() {
        [.., rows, columns] if rows == columns => Ok(rows),
        [.., _, _] => Err(Fault::Shape.because(format!("only square matrices invert, not shape {:?}", x.shape()))),
        _ => Err(Fault::Rank.because(format!("an inverse needs rank 2 or more, not {}", x.rank()))),
    }
}

fn invert_all<W: Wide>(x: &Tensor, side: usize) -> Result<Tensor> {
    let mut values = x.to_wide::<W>();
    if values.iter().any(|value| !value.scalar().complex().is_finite()) {
        return Err(Fault::Undefined.because("a matrix with a NaN or an infinity has no inverse"));
    }
    values.chunks_mut((side * side).max(1)).try_for_each(|matrix| invert(matrix, side))?;
    Tensor::from_wide(x.dtype(), x.shape(), &values)
}

/// Works in place: each eliminated column is replaced by the inverse's.
fn invert<W: Wide>(matrix: &mut [W], side: usize) -> Result<()> {
    let mut swaps = Vec::with_capacity(side);
    for column in 0..side {
        let size = |row: &usize| matrix[row * side + column].scalar().complex().norm();
        let best = (column..side).max_by(|a, b| size(a).total_cmp(&size(b))).filter(|row| size(row) > 0.0);
        let best = best.ok_or_else(|| Fault::Undefined.because("a singular matrix has no inverse"))?;
        (0..side).for_each(|at| matrix.swap(column * side + at, best * side + at));
        swaps.push(best);

        let (above, rest) = matrix.split_at_mut(column * side);
        let (pivot_row, below) = rest.split_at_mut(side);
        let pivot = std::mem::replace(&mut pivot_row[column], W::ONE);
        let reciprocal = W::from_scalar(Scalar::Complex(pivot.scalar().complex().finv()));
        pivot_row.iter_mut().for_each(|value| *value = value.times(reciprocal));
        for row in above.chunks_mut(side).chain(below.chunks_mut(side)) {
            let factor = std::mem::replace(&mut row[column], W::ZERO);
            row.iter_mut().zip(&*pivot_row).for_each(|(value, &by)| *value = value.minus(factor.times(by)));
        }
    }
    for (column, &other) in swaps.iter().enumerate().rev() {
        matrix.chunks_mut(side).for_each(|row| row.swap(column, other));
    }
    Ok(())
}
