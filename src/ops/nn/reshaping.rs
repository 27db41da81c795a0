//! The layers that cut or reshape their input, and have no function behind them.

use sporecheck_kernels::{Fault, Tensor, shape};

use super::geometry::invalid;
use crate::Value;
use crate::draw::shapes::{fitted, of_rank};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand};

pub(super) static OPS: &[Op] = &[
    Op::new(
        "unflatten",
        &[
            operand("x").drawn(|draw| draw.tensor(draw.dtype(), &fitted(draw, draw.shape().len().max(1))).into()),
            argument("axis", samplers::axis),
            argument("sizes", draw_factors),
        ],
        unflatten,
    ),
    Op::new(
        "central_crop",
        &[
            operand("x").drawn(|draw| {
                let rank = draw.pick(&[3, 4]);
                of_rank(draw, rank)
            }),
            argument("share", |draw| if draw.misstep() { 1.5 } else { draw.pick(&[0.5, 0.2, 0.75, 1.0]) }.into()),
        ],
        central_crop,
    )
    .constructed(&[], |call| share(call).map(|_| Vec::new())),
    Op::new("image_gradients", &[operand("x").drawn(|draw| of_rank(draw, 4))], |call| {
        let x = call.tensor("x")?;
        if x.rank() != 4 {
            return Err(Fault::Rank.because("it takes a batch of images, of rank 4").into());
        }
        Ok(Value::Tuple(vec![steps(call, x, 2)?, steps(call, x, 3)?]))
    }),
];

fn draw_factors(draw: &mut Draw) -> Value {
    let len = draw.axis_in("axis").map_or(1, |axis| draw.first_shape()[axis]) as i64;
    let first = if len % 2 == 0 { 2 } else { 1 };
    let second = if draw.chance(25) { -1 } else { len / first + i64::from(draw.misstep()) };
    Value::ints([first, second])
}

/// The axis is cut out of the shape as a Python slice would cut it, so one that is out of range is not refused as such.
fn unflatten(call: &mut Call) -> Result {
    let (x, axis) = (call.tensor("x")?, call.int("axis")?);
    let rank = x.rank() as i64;
    let end = |at: i64| if at < 0 { (at + rank).max(0) } else { at.min(rank) } as usize;
    let after = if axis == -1 { x.rank() } else { end(axis.saturating_add(1)) };
    let lens = |lens: &[usize]| lens.iter().map(|&len| Value::from(len as i64)).collect::<Vec<_>>();
    let sizes = call.value("sizes").items().unwrap_or_default().to_vec();
    let lens = [lens(&x.shape()[..end(axis)]), sizes, lens(&x.shape()[after..])].concat();
    call.apply("ops.reshape", &[x.into(), Value::Tuple(lens)])
}

fn share(call: &Call) -> Result<f64> {
    let share = call.float("share")?;
    if share > 0.0 && share <= 1.0 { Ok(share) } else { invalid(format!("a share of {share} is not in (0, 1]")) }
}

fn central_crop(call: &mut Call) -> Result {
    let (mut x, share) = (call.tensor("x")?.clone(), share(call)?);
    if !(3..=4).contains(&x.rank()) {
        return Err(Fault::Rank.because("it takes an image or a batch of them, of rank 3 or 4").into());
    }
    for axis in [-2, -1] {
        let axis = shape::axis(axis, x.rank())?;
        let len = x.shape()[axis];
        let margin = ((len as f64 - len as f64 * share) / 2.0) as usize;
        x = x.slice(axis, margin, len - 2 * margin, 1)?;
    }
    Ok(x.into())
}

/// The step from each element to the next along `axis`, which for the last is 0.
fn steps(call: &mut Call, x: &Tensor, axis: usize) -> Result {
    let Some(inner) = x.shape()[axis].checked_sub(1) else {
        return Err(Fault::Undefined.because("an image has no pixels").into());
    };
    let last = call.apply("ops.zeros_like", &[x.slice(axis, 0, 1, 1)?.into()])?;
    if inner == 0 {
        return Ok(last);
    }
    let steps =
        call.apply("Tensor.__sub__", &[x.slice(axis, 1, inner, 1)?.into(), x.slice(axis, 0, inner, 1)?.into()])?;
    call.apply("ops.concat", &[Value::Tuple(vec![steps, last]), (axis as i64).into()])
}
