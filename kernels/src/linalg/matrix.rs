//! Dense complex matrices, in which every factorisation works whatever the dtype.

use std::ops::{Index, IndexMut, Mul};

use crate::{Complex, DType, Fault, Result, Tensor, shape};

/// The most multiplications that one pass over a stack may take.
const MAX_WORK: usize = 1 << 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    pub rows: usize,
    pub columns: usize,
    elements: Vec<Complex>,
}

impl Matrix {
    pub fn from_fn(rows: usize, columns: usize, element: impl Fn(usize, usize) -> Complex) -> Matrix {
        Matrix { rows, columns, elements: (0..rows * columns).map(|at| element(at / columns, at % columns)).collect() }
    }

    pub fn identity(side: usize) -> Matrix {
        Matrix::from_fn(side, side, |row, column| f64::from(row == column).into())
    }

    pub fn row_vector(elements: Vec<Complex>) -> Matrix {
        Matrix { rows: 1, columns: elements.len(), elements }
    }

    /// In row-major order.
    pub fn elements(&self) -> &[Complex] {
        &self.elements
    }

    pub fn adjoint(&self) -> Matrix {
        Matrix::from_fn(self.columns, self.rows, |row, column| self[(column, row)].conj())
    }

    /// The top left corner.
    pub fn corner(&self, rows: usize, columns: usize) -> Matrix {
        Matrix::from_fn(rows, columns, |row, column| self[(row, column)])
    }

    /// The matrix with zeros below its diagonal.
    pub fn upper(&self) -> Matrix {
        self.map(|row, column, z| if row <= column { z } else { Complex::ZERO })
    }

    /// The matrix with zeros above its diagonal, and ones on it.
    pub fn unit_lower(&self) -> Matrix {
        self.map(|row, column, z| if row > column { z } else { f64::from(row == column).into() })
    }

    pub fn map(&self, change: impl Fn(usize, usize, Complex) -> Complex) -> Matrix {
        Matrix::from_fn(self.rows, self.columns, |row, column| change(row, column, self[(row, column)]))
    }

    pub fn diagonal(&self) -> Vec<Complex> {
        (0..self.rows.min(self.columns)).map(|at| self[(at, at)]).collect()
    }

    /// The Frobenius norm.
    pub fn norm(&self) -> f64 {
        self.elements.iter().fold(0.0, |norm, z| z.norm().hypot(norm))
    }

    /// The norm of the difference from a matrix of the same shape.
    pub fn distance(&self, other: &Matrix) -> f64 {
        self.map(|row, column, z| z - other[(row, column)]).norm()
    }

    /// The norm of a column from the row `first` down.
    pub fn column_norm(&self, column: usize, first: usize) -> f64 {
        (first..self.rows).fold(0.0, |norm, row| self[(row, column)].norm().hypot(norm))
    }

    pub fn swap_rows(&mut self, a: usize, b: usize) {
        (0..self.columns).for_each(|column| self.elements.swap(a * self.columns + column, b * self.columns + column));
    }

    pub(super) fn swap_columns(&mut self, a: usize, b: usize) {
        self.elements.chunks_mut(self.columns).for_each(|row| row.swap(a, b));
    }

    /// Multiplies two rows by `by` from the left.
    pub(super) fn mix_rows(&mut self, [p, q]: [usize; 2], by: Mixer) {
        for column in 0..self.columns {
            let (x, y) = (self[(p, column)], self[(q, column)]);
            [self[(p, column)], self[(q, column)]] = by.0.map(|[first, second]| first * x + second * y);
        }
    }

    /// Multiplies two columns by `by` from the right.
    pub(super) fn mix_columns(&mut self, [p, q]: [usize; 2], Mixer([top, bottom]): Mixer) {
        for row in self.elements.chunks_mut(self.columns) {
            let (x, y) = (row[p], row[q]);
            (row[p], row[q]) = (x * top[0] + y * bottom[0], x * top[1] + y * bottom[1]);
        }
    }
}

impl Index<(usize, usize)> for Matrix {
    type Output = Complex;

