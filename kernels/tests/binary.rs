//! Laws of the two-operand kernels.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::binary::{self, Comparison, Connective, Tolerance};
use sporecheck_kernels::{Complex, DType, Element, Fault, Result, Tensor};

type Kernel = fn(&Tensor, &Tensor) -> Result<Tensor>;

const KERNELS: [Kernel; 15] = [
    binary::add,
    binary::subtract,
    binary::multiply,
    binary::divide,
    binary::floor_divide,
    |x, y| binary::truncate_divide(x, y, x.dtype()),
    binary::floor_modulo,
    binary::power,
    binary::atan2,
    binary::maximum,
    binary::minimum,
    binary::gcd,
    binary::lcm,
    |x, y| binary::compare(x, y, Comparison::Less),
    |x, y| binary::bitwise(x, y, Connective::Xor),
];

fn vector<T: Element>(values: &[T]) -> Tensor {
    Tensor::new(&[values.len()], values.to_vec()).unwrap()
}

fn apply<T: Element>(kernel: Kernel, x: T, y: T) -> T {
    kernel(&vector(&[x]), &vector(&[y])).unwrap().to_vec()[0]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn float32_arithmetic_is_correctly_rounded(x in prop::num::f32::ANY, y in prop::num::f32::ANY) {
        let cases: [(Kernel, f32); 4] =
            [(binary::add, x + y), (binary::subtract, x - y), (binary::multiply, x * y), (binary::divide, x / y)];
        for (kernel, expected) in cases {
            prop_assert_eq!(kernel(&vector(&[x]), &vector(&[y]))?, vector(&[expected]));
        }
    }

    #[test]
    fn integers_wrap(x: u64, y: u64) {
        prop_assert_eq!(apply(binary::subtract, x, y), x.wrapping_sub(y));
        prop_assert_eq!(apply(binary::multiply, x, y), x.wrapping_mul(y));
    }

    #[test]
    fn an_integer_power_is_exact_or_undefined(x in -20..20i64, exponent in 0..40u32) {
        let power = binary::power(&vector(&[x]), &vector(&[i64::from(exponent)])).map_err(|error| error.fault);
        prop_assert_eq!(power, x.checked_pow(exponent).map(|power| vector(&[power])).ok_or(Fault::Undefined));
    }

    #[test]
    fn floor_division_leaves_a_rest_on_the_divisors_side(x: i64, y in prop_oneof![-99..0i64, 1..99i64, 1..i64::MAX]) {
        let (quotient, rest) = (apply(binary::floor_divide, x, y), apply(binary::floor_modulo, x, y));
        prop_assert_eq!(quotient.wrapping_mul(y).wrapping_add(rest), x);
        prop_assert!(rest.abs() < y.abs() && (rest == 0 || rest.signum() == y.signum()));
    }

    #[test]
    fn gcd_times_lcm_is_the_product(x in -9999..9999i32, y in -9999..9999i32) {
        let divisor = apply(binary::gcd, x, y);
        prop_assert_eq!(divisor * apply(binary::lcm, x, y), (x * y).abs());
        prop_assert!(divisor == 0 || (x % divisor == 0 && y % divisor == 0));
    }

    #[test]
    fn complex_division_undoes_multiplication(parts in [0.1..9.0, -9.0..9.0, -9.0..9.0, 0.1..9.0], scale in -250..250) {
        let x = Complex::new(parts[0], parts[1]);
        let y = Complex::new(parts[2], parts[3]) * 10f64.powi(scale);
        prop_assert!((apply(binary::divide, x * y, y) - x).norm() <= 1e-14 * x.norm());
    }

    #[test]
    fn a_view_gives_what_its_copy_gives(
        values in prop::collection::vec(-9..9i32, 12),
        dtype in prop::sample::select(&DType::ALL[..]),
    ) {
        let base = Tensor::new(&[3, 4], values)?.cast(dtype);
        let (x, y) = (base.permute(&[1, 0])?, base.select(1, 2)?.slice(0, 2, 3, -1)?);
        for kernel in KERNELS {
            prop_assert_eq!(kernel(&x, &y), kernel(&x.copy(), &y.broadcast_to(&[4, 3])?.copy()));
        }
    }
}

#[test]
fn a_zero_divisor_saturates_integer_quotients_and_leaves_no_rest() {
    let (x, zero) = (vector(&[5i8, -5, 0]), vector(&[0i8]));
    assert_eq!(binary::floor_divide(&x, &zero).unwrap(), vector(&[127i8, -128, 0]));
    assert_eq!(binary::floor_modulo(&x, &zero).unwrap_err().fault, Fault::Undefined);
}

#[test]
fn only_the_floor_sees_the_unrounded_quotient() {
    assert_eq!(apply(binary::floor_divide, 1.0f32, 0.1), 9.0);
    assert_eq!(apply(|x, y| binary::truncate_divide(x, y, DType::Float32), 1.0f32, 0.1), 10.0);
}

#[test]
fn negative_integer_powers_truncate() {
    let powers = binary::power(&vector(&[2, 1, -1, -1]), &vector(&[-1, -5, -5, -4])).unwrap();
    assert_eq!(powers, vector(&[0, 1, -1, 1]));
    assert_eq!(binary::power(&vector(&[0]), &vector(&[-1])).unwrap_err().fault, Fault::Undefined);
}

#[test]
fn narrow_integer_powers_wrap() {
    assert_eq!(apply(binary::power, 3i8, 5), -13);
}

#[test]
fn a_nan_wins_on_either_side() {
    for kernel in [binary::maximum, binary::minimum] {
        assert!(apply(kernel, f64::NAN, 1.0).is_nan() && apply(kernel, 1.0, f64::NAN).is_nan());
    }
}

#[test]
fn closeness_is_relative_to_the_second_operand() {
    let x = vector(&[1.0, 2.0, 1.0, f64::INFINITY, f64::NAN]);
    let y = vector(&[2.0, 1.0, f64::INFINITY, f64::INFINITY, f64::NAN]);
    let close = binary::is_close(&x, &y, Tolerance { relative: 0.5, absolute: 0.0, equal_nan: true }).unwrap();
    assert_eq!(close, vector(&[true, false, false, true, true]));
}
