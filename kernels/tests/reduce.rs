//! Laws of the reductions, scans and orderings.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::reduce::{self, End};
use sporecheck_kernels::{DType, Fault, Tensor};

/// A float64 matrix of small whole numbers, so that sums are exact and ties are common, and its rows.
fn matrix() -> impl Strategy<Value = (Tensor, Vec<Vec<f64>>)> {
    (1..5usize, 1..70usize)
        .prop_flat_map(|(rows, columns)| {
            prop::collection::vec(prop::collection::vec((-4..5).prop_map(f64::from), columns), rows)
        })
        .prop_map(|rows| (Tensor::new(&[rows.len(), rows[0].len()], rows.concat()).unwrap(), rows))
}

fn close(got: &Tensor, expected: impl Iterator<Item = f64>) -> bool {
    let expected: Vec<f64> = expected.collect();
    got.len() == expected.len()
        && got.to_vec::<f64>().iter().zip(expected).all(|(a, b)| (a - b).abs() <= 1e-12 * b.abs().max(1.0))
}

fn mean(row: &[f64]) -> f64 {
    row.iter().sum::<f64>() / row.len() as f64
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(64) })]

    #[test]
    fn folds_agree_with_their_definitions((x, rows) in matrix()) {
        let each = |f: fn(&[f64]) -> f64| rows.iter().map(move |row| f(row));
        prop_assert!(close(&reduce::sum(&x, &[1], false)?, each(|row| row.iter().sum())));
        prop_assert!(close(&reduce::prod(&x, &[1], false)?, each(|row| row.iter().product())));
        prop_assert!(close(&reduce::mean(&x, &[1], false)?, each(mean)));
        let variance = each(|row| mean(&row.iter().map(|x| x * x).collect::<Vec<_>>()) - mean(row).powi(2));
        prop_assert!(close(&reduce::variance(&x, &[1], false, 0)?, variance));
        let length = each(|row| row.iter().map(|x| x.abs().powi(3)).sum::<f64>().cbrt());
        prop_assert!(close(&reduce::vector_norm(&x, &[1], false, 3.0, DType::Float64)?, length));
        let running = rows.iter().flat_map(|row| (0..row.len()).map(|end| row[..=end].iter().sum()));
        prop_assert!(close(&reduce::cumsum(&x, 1)?, running));
    }

    #[test]
    fn orderings_agree_with_a_stable_sort((x, rows) in matrix(), end in prop::sample::select(vec![End::Least, End::Greatest])) {
        let sign = if end == End::Least { 1.0 } else { -1.0 };
        let order = |row: &Vec<f64>| {
            let mut order: Vec<i64> = (0..row.len() as i64).collect();
            order.sort_by_key(|&i| (sign * row[i as usize]) as i64);
            order
        };
        let sorted = reduce::sort(&x, 1, end)?;
        prop_assert_eq!(sorted.indices.to_vec::<i64>(), rows.iter().flat_map(order).collect::<Vec<_>>());
        let first = reduce::top(&x, 1, 1, end)?;
        prop_assert_eq!(&first.indices, &sorted.indices.slice(1, 0, 1, 1)?);
        prop_assert_eq!(reduce::extreme(&x, &[1], true, end)?, first);
        let middle = reduce::sort(&x, 1, End::Least)?.values.select(1, (rows[0].len() - 1) / 2)?;
        prop_assert_eq!(reduce::median(&x, &[1], false)?.values, middle);
    }

    #[test]
    fn a_view_gives_what_its_copy_gives((x, rows) in matrix(), axis in 0..2usize) {
        let view = x.slice(0, rows.len() - 1, rows.len(), -1)?.permute(&[1, 0])?;
        let copy = view.copy();
        prop_assert_eq!(reduce::sum(&view, &[axis], true)?, reduce::sum(&copy, &[axis], true)?);
        prop_assert_eq!(reduce::cumsum(&view, axis)?, reduce::cumsum(&copy, axis)?);
        prop_assert_eq!(reduce::sort(&view, axis, End::Least)?, reduce::sort(&copy, axis, End::Least)?);
    }

    #[test]
    fn singular_values_are_those_of_the_gram_matrix((x, rows) in matrix()) {
        let values = reduce::singular_values(&x, [0, 1])?.to_vec::<f64>();
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let gram_squared: f64 = rows.iter().flat_map(|a| rows.iter().map(|b| dot(a, b).powi(2))).sum();
        let fourth_powers: f64 = values.iter().map(|value| value.powi(4)).sum();
        prop_assert!((fourth_powers - gram_squared).abs() <= 1e-10 * gram_squared);
        prop_assert!(values.is_sorted_by(|a, b| a >= b));
    }
}

#[test]
fn an_integer_mean_wraps_and_then_truncates() {
    let mean = |data: Vec<i8>| reduce::mean(&Tensor::new(&[data.len()], data).unwrap(), &[0], false).unwrap();
    assert_eq!(mean(vec![100, 100, 101]).to_vec::<i8>(), [15]);
    assert_eq!(mean(vec![-1, -4]).to_vec::<i8>(), [-2]);
}

#[test]
fn nan_wins_an_extreme_sorts_last_and_adds_nothing_to_nansum() {
    let x = Tensor::new(&[3], vec![1.0, f64::NAN, 3.0]).unwrap();
    assert_eq!(reduce::extreme(&x, &[0], false, End::Least).unwrap().indices.to_vec::<i64>(), [1]);
    assert_eq!(reduce::median(&x, &[0], false).unwrap().indices.to_vec::<i64>(), [1]);
    assert_eq!(reduce::sort(&x, 0, End::Least).unwrap().indices.to_vec::<i64>(), [0, 2, 1]);
    assert_eq!(reduce::nansum(&x, &[0], false).unwrap().to_vec::<f64>(), [4.0]);
}

#[test]
fn an_empty_lane_has_an_identity_but_no_extreme() {
    let x = Tensor::new::<f32>(&[0, 2], vec![]).unwrap();
    assert_eq!(reduce::prod(&x, &[0], false).unwrap().to_vec::<f32>(), [1.0, 1.0]);
    assert_eq!(reduce::all(&x, &[0, 1], false).unwrap().to_vec::<bool>(), [true]);
    assert_eq!(reduce::any(&x, &[0, 1], false).unwrap().to_vec::<bool>(), [false]);
    assert_eq!(reduce::extreme(&x, &[0], false, End::Least).unwrap_err().fault, Fault::Empty);
}
