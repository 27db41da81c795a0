//! Sums and joins of sparse matrices.

use std::collections::BTreeSet;

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, shape};

use super::parts::{rebuilt, summed_into};
use super::{X, places, sparse, sparse_in};
use crate::Value;
use crate::draw::{Draw, Flavour, sparse as draw_sparse};
use crate::ops::{Call, Op, Result, Slot, argument, operand};
use crate::value::{Layout, Sparse};

const Y: Slot = operand("y").drawn(draw_sparse::input);

pub(super) static OPS: &[Op] = &[
    Op::new("coalesce_sparse", &[X.drawn(draw_with_repeats)], |call| {
        let x = sparse(call, "x")?;
        require_wide(&[x])?;
        let (all, [sums]) = aligned([x])?;
        rebuilt(x, Layout::Coo, &all, sums)
    }),
    Op::new("coo_add", &[X.drawn(draw_wide), Y, argument("threshold", draw_threshold)], coo_add),
    Op::new("csr_add", &[X, Y, argument("alpha", draw_factor), argument("beta", draw_factor)], csr_add),
    Op::new(
        "coo_concat",
        &[argument("inputs", draw_several), argument("axis", |draw| draw.between(0, 1).into())],
        concat,
    ),
];

fn draw_wide(draw: &mut Draw) -> Value {
    let index = if draw.misstep() { DType::Int32 } else { DType::Int64 };
    draw_sparse::matrix(draw, Layout::Coo).indexed_by(index).into()
}

/// The kernels for a `COOTensor` take only int64 indices, to which two matrices are promoted.
fn require_wide(matrices: &[&Sparse]) -> Result<()> {
    match matrices.iter().any(|matrix| matrix.indices.dtype() == DType::Int64) {
        true => Ok(()),
        false => Err(Fault::Dtype.because("the indices must be int64").into()),
    }
}

fn draw_with_repeats(draw: &mut Draw) -> Value {
    let x = draw_sparse::matrix(draw, Layout::Coo);
    let indices = draw.tensor_of(DType::Int64, x.indices.shape(), |draw| Scalar::Int(draw.below(2) as i128));
    Sparse { indices, ..x }.into()
}

fn draw_threshold(draw: &mut Draw) -> Value {
    Tensor::scalar(draw.dtype().real(), Scalar::Float(draw.pick(&[0.0, 1.0625, 3.0625]))).into()
}

fn draw_factor(draw: &mut Draw) -> Value {
    draw.flavoured(Flavour::Plain, draw.dtype(), &[]).into()
}

fn draw_several(draw: &mut Draw) -> Value {
    let one = |draw: &mut Draw| {
        Sparse { shape: vec![4, 4], ..draw_sparse::matrix(draw, Layout::Coo) }.indexed_by(DType::Int64)
    };
    Value::Tuple((0..2 + draw.below(2)).map(|_| one(draw).into()).collect())
}

/// Every place at which one of `matrices` has a value, in row-major order, and the values of each at those places.
fn aligned<const N: usize>(matrices: [&Sparse; N]) -> Result<(Vec<[i64; 2]>, [Tensor; N])> {
    if matrices.iter().any(|matrix| matrix.shape != matrices[0].shape) {
        return Err(Fault::Shape.because("the matrices differ in shape").into());
    }
    let own = matrices.iter().map(|matrix| places(matrix)).collect::<Result<Vec<_>>>()?;
    let all: Vec<[i64; 2]> = own.iter().flatten().copied().collect::<BTreeSet<_>>().into_iter().collect();
    let mut values = matrices.map(|matrix| matrix.values.clone());
    for (values, own) in values.iter_mut().zip(&own) {
        *values = summed_into(values, own.iter().map(|place| all.partition_point(|known| known < place)), all.len())?;
    }
    Ok((all, values))
}

/// A sum whose magnitude is below the threshold is dropped. A value that meets none stays.
fn coo_add(call: &mut Call) -> Result {
    let (x, y, threshold) = (sparse(call, "x")?, sparse(call, "y")?, call.float("threshold")?);
    require_wide(&[x, y])?;
    let ((all, [left, right]), own) = (aligned([x, y])?, [places(x)?, places(y)?]);
    let own = own.map(BTreeSet::from_iter);
    let is_kept = |(place, sum): &([i64; 2], Scalar)| {
        sum.complex().norm() >= threshold || !own.iter().all(|own| own.contains(place))
    };
    let (kept, sums): (Vec<_>, Vec<_>) =
        all.into_iter().zip(binary::add(&left, &right)?.to_scalars()).filter(is_kept).unzip();
    if kept.is_empty() {
        return Err(Fault::Undefined.because("builds differ on a matrix with no values").into());
    }
    rebuilt(
        &x.clone().indexed_by(DType::Int64),
        Layout::Coo,
        &kept,
        Tensor::from_scalars(left.dtype(), &[sums.len()], &sums)?,
    )
}

fn csr_add(call: &mut Call) -> Result {
    let x = sparse(call, "x")?;
    let (all, [left, right]) = aligned([x, sparse(call, "y")?])?;
    let scaled = |values: &Tensor, slot| -> Result<Tensor> {
        Ok(binary::multiply(values, &Tensor::scalar(values.dtype(), call.number(slot)?))?)
    };
    rebuilt(x, Layout::Csr, &all, binary::add(&scaled(&left, "alpha")?, &scaled(&right, "beta")?)?)
}

fn concat(call: &mut Call) -> Result {
    let inputs = call.value("inputs").items().unwrap_or_default().iter().map(|input| sparse_in(input, "inputs"));
    let (inputs, axis) = (inputs.collect::<Result<Vec<_>>>()?, shape::axis(call.int("axis")?, 2)?);
    let [first, _, ..] = inputs[..] else { return Err(Fault::Value.because("it joins at least two matrices").into()) };
    let (mut entries, mut len) = (Vec::new(), 0usize);
    for input in &inputs {
        require_wide(&[input])?;
        let own = places(input)?;
        if input.shape[1 - axis] != first.shape[1 - axis] || input.values.dtype() != first.values.dtype() {
            return Err(Fault::Shape.because("the matrices differ in dtype, or along the other axis").into());
        }
        for (mut place, value) in own.into_iter().zip(input.values.to_scalars()) {
            place[axis] = place[axis].saturating_add_unsigned(len as u64);
            entries.push((place, value));
        }
        len = len.saturating_add(input.shape[axis]);
    }
    if first.values.dtype() == DType::BFloat16 {
        call.no_kernel("the CPU cannot join bfloat16");
    }
    entries.sort_by_key(|(place, _)| *place);
    let (all, values): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    let mut whole = first.clone();
    whole.shape[axis] = len;
    rebuilt(&whole, Layout::Coo, &all, Tensor::from_scalars(first.values.dtype(), &[values.len()], &values)?)
}
