//! The loops for dense float32 give the bits of the general ones, which a strided view takes.

use sporecheck_kernels::binary::{self, Comparison};
use sporecheck_kernels::reduce::End;
use sporecheck_kernels::{DType, Result, Tensor, linalg, reduce, unary};

/// Long enough for several tasks, with a last one of a single element.
const LEN: usize = 2 * 65_536 + 1;

/// The same numbers dense but not at the start of their storage, and at every other place of one.
fn both_layouts(shift: usize) -> [Tensor; 2] {
    let special = [f32::NAN, f32::INFINITY, -0.0, 0.0, f32::MAX, 1e-42];
    let number = |at: usize| special.get((at + shift) % 97).copied().unwrap_or((at as f32 * 0.37).sin() * 40.0);
    let dense = Tensor::new(&[LEN + 1], (0..=LEN).map(number).collect()).unwrap().slice(0, 1, LEN, 1).unwrap();
    let twice = dense.insert_axis(1).unwrap().broadcast_to(&[LEN, 2]).unwrap().copy();
    [dense, twice.select(1, 0).unwrap()]
}

fn bits(result: Result<Tensor>) -> Vec<u64> {
    result.unwrap().to_vec::<f64>().into_iter().map(|x| if x.is_nan() { 0 } else { !x.to_bits() }).collect()
}

#[test]
fn a_function_of_one_operand_is_the_same() {
    let [dense, strided] = both_layouts(0);
    let doubled = |x: &Tensor| Ok(x.cast(DType::Float64));
    for f in [unary::abs, unary::relu, unary::sqrt, unary::exp, unary::tanh, unary::sigmoid, doubled] {
        assert!(bits(f(&dense)) == bits(f(&strided)));
    }
}

#[test]
fn a_function_of_two_operands_is_the_same() {
    let ([x, strided_x], [y, strided_y]) = (both_layouts(0), both_layouts(1));
    let number = y.select(0, 40).unwrap();
    let less = |x: &Tensor, y: &Tensor| binary::compare(x, y, Comparison::Less);
    let greater = |x: &Tensor, y: &Tensor| binary::compare(x, y, Comparison::Greater);
    let (add, maximum, minimum) = (binary::add, binary::maximum, binary::minimum);
    for f in [add, binary::subtract, binary::multiply, binary::divide, maximum, minimum, less, greater] {
        assert!(bits(f(&x, &y)) == bits(f(&strided_x, &strided_y)));
        assert!(bits(f(&x, &x)) == bits(f(&strided_x, &strided_x)));
        assert!(bits(f(&x, &number)) == bits(f(&strided_x, &number)));
        assert!(bits(f(&number, &x)) == bits(f(&number, &strided_x)));
    }
}

#[test]
fn the_first_extreme_or_the_first_nan_is_picked() {
    let pick = |numbers: &[f32], end| {
        let x = Tensor::new(&[LEN], numbers.to_vec()).unwrap();
        reduce::extreme(&x, &[0], false, end).unwrap().indices.to_vec::<i64>()[0]
    };
    let mut numbers: Vec<f32> = (0..LEN).map(|at| (at as f32).sin()).collect();
    for (at, number) in [(70_001, 9.0), (70_002, 9.0), (LEN - 2, 9.0), (LEN - 1, -9.0)] {
        numbers[at] = number;
    }
    assert_eq!([End::Greatest, End::Least].map(|end| pick(&numbers, end)), [70_001, LEN as i64 - 1]);
    (numbers[90_000], numbers[LEN - 3]) = (f32::NAN, f32::NAN);
    assert_eq!([End::Greatest, End::Least].map(|end| pick(&numbers, end)), [90_000; 2]);
}

#[test]
fn a_large_batch_of_products_is_that_of_float64() {
    // Small whole numbers, whose sums float32 holds exactly.
    let whole = |shape: &[usize]| {
        Tensor::new(shape, (0..shape.iter().product::<usize>()).map(|at| (at * 7 % 11) as f32 - 5.0).collect()).unwrap()
    };
    let (a, b) = (whole(&[3, 1, 45, 64]), whole(&[3, 64, 37]));
    let doubled = linalg::matmul(&a.cast(DType::Float64), &b.cast(DType::Float64)).unwrap();
    assert_eq!(linalg::matmul(&a, &b).unwrap(), doubled.cast(DType::Float32));
}
