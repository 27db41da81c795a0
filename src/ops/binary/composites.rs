//! Ops that upstream writes in Python, in terms of other operators. Each step rounds, promotes and refuses as that
//! operator does.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, indexing, map1};

use super::{DIVISOR, X, Y, nonzero, samplers};
use crate::Value;
use crate::kind::Kind;
use crate::ops::{Call, Op, Result, argument, operand};

pub(super) static OPS: &[Op] = &[
    Op::new("rest_of_floor_division", &[X, DIVISOR], |call| {
        let quotient = call.apply("ops.floor_div", &operands(call))?;
        rest(call, quotient)
    })
    .elementwise(),
    Op::new("rest_of_truncated_division", &[X, DIVISOR], |call| {
        let [x, y] = operands(call);
        // The quotient by an integer zero is undefined, but any value times that zero gives the same rest.
        let divisor = if call.promoted().is_some_and(DType::is_inexact) { y } else { without_zeros(y) };
        let quotient = call.apply_with("ops.div", &[x, divisor], &[("rounding_mode", "trunc".into())])?;
        rest(call, quotient)
    })
    .elementwise(),
    Op::new("subtract_product", &[X, Y, argument("alpha", samplers::alpha).or("1")], subtract_product).elementwise(),
    Op::new("times_reciprocal", &[X, Y], |call| {
        let [x, y] = operands(call);
        let reciprocal = call.apply("Tensor.reciprocal", &[x])?;
        call.apply("Tensor.__mul__", &[reciprocal, y])
    })
    .elementwise(),
    Op::new("times_power_of_two", &[X, operand("y").drawn(samplers::exponent)], |call| {
        let [x, y] = operands(call);
        let power = call.apply("ops.pow", &[2.0.into(), y])?;
        call.apply("ops.mul", &[x, power])
    })
    .elementwise(),
    Op::new("power_in_double", &[X, Y], |call| {
        let is_complex = |operand: &Value| Kind::of(operand).dtype.is_some_and(|dtype| dtype.real() != dtype);
        let dtype = if operands(call).iter().any(is_complex) { DType::Complex128 } else { DType::Float64 };
        let [x, y] = operands(call).map(|operand| call.apply("ops.cast", &[operand, dtype.into()]));
        call.apply("ops.pow", &[x?, y?])
    })
    .elementwise(),
    Op::new("copy_negativity", &[X, Y], copy_negativity).elementwise(),
    Op::new(
        "is_within_in_half",
        &[X, operand("y").drawn(samplers::neighbour), argument("tolerance", samplers::tolerance)],
        is_within_in_half,
    )
    .elementwise(),
];

fn operands(call: &Call) -> [Value; 2] {
    [call.raw("x").clone(), call.raw("y").clone()]
}

fn without_zeros(integers: Value) -> Value {
    match integers {
        Value::Tensor(y) => map1(&y, y.dtype(), nonzero).into(),
        Value::Int(y) => Value::Int(nonzero(y)),
        Value::Bool(_) => true.into(),
        other => other,
    }
}

/// `x - quotient * y`.
fn rest(call: &mut Call, quotient: Value) -> Result {
    let [x, y] = operands(call);
    let product = call.apply("Tensor.__mul__", &[quotient, y])?;
    match x {
        Value::Tensor(_) => call.apply("Tensor.__sub__", &[x, product]),
        Value::NumpyScalar(_) => {
            Err(Fault::Undefined.because("NumPy takes over the subtraction from its scalar").into())
        }
        _ => call.apply("Tensor.__rsub__", &[product, x]),
    }
}

/// `x - alpha * y`, where Python itself multiplies two numbers.
fn subtract_product(call: &mut Call) -> Result {
    let ([x, y], alpha) = (operands(call), call.raw("alpha").clone());
    let product = match (&alpha, &y) {
        (Value::Tensor(_), _) => call.apply("Tensor.__mul__", &[alpha, y])?,
        (Value::NumpyScalar(_), _) => {
            return Err(Fault::Undefined.because("NumPy takes over the product from its scalar").into());
        }
        (_, Value::Tensor(_)) => call.apply("Tensor.__rmul__", &[y, alpha])?,
        _ => python_product(&alpha, &y),
    };
    call.apply("ops.sub", &[x, product])
}

/// The product of two numbers. It is a NumPy scalar if `b` is one.
fn python_product(a: &Value, b: &Value) -> Value {
    let (dtype, product) = match (a.number(), b.number()) {
        (Some(Scalar::Int(a)), Some(Scalar::Int(b))) => (DType::Int64, Scalar::Int(a.saturating_mul(b))),
        (Some(a), Some(b)) => (DType::Float64, Scalar::Float(a.real() * b.real())),
        _ => return Value::None,
    };
    if matches!(b, Value::NumpyScalar(_)) {
        Value::NumpyScalar(Tensor::scalar(dtype, product))
    } else {
        Value::from_element(dtype, product)
    }
}

/// The size of `x`, negated where `y < 0`. So -0.0 and NaN count as positive.
fn copy_negativity(call: &mut Call) -> Result {
    let (x, y) = (call.tensor("x")?, call.tensor("y")?);
    let is_negative =
        call.apply_tensor("ops.less", &[y.broadcast_to(x.shape()).unwrap_or_else(|_| y.clone()).into(), 0.into()])?;
    let is_kept = x.dtype().is_inexact() && x.dtype() != DType::BFloat16;
    let size = call.apply_tensor("ops.abs", &[x.cast(if is_kept { x.dtype() } else { DType::Float32 }).into()])?;
    let negated = call.apply_tensor("ops.neg", &[(&size).into()])?;
    if is_negative.shape() != x.shape() {
        if x.rank() > 0 && x.rank() != is_negative.rank() {
            return Err(Fault::Undefined
                .because("whether signs of a higher rank broadcast depends on the lengths")
                .into());
        }
        return call.apply("ops.Select", &[is_negative.into(), negated.into(), size.into()]);
    }
    Ok(indexing::choose(&is_negative, &negated, &size)?.into())
}

/// Whether `|x - y| < tolerance`, where every operand but a float32 one is first cast to float16.
fn is_within_in_half(call: &mut Call) -> Result {
    let [x, y] = operands(call).map(|operand| match Kind::of(&operand).dtype {
        Some(DType::Float32) => Ok(operand),
        _ => call.apply("Tensor.astype", &[operand, DType::Float16.into()]),
    });
    let difference = call.apply("Tensor.__sub__", &[x?, y?])?;
    let distance = call.apply("ops.abs", &[difference])?;
    call.apply("ops.less", &[distance, call.raw("tolerance").clone()])
}
