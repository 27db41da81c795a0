//! Laws of the matrix and neural-network kernels.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::linalg::{self, Overlap};
use sporecheck_kernels::nn::{self, Filter, Labels, Resize, Window};
use sporecheck_kernels::{Complex, DType, Fault, Result, Scalar, Tensor};

/// A float64 tensor of small whole numbers, so that sums of products are exact.
fn whole(shape: Vec<usize>) -> impl Strategy<Value = Tensor> {
    prop::collection::vec((-4..5).prop_map(f64::from), shape.iter().product::<usize>())
        .prop_map(move |values| Tensor::new(&shape, values).unwrap())
}

fn counting(shape: &[usize]) -> Tensor {
    Tensor::new(shape, (1..=shape.iter().product::<usize>()).map(|n| n as f64).collect()).unwrap()
}

/// The same elements, stored with the axes reversed.
fn strided(x: &Tensor) -> Tensor {
    let reversed: Vec<usize> = (0..x.rank()).rev().collect();
    x.permute(&reversed).unwrap().copy().permute(&reversed).unwrap()
}

fn close(got: &Tensor, expected: &[f64], tolerance: f64) -> bool {
    got.len() == expected.len() && got.to_vec::<f64>().iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance)
}

fn fault(result: Result<Tensor>) -> Fault {
    result.unwrap_err().fault
}

fn factors() -> impl Strategy<Value = (Tensor, Tensor)> {
    (0..14usize, 0..14usize, 0..14usize)
        .prop_flat_map(|(rows, inner, columns)| (whole(vec![2, 1, rows, inner]), whole(vec![3, inner, columns])))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(48) })]

    #[test]
    fn a_product_is_a_sum_of_products_in_every_dtype((a, b) in factors()) {
        let (rows, inner, columns) = (a.shape()[2], a.shape()[3], b.shape()[2]);
        let (x, y) = (a.to_vec::<f64>(), b.to_vec::<f64>());
        let mut sums = Vec::new();
        for (left, right) in (0..2).flat_map(|left| (0..3).map(move |right| (left, right))) {
            for (i, j) in (0..rows).flat_map(|i| (0..columns).map(move |j| (i, j))) {
                let term = |k| x[(left * rows + i) * inner + k] * y[(right * inner + k) * columns + j];
                sums.push((0..inner).map(term).fold(0.0, |sum, term| sum + term));
            }
        }
        let expected = Tensor::new(&[2, 3, rows, columns], sums)?;
        for dtype in [DType::Float64, DType::Float32, DType::Int8, DType::Complex64] {
            prop_assert_eq!(linalg::matmul(&a.cast(dtype), &b.cast(dtype))?, expected.cast(dtype));
        }
        prop_assert_eq!(&linalg::matmul(&strided(&a), &strided(&b))?, &expected);
        prop_assert_eq!(linalg::dot(&a.select(1, 0)?, &b)?, expected.permute(&[0, 2, 1, 3])?);
    }

    #[test]
    fn an_inverse_undoes_its_matrix(x in (1..6usize).prop_flat_map(|side| whole(vec![side, side]))) {
        let side = x.shape()[0];
        let identity: Vec<f64> = (0..side * side).map(|at| f64::from(at % (side + 1) == 0)).collect();
        let turned = sporecheck_kernels::map1(&x, DType::Complex128, |z: Complex| z * Complex::new(1.0, 2.0));
        for x in [strided(&x), turned] {
            let Ok(inverse) = linalg::inverse(&x) else { continue };
            let tolerance = 1e-14 * linalg::condition(&x, &inverse)?;
            prop_assert!(close(&linalg::matmul(&x, &inverse)?, &identity, tolerance));
        }
    }

    #[test]
    fn a_full_correlation_holds_every_shift(
        (a, v) in (1..7usize, 1..7usize).prop_flat_map(|(a, v)| (whole(vec![a]), whole(vec![v])))
    ) {
        let (x, y) = (a.to_vec::<f64>(), v.to_vec::<f64>());
        let mut sums = vec![0.0; x.len() + y.len() - 1];
        for (i, j) in (0..x.len()).flat_map(|i| (0..y.len()).map(move |j| (i, j))) {
            sums[i + y.len() - 1 - j] += x[i] * y[j];
        }
        let edge = x.len().min(y.len()) - 1;
        prop_assert!(close(&linalg::correlate(&a, &v, Overlap::Full, DType::Float64)?, &sums, 0.0));
        prop_assert!(close(&linalg::correlate(&a, &v, Overlap::Valid, DType::Float64)?, &sums[edge..sums.len() - edge], 0.0));
    }

    #[test]
    fn softmax_agrees_with_its_definition(x in whole(vec![4, 3])) {
        let exps: Vec<f64> = x.to_vec::<f64>().iter().map(|x| x.exp()).collect();
        let shares: Vec<f64> = (0..12).map(|at| exps[at] / exps[at % 3..].iter().step_by(3).sum::<f64>()).collect();
        prop_assert!(close(&nn::softmax(&strided(&x), 0)?, &shares, 1e-15));
        prop_assert!(close(&nn::log_softmax(&x, -2)?, &shares.iter().map(|p| p.ln()).collect::<Vec<_>>(), 1e-14));
    }

    #[test]
    fn binary_cross_entropy_agrees_with_its_definition(x in -9.0..9.0f64, y in 0.0..1.0f64, p in 0.0..3.0f64) {
        let [logit, target, weight] = [x, y, p].map(|value| Tensor::scalar(DType::Float64, Scalar::Float(value)));
        let sigmoid = 1.0 / (1.0 + (-x).exp());
        let loss = -(p * y * sigmoid.ln() + (1.0 - y) * (1.0 - sigmoid).ln());
        prop_assert!(close(&nn::binary_cross_entropy_with_logits(&logit, &target, &weight)?, &[loss], 1e-11));
    }

    #[test]
    fn a_class_is_a_probability_of_one(x in whole(vec![2, 3]), first in 0..3usize, smoothing in 0.0..1.0f64) {
        let indices = Tensor::new(&[2], vec![first as i64, -1])?;
        let one_hot = Tensor::new(&[2, 3], (0..6).map(|at| f64::from(at == first || at == 5)).collect())?;
        let weight = counting(&[3]);
        let loss = |labels| nn::cross_entropy(&x, labels, Some(&weight), smoothing);
        let (by_class, count) = loss(Labels::Classes { indices: &indices, ignored: -100 })?;
        prop_assert!(close(&by_class, &loss(Labels::Probabilities(&one_hot))?.0.to_vec(), 1e-13));
        prop_assert_eq!(count, first as f64 + 4.0);
        let (plain, count) = nn::cross_entropy(&x, Labels::Classes { indices: &indices, ignored: -1 }, None, 0.0)?;
        prop_assert!(close(&plain, &[-nn::log_softmax(&x, 1)?.to_vec::<f64>()[first], 0.0], 0.0));
        prop_assert_eq!(count, 1.0);
    }

    #[test]
    fn resizing_to_the_same_size_changes_nothing(x in whole(vec![2, 3, 4]), align_corners: bool) {
        let sizes = [3, 4].map(|len| Resize { len, scale: None });
        let (linear, cubic) = (Filter::Linear { align_corners }, Filter::Cubic { align_corners });
        for filter in [Filter::Nearest, Filter::NearestCentre, Filter::Area, linear, cubic] {
            prop_assert!(close(&nn::resample(&strided(&x), &sizes, filter)?, &x.to_vec(), 0.0));
        }
    }
}

