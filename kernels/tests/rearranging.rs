//! Laws of the kernels for bands, blocks, segments and tables of positions.

use sporecheck_kernels::indexing::{Reduction, Selection, segments};
use sporecheck_kernels::movement::{self, Align, Band, Inner, Triangle};
use sporecheck_kernels::{Fault, Scalar, Tensor, creation, linalg, shape};

fn counting(shape: &[usize]) -> Tensor {
    Tensor::new(shape, (1..=shape.iter().product::<usize>() as i64).collect()).unwrap()
}

fn vector(values: &[i64]) -> Tensor {
    Tensor::new(&[values.len()], values.to_vec()).unwrap()
}

#[test]
fn a_band_written_back_into_zeros_is_what_two_triangles_leave() {
    let x = counting(&[2, 3, 4]);
    let zeros = Tensor::full(x.dtype(), x.shape(), Scalar::Int(0)).unwrap();
    for (lowest, highest) in (-2..4).flat_map(|lowest| (lowest..4).map(move |highest| (lowest, highest))) {
        let below = movement::triangle(&x, Triangle::Lower, highest).unwrap();
        let expected = movement::triangle(&below, Triangle::Upper, lowest).unwrap();
        for (above, below) in [(Align::Left, Align::Right), (Align::Right, Align::Left)] {
            let band = Band { lowest, highest, above, below };
            assert_eq!(band.write(&zeros, &band.read(&x, Scalar::Int(-1)).unwrap()).unwrap(), expected, "{band:?}");
        }
    }
}

#[test]
fn an_embedded_diagonal_reads_back_and_nothing_else_is_set() {
    let x = counting(&[2, 3]);
    for (offset, axes) in [(0, [-2, -1]), (2, [0, 2]), (-1, [2, 1])] {
        let embedded = movement::embed_diagonal(&x, offset, axes).unwrap();
        assert_eq!(linalg::diagonal(&embedded, offset, axes).unwrap(), x);
        assert_eq!(embedded.to_vec::<i64>().iter().sum::<i64>(), 21);
    }
}

#[test]
fn blocks_come_back_from_the_channels_and_from_the_batch() {
    let x = counting(&[2, 3, 4, 6]);
    for inner in [Inner::Block, Inner::Channel] {
        let deep = movement::space_to_depth(&x, 2, inner).unwrap();
        assert_eq!(deep.shape(), [2, 12, 2, 3]);
        assert_eq!(movement::depth_to_space(&deep, 2, inner).unwrap(), x);
    }
    let (block, margins) = ([3, 2], [(1, 1), (0, 2)]);
    let long = movement::space_to_batch(&x, &block, &margins).unwrap();
    assert_eq!(long.shape(), [12, 3, 2, 4]);
    assert_eq!(movement::batch_to_space(&long, &block, &margins).unwrap(), x);
}

#[test]
fn a_segment_without_slices_holds_the_start_of_its_reduction() {
    let (x, ids) = (vector(&[2, 3, 5, 7]), vector(&[0, -1, 2, 0]));
    let cases = [(Reduction::Add, [9, 0, 5]), (Reduction::Multiply, [14, 1, 5]), (Reduction::Min, [2, i64::MAX, 5])];
    for (reduction, expected) in cases {
        assert_eq!(segments(&x, &ids, 3, reduction).unwrap(), vector(&expected));
    }
}

#[test]
fn an_integer_quotient_is_truncated_at_each_step_and_undefined_for_zero() {
    let x = vector(&[-15]);
    let twice = Selection::slices(&x, 0, &vector(&[0, 0]), 0).unwrap();
    twice.reduce(&vector(&[2, 2]), Reduction::Divide).unwrap();
    assert_eq!(x, vector(&[-3]));
    assert_eq!(twice.reduce(&vector(&[1, 0]), Reduction::Divide).unwrap_err().fault, Fault::Undefined);
}

#[test]
fn combinations_are_the_rising_rows_among_all_coordinates() {
    for (len, size, repeats) in [(4, 2, false), (4, 3, true), (3, 3, false), (2, 3, false), (1, 2, true)] {
        let lens = vec![len; size];
        let all = (0..lens.iter().product()).map(|flat| shape::unravel(flat, &lens));
        let rising = all.filter(|row| row.is_sorted_by(|a, b| a < b || (repeats && a == b)));
        let expected: Vec<i64> = rising.flatten().map(|position| position as i64).collect();
        assert_eq!(creation::combinations(len, size, repeats).unwrap().to_vec::<i64>(), expected);
    }
}
