//! The Schur form, and the eigenvectors and logarithm that follow from it.

use super::elimination::quotient;
use super::matrix::Mixer;
use super::{Matrix, solve_upper};
use crate::{Complex, Fault, Result};

/// The QR steps that one eigenvalue may take. Every tenth has an odd shift, which breaks a cycle.
const MAX_STEPS: usize = 100;
/// The series of the logarithm is taken this near the identity, where its terms reach f64's precision.
const SERIES_RADIUS: f64 = 0.25;
const SERIES_TERMS: usize = 14;
const MAX_ROOTS: i32 = 1100;

/// A square matrix as Q·T·Qᴴ, with Q unitary and T upper triangular.
pub struct Schur {
    q: Matrix,
    t: Matrix,
}

impl Schur {
    pub fn of(matrix: &Matrix) -> Result<Schur> {
        let (side, negligible) = (matrix.rows, f64::EPSILON * matrix.norm());
        let mut form = Schur { q: Matrix::identity(side), t: matrix.clone() };
        for column in 0..side {
            for row in (column + 2..side).rev() {
                form.chase(row, column);
            }
        }
        for last in (1..side).rev() {
            for step in 1.. {
                let first = (1..=last).rfind(|&row| form.t[(row, row - 1)].norm() <= negligible).unwrap_or(0);
                if first == last {
                    break;
                }
                if step > MAX_STEPS {
                    return Err(Fault::Undefined.because("the eigenvalues do not converge"));
                }
                form.step(first, last, step % 10 == 0);
            }
        }
        Ok(Schur { t: form.t.upper(), ..form })
    }

    /// Mixes `row` and the one above it, and their columns to match.
    fn turn(&mut self, row: usize, by: Mixer) {
        self.t.mix_rows([row - 1, row], by);
        self.t.mix_columns([row - 1, row], by.adjoint());
        self.q.mix_columns([row - 1, row], by.adjoint());
    }

    /// Clears one element against the one above it.
    fn chase(&mut self, row: usize, column: usize) {
        if self.t[(row, column)] != Complex::ZERO {
            self.turn(row, Mixer::zeroing(self.t[(row - 1, column)], self.t[(row, column)]));
        }
    }

    /// One implicit QR step on the rows from `first` to `last`, with Wilkinson's shift.
    fn step(&mut self, first: usize, last: usize, is_odd: bool) {
        let [a, b, c, d] = [(1, 1), (1, 0), (0, 1), (0, 0)].map(|(up, left)| self.t[(last - up, last - left)]);
        let (half, scale) = ((a - d) / 2.0, (a - d).norm() + b.norm() + c.norm());
        let root = ((half / scale).powi(2) + (b / scale) * (c / scale)).sqrt() * scale;
        let nearer = if (half + root).norm() < (half - root).norm() { half + root } else { half - root };
        let shift = d + if is_odd { Complex::new(0.75, 0.5) * c.norm() } else { nearer };
        self.turn(first + 1, Mixer::zeroing(self.t[(first, first)] - shift, self.t[(first + 1, first)]));
        (first + 2..=last).for_each(|row| self.chase(row, row - 2));
    }

    /// The eigenvalues by rising modulus, and their eigenvectors as columns of length 1.
    pub fn eigen(&self) -> (Vec<Complex>, Matrix) {
        let (t, values) = (&self.t, self.t.diagonal());
        let least = (f64::EPSILON * t.norm()).max(f64::MIN_POSITIVE);
        let mut vectors = Matrix::identity(t.rows);
        for column in 0..t.rows {
            for row in (0..column).rev() {
                let known: Complex = (row + 1..=column).map(|at| t[(row, at)] * vectors[(at, column)]).sum();
                let gap = values[column] - values[row];
                vectors[(row, column)] = quotient(known, if gap.norm() < least { least.into() } else { gap });
            }
        }
        let vectors = &self.q * &vectors;
        let lengths: Vec<f64> = (0..t.rows).map(|column| vectors.column_norm(column, 0)).collect();
        let mut order: Vec<usize> = (0..t.rows).collect();
        order.sort_by(|&a, &b| values[a].norm().total_cmp(&values[b].norm()));
        let sorted = vectors.map(|row, column, _| vectors[(row, order[column])] / lengths[order[column]]);
        (order.into_iter().map(|at| values[at]).collect(), sorted)
    }

    /// The principal logarithm: square roots until T is near the identity, then the series of 2·artanh((T-1)/(T+1)).
    pub fn logarithm(&self) -> Result<Matrix> {
        let (mut t, identity, mut roots) = (self.t.clone(), Matrix::identity(self.t.rows), 0);
        while t.distance(&identity) > SERIES_RADIUS && roots < MAX_ROOTS {
            (t, roots) = (square_root(&t), roots + 1);
        }
        let shifted = |by: f64| t.map(|row, column, z| z + identity[(row, column)] * by);
        let ratio = solve_upper(&shifted(1.0), &shifted(-1.0))?;
        let (square, mut power, mut sum) = (&ratio * &ratio, ratio.clone(), ratio);
        for term in 1..SERIES_TERMS {
            power = &power * &square;
            sum = sum.map(|row, column, z| z + power[(row, column)] / (2 * term + 1) as f64);
        }
        // The roots lose digits of the diagonal, which is known.
        let scaled = |row, column, z| if row == column { self.t[(row, row)].ln() } else { z * 2f64.powi(roots + 1) };
        Ok(&(&self.q * &sum.map(scaled)) * &self.q.adjoint())
    }
}

fn square_root(upper: &Matrix) -> Matrix {
    let mut root = upper.clone();
    for column in 0..upper.rows {
        root[(column, column)] = upper[(column, column)].sqrt();
        for row in (0..column).rev() {
            let known: Complex = (row + 1..column).map(|at| root[(row, at)] * root[(at, column)]).sum();
            root[(row, column)] = quotient(upper[(row, column)] - known, root[(row, row)] + root[(column, column)]);
        }
    }
    root
}
