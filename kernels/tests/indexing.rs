//! Selections and counts agree with their definitions, on strided tensors too.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::indexing::{
    Order, Range, Selection, Subscript, bincount, choose, distinct, histogram, nonzero, one_hot,
};
use sporecheck_kernels::shape::{ravel, unravel};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor};

fn ints(shape: &[usize], values: &[i64]) -> Tensor {
    Tensor::new(shape, values.to_vec()).unwrap()
}

/// A tensor whose elements are their own row-major positions, stored with its axes reversed.
fn positions(shape: &[usize]) -> Tensor {
    let reversed: Vec<usize> = (0..shape.len()).rev().collect();
    let dense = Tensor::new(shape, (0..shape.iter().product::<usize>() as i64).collect()).unwrap();
    dense.permute(&reversed).unwrap().copy().permute(&reversed).unwrap()
}

/// Checks that each element of `selection` comes from the coordinates that `source` gives for its own.
fn assert_reads(selection: Selection, shape: &[usize], source: impl Fn(&[usize]) -> Vec<usize>) {
    let found = selection.read().unwrap();
    for (nth, position) in found.to_vec::<i64>().into_iter().enumerate() {
        assert_eq!(position as usize, ravel(&source(&unravel(nth, found.shape())), shape));
    }
}

fn range(start: Option<i64>, stop: Option<i64>, step: i64) -> Subscript {
    Subscript::Range(Range { start, stop, step })
}

