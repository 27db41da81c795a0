//! The loops for dense float32 give the bits of the general ones, which a strided view takes.

use sporecheck_kernels::binary::{self, Comparison};
use sporecheck_kernels::{DType, Result, Tensor, unary};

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
