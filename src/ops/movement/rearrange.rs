//! Flipping, rolling and cutting out triangles.

use sporecheck_kernels::Fault;
use sporecheck_kernels::movement::{self, Triangle};

use super::split::INPUT;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// Whether one shift may go with several axes, and the other way round.
    pairing: Pairing { OneToOne, Broadcast }
    /// The triangle that is kept.
    side: Side { Lower, Upper }
}

pub(super) static OPS: &[Op] = &[
    Op::new("flip", &[INPUT, argument("axes", samplers::axes)], |call| {
        Ok(movement::flip(call.tensor("x")?, &call.ints("axes")?)?.into())
    }),
    Op::new(
        "roll",
        &[INPUT, argument("axes", samplers::axes).or("None"), argument("shifts", shifts), option::<Pairing>()],
        roll,
    ),
    Op::new(
        "triangle",
        &[
            operand("x").drawn(|draw| samplers::input_of_rank(draw, 2)),
            argument("diagonal", |draw| draw.pick(&[0, 1, -1, 2, -2, 7, -7]).into()).or("0"),
            option::<Side>(),
        ],
        |call| {
            let side = if call.option::<Side>() == Side::Lower { Triangle::Lower } else { Triangle::Upper };
            Ok(movement::triangle(call.tensor("x")?, side, call.int("diagonal")?)?.into())
        },
    ),
];

/// Without axes, the flattened input is rolled.
fn roll(call: &mut Call) -> Result {
    let (x, shifts) = (call.tensor("x")?, call.ints("shifts")?);
    let (mut rolled, axes) = match call.optional("axes", Call::ints)? {
        Some(axes) => (x.clone(), axes),
        None => (x.reshape(&[x.len()])?, vec![0]),
    };
    let pairs = match (shifts.len(), axes.len(), call.option::<Pairing>()) {
        (1, len, Pairing::Broadcast) | (len, 1, Pairing::Broadcast) => len,
        (len, other, _) if len == other => len,
        (len, other, _) => return Err(Fault::Shape.because(format!("{len} shifts do not fit {other} axes")).into()),
    };
    for (&shift, &axis) in shifts.iter().cycle().zip(axes.iter().cycle()).take(pairs) {
        rolled = movement::roll(&rolled, axis, shift)?;
    }
    Ok(rolled.reshape(x.shape())?.into())
}

/// One shift for each axis.
fn shifts(draw: &mut Draw) -> Value {
    let shift = |draw: &mut Draw| Value::from(draw.pick(&[1, -1, 2, 0, -7]));
    match draw.earlier("axes").items().map(<[Value]>::len) {
        Some(len) => Value::Tuple((0..len).map(|_| shift(draw)).collect()),
        None => shift(draw),
    }
}
