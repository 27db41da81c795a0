//! The special functions against identities that tie them to each other, and against tabulated values.

use std::f64::consts::PI;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::{Fault, Result, Tensor, special, unary};

fn scalar(x: f64) -> Tensor {
    Tensor::new(&[], vec![x]).unwrap()
}

fn only(result: Result<Tensor>) -> f64 {
    result.unwrap().to_vec::<f64>()[0]
}

fn at(function: fn(&Tensor) -> Result<Tensor>, x: f64) -> f64 {
    only(function(&scalar(x)))
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-12 * b.abs().max(1.0)
}

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(64) }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_modified_bessel_functions_have_their_wronskian(x in 0.01..200.0) {
        let scaled = at(special::bessel_i0e, x) * at(special::bessel_k1e, x)
            + at(special::bessel_i1e, x) * at(special::bessel_k0e, x);
        let plain = at(special::bessel_i0, x) * at(special::bessel_k1, x)
            + at(special::bessel_i1, x) * at(special::bessel_k0, x);
        prop_assert!(is_near(scaled * x, 1.0) && is_near(plain * x, 1.0), "{scaled} {plain}");
    }

    #[test]
    fn digamma_and_zeta_step_by_one_term(whole in -9..30, part in 0.125..0.875, order in 1..5u32) {
        let x: f64 = f64::from(whole) + part;
        prop_assert!(is_near(at(special::digamma, x + 1.0), at(special::digamma, x) + 1.0 / x));
        let zeta = |offset| only(special::zeta(&scalar(f64::from(order + 1)), &scalar(offset)));
        let (term, rest) = (x.powi(-1 - order as i32), zeta(x + 1.0));
        prop_assert!((zeta(x) - term - rest).abs() <= 1e-10 * (1.0 + term.abs() + rest.abs()));
    }

    #[test]
    fn erfinv_undoes_erf(y in -1.0..1.0) {
        prop_assert!(is_near(at(unary::erf, at(special::erfinv, y)), y));
    }

    #[test]
    fn the_incomplete_functions_have_their_closed_forms(x in 0.0..1.0f64, shape in 0.1..20.0) {
        prop_assert!(is_near(only(special::igamma(&scalar(1.0), &scalar(x))), 1.0 - (-x).exp()));
        prop_assert!(is_near(only(special::igammac(&scalar(1.0), &scalar(shape))), (-shape).exp()));
        prop_assert!(is_near(only(special::betainc(&scalar(shape), &scalar(1.0), &scalar(x))), x.powf(shape)));
    }
}

#[test]
fn known_values_come_out() {
    assert!(is_near(at(special::digamma, 1.0), -0.577_215_664_901_532_9));
    assert!(is_near(only(special::polygamma(&scalar(1.0), 1)), PI * PI / 6.0));
    assert!(is_near(only(special::mvlgamma(&scalar(1.0), 2)), PI.ln()));
    assert!(at(special::bessel_i0, 713.0).is_finite());
}

#[test]
fn a_shape_whose_series_would_not_end_is_refused() {
    assert_eq!(special::igamma(&scalar(1e300), &scalar(1e300)).unwrap_err().fault, Fault::Limit);
}
