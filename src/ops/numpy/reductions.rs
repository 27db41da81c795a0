//! The reductions and running products of mindspore.numpy.

use sporecheck_kernels::{DType, Scalar, Tensor, binary, movement, shape};

use super::arguments::{axes_in, optional_tensor, sorted_axes_in};
use super::drawing::{AXES, AXIS, DTYPE, KEEP, X};
use super::steps::{
    convert, int32, laid_along, quotient, reduced_shape, require, step, tiled_to, to_asked_dtype, to_float32, total,
};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Which end of the order is taken.
    pick: Pick { Greatest, Least }
}

pub(super) const DDOF: Slot = argument("ddof", |draw| draw.pick(&[0, 1, 1, 2]).into());
const INITIAL: Slot = argument("initial", samplers::number).or("None");

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_sum", &[X, AXES, DTYPE, KEEP, INITIAL], |call| {
        call.apply("Tensor.sum", &["x", "axis", "dtype", "keep", "initial"].map(|slot| call.value(slot).clone()))
    }),
    Op::new("numpy_spread", &[X, AXES, DDOF, KEEP, argument("method", |_| Value::None)], |call| {
        call.apply(call.text("method")?, &["x", "axis", "ddof", "keep"].map(|slot| call.value(slot).clone()))
    }),
    Op::new("numpy_mean", &[X, AXES, KEEP, DTYPE], |call| {
        let (x, keep) = (call.tensor("x")?, call.flag("keep")?);
        let mean = |call: &mut Call, axes: &[usize]| Ok(step!(call, "ops.mean", x, Value::shape(axes), keep));
        Ok(reduce(call, x, x.dtype(), mean)?.into())
    }),
    Op::new("numpy_extreme", &[X, AXES, KEEP, INITIAL, argument("where", draw_mask), option::<Pick>()], extreme),
    Op::new("numpy_ptp", &[X, AXES, KEEP], |call| {
        let (x, keep) = (call.tensor("x")?, call.flag("keep")?);
        let axes = Value::shape(&axes_in(call, "axis", x.rank())?);
        let (greatest, least) =
            (step!(call, "Tensor.max", x, axes.clone(), keep), step!(call, "Tensor.min", x, axes, keep));
        Ok(step!(call, "Tensor.__sub__", greatest, least).into())
    }),
    Op::new("numpy_count_nonzero", &[X, AXES, KEEP], count_nonzero),
    Op::new("numpy_sometrue", &[X, AXES, KEEP], |call| {
        let x = call.tensor("x")?;
        let axes = call.optional("axis", |call, slot| sorted_axes_in(call, slot, x.rank()))?;
        let is_true = step!(call, "ops.not_equal", x, 0);
        Ok(step!(call, "Tensor.any", is_true, axes.as_deref().map(Value::shape), call.flag("keep")?).into())
    }),
    Op::new(
        "numpy_average",
        &[X, AXES, operand("weights").drawn(draw_weights).or("None"), argument("returned", samplers::flag)],
        average,
    ),
    Op::new("numpy_cumprod", &[X, AXIS, DTYPE], running_product),
];

fn draw_mask(draw: &mut Draw) -> Value {
    if draw.earlier("initial").is_none() && !draw.misstep() { true.into() } else { samplers::mask(draw) }
}

/// Positive weights, whose sum cannot cancel.
fn draw_weights(draw: &mut Draw) -> Value {
    let (shape, dtype) = (draw.first_shape(), draw.other_dtype());
    let shape = draw.axis_in("axis").filter(|_| draw.chance(50)).map_or(shape.clone(), |axis| vec![shape[axis]]);
    draw.flavoured(Flavour::Positive, dtype, &shape).into()
}

/// What `fold` makes of the axes in the slot `axis`, in the dtype asked for or else in `own`. Over nothing it is NaN.
pub(super) fn reduce(
    call: &mut Call,
    x: &Tensor,
    own: DType,
    fold: impl FnOnce(&mut Call, &[usize]) -> Result<Tensor>,
) -> Result<Tensor> {
    let axes = axes_in(call, "axis", x.rank())?;
    let dtype = if call.value("dtype").is_none() { own.into() } else { call.value("dtype").clone() };
    if !x.is_empty() {
        return Ok(step!(call, "Tensor.astype", fold(call, &axes)?, dtype));
    }
    let shape = reduced_shape(x.shape(), &axes, call.flag("keep")?);
    Ok(match (axes.is_empty(), shape.contains(&0)) {
        (true, _) => x.clone(),
        (_, true) => step!(call, "numpy.empty", Value::shape(&shape), dtype),
        _ => step!(call, "numpy.full", Value::shape(&shape), f64::NAN, dtype),
    })
}

