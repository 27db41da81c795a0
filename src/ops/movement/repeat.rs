//! Repeating a whole tensor, or each of its elements.

use sporecheck_kernels::{Fault, Tensor, movement, shape};

use super::positive;
use super::split::{INPUT, drawn_length};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// What becomes of fewer counts than axes.
    fewer_counts: FewerCounts { Padded, Refused, OnlyOnes }
    /// Whether a count may be 0.
    zero_count: ZeroCount { Allowed, Refused }
    /// What a single count of 0 gives.
    lone_zero: LoneZero { Empty, Refused }
}

const AXIS: Slot = argument("axis", samplers::axis).or("None");
const REPEATS: Slot = argument("repeats", repeats);

pub(super) static OPS: &[Op] = &[
    Op::new("tile", &[operand("x"), argument("counts", counts), option::<FewerCounts>(), option::<ZeroCount>()], tile),
    Op::new("repeat_elements", &[INPUT, AXIS, argument("count", count)], |call| {
        Ok(movement::repeat(call.tensor("x")?, call.int("axis")?, positive(call, "count")?)?.into())
    }),
    Op::new("repeat_in_pieces", &[operand("x"), AXIS, REPEATS, option::<LoneZero>()], repeat_in_pieces),
    Op::new(
        "repeat_interleave",
        &[operand("x"), AXIS, REPEATS, argument("output_size", output_size).or("None")],
        repeat_interleave,
    ),
];

fn tile(call: &mut Call) -> Result {
    let (x, counts) = (call.tensor("x")?, call.lengths("counts")?);
    let takes_fewer = match call.option::<FewerCounts>() {
        FewerCounts::OnlyOnes => counts.iter().all(|&count| count == 1),
        FewerCounts::Padded => true,
        FewerCounts::Refused => false,
    };
    if counts.len() < x.rank() && !takes_fewer {
        return Err(Fault::Rank.because(format!("{} counts are too few for rank {}", counts.len(), x.rank())).into());
    }
    if counts.contains(&0) && call.option::<ZeroCount>() == ZeroCount::Refused {
        return Err(Fault::Value.because("a count cannot be 0").into());
    }
    Ok(movement::tile(x, &counts)?.into())
}

/// NumPy's `repeat`, from `ops.repeat_elements` on each position. A lone count of 0 gives shape `[0]` at any rank.
fn repeat_in_pieces(call: &mut Call) -> Result {
    let ((x, axis), counts) = (call.along_or_flat()?, call.lengths("repeats")?);
    let pieces = match counts[..] {
        [0] if call.option::<LoneZero>() == LoneZero::Refused => {
            return Err(Fault::Binding.because("a lone count cannot be 0").into());
        }
        [0] => return Ok(Tensor::from_scalars(x.dtype(), &[0], &[])?.into()),
        [_] => vec![x],
        _ if counts.len() == x.shape()[axis] => movement::split_every(&x, axis as i64, 1)?,
        _ => {
            let len = x.shape()[axis];
            return Err(Fault::Shape.because(format!("{} counts do not fit length {len}", counts.len())).into());
        }
    };
    let (axis, mut repeated) = (Value::from(axis as i64), Vec::new());
    let mut total = 0;
    for (piece, count) in pieces.into_iter().zip(counts).filter(|(_, count)| *count > 0) {
        total = shape::count(&[piece.len().saturating_mul(count).saturating_add(total)])?;
        repeated.push(call.apply("ops.repeat_elements", &[piece.into(), (count as i64).into(), axis.clone()])?);
    }
    call.apply("ops.cat", &[Value::List(repeated), axis])
}

fn repeat_interleave(call: &mut Call) -> Result {
    let (x, axis) = call.along_or_flat()?;
    let repeated = match call.lengths("repeats")?.as_slice() {
        &[count] => movement::repeat(&x, axis as i64, count)?,
        counts => movement::repeat_each(&x, axis as i64, counts)?,
    };
    let len = repeated.shape()[axis] as i64;
    match call.optional("output_size", Call::int)? {
        Some(size) if size != len => Err(Fault::Shape.because(format!("the length is {len}, not {size}")).into()),
        _ => Ok(repeated.into()),
    }
}

fn count(draw: &mut Draw) -> Value {
    if draw.misstep() { draw.pick(&[-1, 0]) } else { draw.pick(&[2, 1, 3]) }.into()
}

/// About one count for each axis of the input.
fn counts(draw: &mut Draw) -> Value {
    let len = draw.first_shape().len().saturating_add_signed(draw.pick(&[0, 0, 0, 1, 1, -1]));
    let doubled = draw.below(len);
    let each = |axis| if axis == doubled { count(draw) } else { draw.pick(&[1, 1, 2]).into() };
    Value::Tuple((0..len).map(each).collect())
}

fn drawn_positions(draw: &Draw) -> i64 {
    match draw.earlier("axis") {
        Value::None => draw.first_shape().iter().product::<usize>() as i64,
        _ => drawn_length(draw),
    }
}

/// One count, or one for each position.
fn repeats(draw: &mut Draw) -> Value {
    let len = drawn_positions(draw);
    if draw.allows(Class::Int) && !(draw.allows(Class::Tuple) && len <= 24 && draw.chance(40)) {
        return count(draw);
    }
    let len = len + 2 * i64::from(draw.misstep());
    Value::ints((0..len).map(|_| draw.pick(&[1, 2, 3, 1, 2, 0])).collect::<Vec<_>>())
}

fn output_size(draw: &mut Draw) -> Value {
    let counts = draw.earlier("repeats").flatten().map(|(_, counts, _)| counts).unwrap_or_default();
    let sum = counts.iter().map(|count| count.int() as i64).sum::<i64>();
    if counts.len() == 1 { sum * drawn_positions(draw) } else { sum }.into()
}
