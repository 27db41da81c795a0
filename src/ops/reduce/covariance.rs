//! The covariance matrix, in the steps that upstream's Python takes.

use sporecheck_kernels::{Category, DType, Fault, Scalar, Tensor, map1, movement};

use crate::Value;
use crate::draw::shapes::of_rank;
use crate::draw::{Draw, Flavour};
use crate::ops::{Call, Op, Result, argument, operand};

pub(super) static OPS: &[Op] = &[Op::new(
    "covariance",
    &[
        operand("x").drawn(|draw| {
            let rank = 2 - draw.below(4) / 3;
            of_rank(draw, rank)
        }),
        argument("correction", |draw| draw.pick(&[0, 1, 2]).into()),
        argument("fweights", |draw| weights(draw, [DType::Int64, DType::Int32])),
        argument("aweights", |draw| weights(draw, [DType::Float32, DType::Float64])),
    ],
    covariance,
)];

fn weights(draw: &mut Draw, dtypes: [DType; 2]) -> Value {
    let len = draw.first_shape().last().copied().unwrap_or(1) + usize::from(draw.misstep());
    let dtype = draw.pick(&dtypes);
    draw.flavoured(Flavour::Positive, dtype, &[len]).into()
}

fn checked<'a>(call: &Call<'a>, slot: &str, category: Category, observations: usize) -> Result<Option<&'a Tensor>> {
    match call.optional(slot, Call::tensor)? {
        Some(weights) if weights.dtype().category() != category => {
            Err(Fault::Dtype.because(format!("`{slot}` cannot be {}", weights.dtype())).into())
        }
        Some(weights) if weights.rank() > 1 || weights.len() != observations => {
            Err(Fault::Shape.because(format!("`{slot}` needs one number for each observation")).into())
        }
        weights => Ok(weights),
    }
}

fn method(call: &mut Call, name: &str, x: &Tensor, argument: impl Into<Value>) -> Result<Tensor> {
    call.apply_tensor(&format!("Tensor.{name}"), &[x.into(), argument.into()])
}

/// Each row is a variable, and each column an observation.
fn covariance(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let x = if x.rank() < 2 { x.reshape(&[1, x.len()])? } else { x.clone() };
    let (observations, correction) = (x.shape()[1], call.value("correction").clone());
    let frequencies = checked(call, "fweights", Category::Integer, observations)?;
    let importances = checked(call, "aweights", Category::Float, observations)?;
    let weights = match (frequencies, importances) {
        (Some(frequencies), Some(importances)) => Some(method(call, "__mul__", frequencies, importances)?),
        _ => frequencies.or(importances).cloned(),
    };
    let weighted =
        |call: &mut Call, x: &Tensor| weights.as_ref().map_or(Ok(x.clone()), |it| method(call, "__mul__", x, it));
    let total = match &weights {
        Some(weights) => method(call, "sum", weights, Value::None)?,
        None => Tensor::scalar(DType::Int64, Scalar::Int(observations as i128)),
    };
    let sums = weighted(call, &x).and_then(|x| method(call, "sum", &x, 1))?;
    let divisor = if total.dtype() == DType::Float64 { total.clone() } else { total.cast(DType::Float32) };
    let means = method(call, "__truediv__", &sums, divisor)?;
    let lost = match importances {
        Some(importances) => {
            let squares = weighted(call, importances).and_then(|it| method(call, "sum", &it, Value::None))?;
            let corrected = method(call, "__mul__", &squares, correction)?;
            method(call, "__truediv__", &corrected, &total)?.into()
        }
        None => correction,
    };
    let freedom = map1(&method(call, "__sub__", &total, lost)?, DType::Float32, |count: f64| count.max(0.0));
    let centred = method(call, "__sub__", &x, means.insert_axis(1)?)?;
    let transposed = movement::reverse_axes(&weighted(call, &centred)?);
    let products = call.apply("ops.mm", &[centred.into(), transposed.into()])?;
    let matrix = call.apply_tensor("ops.true_divide", &[products, freedom.into()])?;
    Ok(if matrix.len() == 1 { matrix.reshape(&[])? } else { matrix }.into())
}