    fn index(&self, (row, column): (usize, usize)) -> &Complex {
        &self.elements[row * self.columns + column]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut Complex {
        &mut self.elements[row * self.columns + column]
    }
}

impl Mul for &Matrix {
    type Output = Matrix;

    fn mul(self, right: &Matrix) -> Matrix {
        let element = |row, column| (0..self.columns).map(|at| self[(row, at)] * right[(at, column)]).sum();
        Matrix::from_fn(self.rows, right.columns, element)
    }
}

/// A unitary matrix of two rows.
#[derive(Clone, Copy)]
pub(super) struct Mixer(pub [[Complex; 2]; 2]);

impl Mixer {
    pub fn rotation(cos: f64, sin: f64) -> Mixer {
        Mixer([[cos.into(), sin.into()], [(-sin).into(), cos.into()]])
    }

    /// The one that takes the column (a, b) to its length above a zero.
    pub fn zeroing(a: Complex, b: Complex) -> Mixer {
        match a.norm().hypot(b.norm()) {
            0.0 => Mixer::rotation(1.0, 0.0),
            length => Mixer([[a.conj() / length, b.conj() / length], [-b / length, a / length]]),
        }
    }

    pub fn adjoint(self) -> Mixer {
        let Mixer([[a, b], [c, d]]) = self;
        Mixer([[a.conj(), c.conj()], [b.conj(), d.conj()]])
    }
}

/// The number of modulus 1 in the direction of `z`, which is 1 for zero.
pub(super) fn phase(z: Complex) -> Complex {
    if z == Complex::ZERO { Complex::ONE } else { z / z.norm() }
}

/// The matrices in the last two axes of a tensor. There is at least one, and all their elements are finite.
pub struct Stack {
    pub batch: Vec<usize>,
    pub rows: usize,
    pub columns: usize,
    pub matrices: Vec<Matrix>,
}

impl Stack {
    pub fn of(x: &Tensor) -> Result<Stack> {
        let [ref batch @ .., rows, columns] = *x.shape() else {
            return Err(Fault::Rank.because(format!("matrices need rank 2 or more, not {}", x.rank())));
        };
        if x.len().saturating_mul(rows.max(columns)) > MAX_WORK {
            return Err(Fault::Limit.because(format!("a factorisation may take at most {MAX_WORK} multiplications")));
        }
        let elements = x.to_wide::<Complex>();
        if elements.is_empty() || elements.iter().any(|element| !element.is_finite()) {
            return Err(Fault::Undefined.because("a factorisation needs finite elements, and at least one"));
        }
        let matrix = |elements: &[Complex]| Matrix { rows, columns, elements: elements.to_vec() };
        Ok(Stack {
            batch: batch.to_vec(),
            rows,
            columns,
            matrices: elements.chunks(rows * columns).map(matrix).collect(),
        })
    }

    pub fn square(x: &Tensor) -> Result<Stack> {
        if matches!(*x.shape(), [.., rows, columns] if rows != columns) {
            return Err(Fault::Shape.because(format!("the matrices of shape {:?} are not square", x.shape())));
        }
        Stack::of(x)
    }

    /// A tensor of `results`, one for each matrix, whose own axes are `shape`.
    pub fn gather<'a>(
        &self,
        dtype: DType,
        shape: &[usize],
        results: impl IntoIterator<Item = &'a Matrix>,
    ) -> Result<Tensor> {
        let shape = [&self.batch, shape].concat();
        shape::count(&shape)?;
        let elements: Vec<Complex> = results.into_iter().flat_map(|result| &result.elements).copied().collect();
        Tensor::from_wide(dtype, &shape, &elements)
    }

    /// A tensor of what `each` makes of a matrix and its place.
    pub fn map(&self, dtype: DType, each: impl Fn(usize, &Matrix) -> Result<Matrix>) -> Result<Tensor> {
        let results = self.matrices.iter().enumerate().map(|(place, matrix)| each(place, matrix));
        let results: Vec<Matrix> = results.collect::<Result<_>>()?;
        self.gather(dtype, &[results[0].rows, results[0].columns], &results)
    }
}
