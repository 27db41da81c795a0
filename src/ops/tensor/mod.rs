//! The tensor itself: making one, converting it, and reading from it.

use sporecheck_kernels::{DType, Tensor};

use super::{Call, Op, Result, Returns, argument, operand};
use crate::Value;
use crate::generate::samplers;
use crate::reference::cast;

pub(super) static OPS: &[&[Op]] = &[&[
    Op::new(
        "construct",
        &[
            argument("data", |draw| Value::nested(&draw.tensor(draw.dtype(), &draw.shape()))),
            argument("dtype", samplers::dtype).or("None"),
        ],
        construct,
    ),
    Op::new("cast", &[operand("x"), argument("dtype", samplers::dtype)], |call| {
        Ok(cast(call.tensor("x")?, call.dtype("dtype")?)?.into())
    }),
    Op::new("dtype", &[operand("x")], |call| Ok(call.tensor("x")?.dtype().into())),
    Op::new("shape", &[operand("x")], |call| Ok(Value::shape(call.tensor("x")?.shape()))),
    Op::new("asnumpy", &[operand("x")], |call| Ok(Value::Array(call.tensor("x")?.clone()))),
]];

fn construct(call: &mut Call) -> Result {
    let (shape, elements, category) = call.value("data").flatten()?;
    let own = match call.value("data") {
        Value::Array(data) | Value::Tensor(data) | Value::NumpyScalar(data) => data.dtype(),
        _ => [DType::Bool, DType::Int64, DType::Float32, DType::Complex128][category as usize],
    };
    Ok(Tensor::from_scalars(call.optional("dtype", Call::dtype)?.unwrap_or(own), &shape, &elements)?.into())
}
