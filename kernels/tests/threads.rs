//! Large inputs take the threaded paths, and give what one thread gives.

use sporecheck_kernels::reduce::{self, End};
use sporecheck_kernels::{Tensor, binary};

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
