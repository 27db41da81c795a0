//! The QR factorisation by reflections, with LAPACK's layout and signs.

use super::Matrix;
use super::elimination::quotient;
use crate::Complex;

/// Q as the product of the reflections I - τ·v·vᴴ, and R.
pub struct Reflections {
    /// R, and below it each v without its leading 1.
    pub packed: Matrix,
    pub tau: Vec<Complex>,
}

impl Reflections {
    pub fn of(matrix: &Matrix) -> Reflections {
        Reflections::pivoted(matrix, false).0
    }

    /// With `pivots`, the longest column goes first at each step. Also gives the permutation P with A·P = Q·R.
    pub(super) fn pivoted(matrix: &Matrix, pivots: bool) -> (Reflections, Matrix) {
        let mut found = Reflections { packed: matrix.clone(), tau: Vec::new() };
        let mut order = Matrix::identity(if pivots { matrix.columns } else { 0 });
        for at in 0..matrix.rows.min(matrix.columns) {
            if pivots {
                let size = |column: usize| found.packed.column_norm(column, at);
                let longest = (at..matrix.columns).rev().max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap_or(at);
                found.packed.swap_columns(at, longest);
                order.swap_columns(at, longest);
            }
            found.clear_column(at);
        }
        (found, order)
    }

    fn clear_column(&mut self, at: usize) {
        let packed = &mut self.packed;
        let head = packed[(at, at)];
        if packed.column_norm(at, at + 1) == 0.0 && head.im == 0.0 {
            return self.tau.push(Complex::ZERO);
        }
        let image = packed.column_norm(at, at) * if head.re >= 0.0 { -1.0 } else { 1.0 };
        (at + 1..packed.rows).for_each(|row| packed[(row, at)] = quotient(packed[(row, at)], head - image));
        packed[(at, at)] = image.into();
        let (tau, normal) = ((image - head) / image, self.normal(at));
        reflect(&mut self.packed, &normal, tau.conj(), at + 1);
        self.tau.push(tau);
    }

    /// The part of the reflection's v that is not zero.
    fn normal(&self, at: usize) -> Vec<Complex> {
        [Complex::ONE].into_iter().chain((at + 1..self.packed.rows).map(|row| self.packed[(row, at)])).collect()
    }

    /// The first `columns` of Q.
    pub fn q(&self, columns: usize) -> Matrix {
        let mut q = Matrix::from_fn(self.packed.rows, columns, |row, column| f64::from(row == column).into());
        self.tau.iter().enumerate().rev().for_each(|(at, &tau)| reflect(&mut q, &self.normal(at), tau, 0));
        q
    }

    /// The first `rows` of R.
    pub fn r(&self, rows: usize) -> Matrix {
        self.packed.corner(rows, self.packed.columns).upper()
    }
}

/// Reflects the columns from `first` on, in the last rows, which `normal` spans.
fn reflect(matrix: &mut Matrix, normal: &[Complex], tau: Complex, first: usize) {
    let rows = matrix.rows - normal.len()..matrix.rows;
    for column in first..matrix.columns {
        let share: Complex = rows.clone().zip(normal).map(|(row, v)| v.conj() * matrix[(row, column)]).sum();
        rows.clone().zip(normal).for_each(|(row, v)| matrix[(row, column)] -= tau * share * v);
    }
}
