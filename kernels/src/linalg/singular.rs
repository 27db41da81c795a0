//! The singular value decomposition, by two-sided Jacobi rotations after a pivoted QR factorisation.
//!
//! The CPU builds take these steps for small matrices, so real ones mostly get the same signs here.

use super::matrix::{Mixer, phase};
use super::{Matrix, Reflections};
use crate::Complex;

/// Convergence is quadratic, so this is never reached.
const MAX_SWEEPS: usize = 60;

/// A matrix as U·diag(values)·Vᴴ.
pub struct Svd {
    pub u: Matrix,
    /// The greatest first.
    pub values: Vec<f64>,
    pub v: Matrix,
}

impl Svd {
    /// With `full`, U and V are square.
    pub fn of(matrix: &Matrix, full: bool) -> Svd {
        let side = matrix.rows.min(matrix.columns);
        let squared = |tall: &Matrix| {
            let (factors, order) = Reflections::pivoted(tall, true);
            (factors.q(if full { tall.rows } else { side }), factors.r(side), order)
        };
        let (u, core, v) = match matrix.rows.cmp(&matrix.columns) {
            std::cmp::Ordering::Equal => (Matrix::identity(side), matrix.clone(), Matrix::identity(side)),
            std::cmp::Ordering::Greater => squared(matrix),
            std::cmp::Ordering::Less => {
                let (v, core, u) = squared(&matrix.adjoint());
                (u, core.adjoint(), v)
            }
        };
        Work { u, core, v }.diagonalised().sorted()
    }

    /// The pseudo-inverse, in which values up to `cutoff` count as zero.
    pub fn inverse(&self, cutoff: f64) -> Matrix {
        let kept = self.values.iter().take_while(|&&value| value > cutoff).count();
        let scaled = Matrix::from_fn(self.v.rows, kept, |row, column| self.v[(row, column)] / self.values[column]);
        &scaled * &self.u.corner(self.u.rows, kept).adjoint()
    }
}

/// U·core·Vᴴ stays the same throughout.
struct Work {
    u: Matrix,
    core: Matrix,
    v: Matrix,
}

impl Work {
    fn diagonalised(mut self) -> Work {
        let negligible = f64::EPSILON * self.core.norm();
        for _ in 0..MAX_SWEEPS {
            let mut is_settled = true;
            for (p, q) in (1..self.core.rows).flat_map(|p| (0..p).map(move |q| (p, q))) {
                if self.core[(p, q)].norm().max(self.core[(q, p)].norm()) > negligible {
                    self.clear([p, q]);
                    is_settled = false;
                }
            }
            if is_settled {
                break;
            }
        }
        self
    }

    fn left(&mut self, pair: [usize; 2], by: Mixer) {
        self.core.mix_rows(pair, by);
        self.u.mix_columns(pair, by.adjoint());
    }

    fn right(&mut self, pair: [usize; 2], by: Mixer) {
        self.core.mix_columns(pair, by);
        self.v.mix_columns(pair, by);
    }

    fn block(&self, [p, q]: [usize; 2]) -> [Complex; 4] {
        [(p, p), (p, q), (q, p), (q, q)].map(|at| self.core[at])
    }

    /// Makes the block of two rows and columns real, then symmetric, then diagonal.
    fn clear(&mut self, pair: [usize; 2]) {
        if let block @ [a, _, c, _] = self.block(pair)
            && block.iter().any(|z| z.im != 0.0)
        {
            let turning = |z: Complex| Mixer([[Complex::ONE, Complex::ZERO], [Complex::ZERO, phase(z).conj()]]);
            self.left(pair, Mixer::zeroing(a, c));
            self.right(pair, turning(self.block(pair)[1]));
            self.left(pair, turning(self.block(pair)[3]));
        }
        let [a, b, c, d] = self.block(pair).map(|z| z.re);
        if b != c {
            let length = (a + d).hypot(c - b).copysign(c - b);
            self.left(pair, Mixer::rotation((a + d) / length, (c - b) / length));
        }
        let [a, b, _, d] = self.block(pair).map(|z| z.re);
        if b != 0.0 {
            let tau = (a - d) / (2.0 * b.abs());
            let tangent = (tau + tau.hypot(1.0) * if tau > 0.0 { 1.0 } else { -1.0 }).recip();
            let cos = tangent.hypot(1.0).recip();
            let rotation = Mixer::rotation(cos, -tangent * b.signum() * cos);
            self.left(pair, rotation.adjoint());
            self.right(pair, rotation);
        }
    }

    fn sorted(self) -> Svd {
        let diagonal = self.core.diagonal();
        let mut order: Vec<usize> = (0..diagonal.len()).collect();
        order.sort_by(|&a, &b| diagonal[b].norm().total_cmp(&diagonal[a].norm()));
        let source = |column: usize| order.get(column).map_or(column, |&source| source);
        let turn = |column: usize| order.get(column).map_or(Complex::ONE, |&source| phase(diagonal[source]));
        Svd {
            u: self.u.map(|row, column, _| self.u[(row, source(column))] * turn(column)),
            values: order.iter().map(|&at| diagonal[at].norm()).collect(),
            v: self.v.map(|row, column, _| self.v[(row, source(column))]),
        }
    }
}
