//! New tensors whose elements follow from their positions.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, cast, creation};

use super::convert::cast_if_asked;
use super::fill::{EMPTY, check_empty};
use crate::Value;
use crate::draw::{Draw, samplers, shapes};
use crate::kind::{Class, Kind};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Which bounds, if they are tensors, give the range their dtype.
    width: Width { Default, OfTensors, OfIntTensors }
    /// The dtype of a range: that of its bounds, or int64 or float32 by their category.
    bounds_give: BoundsGive { OwnDtype, DefaultDtype }
}

const START: Slot = argument("start", start);
const END: Slot = argument("end", end).or("None");
const STEP: Slot = argument("step", step).or("None");
const DTYPE: Slot = argument("dtype", samplers::dtype).or("None");
const BOUNDS: [&str; 3] = ["start", "end", "step"];

pub(super) static OPS: &[Op] = &[
    Op::new("arange", &[START, END, STEP, DTYPE, option::<Width>()], arange),
    Op::new("numpy_arange", &[START, END, STEP, DTYPE], numpy_arange),
    Op::new(
        "range",
        &[
            START.drawn(|draw| alike(draw, start)),
            END.drawn(|draw| alike(draw, end)),
            argument("step", |draw| alike(draw, step)),
            argument("maxlen", |draw| draw.pick(&[1000, 50]).into()).or("None"),
            option::<BoundsGive>(),
        ],
        range,
    ),
    Op::new(
        "logspace",
        &[
            START.drawn(exponent),
            END.drawn(exponent),
            argument("steps", side),
            argument("base", |draw| draw.pick(&[10, 2, 3, 1]).into()),
            argument("dtype", |draw| draw.dtype().into()),
        ],
        logspace,
    ),
    Op::new("vander", &[operand("x").drawn(|draw| shapes::of_rank(draw, 1)), argument("columns", side)], vander),
    Op::new("linspace", &[START, END, argument("steps", side)], linspace),
    Op::new(
        "eye",
        &[
            argument("rows", side),
            argument("columns", side).or("None"),
            argument("dtype", |draw| draw.dtype().into()).or("None"),
            EMPTY,
        ],
        eye,
    ),
];

fn check_rank(call: &Call, slots: &[&str]) -> Result<()> {
    match slots.iter().find(|slot| call.value(slot).tensor().is_some_and(|bound| bound.rank() > 0)) {
        Some(slot) => Err(Fault::Rank.because(format!("`{slot}` must have rank 0")).into()),
        None => Ok(()),
    }
}

/// Start, end and step, where a lone bound is the end.
fn bounds(call: &Call) -> Result<[Scalar; 3]> {
    check_rank(call, &BOUNDS)?;
    let (first, step) = (call.number("start")?, call.optional("step", Call::number)?.unwrap_or(Scalar::Int(1)));
    Ok(call.optional("end", Call::number)?.map_or([Scalar::Int(0), first, step], |end| [first, end, step]))
}

fn arange(call: &mut Call) -> Result {
    let [start, end, step] = bounds(call)?;
    let dtype_of = |slot| match call.value(slot) {
        Value::Float(_) | Value::NumpyScalar(_) => DType::Float32,
        bound => Kind::of(bound).dtype.unwrap_or(DType::Int64),
    };
    let widest = BOUNDS.map(dtype_of).into_iter().max().unwrap_or(DType::Int64);
    let dtype = match call.option::<Width>() {
        Width::OfTensors => widest,
        _ if widest.is_inexact() => DType::Float32,
        Width::OfIntTensors => widest,
        Width::Default => DType::Int64,
    };
    cast_if_asked(call, towards_end([start, end, step], dtype)?)
}

fn towards_end([start, end, step]: [Scalar; 3], dtype: DType) -> Result<Tensor> {
    let len = creation::range_len(start, end, step, dtype)?;
    if len == 0 && start.real() != end.real() {
        return Err(Fault::Value.because("the step leads away from the end of the range").into());
    }
    Ok(creation::progression(start, step, len, dtype)?)
}

/// The one dtype of the bounds in `slots`, where `of` gives that of each.
fn common_dtype(call: &Call, slots: &[&str], of: impl Fn(&Value) -> DType) -> Result<DType> {
    let first = of(call.value(slots[0]));
    match slots.iter().map(|slot| of(call.value(slot))).find(|&other| other != first) {
        Some(other) => Err(Fault::Mixed.because(format!("the bounds are {first} and {other}")).into()),
        None => Ok(first),
    }
}

fn range(call: &mut Call) -> Result {
    let keeps_dtype = call.option::<BoundsGive>() == BoundsGive::OwnDtype;
    let dtype = common_dtype(call, &BOUNDS, |bound| match bound {
        Value::Tensor(bound) if keeps_dtype => bound.dtype(),
        _ if bound.int().is_some() => DType::Int64,
        _ => DType::Float32,
    })?;
    Ok(towards_end(bounds(call)?, dtype)?.into())
}

/// The bounds of evenly spaced values, and their dtype.
fn ends(call: &Call) -> Result<([f64; 2], DType)> {
    check_rank(call, &["start", "end"])?;
    let dtype = common_dtype(call, &["start", "end"], |end| end.tensor().map_or(DType::Float32, Tensor::dtype))?;
    Ok(([call.number("start")?, call.number("end")?].map(|bound| bound.cast(dtype).real()), dtype))
}

fn logspace(call: &mut Call) -> Result {
    let ([start, end], _) = ends(call)?;
    Ok(creation::logspace(start, end, call.length("steps")?, call.length("base")? as f64, call.dtype("dtype")?)?.into())
}

