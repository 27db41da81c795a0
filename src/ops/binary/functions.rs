//! Further functions of two operands: of floats, of bits, and those with a rule of their own for zero.

use sporecheck_kernels::binary::{self, Comparison};
use sporecheck_kernels::{Category, DType, Fault, Scalar, Tensor, indexing, unary};

use super::{DIVISOR, X, Y, on_pair, samplers};
use crate::Value;
use crate::draw::Draw;
use crate::draw::samplers::same_shape;
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const ALIKE: &[Slot] = &[X, operand("y").drawn(same_shape)];
const SHIFT: &[Slot] = &[X, operand("y").drawn(samplers::shift_count)];
const X_WITH_ZEROS: Slot = operand("x").drawn(samplers::left_with_zeros);
const Y_WITH_ZEROS: Slot = operand("y").drawn(samplers::right_with_zeros);

pub(super) static OPS: &[Op] = &[
    Op::new("hypot", &[X, Y], |call| on_pair(call, binary::hypot)).elementwise(),
    Op::new("logaddexp", &[X, Y], |call| on_pair(call, binary::logaddexp)).elementwise().log_of_sum(),
    Op::new("logaddexp2", &[X, Y], |call| on_pair(call, binary::logaddexp2)).elementwise().log_of_sum(),
    Op::new("nextafter", ALIKE, |call| on_pair(call, binary::nextafter)).elementwise(),
    Op::new("complex_of_parts", ALIKE, |call| on_pair(call, binary::complex)).elementwise(),
    Op::new("polar", ALIKE, |call| on_pair(call, binary::polar)).elementwise(),
    Op::new("fmax", &[X, Y], |call| on_pair(call, binary::fmax)).elementwise(),
    Op::new("fmin", &[X, Y], |call| on_pair(call, binary::fmin)).elementwise(),
    Op::new("heaviside", &[X_WITH_ZEROS, Y], |call| on_pair(call, binary::heaviside)).elementwise(),
    Op::new("shift_left", SHIFT, |call| on_pair(call, binary::shift_left)).elementwise(),
    Op::new("shift_right", SHIFT, |call| on_pair(call, binary::shift_right)).elementwise(),
    Op::new("truncate_divide", &[X, DIVISOR], |call| on_pair(call, truncate_divide)).elementwise(),
    Op::new("exact_modulo", &[X, DIVISOR], |call| on_pair(call, binary::fmod)).elementwise(),
    Op::new("truncate_modulo", &[X, DIVISOR], |call| on_pair(call, binary::truncate_modulo)).elementwise(),
    Op::new("squared_difference", &[X, Y], |call| on_pair(call, |x, y| unary::square(&binary::subtract(x, y)?)))
        .elementwise(),
    Op::new("divide_unless_by_zero", &[X, Y_WITH_ZEROS], |call| unless_zero(call, "y", binary::divide)).elementwise(),
    Op::new("multiply_unless_by_zero", &[X, Y_WITH_ZEROS], |call| unless_zero(call, "y", binary::multiply))
        .elementwise(),
    Op::new("divide_unless_zero", &[X_WITH_ZEROS, Y], |call| unless_zero(call, "x", binary::divide)).elementwise(),
    Op::new("times_logarithm", &[X_WITH_ZEROS, operand("y").drawn(samplers::mostly_positive)], |call| {
        unless_zero(call, "x", times_logarithm)
    })
    .elementwise(),
    Op::new("count_equal", &[X, operand("y").drawn(samplers::rival_of_one_shape)], |call| {
        let (x, y) = (call.tensor("x")?, call.tensor("y")?);
        let equal = binary::compare(x, y, Comparison::Equal)?.to_vec::<bool>().into_iter().filter(|&equal| equal);
        Ok(Tensor::full(x.dtype(), &[1], Scalar::Int(equal.count() as i128))?.into())
    }),
    Op::new(
        "pack_comparisons",
        &[operand("x").drawn(whole_bytes), operand("y").drawn(|draw| draw.tensor(draw.dtype(), &[]).into())],
        |call| on_pair(call, |x, y| unary::pack_bits(&binary::compare(x, y, Comparison::Greater)?)),
    ),
    Op::new(
        "is_within",
        &[X, operand("y").drawn(samplers::neighbour_of_one_shape), argument("tolerance", samplers::tolerance)],
        is_within,
    )
    .elementwise(),
];

fn whole_bytes(draw: &mut Draw) -> Value {
    let mut shape = draw.shape();
    if let Some(len) = shape.last_mut().filter(|_| !draw.misstep()) {
        *len = 8 * (*len).min(2);
    }
    draw.tensor(draw.dtype(), &shape).into()
}

/// Zero where the operand in `slot` is zero, and the result of `kernel` elsewhere.
fn unless_zero(call: &Call, slot: &str, kernel: fn(&Tensor, &Tensor) -> sporecheck_kernels::Result<Tensor>) -> Result {
    let deciding = call.tensor(slot)?;
    on_pair(call, |x, y| indexing::choose(deciding, &kernel(x, y)?, &Tensor::scalar(x.dtype(), Scalar::Int(0))))
}

fn truncate_divide(x: &Tensor, y: &Tensor) -> sporecheck_kernels::Result<Tensor> {
    let quotients = binary::truncate_divide(x, y, x.dtype())?;
    if x.shape() != y.shape() && y.to_vec::<bool>().contains(&false) {
        return Err(Fault::Undefined.because("where it broadcasts, the kernel loses its place at a zero divisor"));
    }
    Ok(quotients)
}

fn times_logarithm(x: &Tensor, y: &Tensor) -> sporecheck_kernels::Result<Tensor> {
    let wide = if x.dtype().category() == Category::Complex { DType::Complex128 } else { DType::Float64 };
    let dtype = if x.dtype().is_inexact() { x.dtype() } else { DType::Float32 };
    Ok(binary::multiply(&x.cast(wide), &unary::log(&y.cast(wide))?)?.cast(dtype))
}

/// Whether `|x - y| < tolerance`, with each step in the operands' dtype.
fn is_within(call: &mut Call) -> Result {
    let (x, y) = (call.tensor("x")?, call.tensor("y")?);
    if x.shape() != y.shape() {
        return Err(Fault::Shape.because(format!("shapes {:?} and {:?} differ", x.shape(), y.shape())).into());
    }
    let tolerance = Tensor::scalar(x.dtype(), call.number("tolerance")?.cast(DType::Float32));
    Ok(binary::compare(&unary::abs(&binary::subtract(x, y)?)?, &tolerance, Comparison::Less)?.into())
}
