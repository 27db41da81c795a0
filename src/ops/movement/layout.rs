//! How a tensor lies in its storage.

use sporecheck_kernels::{Tensor, movement, shape};

use crate::Value;
use crate::draw::samplers;
use crate::ops::{Call, Op, Result, Returns, argument, operand};

pub(super) static OPS: &[Op] = &[
    Op::new("contiguous", &[operand("x")], |call| {
        let x = call.tensor("x")?;
        Ok(if x.offset() == 0 { x.contiguous() } else { x.copy() }.into())
    })
    .returning(Returns::View),
    Op::new("is_contiguous", &[operand("x")], |call| Ok(call.tensor("x")?.is_contiguous().into())),
    Op::new("storage_offset", &[operand("x")], |call| Ok((call.tensor("x")?.offset() as i64).into())),
    Op::new("stride", &[operand("x"), argument("axis", samplers::axis).or("None")], stride),
    Op::new("reinterpret", &[operand("x"), argument("dtype", samplers::any_dtype)], |call| {
        Ok(movement::reinterpret(call.tensor("x")?, call.dtype("dtype")?)?.into())
    }),
    Op::new("dense_byte_strides", &[operand("x")], |call| {
        let x = call.tensor("x")?;
        Ok(Value::ints(dense_strides(x).map(|stride| stride * x.dtype().size() as i64)))
    }),
];

/// The strides that `x` would have in row-major order. Unlike the kernels' own, they are 0 before an empty axis.
fn dense_strides(x: &Tensor) -> impl Iterator<Item = i64> {
    (1..=x.rank()).map(|next| x.shape()[next..].iter().product::<usize>() as i64)
}

fn stride(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let strides: Vec<i64> = match x.is_empty() && x.strides() == shape::row_major(x.shape()).as_slice() {
        true => dense_strides(x).collect(),
        false => x.strides().iter().map(|&stride| stride as i64).collect(),
    };
    Ok(match call.optional("axis", Call::int)? {
        Some(axis) => strides[shape::index(axis, strides.len())?].into(),
        None => Value::List(strides.into_iter().map(Value::from).collect()),
    })
}
