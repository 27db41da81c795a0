//! Vector and matrix norms.

use sporecheck_kernels::reduce::{self, End};
use sporecheck_kernels::shape::{self, Shape};
use sporecheck_kernels::{DType, Fault, Tensor};

use super::axes::{INPUT, KEEP, refuse_numpy_scalar};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::tensor::check_complex_cast;
use crate::ops::{Call, Op, Result, argument};

pub(super) static OPS: &[Op] = &[Op::new(
    "norm",
    &[INPUT, argument("axes", one_or_two_axes).or("None"), argument("ord", order).or("None"), KEEP],
    norm,
)];

fn one_or_two_axes(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len();
    if rank < 2 || !draw.chance(30) {
        return samplers::axis(draw);
    }
    Value::ints(draw.permutation(rank)[..2].iter().map(|&axis| axis as i64))
}

fn order(draw: &mut Draw) -> Value {
    let mut orders: Vec<Value> = vec![2.into(), 1.into(), f64::INFINITY.into(), f64::NEG_INFINITY.into(), (-1).into()];
    let is_matrix = match draw.earlier("axes") {
        Value::None => draw.first_shape().len() == 2,
        axes => axes.items().is_some(),
    };
    match is_matrix != draw.misstep() {
        true => orders.extend(["fro".into(), "nuc".into()]),
        false => orders.extend([0.into(), 3.into(), 2.5.into()]),
    }
    draw.pick(&orders)
}

/// With an order, any number of axes but one or two gives `None`.
fn norm(call: &mut Call) -> Result {
    let (x, order) = (call.tensor("x")?, call.value("ord"));
    check_complex_cast(call)?;
    if call.value("axes").has_numpy_scalar() {
        call.apply(
            if matches!(order, Value::Int(0)) { "Tensor.sum" } else { "ops.reduce_sum" },
            &[x.into(), call.value("axes").clone()],
        )?;
    }
    let named = call.optional("axes", Call::ints)?;
    if named.as_ref().is_some_and(|axes| axes.len() > 2) {
        return Err(Fault::Value.because("a norm runs over one axis or two").into());
    }
    // The operator behind positive int orders does not look at the axis of a scalar.
    let named = named
        .map(|axes| if x.rank() == 0 && axes.len() == 1 && matches!(order, Value::Int(1..)) { vec![0] } else { axes });
    let mut axes = named.as_ref().map_or(Ok((0..x.rank()).collect()), |axes| shape::axes(axes, x.rank().max(1)))?;
    let spanned = axes.len();
    axes.truncate(x.rank());
    let lengths = match (spanned, order) {
        (_, Value::None) if named.is_none() => euclidean(call, &axes)?,
        (1, _) if named.is_none() && order.number().is_some_and(|order| order.real() == 2.0) => euclidean(call, &axes)?,
        (1, _) => of_vectors(call, &axes)?,
        (2, _) => of_matrices(call, [axes[0], axes[1]])?,
        _ => return Ok(Value::None),
    };
    let kept: Shape = (0..x.rank()).map(|axis| if axes.contains(&axis) { 1 } else { x.shape()[axis] }).collect();
    Ok(if call.flag("keep")? { lengths.reshape(&kept)? } else { lengths }.into())
}

fn of_vectors(call: &mut Call, axes: &[usize]) -> Result<Tensor> {
    let (x, order) = (call.tensor("x")?, call.value("ord"));
    match *order {
        Value::None => return euclidean(call, axes),
        Value::Int(1..) if [DType::Float16, DType::Float32].contains(&x.dtype()) => {
            refuse_numpy_scalar(call, "axes")?;
            return Ok(reduce::vector_norm(x, axes, false, call.float("ord")?, x.dtype())?);
        }
        Value::Int(1..) => {
            return Err(Fault::Dtype.because(format!("a positive int order does not take {}", x.dtype())).into());
        }
        _ => {}
    }
    let (power, axis) = (call.float("ord")?, axes.first().copied().unwrap_or(0));
    if power == 0.0 {
        let marks = call.apply_tensor("Tensor.__ne__", &[x.into(), 0.into()])?.cast(x.dtype());
        return call.apply_tensor("Tensor.sum", &[marks.into(), Value::shape(&[axis])]);
    }
    let sizes = call.apply_tensor("ops.abs", &[x.into()])?;
    if power.is_infinite() {
        return extreme(call, sizes, axis, power);
    }
    let powers = call.apply("Tensor.__pow__", &[sizes.into(), order.clone()])?;
    let total = call.apply("ops.reduce_sum", &[powers, Value::shape(axes)])?;
    let stepwise = call.apply_tensor("Tensor.__pow__", &[total, power.recip().into()])?;
    rounded_once(x, axes, power, stepwise)
}