/// A shape, one of its axes, and positions along that axis.
fn lookups() -> impl Strategy<Value = (Vec<usize>, usize, Vec<i64>)> {
    (vec(1..4usize, 1..5), any::<prop::sample::Index>()).prop_flat_map(|(shape, axis)| {
        let axis = axis.index(shape.len());
        let len = shape[axis] as i64;
        (Just(shape), Just(axis), vec(-len..len, 0..5))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn slices_elements_and_subscripts_look_up_the_same_positions((shape, axis, indices) in lookups()) {
        let (x, index) = (positions(&shape), ints(&[indices.len()], &indices));
        let source = |at: &[usize]| {
            let mut from = at.to_vec();
            from[axis] = indices[at[axis]].rem_euclid(shape[axis] as i64) as usize;
            from
        };
        let slices = Selection::slices(&x, axis, &index, 0)?;
        let mut lens = vec![1; shape.len()];
        lens[axis] = indices.len();
        let spread = index.reshape(&lens)?.broadcast_to(slices.shape())?;
        let mut entries = vec![Subscript::Range(Range::ALL); axis];
        entries.push(Subscript::Indices(index));
        assert_reads(slices, &shape, source);
        assert_reads(Selection::elements(&x, axis, &spread)?, &shape, source);
        assert_reads(Selection::subscript(&x, &entries)?, &shape, source);
    }

    #[test]
    fn adding_counts_each_time_that_an_element_is_selected((shape, axis, indices) in lookups()) {
        let x = positions(&shape);
        Selection::slices(&x, axis, &ints(&[indices.len()], &indices), 0)?.add(&ints(&[], &[1000]))?;
        for (nth, total) in x.to_vec::<i64>().into_iter().enumerate() {
            let at = unravel(nth, &shape)[axis] as i64;
            let hits = indices.iter().filter(|index| index.rem_euclid(shape[axis] as i64) == at).count();
            prop_assert_eq!(total as usize, nth + 1000 * hits);
        }
    }

    #[test]
    fn a_mask_selects_the_coordinates_of_its_nonzero_elements(shape in vec(0..4usize, 1..4), bits in any::<u32>()) {
        let x = positions(&shape);
        let holds = |nth: &i64| bits >> nth & 1 == 1;
        let mask = Tensor::new(&shape, x.to_vec::<i64>().iter().map(holds).collect())?;
        let expected: Vec<i64> = (0..x.len() as i64).filter(holds).collect();
        prop_assert_eq!(&Selection::coordinates(&x, &nonzero(&mask)?)?.read()?.to_vec::<i64>(), &expected);
        let masked = Selection::subscript(&x, &[Subscript::Mask(mask.clone())])?;
        prop_assert_eq!(masked.read()?.to_vec::<i64>(), expected);
        let filled = choose(&mask, &ints(&[], &[-1]), &x)?;
        masked.write(&ints(&[], &[-1]))?;
        prop_assert_eq!(x, filled);
    }

    #[test]
    fn distinct_values_rebuild_the_input(values in vec(0..6i64, 0..12)) {
        let x = ints(&[values.len()], &values);
        let found = distinct(&x, 0, Order::Ascending)?;
        prop_assert!(found.values.to_vec::<i64>().is_sorted_by(|a, b| a < b));
        prop_assert_eq!(&Selection::slices(&found.values, 0, &found.inverse, 0)?.read()?, &x);
        prop_assert_eq!(found.counts, bincount(&found.inverse, None, 0, DType::Int64)?);
    }
}

#[test]
fn ranges_are_python_slices() {
    let slice = |entry| Selection::subscript(&positions(&[5]), &[entry]).unwrap().read().unwrap().to_vec::<i64>();
    assert_eq!(slice(range(Some(-9), Some(9), 2)), [0, 2, 4]);
    assert_eq!(slice(range(Some(9), Some(-9), -2)), [4, 2, 0]);
    assert_eq!(slice(range(None, Some(1), -1)), [4, 3, 2]);
    assert_eq!(slice(range(Some(3), Some(1), 1)), []);
    assert_eq!(slice(range(Some(i64::MAX), Some(i64::MIN), i64::MIN)), [4]);
}

#[test]
fn separated_index_tensors_go_first() {
    let shape = |entries: &[Subscript]| Selection::subscript(&positions(&[2, 3, 4]), entries).unwrap().shape().to_vec();
    let (five, all) = (Subscript::Indices(ints(&[5], &[0; 5])), Subscript::Range(Range::ALL));
    assert_eq!(shape(&[all.clone(), Subscript::At(0), five.clone()]), [2, 5]);
    assert_eq!(shape(&[Subscript::At(0), all, five.clone()]), [5, 3]);
    assert_eq!(shape(&[Subscript::NewAxis, Subscript::Ellipsis, five]), [1, 2, 3, 5]);
}

#[test]
fn batch_axes_run_in_step() {
    let found = Selection::slices(&positions(&[2, 3]), 1, &ints(&[2, 2], &[0, 2, 1, 1]), 1).unwrap();
    assert_eq!(found.read().unwrap(), ints(&[2, 2], &[0, 2, 4, 4]));
}

#[test]
fn bad_subscripts_name_their_fault() {
    let fault = |entries: &[Subscript]| Selection::subscript(&positions(&[2]), entries).unwrap_err().fault;
    assert_eq!(fault(&[Subscript::At(2)]), Fault::Index);
    assert_eq!(fault(&[Subscript::At(0), Subscript::At(0)]), Fault::Index);
    assert_eq!(fault(&[Subscript::Ellipsis, Subscript::Ellipsis]), Fault::Index);
    assert_eq!(fault(&[range(None, None, 0)]), Fault::Value);
    assert_eq!(fault(&[Subscript::Mask(Tensor::new(&[1], vec![true]).unwrap())]), Fault::Shape);
}

#[test]
fn only_different_values_contest_an_element() {
    let twice = Selection::slices(&positions(&[3]), 0, &ints(&[3], &[0, 1, -3]), 0).unwrap();
    assert!(twice.is_contested(&ints(&[3], &[7, 7, 8])).unwrap());
    assert!(!twice.is_contested(&ints(&[3], &[7, 8, 7])).unwrap());
}

#[test]
fn histograms_close_their_last_bin() {
    let counts = |x: &[i64], bounds| histogram(&ints(&[x.len()], x), 3, bounds, DType::Int64).unwrap().to_vec::<i64>();
    assert_eq!(counts(&[0, 1, 2, 3, 4], [0.0, 3.0]), [1, 1, 2]);
    assert_eq!(counts(&[1, 2, 9], [0.0, 0.0]), [2, 0, 1]);
    assert_eq!(counts(&[7, 7], [0.0, 0.0]), [0, 2, 0]);
}

#[test]
fn one_hot_leaves_a_class_out_of_range_off() {
    let found = one_hot(&ints(&[3], &[1, -1, 0]), 2, 0, [Scalar::Int(5), Scalar::Int(2)], DType::Int64).unwrap();
    assert_eq!(found, ints(&[2, 3], &[2, 2, 5, 5, 2, 2]));
}
