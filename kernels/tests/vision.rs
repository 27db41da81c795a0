//! Boxes and colours against figures worked out from their definitions.

use proptest::prelude::*;
use sporecheck_kernels::{Tensor, vision};

fn matrix<const N: usize>(rows: &[[f64; N]]) -> Tensor {
    Tensor::new(&[rows.len(), N], rows.as_flattened().to_vec()).unwrap()
}

#[test]
fn an_overlap_counts_both_ends_of_a_side() {
    let (anchors, truths) = (matrix(&[[0.0, 0.0, 1.0, 1.0], [5.0, 5.0, 6.0, 6.0]]), matrix(&[[1.0, 0.0, 2.0, 1.0]]));
    for (over_union, share) in [(true, 2.0 / 6.0), (false, 2.0 / 4.0)] {
        let shares = vision::overlaps(&anchors, &truths, over_union).unwrap().to_vec::<f64>();
        assert!((shares[0] - share).abs() < 1e-9 && shares[1] == 0.0, "{shares:?}");
    }
}

#[test]
fn a_box_that_was_dropped_hides_no_other() {
    let chain = matrix(&[[2.0, 0.0, 6.0, 1.0, 0.7], [0.0, 0.0, 4.0, 1.0, 0.9], [1.0, 0.0, 5.0, 1.0, 0.8]]);
    let survivors = vision::suppress(&chain, 0.5).unwrap();
    assert_eq!(survivors.sorted.select(1, 4).unwrap().to_vec::<f64>(), [0.9, 0.8, 0.7]);
    assert_eq!(survivors.kept.to_vec::<bool>(), [true, false, true]);
}

#[test]
fn an_overlap_of_just_the_threshold_hides_no_box() {
    let boxes = matrix(&[[1.75, 2.5, 3.25, 5.25, 0.75], [3.0, 2.5, 3.75, 6.25, 0.125]]);
    assert_eq!(vision::suppress(&boxes, 0.11f32.into()).unwrap().kept.to_vec::<bool>(), [true, true]);
}

#[test]
fn a_box_that_is_inside_out_stays_so() {
    let boxes = matrix(&[[70.0, 70.0, 45.0, 75.0, 0.6], [45.0, 70.0, 70.0, 75.0, 0.1]]);
    let survivors = vision::suppress(&boxes, 0.5).unwrap();
    assert_eq!((survivors.sorted, survivors.kept.to_vec()), (boxes, vec![true, true]));
}

proptest! {
    #[test]
    fn a_colour_comes_back_from_hue_saturation_and_value(colour in [0.0..=1.0f64, 0.0..=1.0f64, 0.0..=1.0f64]) {
        let back = vision::hsv_to_rgb(vision::rgb_to_hsv(colour));
        prop_assert!(back.iter().zip(colour).all(|(a, b)| (a - b).abs() < 1e-12), "{back:?}");
    }
}
