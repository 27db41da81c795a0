//! Convolution, pooling and normalisation against their definitions, at sizes on both sides of the float32 threshold.

use sporecheck_kernels::nn::{self, PerRun, Region, Window};
use sporecheck_kernels::{DType, Result, Tensor, linalg, movement};

/// Small whole numbers, whose sums of products float32 holds exactly.
fn scattered(shape: &[usize]) -> Tensor {
    let elements = (0..shape.iter().product()).map(|at: usize| (at * at % 11) as f32 - 5.0);
    Tensor::new(shape, elements.collect()).unwrap()
}

fn inner(a: &Tensor, b: &Tensor) -> f64 {
    a.to_wide::<f64>().into_iter().zip(b.to_wide::<f64>()).map(|(a, b)| a * b).sum()
}

const WINDOWS: [Window; 2] = [
    Window { size: 3, dilation: 1, padding: [1, 2], stride: 2 },
    Window { size: 2, dilation: 2, padding: [3, 0], stride: 1 },
];

#[test]
fn a_convolution_is_the_product_of_each_group_with_its_unfolded_input() -> Result<()> {
    for (side, groups, per_group) in [(5, 2, 2), (100, 1, 20), (70, 12, 1)] {
        let (x, weight) = (scattered(&[2, groups * per_group, side, side]), scattered(&[groups * 3, per_group, 3, 2]));
        let blocks = nn::unfold(&x, WINDOWS)?;
        let blocks = blocks.reshape(&[2, groups, per_group * 6, blocks.shape()[2]])?;
        let expected = linalg::matmul(&weight.reshape(&[groups, 3, per_group * 6])?, &blocks)?;
        let actual = nn::convolve(&x, &weight, None, groups, &WINDOWS)?;
        assert!(actual.to_vec::<f32>() == expected.to_vec::<f32>(), "side {side}");
    }
    Ok(())
}

#[test]
fn transposed_convolution_and_folding_are_adjoints() -> Result<()> {
    for side in [5, 90] {
        let (x, weight) = (scattered(&[1, 8, side, side]), scattered(&[6, 4, 3, 2]));
        let forward = nn::convolve(&x, &weight, None, 2, &WINDOWS)?;
        let y = scattered(forward.shape());
        assert_eq!(
            inner(&forward, &y),
            inner(&x, &nn::convolve_transposed(&y, &weight, None, 2, &WINDOWS, &[side; 2])?)
        );
        let blocks = nn::unfold(&x, WINDOWS)?;
        let y = scattered(&[1, 8, 6, blocks.shape()[2]]);
        assert_eq!(inner(&blocks, &y), inner(&x, &nn::fold(&y, [side; 2], WINDOWS)?));
    }
    Ok(())
}

#[test]
fn a_large_dense_layer_equals_the_product_with_the_transpose() -> Result<()> {
    let weight = scattered(&[601, 500]);
    for x in [scattered(&[500]), scattered(&[2, 3, 500])] {
        assert!(nn::dense(&x, &weight)? == linalg::matmul(&x, &movement::reverse_axes(&weight))?);
    }
    Ok(())
}

#[test]
fn pooling_takes_the_positions_that_unpooling_restores() -> Result<()> {
    let x = Tensor::new(&[1, 5], vec![1.0, 4.0, 4.0, 2.0, 6.0])?;
    let window = Window { size: 2, dilation: 1, padding: [0; 2], stride: 2 };
    let regions = [Region::of_window(window, 5, window.places_rounded_up(5)?, true)?];
    let (values, indices) = nn::max_pool(&x, &regions)?;
    assert_eq!(nn::max_unpool(&values, &indices, &[5])?.to_vec::<f64>(), [0.0, 4.0, 4.0, 0.0, 6.0]);
    assert_eq!(nn::average_pool(&x, &regions, None)?.to_vec::<f64>(), [2.5, 3.0, 6.0]);
    Ok(())
}

#[test]
fn normalized_channels_have_the_scale_and_the_offset_as_their_moments() -> Result<()> {
    let (x, affine) = (scattered(&[3, 2, 700]).cast(DType::Float64), [(2.0, 1.0), (0.5, -3.0)]);
    let moments = PerRun { values: &nn::channel_moments(&x)?, run: 700 };
    let normalized = nn::normalize(&x, moments, 0.0, PerRun { values: &affine, run: 700 })?;
    for (found, (scale, offset)) in nn::channel_moments(&normalized)?.into_iter().zip(affine) {
        assert!((found.mean - offset).abs() < 1e-12 && (found.variance - scale * scale).abs() < 1e-12);
    }
    Ok(())
}
