//! The functions of mindspore.numpy that tell about types and sizes.

use sporecheck_kernels::{DType, Fault};

use super::arguments::{axis_in, each_of, named_dtype, numpy_dtype};
use super::drawing::{AXIS, X, spelled};
use super::steps::promote;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument};

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_promote_types",
        &[argument("first", |draw| spelled(draw, draw.dtype())), argument("second", draw_dtype)],
        |call| Ok(promote(numpy_dtype(call.value("first"))?, numpy_dtype(call.value("second"))?)?.into()),
    ),
    Op::new("numpy_result_type", &[argument("items", draw_typed_items)], result_type),
    Op::new("numpy_isscalar", &[argument("element", draw_element)], |call| {
        Ok(match call.value("element") {
            Value::NumpyScalar(scalar) => scalar.dtype().real() == scalar.dtype(),
            other => matches!(other, Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::Str(_)),
        }
        .into())
    }),
    Op::new("numpy_size", &[X, AXIS], |call| {
        let x = call.tensor("x")?;
        let size = if call.value("axis").is_none() { x.len() } else { x.shape()[axis_in(call, "axis", x.rank())?] };
        Ok((size as i64).into())
    }),
];

fn draw_dtype(draw: &mut Draw) -> Value {
    let dtype = draw.pick(&DType::ALL);
    spelled(draw, dtype)
}

fn draw_typed_items(draw: &mut Draw) -> Value {
    let first = samplers::input(draw);
    let others: Vec<Value> =
        (0..draw.below(3)).map(|_| if draw.chance(30) { samplers::number(draw) } else { draw_dtype(draw) }).collect();
    if others.is_empty() { first } else { Value::Tuple([vec![first], others].concat()) }
}

fn draw_element(draw: &mut Draw) -> Value {
    let (number, tensor) = (samplers::number(draw), samplers::input(draw));
    draw.pick(&[number.clone(), tensor, Value::List(vec![number]), "text".into(), Value::None])
}

/// The dtype for NumPy's other names, such as `double`, and its codes of a kind and a size, such as `i4`.
fn coded_dtype(name: &str) -> Option<DType> {
    let code = match name {
        "?" => return Some(DType::Bool),
        "half" => "f2",
        "single" => "f4",
        "double" => "f8",
        "byte" => "i1",
        "short" => "i2",
        "intc" => "i4",
        "ubyte" => "u1",
        "ushort" => "u2",
        other => other,
    };
    let (kind, bytes) = code.split_at_checked(1)?;
    let family = [("i", "int"), ("u", "uint"), ("f", "float")].into_iter().find(|(letter, _)| *letter == kind)?.1;
    DType::from_name(&format!("{family}{}", u32::from(bytes.parse::<u8>().ok()?) * 8))
}

fn result_type(call: &mut Call) -> Result {
    let dtype_of = |item: &Value| -> Result<DType> {
        Ok(match item {
            Value::Tensor(tensor) => tensor.dtype(),
            Value::DType(dtype) => *dtype,
            Value::Bool(_) => DType::Bool,
            Value::Int(_) => DType::Int32,
            Value::Str(name) => numpy_dtype(&named_dtype(name).or_else(|| coded_dtype(name)).into())?,
            _ => DType::Float32,
        })
    };
    let (first, others) =
        each_of(call.value("items")).split_first().ok_or_else(|| Fault::Index.because("it needs an argument"))?;
    Ok(others.iter().try_fold(dtype_of(first)?, |dtype, item| promote(dtype, dtype_of(item)?))?.into())
}
