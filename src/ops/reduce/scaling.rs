//! Norms of a whole order, and scaling tensors by their norms.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, reduce, shape};

use super::axes::{AXES, AXIS, AXIS_RULE, INPUT, KEEP, RANKED_INPUT, Reduction};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const ORDER: Slot = argument("p", |draw| if draw.misstep() { -1 } else { draw.pick(&[2, 1, 3, 0]) }.into());
const EPSILON: Slot = argument("epsilon", |draw| draw.pick(&[0.25, 1e-3, 4.0]).into());
const LIMIT: Slot = argument("limit", |draw| if draw.misstep() { -1.0 } else { draw.pick(&[1.5, 5.0, 0.1]) }.into());

pub(super) static OPS: &[Op] = &[
    Op::new("lp_norm", &[INPUT, AXES, ORDER, KEEP, EPSILON.or("0.0"), AXIS_RULE], |call| {
        let (Reduction { x, axes, keep }, order) = (Reduction::of(call)?, call.length("p")? as f64);
        let norms = reduce::vector_norm(x, &axes, keep, order, x.dtype())?;
        let floor = if x.is_empty() || x.rank() == 0 || order == 0.0 { 0.0 } else { call.single("epsilon")? };
        Ok(binary::maximum(&norms, &Tensor::scalar(x.dtype(), Scalar::Float(floor)))?.into())
    }),
    Op::new("distance", &[INPUT, operand("y").drawn(samplers::broadcastable), ORDER], |call| {
        let gaps = call.apply_tensor("Tensor.__sub__", &[call.raw("x").clone(), call.raw("y").clone()])?;
        if gaps.rank() == 0 {
            return call.apply("ops.abs", &[gaps.into()]);
        }
        let options = [("axis", 0.into()), ("p", call.value("p").clone())];
        call.apply_with("ops.LpNorm", &[gaps.reshape(&[gaps.len()])?.into()], &options)
    }),
    Op::new("l2_normalize", &[RANKED_INPUT, AXIS, EPSILON], |call| {
        let x = call.tensor("x")?;
        let [axis] = call.ints("axis")?[..] else { return Err(Fault::Binding.because("it takes one axis").into()) };
        let floor = Scalar::Float(call.single("epsilon")?).cast(x.dtype()).real();
        if floor == 0.0 {
            return Err(Fault::Value.because(format!("`epsilon` cannot be 0 in {}", x.dtype())).into());
        }
        Ok(reduce::l2_normalize(x, &[shape::axis(axis, x.rank())?], floor)?.into())
    }),
    Op::new("renorm", &[RANKED_INPUT, ORDER, AXIS, LIMIT], |call| {
        let (x, order, limit) = (call.tensor("x")?, call.float("p")?, call.single("limit")?);
        if order < 1.0 || limit < 0.0 {
            return Err(Fault::Value.because("the order must be positive, and the limit not negative").into());
        }
        Ok(reduce::renorm(x, shape::axis(call.int("axis")?, x.rank())?, order, limit)?.into())
    }),
    Op::new("sums_of_squares", &[INPUT, operand("y").drawn(samplers::same_shape)], |call| {
        let total = |slot| -> Result {
            let x = call.tensor(slot)?;
            let wide = x.reshape(&[x.len()])?.cast(DType::Float64);
            Ok(reduce::sum(&binary::multiply(&wide, &wide)?, &[0], false)?.cast(x.dtype()).into())
        };
        Ok(Value::Tuple(vec![total("x")?, total("y")?]))
    }),
    Op::new(
        "clip_by_norm",
        &[
            argument("x", tensor_or_several),
            LIMIT,
            argument("norm_type", |draw| draw.pick(&[2.0, 4.0, f64::INFINITY, 1.0]).into()),
            argument("error_if_nonfinite", samplers::flag),
        ],
        clip_by_norm,
    ),
];

fn tensor_or_several(draw: &mut Draw) -> Value {
    let first = samplers::input(draw);
    if draw.chance(40) { Value::Tuple(vec![first, draw.tensor(draw.dtype(), &[3]).into()]) } else { first }
}

/// Tensors whose joint norm is within the limit come back as they were passed.
fn clip_by_norm(call: &mut Call) -> Result {
    let given = call.raw("x");
    let tensors: Option<Vec<&Tensor>> =
        given.items().unwrap_or(std::slice::from_ref(given)).iter().map(Value::tensor).collect();
    let tensors = tensors.filter(|all| !all.is_empty()).ok_or_else(|| Fault::Binding.because("it takes tensors"))?;
    let dtype = tensors[0].dtype();
    let is_plain = |x: &&Tensor| x.dtype() == dtype && !x.is_empty();
    if ![DType::Float16, DType::Float32, DType::Float64].contains(&dtype) || !tensors.iter().all(is_plain) {
        return Err(Fault::Undefined.because("only floats of one dtype, and some in each tensor, have a norm").into());
    }
    let norm = joint_norm(&tensors, call.float("norm_type")?)?;
    if call.flag("error_if_nonfinite")? && !norm.is_finite() {
        return Err(Fault::Value.because(format!("the norm is {norm}")).into());
    }
    let factor = call.single("limit")? / (norm + f64::from(1e-6f32));
    // In float16 the guard is lost, so a norm that is just the limit is left alone.
    if factor.is_nan() || Scalar::Float(factor).cast(dtype).real() >= 1.0 {
        return Ok(given.clone());
    }
    let scale = |x: &&Tensor| Value::from(sporecheck_kernels::map1(x, x.dtype(), |x: f64| x * factor));
    let mut scaled: Vec<Value> = tensors.iter().map(scale).collect();
    Ok(if given.tensor().is_some() { scaled.remove(0) } else { Value::Tuple(scaled) })
}

fn joint_norm(tensors: &[&Tensor], order: f64) -> Result<f64> {
    let sizes: Vec<f64> = tensors.iter().flat_map(|x| x.to_wide::<f64>()).map(f64::abs).collect();
    let sizes = Tensor::new(&[sizes.len()], sizes)?;
    let norm = match order {
        f64::INFINITY => reduce::extreme(&sizes, &[0], false, reduce::End::Greatest)?.values,
        _ => reduce::vector_norm(&sizes, &[0], false, order, DType::Float64)?,
    };
    Ok(norm.to_wide::<f64>()[0])
}
