//! Moving axes, and turning or mirroring the planes that they span.

use sporecheck_kernels::{Category, Complex, Fault, Scalar, Tensor, map1, movement, shape};

use super::axes::permutation;
use super::split::INPUT;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::indexing::index_dtype;
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand};

pub(super) const MATRICES: Slot = operand("x").drawn(|draw| samplers::input_of_rank(draw, 2));

pub(super) static OPS: &[Op] = &[
    Op::new("move_axes", &[INPUT, argument("source", samplers::axes), argument("destination", places)], move_axes)
        .returning(Returns::View),
    Op::new(
        "rot90",
        &[MATRICES, argument("k", |draw| draw.pick(&[1, 2, 3, 0, -1, 6]).into()), argument("axes", plane)],
        rot90,
    )
    .returning(Returns::View),
    Op::new("flip_columns", &[MATRICES], |call| call.apply("ops.flip", &[call.value("x").clone(), Value::ints([1])])),
    Op::new("transpose_matrices", &[MATRICES], |call| Ok(transposed(call)?.into())).returning(Returns::View),
    Op::new("adjoint", &[MATRICES], |call| Ok(conjugated(transposed(call)?).into())).returning(Returns::View),
    Op::new("permute_conjugated", &[INPUT, argument("axes", permutation)], |call| {
        let x = call.tensor("x")?;
        Ok(conjugated(x.permute(&shape::axes(&call.ints("axes")?, x.rank())?)?).into())
    }),
    Op::new(
        "reverse_sequences",
        &[
            MATRICES,
            argument("batch_dim", |draw| (draw.below(draw.first_shape().len()) as i64).into()),
            argument("seq_dim", sequence_axis),
            argument("seq_lengths", sequence_lengths),
        ],
        reverse_sequences,
    ),
];

fn move_axes(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let (from, to) =
        (shape::axes(&call.ints("source")?, x.rank())?, shape::axes(&call.ints("destination")?, x.rank())?);
    if from.len() != to.len() {
        return Err(Fault::Value.because(format!("{} axes cannot move to {} places", from.len(), to.len())).into());
    }
    let mut others = (0..x.rank()).filter(|axis| !from.contains(axis));
    let at = |place| to.iter().position(|&to| to == place).map(|nth| from[nth]).or_else(|| others.next());
    let order: Vec<usize> = (0..x.rank()).filter_map(at).collect();
    call.apply("ops.transpose", &[x.into(), Value::shape(&order)])
}

fn rot90(call: &mut Call) -> Result {
    let (x, axes) = (call.tensor("x")?, call.ints("axes")?);
    let &[first, second] = &axes[..] else {
        return Err(Fault::Value.because(format!("a plane has 2 axes, not {}", axes.len())).into());
    };
    let (first, second) = (shape::axis(first, x.rank())?, shape::axis(second, x.rank())?);
    if first == second {
        return Err(Fault::Shape.because("the two axes are the same").into());
    }
    let flip = |call: &mut Call, x: Value, axes: &[usize]| call.apply("ops.flip", &[x, Value::shape(axes)]);
    let swap = |call: &mut Call, x: Value| call.apply("ops.swapaxes", &[x, axes[0].into(), axes[1].into()]);
    match call.int("k")?.rem_euclid(4) {
        0 => Ok(x.into()),
        1 => flip(call, x.into(), &[second]).and_then(|flipped| swap(call, flipped)),
        2 => flip(call, x.into(), &[first, second]),
        _ => swap(call, x.into()).and_then(|swapped| flip(call, swapped, &[second])),
    }
}

fn transposed(call: &mut Call) -> Result<Tensor> {
    call.apply_tensor("ops.swapaxes", &[call.value("x").clone(), (-2).into(), (-1).into()])
}

fn conjugated(x: Tensor) -> Tensor {
    if x.dtype().category() == Category::Complex { map1(&x, x.dtype(), |z: Complex| z.conj()) } else { x }
}

fn reverse_sequences(call: &mut Call) -> Result {
    let (x, axis, batch) = (call.tensor("x")?, call.length("seq_dim")?, call.length("batch_dim")?);
    if call.tensor("seq_lengths")?.rank() != 1 {
        return Err(Fault::Rank.because("the lengths must be a vector").into());
    }
    Ok(movement::reverse_sequences(x, axis, batch, &call.lengths("seq_lengths")?)?.into())
}

fn distinct_axes(draw: &mut Draw, count: usize) -> Vec<i64> {
    let rank = draw.first_shape().len();
    draw.permutation(rank).into_iter().take(count).map(|axis| draw.signed(axis, rank)).collect()
}

/// One place for each axis in `source`.
fn places(draw: &mut Draw) -> Value {
    match draw.earlier("source").items().map(<[Value]>::len) {
        Some(count) => Value::ints(distinct_axes(draw, count)),
        None => samplers::axis(draw),
    }
}

fn plane(draw: &mut Draw) -> Value {
    if draw.misstep() { Value::ints([0, 0]) } else { Value::ints(distinct_axes(draw, 2)) }
}

/// An axis of the input other than the one that `slot` names.
pub(super) fn other_axis(draw: &mut Draw, slot: &str) -> usize {
    let (rank, taken) = (draw.first_shape().len().max(1), draw.axis_in(slot).unwrap_or(0));
    if draw.misstep() { taken } else { (taken + 1 + draw.below(rank - 1)) % rank }
}

fn sequence_axis(draw: &mut Draw) -> Value {
    (other_axis(draw, "batch_dim") as i64).into()
}

fn sequence_lengths(draw: &mut Draw) -> Value {
    let [count, len] = ["batch_dim", "seq_dim"].map(|slot| draw.axis_in(slot).map_or(1, |it| draw.first_shape()[it]));
    let (dtype, count) = (index_dtype(draw), count + usize::from(draw.misstep()));
    draw.tensor_of(dtype, &[count], |draw| Scalar::Int((len - draw.below(len + 1)) as i128)).into()
}
