//! Laws of the movement kernels. Every element of an input is distinct, so a misplaced one shows.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sporecheck_kernels::movement::{self, Padding, Triangle};
use sporecheck_kernels::shape::{ravel, unravel};
use sporecheck_kernels::{Complex, DType, Fault, Result, Scalar, Tensor};

fn counting(shape: &[usize]) -> Tensor {
    Tensor::new(shape, (1..=shape.iter().product::<usize>() as i64).collect()).unwrap()
}

/// A strided view, perhaps empty, and one of its axes.
fn view_and_axis() -> impl Strategy<Value = (Tensor, usize)> {
    (prop::collection::vec(0usize..5, 1..5), any::<[usize; 3]>(), 1usize..3).prop_map(|(shape, picks, step)| {
        let [swapped, sliced, axis] = picks.map(|pick| pick % shape.len());
        let base = movement::swap_axes(&counting(&shape), 0, swapped as i64).unwrap();
        (base.slice(sliced, 0, base.shape()[sliced].div_ceil(step), step as isize).unwrap(), axis)
    })
}

/// The tensor of `shape` whose element at each place is that of `x` where `source` moves the place to, else 0.
fn defined(x: &Tensor, shape: &[usize], source: impl Fn(&mut [usize]) -> bool) -> Tensor {
    let values = x.to_vec::<i64>();
    let data = (0..shape.iter().product()).map(|flat| {
        let mut place = unravel(flat, shape);
        if source(&mut place) { values[ravel(&place, x.shape())] } else { 0 }
    });
    Tensor::new(shape, data.collect()).unwrap()
}

/// As [`defined`], where only `axis` changes, to length `len`.
fn defined_along(x: &Tensor, axis: usize, len: usize, source: impl Fn(usize) -> usize) -> Tensor {
    let mut shape = x.shape().to_vec();
    shape[axis] = len;
    defined(x, &shape, |place| {
        place[axis] = source(place[axis]);
        true
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn concat_undoes_split((x, axis) in view_and_axis(), len in 1usize..6) {
        let pieces = movement::split_every(&x, axis as i64, len)?;
        prop_assert!(pieces.iter().all(|piece| piece.shares_storage(&x) && piece.shape()[axis] <= len));
        prop_assert_eq!(movement::concat(&pieces, axis as i64)?, x);
    }

    #[test]
    fn stack_undoes_unbind((x, axis) in view_and_axis()) {
        prop_assume!(x.shape()[axis] > 0);
        prop_assert_eq!(movement::stack(&movement::unbind(&x, axis as i64)?, axis as i64)?, x);
    }

    #[test]
    fn copies_follow_their_definitions((x, axis) in view_and_axis(), count in 0usize..4, shift in -9i64..9) {
        let (len, signed) = (x.shape()[axis], axis as i64);
        let mut counts = vec![1; x.rank() - axis];
        counts[0] = count;
        prop_assert_eq!(movement::tile(&x, &counts)?, defined_along(&x, axis, len * count, |i| i % len));
        prop_assert_eq!(movement::repeat(&x, signed, count)?, defined_along(&x, axis, len * count, |i| i / count));
        prop_assert_eq!(movement::flip(&x, &[signed])?, defined_along(&x, axis, len, |i| len - 1 - i));
        let rolled = defined_along(&x, axis, len, |i| (i as i64 - shift).rem_euclid(len as i64) as usize);
        prop_assert_eq!(movement::roll(&x, signed, shift)?, rolled);
    }

    #[test]
    fn triangles_keep_one_side((x, _) in view_and_axis(), diagonal in -5i64..5) {
        prop_assume!(x.rank() > 1);
        let height = |place: &[usize]| place[x.rank() - 1] as i64 - place[x.rank() - 2] as i64;
        let lower = defined(&x, x.shape(), |place| height(place) <= diagonal);
        let upper = defined(&x, x.shape(), |place| height(place) >= diagonal);
        prop_assert_eq!(movement::triangle(&x, Triangle::Lower, diagonal)?, lower);
        prop_assert_eq!(movement::triangle(&x, Triangle::Upper, diagonal)?, upper);
    }

    #[test]
    fn a_reshaped_view_equals_the_reshaped_copy((x, axis) in view_and_axis(), last in 0usize..4) {
        let merged = movement::flattened(x.shape(), axis.min(last) as i64, axis as i64)?;
        for shape in [&merged, movement::reverse_axes(&x).shape()] {
            if let Some(view) = movement::reshape_view(&x, shape)? {
                prop_assert!(view.shares_storage(&x));
                prop_assert_eq!(view, x.copy().reshape(shape)?);
            }
        }
        prop_assert!(movement::reshape_view(&x, x.insert_axis(axis)?.shape())?.is_some());
    }
}

#[test]
fn pad_fills_and_crops() {
    let padded = |widths, padding| movement::pad(&counting(&[3]), &[widths], padding).unwrap().to_vec::<i64>();
    assert_eq!(padded((2, -1), Padding::Constant(Scalar::Int(9))), [9, 9, 1, 2]);
    assert_eq!(padded((2, 1), Padding::Reflect), [3, 2, 1, 2, 3, 2]);
    assert_eq!(padded((-1, 2), Padding::Replicate), [2, 3, 3, 3]);
    assert_eq!(padded((3, 1), Padding::Circular), [1, 2, 3, 1, 2, 3, 1]);
}

#[test]
fn meshgrid_runs_each_line_along_its_own_axis() {
    let grids = movement::meshgrid(&[counting(&[2]), counting(&[3])]).unwrap();
    assert_eq!(grids[0].to_vec::<i64>(), [1, 1, 1, 2, 2, 2]);
    assert_eq!(grids[1].to_vec::<i64>(), [1, 2, 3, 1, 2, 3]);
}

#[test]
fn extreme_arguments_are_refused() {
    let x = counting(&[2, 3]);
    let fault = |result: Result<Tensor>| result.unwrap_err().fault;
    assert_eq!(fault(movement::tile(&x, &[usize::MAX, 2])), Fault::Limit);
    assert_eq!(fault(movement::repeat(&x, 0, usize::MAX)), Fault::Limit);
    assert_eq!(fault(movement::expand(&x, &[i64::MAX, 2, 3])), Fault::Limit);
    assert_eq!(fault(movement::pad(&x, &[(i64::MAX, 0)], Padding::Replicate)), Fault::Limit);
    assert_eq!(movement::infer_shape(&[i64::MAX, i64::MAX, -1], 6).unwrap_err().fault, Fault::Shape);
    assert_eq!(movement::triangle(&x, Triangle::Lower, i64::MAX).unwrap(), x);
}

#[test]
fn reinterpret_keeps_the_bytes() {
    let x = Tensor::new(&[2], vec![1.0f32, -2.0]).unwrap();
    let read = |dtype| movement::reinterpret(&x, dtype).unwrap();
    assert_eq!(read(DType::Int8).to_vec::<i8>(), [0, 0, -128, 63, 0, 0, 0, -64]);
    assert_eq!(read(DType::Complex64).item(), Some(Scalar::Complex(Complex::new(1.0, -2.0))));
    assert_eq!(movement::reinterpret(&read(DType::Float16), DType::Float32).unwrap(), x);
    assert_eq!(movement::reinterpret(&x, DType::Complex128).unwrap_err().fault, Fault::Shape);
}
