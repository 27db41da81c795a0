//! Running totals and extremes, differences of neighbours, and the trapezoidal rule.

use sporecheck_kernels::reduce::{self, Accumulation, Sweep};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, shape};

use super::axes::{AXIS, INDEX_DTYPE, RANKED_INPUT, indices};
use super::extremes::{PICK, end};
use super::totals::{EmptyAxis, check_empty_axis};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::tensor::check_complex_cast;
use crate::ops::{Call, Op, Result, Slot, argument, option, options};

options! {
    /// The Python type that holds the values and their indices.
    pair: Pair { Tuple, List }
}

const SCAN: &[Slot] = &[
    RANKED_INPUT,
    AXIS,
    argument("exclusive", samplers::flag).or("False"),
    argument("reverse", samplers::flag).or("False"),
    option::<EmptyAxis>(),
];

pub(super) static OPS: &[Op] = &[
    Op::new("scan_sum", SCAN, |call| scan(call, Accumulation::Sum)),
    Op::new("scan_product", SCAN, |call| scan(call, Accumulation::Product)),
    Op::new("scan_logsumexp", SCAN, |call| scan(call, Accumulation::LogSumExp)).log_of_sum(),
    Op::new("running_extreme", &[RANKED_INPUT, AXIS, PICK, INDEX_DTYPE, option::<Pair>()], |call| {
        let (x, axis) = call.along_or_flat()?;
        let picked = reduce::running_extreme(&x, axis, end(call))?;
        let both = vec![(&picked.values).into(), indices(call, &picked)?];
        Ok(if call.option::<Pair>() == Pair::List { Value::List(both) } else { Value::Tuple(both) })
    }),
    Op::new(
        "differences",
        &[
            RANKED_INPUT,
            AXIS,
            argument("n", |draw| if draw.chance(25) { draw.pick(&[2, 0, 3]) } else { 1 }.into()),
            argument("prepend", extension),
            argument("append", extension),
        ],
        differences,
    ),
    Op::new(
        "trapezoid",
        &[
            RANKED_INPUT,
            AXIS,
            argument("points", points),
            argument("dx", |draw| draw.pick(&[0.5, 2.0, -1.5, 0.1]).into()),
        ],
        trapezoid,
    ),
];

fn scan(call: &mut Call, accumulation: Accumulation) -> Result {
    check_complex_cast(call)?;
    let (x, axis) = call.along_or_flat()?;
    check_empty_axis(call, &x, axis)?;
    let sweep = Sweep { exclusive: call.flag("exclusive")?, reverse: call.flag("reverse")? };
    Ok(reduce::scan(&x, axis, accumulation, sweep)?.into())
}

/// A tensor that joins the input along the axis.
fn extension(draw: &mut Draw) -> Value {
    let (mut shape, dtype) = (draw.first_shape(), draw.other_dtype());
    if let Some(axis) = draw.axis_in("axis") {
        shape[axis] = 1 + draw.below(2);
    }
    draw.tensor(dtype, &shape).into()
}

fn differences(call: &mut Call) -> Result {
    let (mut x, axis) = call.along_or_flat()?;
    let order = usize::try_from(call.int("n")?).unwrap_or(0);
    let parts: Vec<Value> = ["prepend", "x", "append"]
        .into_iter()
        .map(|slot| call.value(slot))
        .filter(|it| !it.is_none())
        .cloned()
        .collect();
    if parts.len() > 1 && order > 0 {
        x = call.apply_tensor("ops.cat", &[Value::Tuple(parts), (axis as i64).into()])?;
    }
    Ok(reduce::differences(&x, axis, order)?.into())
}

/// Where the input was sampled: along the axis, or for each element.
fn points(draw: &mut Draw) -> Value {
    let (shape, dtype) = (draw.first_shape(), draw.other_dtype());
    let shape = match draw.axis_in("axis").filter(|_| !draw.chance(40)) {
        Some(axis) => vec![shape[axis] + usize::from(draw.misstep())],
        None => shape,
    };
    draw.flavoured(Flavour::Plain, dtype, &shape).into()
}

/// The points count as float32, and so does a result that has them.
fn trapezoid(call: &mut Call) -> Result {
    let (heights, axis) = call.along_or_flat()?;
    if heights.shape()[axis] == 0 {
        return Ok(reduce::sum(&heights, &[axis], false)?.into());
    }
    let (widths, dtype) = match call.optional("points", Call::tensor)? {
        Some(points) => {
            let points = call.apply_tensor("ops.cast", &[points.into(), DType::Float32.into()])?;
            (widths(&points.cast(DType::Float64), heights.shape(), axis)?, DType::Float32)
        }
        None => (Tensor::scalar(DType::Float32, call.number("dx")?).cast(DType::Float64), heights.dtype()),
    };
    let [left, right] = reduce::neighbours(&heights.cast(DType::Float64), axis)?;
    let doubled = reduce::sum(&binary::multiply(&binary::add(&left, &right)?, &widths)?, &[axis], false)?;
    Ok(binary::multiply(&doubled, &Tensor::scalar(DType::Float64, Scalar::Float(0.5)))?.cast(dtype).into())
}

/// The distances between `points` along `axis`, in a shape that broadcasts with heights of `shape`.
fn widths(points: &Tensor, shape: &[usize], axis: usize) -> Result<Tensor> {
    let mut points = points.clone();
    if points.rank() == 1 {
        if points.len() != shape[axis] {
            return Err(Fault::Shape.because(format!("{} points do not fit {}", points.len(), shape[axis])).into());
        }
        let lens: Vec<usize> = (0..shape.len()).map(|other| if other == axis { points.len() } else { 1 }).collect();
        points = points.reshape(&lens)?;
    }
    Ok(reduce::differences(&points, shape::axis(axis as i64, points.rank())?, 1)?)
}
