//! Functions of one tensor that upstream writes in Python, as arithmetic with a constant.

use std::f64::consts::PI;

use sporecheck_kernels::{DType, Scalar, Tensor};

use crate::Value;
use crate::ops::{Call, Op, Result, Slot, operand};

const X: &[Slot] = &[operand("x")];

pub(super) static OPS: &[Op] = &[
    Op::new("deg2rad", X, |call| scaled(call, PI, 180.0)).elementwise(),
    Op::new("rad2deg", X, |call| scaled(call, 180.0, PI)).elementwise(),
    Op::new("power_of_two", X, |call| {
        let x = call.tensor("x")?;
        let dtype = if x.dtype() == DType::Float16 { DType::Float16 } else { DType::Float32 };
        call.apply("ops.pow", &[Tensor::scalar(dtype, Scalar::Int(2)).into(), x.into()])
    })
    .elementwise(),
    Op::new("is_negative", X, |call| call.apply("ops.less", &[call.value("x").clone(), 0.into()])).elementwise(),
];

/// `x * times / over`. float16 takes the two constants as one, so that the product does not overflow.
fn scaled(call: &mut Call, times: f64, over: f64) -> Result {
    let x = call.tensor("x")?;
    if x.dtype() == DType::Float16 {
        let factor = Tensor::scalar(DType::Float16, Scalar::Float(times / over));
        return call.apply("Tensor.__mul__", &[x.into(), factor.into()]);
    }
    let product = call.apply("Tensor.__mul__", &[x.into(), times.into()])?;
    call.apply("Tensor.__truediv__", &[product, Value::from(over)])
}