fn of_matrices(call: &mut Call, [rows, columns]: [usize; 2]) -> Result<Tensor> {
    let x = call.tensor("x")?;
    let order = match call.value("ord") {
        Value::NumpyScalar(_) => &Value::Float(call.float("ord")?),
        order => order,
    };
    let (api, summed, compared) = match order {
        Value::Int(1 | -1) => ("Tensor.sum", rows, columns),
        Value::Float(order) if order.is_infinite() => ("ops.reduce_sum", columns, rows),
        Value::Int(2) => return spectral(call, [rows, columns], Some(End::Greatest)),
        Value::Int(-2) => return spectral(call, [rows, columns], Some(End::Least)),
        Value::Str(order) if order == "nuc" => return spectral(call, [rows, columns], None),
        Value::Str(order) if order == "fro" => return euclidean(call, &[rows, columns]),
        // Only an int selects the orders 1 and 2. An equal float passes the check, and then counts as no order.
        Value::None | Value::Float(1.0 | -1.0 | 2.0 | -2.0) => return euclidean(call, &[rows, columns]),
        order => return Err(Fault::Value.because(format!("matrices have no norm of order {order}")).into()),
    };
    let sizes = call.apply("ops.abs", &[x.into()])?;
    let totals = call.apply_tensor(api, &[sizes, Value::shape(&[summed])])?;
    extreme(call, totals, compared - usize::from(compared > summed), call.float("ord")?)
}

/// The greatest along `axis` for a positive order, else the least.
fn extreme(call: &mut Call, sizes: Tensor, axis: usize, order: f64) -> Result<Tensor> {
    refuse_numpy_scalar(call, "axes")?;
    let pair = call.apply(if order > 0.0 { "ops.max" } else { "ops.min" }, &[sizes.into(), (axis as i64).into()])?;
    let values = pair.items().and_then(<[Value]>::first).and_then(Value::tensor).cloned();
    Ok(values.ok_or_else(|| Fault::Binding.because("the extreme came without its values"))?)
}

/// One end of the singular values, or their sum. It is a float32 whatever the input.
fn spectral(call: &mut Call, axes: [usize; 2], end: Option<End>) -> Result<Tensor> {
    let x = call.apply_tensor("Tensor.astype", &[call.value("x").clone(), DType::Float32.into()])?;
    if x.is_empty() || x.to_wide::<f64>().iter().any(|element| !element.is_finite()) {
        return Err(Fault::Undefined.because("singular values need finite elements, and at least one").into());
    }
    let values = reduce::singular_values(&x, axes)?;
    let last = [values.rank() - 1];
    let norms = match end {
        Some(end) => reduce::extreme(&values, &last, false, end)?.values,
        None => reduce::sum(&values, &last, false)?,
    };
    Ok(norms.cast(DType::Float32))
}

fn euclidean(call: &mut Call, axes: &[usize]) -> Result<Tensor> {
    let x = call.tensor("x")?;
    let squares = call.apply("ops.square", &[x.into()])?;
    let total = call.apply("ops.reduce_sum", &[squares, Value::shape(axes)])?;
    let stepwise = call.apply_tensor("ops.sqrt", &[total])?;
    rounded_once(x, axes, 2.0, stepwise)
}

/// The steps fix the dtype, and how integers wrap. Other values come from the definition.
fn rounded_once(x: &Tensor, axes: &[usize], order: f64, stepwise: Tensor) -> Result<Tensor> {
    Ok(if x.dtype().is_inexact() { reduce::vector_norm(x, axes, false, order, stepwise.dtype())? } else { stepwise })
}
