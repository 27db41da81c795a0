//! The same elements in another dtype, on another device, or as they are.

use sporecheck_kernels::{Category, DType, Fault, Tensor, cast};

use super::construct::as_array;
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Returns, argument, operand};
use crate::{Exception, Value};

pub(super) static OPS: &[Op] = &[
    Op::new(
        "cast",
        &[
            operand("x").drawn(source),
            argument("dtype", target).or("None"),
            argument("copy", samplers::flag).or("False"),
            argument("device", device).or("None"),
        ],
        convert,
    )
    .returning(Returns::View),
    Op::new("astype", &[operand("x"), argument("dtype", target), argument("copy", samplers::flag).or("True")], astype)
        .returning(Returns::View),
    Op::new("dtype_name_or_astype", &[operand("x"), argument("dtype", target)], |call| match call.value("dtype") {
        Value::None => Ok(sporecheck_kernels::printing::dtype_title(call.tensor("x")?.dtype()).into()),
        dtype => call.apply("Tensor.astype", &[call.value("x").clone(), dtype.clone()]),
    }),
    Op::new("move_to", &[operand("x"), argument("device", device), argument("blocking", samplers::flag)], |call| {
        Ok(call.value("x").clone())
    })
    .returning(Returns::View),
    Op::new("copy", &[operand("x")], |call| Ok(call.tensor("x")?.copy().into())).elementwise(),
    Op::new("pass_through", &[argument("value", samplers::input)], |call| Ok(call.value("value").clone()))
        .returning(Returns::View),
];

fn convert(call: &mut Call) -> Result {
    check_device(call)?;
    // A Python number is converted at its full precision.
    let x = as_array(call.raw("x"))?;
    let dtype = match call.value("dtype") {
        Value::None => x.dtype(),
        Value::Tensor(other) => other.dtype(),
        _ => call.dtype("dtype")?,
    };
    let converted = cast_operator(&x, dtype)?;
    Ok(if call.flag("copy")? { converted.copy() } else { converted }.into())
}

/// MindSpore's Cast, which unlike NumPy drops an imaginary part on the way to bool too.
pub(super) fn cast_operator(x: &Tensor, dtype: DType) -> sporecheck_kernels::Result<Tensor> {
    if dtype == DType::Bool { cast(&x.cast(x.dtype().real()), dtype) } else { cast(x, dtype) }
}

/// `x` through `ops.cast`, if the slot `dtype` names one.
pub(super) fn cast_if_asked(call: &mut Call, x: Tensor) -> Result {
    match call.value("dtype") {
        Value::None => Ok(x.into()),
        dtype => call.apply("ops.cast", &[x.into(), dtype.clone()]),
    }
}

/// Refuses a `dtype=` to or from a complex dtype where the release has no such cast.
pub(in crate::ops) fn check_complex_cast(call: &mut Call) -> Result<()> {
    let (x, dtype) = (call.raw("x"), call.optional("as_dtype", Call::dtype)?);
    let is_complex = |dtype: DType| dtype.category() == Category::Complex;
    if x.tensor().zip(dtype).is_some_and(|(x, dtype)| is_complex(x.dtype()) || is_complex(dtype)) {
        call.apply("Tensor.astype", &[x.clone(), dtype.into()])?;
    }
    Ok(())
}

/// Whether a value of dtype `own` is converted to fill a tensor of `dtype`.
pub(in crate::ops) fn can_fill(own: DType, dtype: DType) -> bool {
    use DType::{Float16, Float32, Float64, Int16, Int32, Int64};
    let families = [[Float16, Float32, Float64], [Int16, Int32, Int64]];
    own == dtype || families.iter().any(|family| family.contains(&own) && family.contains(&dtype))
}

/// The reference has one memory, so a device only has to be a known one.
pub(super) fn check_device(call: &Call) -> Result<()> {
    match call.optional("device", |call, slot| call.text(slot))? {
        None | Some("CPU" | "cpu" | "Ascend" | "npu" | "GPU") => Ok(()),
        Some(other) => Err(Fault::Value.because(format!("'{other}' is not a device")).into()),
    }
}

fn astype(call: &mut Call) -> Result {
    let (x, given) = (call.tensor("x")?, call.value("dtype"));
    let dtype = match given {
        Value::Str(name) => dtype_named(name)?,
        _ => call.dtype("dtype")?,
    };
    let is_numpys = matches!(given, Value::Str(_) | Value::NumpyDType(_));
    if is_numpys && (dtype.category() == Category::Complex || dtype == DType::BFloat16) {
        return Err(Exception::NotImplementedError.because(format!("{given} is not converted to a MindSpore dtype")));
    }
    if dtype == x.dtype() && !call.flag("copy")? {
        return Ok(x.into());
    }
    call.apply("ops.cast", &[x.into(), dtype.into()])
}

/// The dtype that MindSpore and NumPy both call `name`, in any case.
fn dtype_named(name: &str) -> Result<DType> {
    let lower = name.to_lowercase();
    let plain = match lower.as_str() {
        "bool_" => "bool",
        "byte" => "int8",
        "short" => "int16",
        "intc" => "int32",
        "int" | "int_" | "intp" => "int64",
        "ubyte" => "uint8",
        "ushort" => "uint16",
        "uintc" => "uint32",
        "uint" | "uintp" => "uint64",
        "half" => "float16",
        "single" => "float32",
        "float" | "float_" | "double" => "float64",
        other => other,
    };
    DType::from_name(plain).ok_or_else(|| Fault::Binding.because(format!("'{name}' names no dtype")).into())
}

fn source(draw: &mut Draw) -> Value {
    let takes_numbers = draw.allows(Class::Float) && (!draw.allows(Class::Tensor) || draw.chance(15));
    if takes_numbers { samplers::number(draw) } else { samplers::input(draw) }
}

/// A dtype to convert to, in any form that the parameter takes. It is often the case's own, which may share storage.
pub(super) fn target(draw: &mut Draw) -> Value {
    // Most floats have no value in an integer dtype, so those targets are kept for tame input.
    let is_wild = draw.dtype().is_inexact() && matches!(draw.flavour(), Flavour::Special | Flavour::Huge);
    let dtype = match draw.pick(&DType::ALL) {
        dtype if draw.chance(25) || (is_wild && dtype.category() == Category::Integer) => draw.dtype(),
        dtype => dtype,
    };
    let in_numpy = dtype != DType::BFloat16;
    match draw.below(8) {
        _ if !draw.allows(Class::DType) => draw.tensor(dtype, &[2]).into(),
        6 if in_numpy && draw.allows(Class::Str) => dtype.name().into(),
        7 if in_numpy && draw.allows(Class::NumpyDType) => Value::NumpyDType(dtype),
        _ => dtype.into(),
    }
}

pub(super) fn device(draw: &mut Draw) -> Value {
    if draw.misstep() { "disk" } else { "CPU" }.into()
}
