//! Counting and grouping elements by value.

use sporecheck_kernels::indexing::{Distinct, Order, bincount, distinct, histogram, one_hot};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, shape};

use super::indices;
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// What becomes of a negative class.
    negatives: Negatives { Skipped, Refused }
    /// The dtype of the counts. `natural` is int64, or with weights float32 or float64.
    totals: Totals { Float32, Natural }
    /// What a depth of -1 means.
    no_depth: NoDepth { Refused, Inferred }
}

pub(super) static OPS: &[Op] = &[
    Op::new(
        "bincount",
        &[
            operand("x").drawn(classes),
            argument("weights", weights),
            argument("minlength", |draw| if draw.misstep() { -1 } else { draw.between(0, 7) }.into()),
            option::<Negatives>(),
            option::<Totals>(),
        ],
        count_classes,
    ),
    Op::new(
        "histc",
        &[
            operand("x").drawn(measurements),
            argument("bins", |draw| if draw.misstep() { 0 } else { draw.between(1, 6) }.into()),
            argument("min", |draw| draw.pick(&[Value::Int(0), Value::Float(-4.1), Value::Int(-2)])),
            argument("max", |draw| draw.pick(&[Value::Int(4), Value::Float(5.3), Value::Int(0)])),
        ],
        histc,
    ),
    Op::new(
        "unique_sorted",
        &[
            operand("x").drawn(repetitive),
            argument("sorted", |_| true.into()),
            argument("return_inverse", samplers::flag),
            argument("return_counts", samplers::flag),
            argument("axis", samplers::axis),
        ],
        unique_sorted,
    ),
    Op::new("unique_first_seen", &[operand("x").drawn(repetitive)], |call| {
        let x = call.tensor("x")?;
        let Distinct { values, inverse, .. } = distinct_elements(x, Order::FirstSeen)?;
        let dtype = if x.dtype() == DType::Int64 { DType::Int64 } else { DType::Int32 };
        Ok(Value::Tuple(vec![values.into(), inverse.cast(dtype).into()]))
    }),
    Op::new(
        "one_hot",
        &[
            argument("indices", labels),
            argument("depth", |draw| if draw.misstep() { -2 } else { draw.between(4, 6) }.into()),
            operand("on_value").drawn(level).or("1"),
            operand("off_value").drawn(level).or("0"),
            argument("axis", |draw| (draw.between(0, draw.first_shape().len() as i64 + 1) - 1).into()).or("-1"),
            option::<NoDepth>(),
        ],
        encode,
    ),
];

fn count_classes(call: &mut Call) -> Result {
    let (x, weights) = (call.tensor("x")?, call.optional("weights", Call::tensor)?);
    if x.rank() != 1 {
        return Err(Fault::Rank.because(format!("the input has rank {}, not 1", x.rank())).into());
    }
    if call.option::<Negatives>() == Negatives::Refused && x.to_wide::<f64>().iter().any(|&class| class < 0.0) {
        return Err(Fault::Value.because("a class cannot be negative").into());
    }
    let dtype = match (call.option::<Totals>(), weights.map(Tensor::dtype)) {
        (Totals::Float32, _) if x.is_empty() => return Ok(x.cast(DType::Float32).into()),
        (Totals::Float32, _) | (_, Some(DType::Float32)) => DType::Float32,
        (_, Some(_)) => DType::Float64,
        (_, None) => DType::Int64,
    };
    Ok(bincount(x, weights, call.length("minlength")?, dtype)?.into())
}

fn histc(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let bounds = [call.float("min")?, call.float("max")?].map(|bound| f64::from(bound as f32));
    let counts = histogram(x, call.length("bins")?, bounds, DType::Int32)?;
    if x.is_empty() || x.to_wide::<f64>().iter().any(|value| value.is_nan()) {
        return Err(Fault::Undefined.because("the kernel has no bin for NaN, and writes none for no input").into());
    }
    Ok(counts.into())
}

fn distinct_elements(x: &Tensor, order: Order) -> Result<Distinct> {
    let found = distinct(&x.reshape(&[x.len()])?, 0, order)?;
    Ok(Distinct { inverse: found.inverse.reshape(x.shape())?, ..found })
}

fn unique_sorted(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let found = match call.optional("axis", Call::int)? {
        Some(axis) => distinct(x, shape::axis(axis, x.rank())?, Order::Ascending)?,
        None => distinct_elements(x, Order::Ascending)?,
    };
    if !call.flag("sorted")? {
        return Err(Fault::Undefined.because("the values may come in any order").into());
    }
    let mut parts = vec![Value::from(found.values)];
    parts.extend(call.flag("return_inverse")?.then(|| found.inverse.into()));
    parts.extend(call.flag("return_counts")?.then(|| found.counts.into()));
    Ok(if parts.len() == 1 { parts.remove(0) } else { Value::Tuple(parts) })
}

fn encode(call: &mut Call) -> Result {
    let (indices, on, off) = (call.tensor("indices")?, call.tensor("on_value")?, call.tensor("off_value")?);
    let depth = match (call.int("depth")?, call.option::<NoDepth>()) {
        (-1, NoDepth::Inferred) => {
            indices.to_wide::<i128>().into_iter().fold(0, |depth, class| depth.max(class + 1)) as usize
        }
        _ => call.length("depth")?,
    };
    let axis = match call.int("axis")? {
        axis @ ..-1 => return Err(Fault::Axis.because(format!("the only negative axis is -1, not {axis}")).into()),
        axis => shape::axis(axis, indices.rank() + 1)?,
    };
    let first =
        |level: &Tensor| level.to_scalars().first().copied().ok_or_else(|| Fault::Empty.because("a value is empty"));
    Ok(one_hot(indices, depth, axis, [first(on)?, first(off)?], on.dtype())?.into())
}

fn classes(draw: &mut Draw) -> Value {
    let len = draw.shape().iter().product::<usize>().min(12);
    let shape = if draw.misstep() { vec![1, len] } else { vec![len] };
    draw.tensor_of(draw.dtype(), &shape, |draw| Scalar::Int(draw.below(5) as i128)).into()
}

fn weights(draw: &mut Draw) -> Value {
    let dtype = draw.pick(&[DType::Float32, DType::Int32, DType::Float16, DType::Int64, DType::Float64]);
    draw.flavoured(Flavour::Plain, dtype, &draw.first_shape()).into()
}

fn measurements(draw: &mut Draw) -> Value {
    let flavour = if draw.flavour() == Flavour::Special { Flavour::Ties } else { draw.flavour() };
    let shape: Vec<usize> = draw.shape().into_iter().map(|len| len.max(1)).collect();
    draw.flavoured(flavour, draw.dtype(), &shape).into()
}

fn repetitive(draw: &mut Draw) -> Value {
    let flavour = if draw.chance(50) { draw.flavour() } else { Flavour::Ties };
    draw.flavoured(flavour, draw.dtype(), &draw.shape()).into()
}

fn labels(draw: &mut Draw) -> Value {
    let dtype = indices::dtype(draw);
    draw.tensor_of(dtype, &draw.shape(), |draw| Scalar::Int(draw.below(4) as i128)).into()
}

fn level(draw: &mut Draw) -> Value {
    let is_number = draw.allows(Class::Int) && draw.chance(60);
    match draw.dtype() {
        DType::Int64 if is_number => draw.between(0, 3).into(),
        DType::Float32 if is_number => draw.pick(&[1.0, 0.0, 0.1]).into(),
        dtype => draw.tensor(dtype, &[]).into(),
    }
}
