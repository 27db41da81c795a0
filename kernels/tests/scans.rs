//! Scans and searches against what they are defined to be.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::Tensor;
use sporecheck_kernels::reduce::{self, Accumulation, End, Side, Sweep};

fn vector(elements: &[i64]) -> Tensor {
    Tensor::new(&[elements.len()], elements.to_vec()).unwrap()
}

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(64) }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_scan_totals_what_its_sweep_covers(x in vec(-5..5i64, 0..9), exclusive: bool, reverse: bool) {
        let own = usize::from(!exclusive);
        let covered = |at: usize| if reverse { &x[at + 1 - own..] } else { &x[..at + own] };
        let scan = |accumulation| reduce::scan(&vector(&x), 0, accumulation, Sweep { exclusive, reverse }).unwrap();
        let sums: Vec<i64> = (0..x.len()).map(|at| covered(at).iter().sum()).collect();
        let products: Vec<i64> = (0..x.len()).map(|at| covered(at).iter().product()).collect();
        prop_assert_eq!((scan(Accumulation::Sum), scan(Accumulation::Product)), (vector(&sums), vector(&products)));
    }

    #[test]
    fn differences_undo_a_running_sum(x in vec(-5..5i64, 1..9)) {
        let sums = reduce::cumsum(&vector(&x), 0).unwrap();
        prop_assert_eq!(reduce::differences(&sums, 0, 1).unwrap(), vector(&x[1..]));
    }

    #[test]
    fn a_running_extreme_points_to_the_last_of_equals(x in vec(-2..2i64, 1..9)) {
        let last_greatest = |end: usize| (0..=end).max_by_key(|&at| x[at]).unwrap() as i64;
        let expected: Vec<i64> = (0..x.len()).map(last_greatest).collect();
        prop_assert_eq!(reduce::running_extreme(&vector(&x), 0, End::Greatest).unwrap().indices, vector(&expected));
    }

    #[test]
    fn a_search_counts_the_elements_before_its_side(mut row in vec(-3..3i64, 0..9), value in -4..4i64) {
        row.sort_unstable();
        let found = |side| reduce::search_sorted(&vector(&row), &vector(&[value]), side).unwrap().to_vec::<i64>()[0];
        prop_assert_eq!(found(Side::Before) as usize, row.iter().filter(|&&x| x < value).count());
        prop_assert_eq!(found(Side::After) as usize, row.iter().filter(|&&x| x <= value).count());
    }
}

#[test]
fn quantiles_interpolate_and_may_pass_over_nan() {
    let x = Tensor::new(&[4], vec![4.0, f64::NAN, 1.0, 2.0]).unwrap();
    let at = |skips_nan| reduce::quantiles(&x, &[0], false, &[0.75], skips_nan).unwrap()[0].to_vec::<f64>()[0];
    assert_eq!(at(true), 3.0);
    assert!(at(false).is_nan());
}
