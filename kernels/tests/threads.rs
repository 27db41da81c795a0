//! Large inputs take the threaded paths, and give what one thread gives.

use sporecheck_kernels::reduce::{self, End};
use sporecheck_kernels::{Tensor, binary, movement};

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    let mut data: Vec<f64> = (0..300_000).map(|i| f64::from(i).sin() * f64::from(i % 1000)).collect();
    (data[123_456], data[234_567]) = (5e3, 5e3);
    let x = Tensor::new(&[3, 100_000], data.clone()).unwrap();
    let [one, several] = [1, 5].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let greatest = reduce::extreme(&x, &[0, 1], false, End::Greatest).unwrap();
            let sums = [&[0, 1][..], &[0], &[1]].map(|axes| reduce::sum(&x, axes, false).unwrap());
            (sums, greatest.indices, binary::multiply(&x, &x).unwrap())
        })
    });
    assert!(one == several);
    assert!((one.0[0].to_vec::<f64>()[0] - data.iter().sum::<f64>()).abs() < 1e-6);
    assert_eq!(one.1.to_vec::<i64>(), [123_456]);
    assert_eq!(one.2.to_vec::<f64>(), data.iter().map(|x| x * x).collect::<Vec<_>>());
}

#[test]
fn rows_that_straddle_two_tasks_arrive_whole() {
    let (rows, columns) = (701, 301);
    let x = Tensor::new(&[rows, columns], (0..(rows * columns) as i64).collect()).unwrap();
    let at = |row: usize, column: usize| (row * columns + column) as i64;

    let transposed = (0..columns).flat_map(|column| (0..rows).map(move |row| at(row, column)));
    assert!(x.permute(&[1, 0]).unwrap().to_vec::<i64>().into_iter().eq(transposed));

    let joined = movement::concat(&[x.slice(1, 5, 7, 1).unwrap(), x.clone()], 1).unwrap();
    let expected = (0..rows).flat_map(|row| (5..12).chain(0..columns).map(move |column| at(row, column)));
    assert!(joined.to_vec::<i64>().into_iter().eq(expected));

    let sums = (0..rows).flat_map(|row| (0..columns).map(move |last| (0..=last).map(|column| at(row, column)).sum()));
    assert_eq!(reduce::cumsum(&x, 1).unwrap().to_vec::<i64>(), sums.collect::<Vec<i64>>());
}
