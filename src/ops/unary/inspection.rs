//! Looking at numbers: their precision, their truth, and whether they are finite.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, unary};

use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// The gap between 1 and the next float, or a `coarse` one for float32 and a finer one for float16.
    epsilon: Epsilon { Machine, Coarse }
}

pub(super) static OPS: &[Op] = &[
    Op::new("epsilon", &[operand("x"), option::<Epsilon>()], epsilon).elementwise(),
    Op::new("check_finite", &[operand("x")], |call| {
        let x = call.tensor("x")?;
        if unary::isfinite(x)?.to_vec::<bool>().contains(&false) {
            return Err(Fault::Value.because("the tensor holds a NaN or an infinity").into());
        }
        Ok(x.into())
    }),
    Op::new("is_nonzero", &[operand("x").drawn(one_element)], |call| {
        let x = call.tensor("x")?;
        let only = x.item().ok_or_else(|| Fault::Value.because(format!("it takes one element, not {}", x.len())))?;
        Ok((only.cast(DType::Bool).int() == 1).into())
    }),
    Op::new("cast_number", &[argument("number", samplers::number), argument("to", number_dtype)], |call| {
        let dtype = call.dtype("to")?;
        let number = call.number("number")?;
        let own = if matches!(number, Scalar::Int(_)) { DType::Int64 } else { DType::Float64 };
        Ok(Value::nested(&sporecheck_kernels::cast(&Tensor::scalar(own, number), dtype)?))
    }),
];

fn number_dtype(draw: &mut Draw) -> Value {
    if draw.chance(25) { samplers::dtype(draw) } else { draw.pick(&[DType::Int64, DType::Float64, DType::Bool]).into() }
}

fn one_element(draw: &mut Draw) -> Value {
    let shape = if draw.misstep() { draw.shape() } else { vec![1; draw.shape().len()] };
    let x = draw.tensor(draw.dtype(), &shape);
    if draw.chance(30) { draw.tensor_of(x.dtype(), &shape, |_| Scalar::Int(0)) } else { x }.into()
}

fn epsilon(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let epsilon = match (call.option(), x.dtype(), x.dtype().float_limits()) {
        (Epsilon::Coarse, DType::Float16, _) => 2f64.powi(-14),
        (Epsilon::Coarse, DType::Float32, _) => 2f64.powi(-16),
        (_, _, Some((epsilon, ..))) => epsilon,
        (_, dtype, None) => return Err(Fault::Dtype.because(format!("{dtype} has no epsilon")).into()),
    };
    Ok(Tensor::full(x.dtype(), x.shape(), Scalar::Float(epsilon))?.into())
}
