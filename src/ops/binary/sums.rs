//! Sums of more than two operands.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, cast, movement, reduce};

use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, argument, operand, operands, option, options};

options! {
    /// What the two further operands make.
    term: Term { Product, Quotient }
}

pub(super) static OPS: &[Op] = &[
    Op::new("add_all", &[operands("tensors", addends)], |call| {
        let addends: Vec<Tensor> = call.tensors("tensors")?.into_iter().cloned().collect();
        Ok(reduce::sum(&movement::stack(&addends, 0)?, &[0], false)?.into())
    }),
    Op::new(
        "add_scaled_term",
        &[
            operand("x"),
            operand("first").drawn(samplers::broadcastable),
            operand("second").drawn(super::samplers::divisor),
            argument("value", factor),
            option::<Term>(),
        ],
        add_scaled_term,
    )
    .elementwise(),
];

fn addends(draw: &mut Draw) -> Value {
    let mut addends = vec![samplers::input(draw)];
    for _ in 0..draw.pick(&[1, 2, 3, 0]) {
        let (dtype, shape) = (draw.other_dtype(), if draw.misstep() { vec![7] } else { draw.shape() });
        addends.push(draw.tensor(dtype, &shape).into());
    }
    Value::Tuple(addends)
}

fn factor(draw: &mut Draw) -> Value {
    if draw.allows(Class::Int) && (!draw.allows(Class::Tensor) || !draw.chance(40)) {
        return samplers::number(draw);
    }
    let (dtype, shape) = (draw.other_dtype(), samplers::shape_within(draw, &draw.first_shape()));
    draw.flavoured(Flavour::Plain, dtype, &shape).into()
}

/// `x + value * first * second`, or over `second`. The value is first cast to the dtype of the others.
fn add_scaled_term(call: &mut Call) -> Result {
    let (x, first, second) = (call.tensor("x")?, call.tensor("first")?, call.tensor("second")?);
    let value = match (call.value("value").tensor(), call.number("value")) {
        (Some(value), _) => value.clone(),
        (None, Ok(int @ Scalar::Int(_))) => Tensor::scalar(DType::Int64, int),
        (None, number) => Tensor::scalar(DType::Float32, number?),
    };
    let is_float = x.dtype().is_inexact() && x.dtype().real() == x.dtype();
    let widened = |operand: &Tensor| operand.cast(if is_float { DType::Float64 } else { x.dtype() });
    let scaled = binary::multiply(&widened(&cast(&value, x.dtype())?), &widened(first))?;
    let term = match call.option() {
        Term::Product => binary::multiply(&scaled, &widened(second))?,
        Term::Quotient if !x.dtype().is_inexact() && second.to_vec::<bool>().contains(&false) => {
            return Err(Fault::Undefined.because("an integer over zero has no quotient").into());
        }
        Term::Quotient => binary::divide(&scaled, &widened(second))?,
    };
    Ok(binary::add(&widened(x), &term)?.cast(x.dtype()).into())
}
