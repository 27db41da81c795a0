//! The distance between two numbers, in units in the last place.

use sporecheck_kernels::{Category, DType, Scalar, Tensor, shape::Shape};

use crate::spec::Accuracy;

/// One number of a result that is out of bounds.
#[derive(Clone, Debug)]
pub(crate) struct Wrong {
    /// Which of the result's tensors it is in.
    pub leaf: usize,
    /// Its row-major position there.
    pub index: usize,
    pub dtype: DType,
    pub shape: Shape,
    pub expected: Scalar,
    pub actual: Scalar,
    /// Infinite where no distance applies, as between a number and NaN.
    pub ulps: f64,
}

impl Wrong {
    pub fn absolute(&self) -> f64 {
        (self.expected.complex() - self.actual.complex()).norm()
    }

    /// The same, where the least and the greatest integer are neighbours, as a cast from a float makes them.
    pub(super) fn wrapped(&self) -> f64 {
        let around = |(least, greatest): (i128, i128)| {
            (greatest - least + 1 - (self.expected.int() - self.actual.int()).abs()) as f64
        };
        self.absolute().min(self.dtype.integer_range().map_or(f64::INFINITY, around))
    }
}

/// The gap between values of `dtype` near `magnitude`.
pub(super) fn ulp(dtype: DType, magnitude: f64) -> f64 {
    let Some((epsilon, least, greatest)) = dtype.float_limits() else { return 1.0 };
    let binade = f64::from_bits(magnitude.clamp(least, greatest).to_bits() & f64::INFINITY.to_bits());
    binade * epsilon
}

fn distance(dtype: DType, expected: Scalar, actual: Scalar, accuracy: Accuracy) -> f64 {
    let sign_counts = matches!(accuracy, Accuracy::Exact | Accuracy::Ieee | Accuracy::Ulp(_));
    match (expected, actual) {
        (Scalar::Int(a), Scalar::Int(b)) => a.abs_diff(b) as f64,
        (Scalar::Float(a), Scalar::Float(b)) if a.is_nan() || b.is_nan() => {
            if a.is_nan() == b.is_nan() {
                0.0
            } else {
                f64::INFINITY
            }
        }
        (Scalar::Float(a), Scalar::Float(b)) if a == b => {
            if a.to_bits() == b.to_bits() || !sign_counts {
                0.0
            } else {
                f64::INFINITY
            }
        }
        // The distance from a float64 zero can overflow, and must not pass for that from an infinity.
        (Scalar::Float(a), Scalar::Float(b)) if a.is_finite() && b.is_finite() => {
            ((a - b).abs() / ulp(dtype, a.abs())).min(f64::MAX)
        }
        (Scalar::Float(a), Scalar::Float(b)) => (a - b).abs() / ulp(dtype, a.abs()),
        // Complex error is measured against the modulus, and all values that are not finite are one value.
        _ => match (expected.complex(), actual.complex()) {
            (a, b) if a.is_finite() && b.is_finite() => ((a - b).norm() / ulp(dtype, a.norm())).min(f64::MAX),
            (a, b) => {
                if a.is_finite() == b.is_finite() {
                    0.0
                } else {
                    f64::INFINITY
                }
            }
        },
    }
}

/// How many units a result of `dtype` may be off. A complex function ends in a product or quotient of real ones.
pub(super) fn allowed(dtype: DType, accuracy: Accuracy) -> f64 {
    let complex = if dtype == dtype.real() { 0 } else { Accuracy::COMPLEX_ULPS };
    match accuracy {
        Accuracy::Ulp(ulps) if dtype.is_inexact() => f64::from(ulps.saturating_add(complex)),
        Accuracy::Sum(ulps) if dtype.is_inexact() => f64::from(ulps),
        Accuracy::Ieee => f64::from(complex),
        Accuracy::Any | Accuracy::Random | Accuracy::Property => f64::INFINITY,
        _ => 0.0,
    }
}

