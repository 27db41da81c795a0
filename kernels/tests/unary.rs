//! Laws of the one-operand kernels.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, PI};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::{Complex, DType, Element, Fault, Result, Tensor, unary};

type Kernel = fn(&Tensor) -> Result<Tensor>;
type Definition = fn(Complex) -> Complex;

const INF: f64 = f64::INFINITY;

/// Each analytic kernel with its textbook formula, which is sound for moderate arguments.
const ANALYTIC: [(&str, Kernel, Definition); 24] = [
    ("exp", unary::exp, Complex::exp),
    ("expm1", unary::expm1, |z| z.exp() - 1.0),
    ("log", unary::log, Complex::ln),
    ("log2", unary::log2, Complex::log2),
    ("log10", unary::log10, Complex::log10),
    ("log1p", unary::log1p, |z| (z + 1.0).ln()),
    ("sqrt", unary::sqrt, Complex::sqrt),
    ("rsqrt", unary::rsqrt, |z| z.sqrt().inv()),
    ("reciprocal", unary::reciprocal, |z| z.inv()),
    ("sigmoid", unary::sigmoid, |z| ((-z).exp() + 1.0).inv()),
    ("silu", unary::silu, |z| z / ((-z).exp() + 1.0)),
    ("sinc", unary::sinc, |z| (z * PI).sin() / (z * PI)),
    ("sin", unary::sin, Complex::sin),
    ("cos", unary::cos, Complex::cos),
    ("tan", unary::tan, Complex::tan),
    ("sinh", unary::sinh, Complex::sinh),
    ("cosh", unary::cosh, Complex::cosh),
    ("tanh", unary::tanh, Complex::tanh),
    ("asin", unary::asin, Complex::asin),
    ("acos", unary::acos, Complex::acos),
    ("atan", unary::atan, Complex::atan),
    ("asinh", unary::asinh, Complex::asinh),
    ("acosh", unary::acosh, Complex::acosh),
    ("atanh", unary::atanh, Complex::atanh),
];

fn vector<T: Element>(values: &[T]) -> Tensor {
    Tensor::new(&[values.len()], values.to_vec()).unwrap()
}

fn at<T: Element>(kernel: Kernel, x: T) -> T {
    kernel(&vector(&[x])).unwrap().to_vec()[0]
}

fn near(got: Complex, want: Complex, tolerance: f64) -> bool {
    got == want || (got - want).l1_norm() <= tolerance * want.l1_norm()
}

fn signed(magnitude: impl Strategy<Value = f64>) -> impl Strategy<Value = f64> {
    (magnitude, any::<bool>()).prop_map(|(x, negative)| if negative { -x } else { x })
}

