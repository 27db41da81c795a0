//! Printing and creation. The literal texts were measured on MindSpore 2.7.0 with NumPy 1.26.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::creation::{eye, linspace, progression, range_len};
use sporecheck_kernels::printing::{numpy_str, repr};
use sporecheck_kernels::{Complex, DType, Fault, Scalar, Tensor};

fn vector(dtype: DType, values: &[f64]) -> Tensor {
    Tensor::from_wide(dtype, &[values.len()], values).unwrap()
}

fn counting(shape: &[usize]) -> Tensor {
    Tensor::new(shape, (0..shape.iter().product::<usize>() as i64).collect()).unwrap()
}

fn arange(start: Scalar, end: Scalar, step: Scalar) -> sporecheck_kernels::Result<Tensor> {
    progression(start, step, range_len(start, end, step, DType::Float64)?, DType::Float64)
}

fn repr_value(x: &Tensor) -> String {
    repr(x).unwrap().split_once("value=").unwrap().1.strip_suffix(')').unwrap().to_owned()
}

#[test]
fn repr_spells_each_kind_of_number() {
    let one = Tensor::scalar(DType::Float32, Scalar::Float(1234567.0));
    assert_eq!(repr(&one).unwrap(), "Tensor(shape=[], dtype=Float32, value= 1.23457e+06)");
    assert_eq!(repr_value(&vector(DType::Float64, &[-0.0, 1e300])), " [-0.00000000e+00, 1.00000000e+300]");
    assert_eq!(repr_value(&vector(DType::Float16, &[f64::INFINITY, 0.1])), " [        inf,  9.9976e-02]");
    assert_eq!(repr_value(&vector(DType::BFloat16, &[0.1, -3.0])), " [0.100098,       -3]");
    assert_eq!(repr_value(&vector(DType::Bool, &[1.0, 0.0])), " [ True, False]");
    assert_eq!(repr_value(&Tensor::new(&[1], vec![Complex::new(-1.5e-7, 2.0)]).unwrap()), " [-1.5e-07+2j]");
    assert_eq!(repr_value(&counting(&[0, 3])), "\n");
}

#[test]
fn repr_elides_and_wraps() {
    assert_eq!(repr_value(&counting(&[1, 7])), "\n[[0, 1, 2 ... 4, 5, 6]]");
    assert_eq!(repr_value(&counting(&[7, 1])), "\n[[0],\n [1],\n [2],\n ...\n [4],\n [5],\n [6]]");
    assert_eq!(repr_value(&counting(&[1001])), " [   0,    1,    2 ...  998,  999, 1000]");
    assert!(repr_value(&counting(&[24])).ends_with("22, 23\n ]"));
    assert!(repr_value(&counting(&[25])).ends_with("22, 23, \n 24]"));
}

#[test]
fn str_picks_one_notation_for_an_array() {
    for (dtype, values, expected) in [
        (DType::Float32, &[0.1, -2.0, f64::NAN][..], "[ 0.1 -2.   nan]"),
        (DType::Float32, &[1.0, 1001.0], "[1.000e+00 1.001e+03]"),
        (DType::Float64, &[1.0 / 3.0, 0.5], "[0.33333333 0.5       ]"),
        (DType::Float64, &[1.0, 1e-100], "[1.e+000 1.e-100]"),
        (DType::Float16, &[65504.0], "[65504.]"),
        (DType::BFloat16, &[0.1, -3.0], "[0.100098 -3.000000]"),
        (DType::Complex64, &[1.5, 2.0], "[1.5+0.j 2. +0.j]"),
    ] {
        assert_eq!(numpy_str(&vector(dtype, values)).unwrap(), expected);
    }
}

#[test]
fn str_elides_and_wraps() {
    assert_eq!(numpy_str(&counting(&[2, 1, 2])).unwrap(), "[[[0 1]]\n\n [[2 3]]]");
    assert_eq!(numpy_str(&counting(&[1001])).unwrap(), "[   0    1    2 ...  998  999 1000]");
    assert!(numpy_str(&counting(&[25])).unwrap().ends_with("22 23\n 24]"));
}

#[test]
fn ranges_refuse_what_has_no_length() {
    let fault = |end, step| arange(Scalar::Int(0), end, step).unwrap_err().fault;
    assert_eq!(fault(Scalar::Int(1), Scalar::Int(0)), Fault::Value);
    assert_eq!(fault(Scalar::Float(f64::NAN), Scalar::Int(1)), Fault::Value);
    assert_eq!(fault(Scalar::Int(i128::MAX), Scalar::Int(1)), Fault::Limit);
}

#[test]
fn the_length_of_a_range_depends_on_the_precision() {
    let len = |dtype| range_len(Scalar::Int(0), Scalar::Float(2.1), Scalar::Float(0.3), dtype).unwrap();
    assert_eq!((len(DType::Float32), len(DType::Float64)), (7, 8));
}

#[test]
fn linspace_includes_both_ends() {
    assert_eq!(linspace(1.0, 2.0, 3, DType::Float32).unwrap(), vector(DType::Float32, &[1.0, 1.5, 2.0]));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_str_of_a_scalar_reads_back(value in prop::num::f32::NORMAL | prop::num::f32::SUBNORMAL) {
        let text = numpy_str(&Tensor::new(&[], vec![value]).unwrap()).unwrap();
        prop_assert_eq!(text.parse(), Ok(value));
    }

    #[test]
    fn a_view_prints_as_its_copy(rows in 1..40usize, columns in 1..40usize) {
        let view = counting(&[rows, columns]).permute(&[1, 0]).unwrap();
        prop_assert_eq!(repr(&view), repr(&view.copy()));
        prop_assert_eq!(numpy_str(&view), numpy_str(&view.copy()));
    }

    #[test]
    fn a_range_steps_until_its_end(start in -20..20i128, end in -20..20i128, step in prop_oneof![-5..0i128, 1..5i128]) {
        let steps = std::iter::successors(Some(start), |value| Some(value + step));
        let expected: Vec<i128> = steps.take_while(|value| (end - value) * step > 0).collect();
        for number in [Scalar::Int, |value| Scalar::Float(value as f64)] {
            let range = arange(number(start), number(end), number(step)).unwrap();
            prop_assert_eq!(&range.to_wide::<i128>(), &expected);
        }
    }

    #[test]
    fn eye_is_one_where_the_indices_agree(rows in 0..6usize, columns in 0..6usize) {
        let expected: Vec<bool> = (0..rows).flat_map(|row| (0..columns).map(move |column| row == column)).collect();
        prop_assert_eq!(eye(rows, columns, DType::Int8).unwrap().to_vec::<bool>(), expected);
    }
}
