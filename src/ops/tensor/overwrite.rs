//! Writes over every element of an existing tensor.

use sporecheck_kernels::{Fault, Tensor, Wide, map2, with_wide};

use super::construct::as_array;
use super::convert::cast_operator;
use super::fill::fill_value;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Returns, argument, operand, option, options};

options! {
    /// How the value meets what the variable holds.
    combine: Combine { Replace, Add, Subtract }
}

pub(super) static OPS: &[Op] = &[
    Op::new("copy_into", &[operand("x"), argument("source", source)], overwrite).returning(Returns::Mutation),
    Op::new("fill_into", &[operand("x"), argument("source", fill_value)], overwrite).returning(Returns::Mutation),
    Op::new("assign", &[operand("x"), operand("value").drawn(assigned), option::<Combine>()], assign)
        .returning(Returns::Mutation),
];

fn overwrite(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    x.assign(&cast_operator(&as_array(call.value("source"))?, x.dtype())?)?;
    x.count_write();
    Ok(x.into())
}

/// The variable keeps its dtype and shape, and nothing broadcasts.
fn assign(call: &mut Call) -> Result {
    let (x, value) = (call.tensor("x")?, call.tensor("value")?);
    if let Some(own) = call.raw("x").tensor().map(Tensor::dtype).filter(|&own| own != x.dtype()) {
        return Err(Fault::Mixed.because(format!("a variable of {own} cannot be promoted to {}", x.dtype())).into());
    }
    let is_number = |tensor: &Tensor| matches!(tensor.shape(), [] | [1]);
    if x.shape() != value.shape() && !(is_number(x) && is_number(value)) {
        return Err(Fault::Shape.because(format!("shapes {:?} and {:?} differ", x.shape(), value.shape())).into());
    }
    let new = with_wide!(x.dtype(), W => match call.option::<Combine>() {
        Combine::Add => map2(x, value, x.dtype(), W::plus)?,
        Combine::Subtract => map2(x, value, x.dtype(), W::minus)?,
        _ if x.rank() != value.rank() => return Err(Fault::Rank.because("a number and a vector differ in rank").into()),
        _ => value.clone(),
    });
    x.assign(&new.reshape(x.shape())?)?;
    Ok(x.into())
}

fn source(draw: &mut Draw) -> Value {
    let (shape, dtype) = (samplers::shape_within(draw, &draw.first_shape()), draw.other_dtype());
    draw.tensor(dtype, &shape).into()
}

fn assigned(draw: &mut Draw) -> Value {
    match draw.first_shape()[..] {
        _ if draw.misstep() => draw.tensor(draw.dtype(), &[7]).into(),
        [] | [1] if draw.chance(30) => samplers::number(draw),
        _ => samplers::same_shape(draw),
    }
}
