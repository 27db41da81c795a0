//! Python values read from a tensor: its measures, its elements and its text.

use sporecheck_kernels::{Category, DType, Fault, Scalar, Tensor, printing, shape};

use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};
use crate::{Exception, Value};

options! {
    /// The type of the element that is returned.
    gives: Gives { Number, Tensor, TensorIfIndexed }
    /// The dtypes that are asked about. `ieee_float` leaves out bfloat16.
    family: Family { Complex, Float, IeeeFloat, Signed }
}

const X: &[Slot] = &[operand("x")];
const SINGLE: &[Slot] = &[operand("x").drawn(single)];
const PRINTED: &[Slot] = &[operand("x").drawn(printable)];

pub(super) static OPS: &[Op] = &[
    Op::new("dtype", X, |call| Ok(call.tensor("x")?.dtype().into())),
    Op::new("shape", X, |call| Ok(Value::shape(call.tensor("x")?.shape()))),
    Op::new("shape_as_tensor", X, |call| {
        let x = call.tensor("x")?;
        Ok(Tensor::new(&[x.rank()], x.shape().iter().map(|&len| len as i64).collect())?.into())
    }),
    Op::new("is_of_family", &[operand("x"), option::<Family>()], is_of_family),
    Op::new("rank", X, |call| count(call, Tensor::rank)),
    Op::new("element_count", X, |call| count(call, Tensor::len)),
    Op::new("element_bytes", X, |call| count(call, |x| x.dtype().size())),
    Op::new("total_bytes", X, |call| count(call, |x| x.len() * x.dtype().size())),
    Op::new("write_count", X, |call| count(call, |x| x.version() as usize)),
    Op::new("first_length", X, |call| match call.tensor("x")?.shape().first() {
        Some(&len) => Ok((len as i64).into()),
        None => Err(Fault::Rank.because("a tensor of rank 0 has no length").into()),
    }),
    Op::new("asnumpy", X, |call| {
        // NumPy has no bfloat16 of its own, so such an array is read as float32, here and from a target.
        let x = call.tensor("x")?;
        Ok(Value::Array(if x.dtype() == DType::BFloat16 { x.cast(DType::Float32) } else { x.clone() }))
    }),
    Op::new("tolist", X, |call| Ok(Value::nested(call.tensor("x")?))),
    Op::new("repr", PRINTED, |call| Ok(printing::repr(call.tensor("x")?)?.into())),
    Op::new("str", PRINTED, |call| Ok(printing::numpy_str(call.tensor("x")?)?.into())),
    Op::new("python_bool", SINGLE, |call| Ok((only(call.tensor("x")?)?.cast(DType::Bool).int() != 0).into())),
    Op::new("python_int", SINGLE, python_int),
    Op::new("python_float", SINGLE, |call| Ok(only(call.tensor("x")?)?.real().into())),
    Op::new(
        "item",
        &[
            operand("x").drawn(|draw| if draw.chance(15) { samplers::input(draw) } else { single(draw) }),
            argument("index", position).or("None"),
            option::<Gives>(),
        ],
        item,
    ),
];

fn count(call: &Call, of: fn(&Tensor) -> usize) -> Result {
    Ok((of(call.tensor("x")?) as i64).into())
}

fn is_of_family(call: &mut Call) -> Result {
    let dtype = call.tensor("x")?.dtype();
    Ok(match call.option::<Family>() {
        Family::Complex => dtype.category() == Category::Complex,
        Family::Float => dtype.category() == Category::Float,
        Family::IeeeFloat => dtype.category() == Category::Float && dtype != DType::BFloat16,
        Family::Signed => dtype.is_inexact() || dtype.integer_range().is_some_and(|(least, _)| least < 0),
    }
    .into())
}

fn only(x: &Tensor) -> Result<Scalar> {
    x.item().ok_or_else(|| Fault::Shape.because(format!("a tensor of {} elements is not one number", x.len())).into())
}

fn python_int(call: &mut Call) -> Result {
    let element = only(call.tensor("x")?)?;
    match element.real() {
        nan if nan.is_nan() => Err(Fault::Value.because("NaN is no int").into()),
        infinite if infinite.is_infinite() => Err(Exception::OverflowError.because("infinity is no int")),
        huge if huge.abs() >= i128::MAX as f64 => Err(Fault::Undefined
            .because(format!("{huge:e} is past the 128 bits that the reference's ints have"))
            .into()),
        _ => Ok(Value::Int(element.int())),
    }
}

fn item(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let index = call.optional("index", Call::ints)?.unwrap_or_default();
    let element = match index[..] {
        [] => only(x)?,
        [flat] => only(&x.take(&[shape::index(flat, x.len())?], &[])?)?,
        _ if index.len() == x.rank() => {
            let pick = |part: Tensor, &position| part.select(0, shape::index(position, part.shape()[0])?);
            only(&index.iter().try_fold(x.clone(), pick)?)?
        }
        _ => return Err(Fault::Rank.because(format!("{} indices do not fit rank {}", index.len(), x.rank())).into()),
    };
    let as_tensor = match call.option::<Gives>() {
        Gives::TensorIfIndexed => !index.is_empty() && x.rank() > 0,
        Gives::Tensor => true,
        Gives::Number => false,
    };
    Ok(if as_tensor { Tensor::scalar(x.dtype(), element).into() } else { Value::from_element(x.dtype(), element) })
}

/// A tensor of one element, unless the call is meant to be invalid.
fn single(draw: &mut Draw) -> Value {
    let shape = if draw.misstep() { vec![2] } else { vec![1; draw.pick(&[0, 1, 1, 1, 0, 2])] };
    draw.tensor(draw.dtype(), &shape).into()
}

/// Now and then a tensor long enough to wrap or be elided.
fn printable(draw: &mut Draw) -> Value {
    let long: [&[usize]; 7] = [&[12], &[25], &[7, 2], &[2, 7], &[2, 30], &[7, 1, 2], &[1001]];
    let shape = if draw.chance(12) { draw.pick(&long).to_vec() } else { draw.shape() };
    draw.tensor(draw.dtype(), &shape).into()
}

/// One element of the input, by its flat position or its coordinates.
pub(super) fn position(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let len = shape.iter().product();
    let flat = if draw.misstep() { len } else { draw.below(len) };
    if shape.len() > 1 && flat < len && draw.chance(40) {
        return Value::shape(&shape::unravel(flat, &shape));
    }
    draw.signed(flat, len).into()
}
