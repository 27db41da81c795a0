//! Gaussian elimination, substitution and the Cholesky factor.

use super::Matrix;
use super::matrix::phase;
use crate::{Complex, Fault, Result};

/// A matrix as a unit lower triangle times an upper one, after its rows were swapped.
pub struct Lu {
    /// Both triangles.
    pub packed: Matrix,
    /// For each row in turn, the one that it was swapped with.
    pub swaps: Vec<usize>,
}

impl Lu {
    /// That of a square matrix, with partial pivoting.
    pub fn of(matrix: &Matrix) -> Lu {
        let (mut packed, side) = (matrix.clone(), matrix.rows);
        let eliminate = |at: usize| {
            let size = |row: usize| packed[(row, at)].norm();
            let best = (at..side).max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap_or(at);
            packed.swap_rows(at, best);
            let pivot = packed[(at, at)];
            for row in (at + 1..side).filter(|_| pivot != Complex::ZERO) {
                let factor = quotient(packed[(row, at)], pivot);
                packed[(row, at)] = factor;
                for column in at + 1..side {
                    let taken = factor * packed[(at, column)];
                    packed[(row, column)] -= taken;
                }
            }
            best
        };
        let swaps = (0..side).map(eliminate).collect();
        Lu { packed, swaps }
    }

    fn parity(&self) -> f64 {
        self.swaps.iter().enumerate().map(|(row, &other)| if row == other { 1.0 } else { -1.0 }).product()
    }

    pub fn determinant(&self) -> Complex {
        self.packed.diagonal().into_iter().product::<Complex>() * self.parity()
    }

    /// The determinant's direction, which is 0 for a singular matrix, and the logarithm of its modulus.
    pub fn log_determinant(&self) -> (Complex, f64) {
        let pivots = self.packed.diagonal();
        let direction: Complex = pivots.iter().map(|&pivot| phase(pivot)).product();
        let size = if pivots.contains(&Complex::ZERO) { 0.0 } else { self.parity() };
        (direction * size, pivots.iter().map(|pivot| pivot.norm().ln()).sum())
    }

    /// `matrix` with its rows swapped as those of the factored one were.
    pub fn swapped(&self, mut matrix: Matrix) -> Matrix {
        self.swaps.iter().enumerate().for_each(|(row, &other)| matrix.swap_rows(row, other));
        matrix
    }

    pub fn solve(&self, right: &Matrix) -> Result<Matrix> {
        solve_upper(&self.packed, &solve_lower(&self.packed.unit_lower(), &self.swapped(right.clone()))?)
    }
}

/// `a / b`, rounded once if `b` is real, and without squaring it.
pub(super) fn quotient(a: Complex, b: Complex) -> Complex {
    a * phase(b).conj() / b.norm()
}

/// Solves with the lower triangle of `matrix`, and does not read the rest.
pub fn solve_lower(matrix: &Matrix, right: &Matrix) -> Result<Matrix> {
    substitute(matrix, right, &(0..matrix.rows).collect::<Vec<_>>())
}

/// Solves with the upper triangle of `matrix`, and does not read the rest.
pub fn solve_upper(matrix: &Matrix, right: &Matrix) -> Result<Matrix> {
    substitute(matrix, right, &(0..matrix.rows).rev().collect::<Vec<_>>())
}

fn substitute(matrix: &Matrix, right: &Matrix, order: &[usize]) -> Result<Matrix> {
    if matrix.diagonal().contains(&Complex::ZERO) {
        return Err(Fault::Undefined.because("a singular system has no one solution"));
    }
    let mut solution = right.clone();
    for (done, &row) in order.iter().enumerate() {
        for column in 0..right.columns {
            let known: Complex = order[..done].iter().map(|&at| matrix[(row, at)] * solution[(at, column)]).sum();
            solution[(row, column)] = quotient(right[(row, column)] - known, matrix[(row, row)]);
        }
    }
    Ok(solution)
}

/// The lower triangle L with L·Lᴴ = `matrix`, of which it reads the lower triangle, if that is positive definite.
pub fn cholesky(matrix: &Matrix) -> Option<Matrix> {
    let mut lower = matrix.map(|_, _, _| Complex::ZERO);
    for row in 0..matrix.rows {
        for column in 0..=row {
            let known: Complex = (0..column).map(|at| lower[(row, at)] * lower[(column, at)].conj()).sum();
            let rest = matrix[(row, column)] - known;
            lower[(row, column)] = match row == column {
                true => (rest.re > 0.0).then(|| rest.re.sqrt())?.into(),
                false => rest / lower[(column, column)].re,
            };
        }
    }
    Some(lower)
}