#[test]
fn a_product_split_into_bands_is_still_the_product() -> Result<()> {
    let (a, b) = (counting(&[300, 256]), Tensor::full(DType::Float64, &[256, 256], Scalar::Float(1.0))?);
    let row_sums: Vec<f64> = a.to_vec::<f64>().chunks(256).flat_map(|row| [row.iter().sum(); 256]).collect();
    assert!(close(&linalg::matmul(&a, &b)?, &row_sums, 0.0));
    Ok(())
}

#[test]
fn a_chain_is_multiplied_in_its_cheapest_order() -> Result<()> {
    // From the left, the first partial product would be past the limit on elements.
    let (column, row) = (counting(&[5000, 1]), counting(&[1, 5000]));
    let ones = Tensor::full(DType::Float64, &[5000], Scalar::Int(1))?;
    let expected: Vec<f64> = column.to_vec::<f64>().iter().map(|n| n * 5000.0 * 5001.0 / 2.0).collect();
    assert_eq!(linalg::chain_product(&[column, row, ones])?, Tensor::new(&[5000], expected)?);
    Ok(())
}

#[test]
fn vectors_lose_their_axis_in_a_product() -> Result<()> {
    assert_eq!(linalg::matmul(&counting(&[3]), &counting(&[3]))?, Tensor::new(&[], vec![14.0])?);
    assert_eq!(linalg::matmul(&counting(&[2]), &counting(&[2, 2, 1]))?, Tensor::new(&[2, 1], vec![5.0, 11.0])?);
    assert_eq!(linalg::matmul(&counting(&[2, 1, 2]), &counting(&[2]))?, Tensor::new(&[2, 1], vec![5.0, 11.0])?);
    Ok(())
}

