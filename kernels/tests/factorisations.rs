//! Each factorisation multiplies back to its matrix, and each transform is its defining sum.

use std::f64::consts::TAU;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::fourier::{Direction, mirrored, transform};
use sporecheck_kernels::linalg::{Lu, Matrix, Reflections, Schur, Svd, cholesky};
use sporecheck_kernels::{Complex, Tensor};

/// Small whole elements, so that singular and defective matrices are common.
fn matrices() -> impl Strategy<Value = Matrix> {
    let elements = prop::collection::vec((-2..3i32, -2..3i32), 25);
    (1..6usize, 1..6usize, 0..2i32, elements).prop_map(|(rows, columns, imaginary, elements)| {
        Matrix::from_fn(rows, columns, |row, column| {
            let (re, im) = elements[5 * row + column];
            Complex::new(re.into(), (im * imaginary).into())
        })
    })
}

fn squares() -> impl Strategy<Value = Matrix> {
    matrices().prop_map(|matrix| matrix.corner(matrix.rows.min(matrix.columns), matrix.rows.min(matrix.columns)))
}

fn is_near(a: &Matrix, b: &Matrix) -> bool {
    a.distance(b) <= 1e-12 * (1.0 + b.norm())
}

fn is_unitary(matrix: &Matrix) -> bool {
    is_near(&(&matrix.adjoint() * matrix), &Matrix::identity(matrix.columns))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn reflections_multiply_back(a in matrices()) {
        let factors = Reflections::of(&a);
        prop_assert!(is_unitary(&factors.q(a.rows)) && is_near(&(&factors.q(a.rows) * &factors.r(a.rows)), &a));
    }

    #[test]
    fn singular_factors_multiply_back(a in matrices()) {
        let svd = Svd::of(&a, true);
        let middle = a.map(|row, column, _| if row == column { svd.values[row].into() } else { Complex::ZERO });
        prop_assert!(is_unitary(&svd.u) && is_unitary(&svd.v) && svd.values.is_sorted_by(|a, b| a >= b));
        prop_assert!(is_near(&(&(&svd.u * &middle) * &svd.v.adjoint()), &a));
    }

    #[test]
    fn eigenvalues_stretch_their_vectors_and_multiply_to_the_determinant(a in squares()) {
        let (values, vectors) = Schur::of(&a).unwrap().eigen();
        prop_assert!(is_near(&(&a * &vectors), &vectors.map(|_, column, z| z * values[column])));
        prop_assert!((values.into_iter().product::<Complex>() - Lu::of(&a).determinant()).norm() < 1e-9);
    }

    #[test]
    fn a_positive_definite_matrix_has_a_factor_an_inverse_and_a_logarithm(a in squares()) {
        let positive = (&a * &a.adjoint()).map(|row, column, z| z + f64::from(row == column));
        let lower = cholesky(&positive).unwrap();
        prop_assert!(is_near(&(&lower * &lower.adjoint()), &positive));
        prop_assert!(is_near(&(&positive * &Lu::of(&positive).solve(&a).unwrap()), &a));
        let logarithm = |matrix: &Matrix| Schur::of(matrix).unwrap().logarithm().unwrap();
        prop_assert!(is_near(&logarithm(&(&positive * &positive)), &logarithm(&positive).map(|_, _, z| 2.0 * z)));
    }

    #[test]
    fn a_transform_is_its_sum_and_half_of_it_gives_a_real_signal_back(x in prop::collection::vec(-9.0..9.0f64, 1..40)) {
        let (len, signal) = (x.len(), Tensor::new(&[x.len()], x.clone()).unwrap());
        let spectrum = transform(&signal, 0, Direction::Forward, 1.0).unwrap();
        for (k, z) in spectrum.to_wide::<Complex>().into_iter().enumerate() {
            let sum: Complex = (0..len).map(|j| Complex::from_polar(x[j], -TAU * (j * k) as f64 / len as f64)).sum();
            prop_assert!((z - sum).norm() < 1e-10);
        }
        let whole = mirrored(&spectrum.slice(0, 0, len / 2 + 1, 1).unwrap(), 0, len).unwrap();
        let back = transform(&whole, 0, Direction::Inverse, (len as f64).recip()).unwrap().to_wide::<Complex>();
        prop_assert!(back.into_iter().zip(x).all(|(z, x)| (z - x).norm() < 1e-12));
    }
}
