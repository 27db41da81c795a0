//! `COOTensor` and `CSRTensor`. An elementwise op needs no form of its own here: it is given the values.

mod arithmetic;
mod parts;
mod unpacked;

use sporecheck_kernels::Fault;

use super::{Call, Op, Result, Slot, operand};
use crate::Value;
use crate::draw::sparse;
use crate::value::Sparse;

pub(super) static OPS: &[&[Op]] = &[arithmetic::OPS, parts::OPS, unpacked::OPS];

const X: Slot = operand("x").drawn(sparse::input);

fn sparse_in<'a>(value: &'a Value, slot: &str) -> Result<&'a Sparse> {
    match value {
        Value::Sparse(sparse) => Ok(sparse),
        _ => Err(Fault::Binding.because(format!("`{slot}` takes a sparse tensor")).into()),
    }
}

fn sparse<'a>(call: &Call<'a>, slot: &str) -> Result<&'a Sparse> {
    sparse_in(call.value(slot), slot)
}

/// The row and column of each value. No build checks that they lie inside the matrix.
fn places(x: &Sparse) -> Result<Vec<[i64; 2]>> {
    let indices = x.indices.to_vec::<i64>();
    let places: Vec<[i64; 2]> = match x.indptr.as_ref().map(|indptr| indptr.to_vec::<i64>()) {
        None => indices.as_chunks().0.to_vec(),
        Some(starts) if starts.is_sorted() && starts.first() == Some(&0) => {
            let row = |at: i64| starts.partition_point(|&start| start <= at) as i64 - 1;
            (0..).zip(indices).map(|(at, column)| [row(at), column]).collect()
        }
        Some(_) => Vec::new(),
    };
    let is_inside = |place: &[i64; 2]| place.iter().zip(&x.shape).all(|(at, &len)| (0..len as i64).contains(at));
    if x.shape.len() != 2 || x.values.shape() != [places.len()] || !places.iter().all(is_inside) {
        return Err(Fault::Undefined.because("the indices do not describe a matrix of this shape").into());
    }
    Ok(places)
}