/// Judges numbers that were computed in `working` and then cast: a cast to a finer dtype adds no digits.
pub(super) fn remeasure(wrong: &mut Vec<Wrong>, working: DType, accuracy: Accuracy) {
    wrong.retain_mut(|it| {
        // Truncating to an integer turns the least error into a whole step.
        if working.is_inexact() && it.dtype.category() == Category::Integer && matches!(accuracy, Accuracy::Ulp(_)) {
            return it.wrapped() > 1.0 + allowed(working, accuracy) * ulp(working, it.expected.real().abs());
        }
        if !working.is_inexact() || !it.dtype.is_inexact() || it.ulps.is_infinite() {
            return true;
        }
        it.ulps = it.ulps.min(it.absolute() / ulp(working, it.expected.complex().norm()));
        it.ulps > allowed(working, accuracy)
    });
}

/// The numbers of `actual` that are too far from those of `expected`, which has its dtype and shape.
pub(super) fn wrong(leaf: usize, expected: &Tensor, actual: &Tensor, accuracy: Accuracy) -> Vec<Wrong> {
    let dtype = expected.dtype();
    let allowed = allowed(dtype, accuracy);
    let slack = (accuracy == Accuracy::Gradient).then(|| Accuracy::gradient_slack(expected));
    let is_near = |it: &Wrong| it.ulps.is_finite() && slack.is_some_and(|slack| it.absolute() <= slack);
    let pairs = expected.to_scalars().into_iter().zip(actual.to_scalars()).enumerate();
    let check = |(index, (want, got))| {
        let ulps = distance(dtype, want, got, accuracy);
        (ulps > allowed).then(|| Wrong {
            leaf,
            index,
            dtype,
            shape: expected.shape().into(),
            expected: want,
            actual: got,
            ulps,
        })
    };
    pairs.filter_map(check).filter(|it| !is_near(it)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ulps(a: f32, b: f32, accuracy: Accuracy) -> f64 {
        distance(DType::Float32, Scalar::Float(a.into()), Scalar::Float(b.into()), accuracy)
    }

    #[test]
    fn neighbours_are_one_ulp_apart_subnormals_too() {
        for value in [1.0f32, 1.5, 3e38, 1e-40, 0.0] {
            assert_eq!(ulps(value, value.next_up(), Accuracy::Exact), 1.0);
        }
    }

    #[test]
    fn a_cast_to_a_finer_dtype_keeps_the_coarser_unit() {
        let widened = |value: f32| Tensor::scalar(DType::Float64, Scalar::Float(value.into()));
        for (actual, failures) in [(1f32.next_up(), 0), (1f32.next_up().next_up(), 1)] {
            let mut found = wrong(0, &widened(1.0), &widened(actual), Accuracy::Ulp(1));
            remeasure(&mut found, DType::Float32, Accuracy::Ulp(1));
            assert_eq!(found.len(), failures);
        }
    }

    #[test]
    fn a_float_that_is_cast_to_an_unsigned_dtype_may_wrap_by_one_step() {
        let unsigned = |value: i128| Tensor::scalar(DType::UInt16, Scalar::Int(value));
        for (actual, failures) in [(65535, 0), (65534, 1), (2, 1)] {
            let mut found = wrong(0, &unsigned(0), &unsigned(actual), Accuracy::Ulp(4));
            remeasure(&mut found, DType::Float32, Accuracy::Ulp(4));
            assert_eq!(found.len(), failures);
        }
    }

    #[test]
    fn nan_infinity_and_the_sign_of_zero_count() {
        let rule = Accuracy::Ulp(1000);
        assert_eq!(ulps(f32::NAN, -f32::NAN, rule), 0.0);
        assert_eq!(ulps(f32::INFINITY, f32::INFINITY, rule), 0.0);
        for (a, b) in [(f32::NAN, 1.0), (f32::INFINITY, f32::MAX), (f32::MAX, f32::INFINITY), (0.0, -0.0)] {
            assert_eq!(ulps(a, b, rule), f64::INFINITY);
        }
        assert_eq!(ulps(0.0, -0.0, Accuracy::Equal), 0.0);
    }
}
