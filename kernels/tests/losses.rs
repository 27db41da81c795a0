//! Activations, losses, distances and optimiser steps, against what they must equal by other routes.

use sporecheck_kernels::nn::ctc::{self, Spelling};
use sporecheck_kernels::nn::{self, activation};
use sporecheck_kernels::{DType, Tensor, optimiser};

fn assert_near(actual: &[f64], expected: &[f64], slack: f64) {
    assert_eq!(actual.len(), expected.len());
    assert!(actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= slack), "{actual:?} and {expected:?}");
}

#[test]
fn a_gated_activation_less_its_mirror_image_is_the_identity() {
    let points: Vec<f64> = (-40..=40).map(|step| f64::from(step) / 4.0).collect();
    let [x, mirrored] = [1.0, -1.0].map(|sign| Tensor::new(&[81], points.iter().map(|x| sign * x).collect()).unwrap());
    let softplus = |x: &Tensor| activation::softplus(x, 2.0, f64::INFINITY);
    let gated: [fn(&Tensor) -> Tensor; 5] =
        [activation::gelu, activation::gelu_by_tanh, activation::fast_gelu, activation::hardswish, softplus];
    for function in gated {
        for (dtype, slack) in [(DType::Float64, 1e-14), (DType::Float32, 1e-6)] {
            let [ahead, behind] = [&x, &mirrored].map(|x| function(&x.cast(dtype)).to_vec::<f64>());
            assert_near(&ahead.iter().zip(behind).map(|(a, b)| a - b).collect::<Vec<_>>(), &points, slack);
        }
    }
}

#[test]
fn pair_distances_are_the_upper_triangle_of_cross_distances() {
    let x = Tensor::new(&[3, 2], vec![0.0, 0.0, 3.0, 4.0, 3.0, -1.0]).unwrap();
    for (order, first) in [(0.0, 2.0), (1.0, 7.0), (2.0, 5.0), (f64::INFINITY, 4.0)] {
        let all = nn::cross_distances(&x, &x, order).unwrap().to_vec::<f64>();
        assert_near(&nn::pair_distances(&x, order).unwrap().to_vec(), &[first, all[2], all[5]], 1e-14);
    }
}

#[test]
fn the_likelihood_of_a_label_is_the_sum_over_the_paths_that_spell_it() {
    let scores: [&[f64]; 4] = [&[-0.5, -1.0, -2.0], &[-1.5, -0.25, -1.0], &[-0.75, -2.0, -0.5], &[-1.0, -1.0, -3.0]];
    for label in [&[][..], &[1], &[1, 1], &[2, 1, 2]] {
        let probability = |code: usize| {
            let path = [1, 3, 9, 27].map(|place| code / place % 3);
            let certain = path.map(|class| [0, 1, 2].map(|other| f64::from(other == class)));
            let (spelled, _) = ctc::best_path(&certain.each_ref().map(|step| &step[..]), 0, true);
            f64::from(spelled == label) * scores.iter().zip(path).map(|(step, class)| step[class]).sum::<f64>().exp()
        };
        let likelihood = Spelling::likelihood(&Spelling { label, blank: 0 }.forward(&scores));
        assert_near(&[likelihood.exp()], &[(0..81).map(probability).sum()], 1e-14);
    }
}

#[test]
fn the_first_step_of_adagrad_has_the_length_of_its_rate() {
    let [x, squares] = [(); 2].map(|()| Tensor::new(&[2], vec![0.0; 2]).unwrap());
    let gradient = Tensor::new(&[2], vec![300.0, -2.0]).unwrap();
    optimiser::step([&x, &squares], &gradient, |state, slope| optimiser::adagrad(state, slope, 0.25, true)).unwrap();
    assert_near(&x.to_vec(), &[-0.25, 0.25], 1e-9);
    assert_near(&squares.to_vec(), &[90_000.0, 4.0], 0.0);
}