#[test]
fn a_diagonal_moves_with_its_offset() -> Result<()> {
    let diagonal = |offset, axes| linalg::diagonal(&counting(&[2, 3]), offset, axes).map(|view| view.to_vec::<f64>());
    assert_eq!(diagonal(1, [0, 1])?, [2.0, 6.0]);
    assert_eq!(diagonal(1, [-1, 0])?, [4.0]);
    assert!(diagonal(i64::MIN, [0, 1])?.is_empty());
    assert_eq!(linalg::diagonal(&counting(&[2, 2, 2]), 0, [0, 2])?.to_vec::<f64>(), [1.0, 6.0, 3.0, 8.0]);
    Ok(())
}

#[test]
fn the_second_vector_of_a_correlation_is_conjugated() -> Result<()> {
    let i = Tensor::new(&[1], vec![Complex::I])?;
    assert_eq!(linalg::correlate(&i, &i, Overlap::Same, DType::Complex128)?.to_vec::<Complex>(), [Complex::ONE]);
    Ok(())
}

#[test]
fn unfolding_lays_out_padded_blocks_as_columns() -> Result<()> {
    let down = Window { size: 1, dilation: 1, padding: [1; 2], stride: 2 };
    let across = Window { size: 2, dilation: 2, padding: [0; 2], stride: 1 };
    let expected = Tensor::new(&[1, 2, 2], vec![0.0, 4.0, 0.0, 6.0])?;
    assert_eq!(nn::unfold(&counting(&[1, 1, 2, 3]), [down, across])?, expected);
    Ok(())
}

#[test]
fn each_filter_stretches_three_samples_to_five() -> Result<()> {
    let stretch = |filter| nn::resample(&counting(&[3]), &[Resize { len: 5, scale: None }], filter);
    assert!(close(&stretch(Filter::Nearest)?, &[1.0, 1.0, 2.0, 2.0, 3.0], 0.0));
    assert!(close(&stretch(Filter::NearestCentre)?, &[1.0, 1.0, 2.0, 3.0, 3.0], 0.0));
    assert!(close(&stretch(Filter::Area)?, &[1.0, 1.5, 2.0, 2.5, 3.0], 0.0));
    assert!(close(&stretch(Filter::Linear { align_corners: false })?, &[1.0, 1.4, 2.0, 2.6, 3.0], 3e-7));
    assert!(close(&stretch(Filter::Linear { align_corners: true })?, &[1.0, 1.5, 2.0, 2.5, 3.0], 0.0));
    let measured = [0.924474359, 1.30636311, 2.0, 2.69363689, 3.07552552];
    assert!(close(&stretch(Filter::Cubic { align_corners: false })?, &measured, 3e-7));
    Ok(())
}

#[test]
fn bad_operands_are_faults() {
    assert_eq!(fault(linalg::matmul(&counting(&[]), &counting(&[1]))), Fault::Rank);
    assert_eq!(fault(linalg::matmul(&counting(&[2, 3]), &counting(&[2]))), Fault::Shape);
    assert_eq!(fault(linalg::matmul(&counting(&[50_000, 1]), &counting(&[1, 50_000]))), Fault::Limit);
    let square = counting(&[1, 1]).broadcast_to(&[40_000, 40_000]).unwrap();
    assert!(linalg::matmul(&square, &square).unwrap_err().message.contains("multiplications"));
    assert_eq!(fault(linalg::inverse(&counting(&[2, 3]))), Fault::Shape);
    assert_eq!(fault(linalg::inverse(&Tensor::new(&[2, 2], vec![1.0, 2.0, 2.0, 4.0]).unwrap())), Fault::Undefined);
    assert_eq!(fault(linalg::diagonal(&counting(&[2, 2]), 0, [0, -2])), Fault::Value);
    let huge = Window { size: 1, dilation: 1, padding: [usize::MAX; 2], stride: 1 };
    assert_eq!(fault(nn::unfold(&counting(&[1, 1, 1, 1]), [huge; 2])), Fault::Limit);
    assert_eq!(
        fault(nn::resample(&counting(&[1]), &[Resize { len: usize::MAX, scale: None }], Filter::Area)),
        Fault::Limit
    );
}