#[test]
fn narrow_floats_get_the_rounded_double_precision_result() {
    let edges = [0.0, -0.0, f32::INFINITY, f32::NEG_INFINITY, 88.72283, 88.72284, -103.97208, -103.972084];
    let spread = (0..=u32::MAX).step_by(19_997).map(f32::from_bits);
    let x = vector(&edges.into_iter().chain(spread).collect::<Vec<_>>());
    for kernel in [unary::exp, unary::sigmoid, unary::tanh] {
        for dtype in [DType::Float32, DType::Float16, DType::BFloat16] {
            let x = x.cast(dtype);
            assert!(kernel(&x).unwrap() == kernel(&x.cast(DType::Float64)).unwrap().cast(dtype), "{dtype}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn complex_kernels_agree_with_the_textbook(re in signed(0.05..4.0), im in signed(0.05..4.0)) {
        let z = Complex::new(re, im);
        for (name, kernel, definition) in ANALYTIC {
            prop_assert!(near(at(kernel, z), definition(z), 1e-12), "{name}({z})");
        }
    }

    #[test]
    fn real_kernels_are_the_complex_ones_on_the_real_line(x in signed((-300.0..2.0).prop_map(|e| 10f64.powf(e)))) {
        for x in [x, x.abs().log10() / 7.0] {
            for (name, kernel, _) in ANALYTIC {
                let (real, complex) = (at(kernel, x), at(kernel, Complex::from(x)));
                let agree = if real.is_nan() { complex.im != 0.0 } else { near(complex, real.into(), 2e-15) };
                prop_assert!(agree, "{name}({x:e}) is {real:e} and {complex:e}");
            }
        }
    }

    #[test]
    fn tiny_arguments_keep_their_digits(re in signed(1.0..9.0), im in signed(1.0..9.0), exponent in -300..-20) {
        let z = Complex::new(re, im) * 10f64.powi(exponent);
        use unary::*;
        for kernel in [expm1, log1p, sin, tan, sinh, tanh, asin, atan, asinh, atanh] {
            prop_assert!(near(at(kernel, z), z, 1e-15));
        }
    }

    #[test]
    fn a_view_gives_what_its_copy_gives(values in prop::collection::vec(-3f32..3.0, 3)) {
        let view = vector(&values).broadcast_to(&[2, 3]).unwrap();
        use unary::*;
        for kernel in ANALYTIC.map(|entry| entry.1).into_iter().chain([abs, neg, floor, frac, isnan, relu, erf]) {
            prop_assert_eq!(kernel(&view), kernel(&view.copy()));
        }
    }

    #[test]
    fn whole_and_fractional_parts_add_up(x in any::<f64>().prop_filter("finite", |x| x.is_finite())) {
        prop_assert_eq!(at(unary::trunc, x) + at(unary::frac, x), x);
        prop_assert_eq!(at(unary::ceil, x), -at(unary::floor, -x));
    }

    #[test]
    fn lerp_runs_from_start_to_end(start: i16, end: i16) {
        let [start, end] = [start, end].map(f32::from);
        let points = unary::lerp(&vector(&[start]), &vector(&[end]), &vector(&[0f32, 0.5, 1.0]));
        prop_assert_eq!(points.unwrap().to_vec::<f32>(), [start, (start + end) / 2.0, end]);
    }
}

#[test]
fn the_sign_of_zero_picks_the_side_of_a_branch_cut() {
    for side in [1.0, -1.0] {
        let on_cut = |re| Complex::new(re, 0.0 * side);
        assert_eq!(at(unary::sqrt, on_cut(-4.0)), Complex::new(0.0, 2.0 * side));
        assert_eq!(at(unary::log, on_cut(-1.0)), Complex::new(0.0, PI * side));
        assert_eq!(at(unary::atanh, on_cut(2.0)).im, FRAC_PI_2 * side);
        assert_eq!(at(unary::asin, on_cut(2.0)).im.signum(), side);
        assert_eq!(at(unary::acos, on_cut(2.0)).im.signum(), -side);
    }
}

#[test]
fn nothing_overflows_before_the_result_does() {
    let huge = Complex::new(f64::MAX, f64::MAX);
    assert!(near(at(unary::log, huge), Complex::new(1024.5 * LN_2, FRAC_PI_4), 1e-15));
    assert!(near(at(unary::asinh, huge), Complex::new(1025.5 * LN_2, FRAC_PI_4), 1e-15));
    assert!(at(unary::sqrt, huge).is_finite());
    assert!(at(unary::exp, Complex::new(710.0, FRAC_PI_4)).is_finite());
    assert_eq!(at(unary::tanh, Complex::new(1e3, 1.0)), Complex::ONE);
    assert_eq!(at(unary::sigmoid, -740.0), (-740f64).exp());
    assert_eq!(at(unary::sinc, 1e308), 0.0);
    assert!(at(unary::acosh, -1e10f64).is_nan());
}

#[test]
fn integers_wrap_and_stay_exact() {
    assert_eq!(at(unary::abs, i8::MIN), i8::MIN);
    assert_eq!(at(unary::neg, 1u8), 255);
    assert_eq!(at(unary::square, u64::MAX), 1);
    assert_eq!(at(unary::bitwise_not, 5u8), 250);
    assert_eq!(unary::round(&vector(&[i64::MAX]), 0), Ok(vector(&[i64::MAX])));
    assert_eq!(unary::sqrt(&vector(&[4i8])).unwrap().dtype(), DType::Float32);
}

#[test]
fn ties_round_to_even() {
    assert_eq!(unary::round(&vector(&[0.5, 1.5, 2.5, -0.5, INF]), 0), Ok(vector(&[0.0, 2.0, 2.0, -0.0, INF])));
    assert_eq!(unary::round(&vector(&[0.125, 1e308]), 2), Ok(vector(&[0.12, 1e308])));
    assert_eq!(unary::round(&vector(&[25.0, 35.0]), -1), Ok(vector(&[20.0, 40.0])));
}

#[test]
fn each_threshold_function_has_its_own_answer_for_nan() {
    let x = vector(&[f32::NAN, f32::INFINITY, -0.25]);
    assert_eq!(unary::relu(&x), Ok(vector(&[f32::NAN, f32::INFINITY, 0.0])));
    assert_eq!(unary::hardshrink(&x, 0.25), unary::relu(&x));
    assert_eq!(unary::sign(&x), Ok(vector(&[0f32, 1.0, -1.0])));
    assert_eq!(unary::nan_to_num(&x, Some(7.0), None, None), Ok(vector(&[7.0, f32::MAX, -0.25])));
}

#[test]
fn ordering_complex_numbers_is_a_dtype_fault() {
    for kernel in [unary::floor, unary::frac, unary::relu, unary::erf, unary::isneginf] {
        assert_eq!(kernel(&vector(&[Complex::ONE])).unwrap_err().fault, Fault::Dtype);
    }
}