/// The exponents are int64, and so take part in promotion.
fn vander(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let columns = call.optional("columns", Call::length)?.unwrap_or(x.len());
    if x.rank() != 1 || columns == 0 {
        return Err(Fault::Value.because("it takes a vector, and gives at least one column").into());
    }
    let exponents = creation::progression(Scalar::Int(columns as i128 - 1), Scalar::Int(-1), columns, DType::Int64)?;
    call.apply("ops.pow", &[x.insert_axis(1)?.into(), exponents.insert_axis(0)?.into()])
}

/// Python counts the elements, and they are computed in float32 whatever the dtype.
fn numpy_arange(call: &mut Call) -> Result {
    let [start, end, step] = bounds(call)?;
    check_mixed_bounds(call)?;
    if step.real() == 0.0 {
        return Err(Fault::ZeroDivision.because("the step of a range must not be zero").into());
    }
    let len = creation::range_len(start, end, step, DType::Float64)?;
    if len == 0 {
        return Err(Fault::Empty.because("the range has no elements").into());
    }
    let values = creation::progression(start, step, len, DType::Float32)?;
    let all = |test: fn(&Value) -> bool| BOUNDS.iter().all(|slot| call.value(slot).is_none() || test(call.value(slot)));
    let own = match call.value("dtype") {
        Value::None if all(|bound| matches!(bound, Value::Bool(_))) => DType::Bool,
        Value::None if all(|bound| matches!(bound, Value::Bool(_) | Value::Int(_))) => DType::Int32,
        Value::None => DType::Float32,
        dtype => return call.apply("Tensor.astype", &[values.into(), dtype.clone()]),
    };
    Ok(cast(&values, own)?.into())
}

/// The bounds meet tensors through Python's operators, and a tensor's may refuse a NumPy scalar.
fn check_mixed_bounds(call: &mut Call) -> Result<()> {
    let [start, end, step] = BOUNDS.map(|slot| call.value(slot));
    let uses = [
        ("Tensor.__add__", start, !end.is_none()),
        ("Tensor.__mul__", step, true),
        ("Tensor.__truediv__", step, end.tensor().or(start.tensor()).is_some()),
    ];
    for (operator, bound, is_used) in uses {
        if is_used && matches!(bound, Value::NumpyScalar(_)) {
            call.apply(operator, &[Tensor::scalar(DType::Float32, Scalar::Int(1)).into(), bound.clone()])?;
        }
    }
    Ok(())
}

fn linspace(call: &mut Call) -> Result {
    let ([start, end], dtype) = ends(call)?;
    match call.length("steps")? {
        0 => Err(Fault::Empty.because("`steps` must be at least 1").into()),
        len => Ok(creation::linspace(start, end, len, dtype)?.into()),
    }
}

fn eye(call: &mut Call) -> Result {
    let rows = call.length("rows")?;
    let columns = call.optional("columns", Call::length)?.unwrap_or(rows);
    check_empty(call, &[rows, columns])?;
    Ok(creation::eye(rows, columns, call.optional("dtype", Call::dtype)?.unwrap_or(DType::Float32))?.into())
}

/// `whole`, or for a case of floats a fraction near it; now and then as a tensor.
fn bound(draw: &mut Draw, whole: i64) -> Value {
    let is_float = draw.dtype().is_inexact() && draw.chance(60);
    let number = if is_float { (whole as f64 * draw.pick(&[1.0, 0.5, 0.75, 1.25])).into() } else { Value::from(whole) };
    let may_be_tensor = draw.allows(Class::Tensor)
        && [DType::Int32, DType::Int64, DType::Float32, DType::Float64].contains(&draw.dtype());
    match number.number() {
        Some(number) if may_be_tensor && (!draw.allows(Class::Int) || draw.chance(40)) => {
            Tensor::scalar(draw.dtype(), number).into()
        }
        Some(number) if !draw.allows(Class::Int) => Tensor::scalar(DType::Float32, number).into(),
        _ => number,
    }
}

fn start(draw: &mut Draw) -> Value {
    let whole = draw.pick(&[3, 1, 2, 5, 7, 4, 0, -2]);
    bound(draw, whole)
}

fn end(draw: &mut Draw) -> Value {
    let whole = if draw.chance(15) { draw.between(-12, -6) } else { draw.between(10, 20) };
    bound(draw, whole)
}

fn step(draw: &mut Draw) -> Value {
    let descends = draw.earlier("end").number().is_some_and(|end| end.real() < 0.0);
    let size = if draw.misstep() { 0 } else { draw.between(1, 3) };
    bound(draw, if descends { -size } else { size })
}

/// What `sample` draws, in the case's dtype or as a Python number of that category.
fn alike(draw: &mut Draw, sample: fn(&mut Draw) -> Value) -> Value {
    match sample(draw) {
        Value::Int(int) if draw.dtype().is_inexact() => (int as f64).into(),
        other => other,
    }
}

/// Small enough for a power of ten to fit float16.
fn exponent(draw: &mut Draw) -> Value {
    let exponent = draw.pick(&[1.0, 0.0, 2.5, -1.0, 3.0, -0.75]);
    let dtype = match draw.earlier("start").clone() {
        Value::None if draw.chance(30) => draw.pick(&[DType::Float64, DType::Float16]),
        start => start.tensor().map_or(DType::Float32, Tensor::dtype),
    };
    if dtype == DType::Float32 && draw.allows(Class::Float) && !draw.chance(30) {
        return exponent.into();
    }
    Tensor::scalar(dtype, Scalar::Float(exponent)).into()
}

fn side(draw: &mut Draw) -> Value {
    if draw.misstep() { -1 } else { draw.pick(&[2, 3, 1, 4, 5, 2, 3, 0]) }.into()
}