fn extreme(call: &mut Call) -> Result {
    let (mut x, mask) = (call.tensor("x")?.clone(), optional_tensor(call, "where")?);
    let axes = axes_in(call, "axis", x.rank())?;
    require!(!x.is_empty(), Empty, "the tensor has no elements");
    let (of_two, of_axes) = match call.option::<Pick>() {
        Pick::Greatest => ("ops.maximum", "ops.amax"),
        Pick::Least => ("ops.minimum", "ops.amin"),
    };
    let mask = mask.filter(|mask| mask.rank() > 0 || mask.item() == Some(Scalar::Int(0)));
    if call.value("initial").is_none() {
        require!(mask.is_none(), Value, "`where` needs `initial`");
    } else {
        let initial = step!(call, "ops.fill", x.dtype(), Value::shape(x.shape()), call.value("initial").clone());
        x = step!(call, of_two, x, &initial);
        if let Some(mask) = mask {
            let is_wider = shape::broadcast(mask.shape(), x.shape()).is_ok_and(|both| both.as_slice() != x.shape());
            require!(!is_wider, Undefined, "a mask that is larger than the tensor is refused for some shapes alone");
            let mask = step!(call, "ops.broadcast_to", mask.cast(DType::Bool), Value::shape(x.shape()));
            x = step!(call, "ops.select", mask, x, initial);
        }
    }
    Ok(step!(call, of_axes, x, Value::shape(&axes), call.flag("keep")?).into())
}

/// An empty tensor gives one zero, whatever the axes.
fn count_nonzero(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    if x.is_empty() {
        return Ok(int32(0).into());
    }
    let is_nonzero = step!(call, "ops.not_equal", x, Tensor::scalar(x.dtype(), Scalar::Int(0)));
    // A tensor of rank 0 has the axes 0 and -1, along which there is nothing to add.
    let axes: Vec<usize> = axes_in(call, "axis", x.rank().max(1))?.into_iter().take(x.rank()).collect();
    Ok(total(call, &is_nonzero.cast(DType::Int32), &axes, call.flag("keep")?)?.into())
}

fn average(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let axes = sorted_axes_in(call, "axis", x.rank())?;
    super::arguments::numpy_dtype(&x.dtype().into())?;
    let (mean, weight) = match call.optional("weights", Call::tensor)? {
        None => {
            let mean = step!(call, "numpy.mean", x, Value::shape(&axes));
            let count = axes.iter().map(|&axis| x.shape()[axis] as i64).product::<i64>();
            (mean.clone(), step!(call, "numpy.full_like", mean, count, x.dtype()))
        }
        Some(weights) => {
            let weights = match axes[..] {
                _ if weights.shape() == x.shape() => weights.clone(),
                [axis] if weights.rank() == 1 && !call.value("axis").is_none() => laid_along(weights, axis, x.rank())?,
                _ => return Err(sporecheck_kernels::Fault::Binding.because("the weights fit no axis").into()),
            };
            let weighted = step!(call, "ops.mul", x, &weights);
            let (sum, weight) = (total(call, &weighted, &axes, false)?, total(call, &weights, &axes, false)?);
            (quotient(call, sum, &weight)?, weight)
        }
    };
    if !call.flag("returned")? {
        return Ok(mean.into());
    }
    let weight = if weight.shape() == mean.shape() { weight } else { tiled_to(call, &weight, mean.shape())? };
    Ok(Value::Tuple(vec![mean.into(), weight.into()]))
}

/// Each product is rounded to float32, unless the input is float64. Narrow integers give 32 bits.
fn running_product(call: &mut Call) -> Result {
    let (x, axis) = call.along_or_flat()?;
    let factors = if x.dtype() == DType::Float64 { x.clone() } else { to_float32(call, &x)? };
    let mut products = movement::unbind(&factors, axis as i64)?;
    for place in 1..products.len() {
        products[place] = binary::multiply(&products[place - 1], &products[place])?;
    }
    let products = if x.is_empty() { factors } else { movement::stack(&products, axis as i64)? };
    let own = match x.dtype() {
        _ if !call.value("dtype").is_none() => return Ok(to_asked_dtype(call, products)?.into()),
        DType::Bool | DType::Int8 | DType::Int16 => DType::Int32,
        DType::UInt8 | DType::UInt16 => DType::UInt32,
        other => other,
    };
    Ok(convert(call, &products, own)?.into())
}
