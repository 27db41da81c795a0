//! Products over chosen axes. Each lays its factors out for `ops.mm` or `ops.bmm`, and so inherits their dtypes.

use sporecheck_kernels::{Fault, Tensor, movement, shape};

use crate::Value;
use crate::draw::shapes::{free_len, inner_len, of_rank, partner};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const TRANSPOSE_A: Slot = argument("transpose_a", samplers::flag).or("False");
const TRANSPOSE_B: Slot = argument("transpose_b", samplers::flag).or("False");
const TRANSPOSED_FACTOR: Slot = operand("b").drawn(draw_transposed_factor);
const STACK: Slot = operand("a").drawn(|draw| samplers::input_of_rank(draw, 2));

pub(super) static OPS: &[Op] = &[
    Op::new(
        "transposed_mm",
        &[operand("a").drawn(|draw| of_rank(draw, 2)), TRANSPOSE_A, TRANSPOSE_B, TRANSPOSED_FACTOR],
        |call| transposed(call, "ops.mm"),
    ),
    Op::new("transposed_bmm", &[STACK, TRANSPOSE_A, TRANSPOSE_B, TRANSPOSED_FACTOR], |call| {
        transposed(call, "ops.bmm")
    }),
    Op::new("tensor_dot", &[operand("a"), argument("axes", draw_pairs), operand("b").drawn(draw_paired)], tensor_dot),
    Op::new("inner", &[operand("a"), operand("b").drawn(draw_inner_factor)], inner),
    Op::new(
        "batch_dot",
        &[STACK, argument("axes", draw_batch_axes).or("None"), operand("b").drawn(draw_batch_factor)],
        batch_dot,
    ),
];

fn draw_transposed_factor(draw: &mut Draw) -> Value {
    let mut shape = draw.shape_of("a");
    let is_set = |draw: &Draw, slot| *draw.earlier(slot) == true.into();
    let (columns, rows) = (shape.pop().unwrap_or(1), shape.pop().unwrap_or(1));
    let inner = if is_set(draw, "transpose_a") { rows } else { columns } + usize::from(draw.misstep());
    let free = free_len(draw);
    shape.extend(if is_set(draw, "transpose_b") { [free, inner] } else { [inner, free] });
    partner(draw, &shape)
}

/// A count of axes, or axes of `a` beside as many of the first three of `b`.
fn draw_pairs(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len();
    let count = draw.below(rank.min(3) + 1);
    if count == 0 || draw.chance(30) {
        return (count as i64 + 5 * i64::from(draw.misstep())).into();
    }
    let left: Vec<i64> = draw.permutation(rank)[..count].iter().map(|&axis| draw.signed(axis, rank)).collect();
    let right: Vec<i64> = draw.permutation(3)[..count].iter().map(|&axis| axis as i64).collect();
    if count == 1 && draw.chance(50) {
        return Value::ints([left[0], right[0]]);
    }
    Value::Tuple(vec![Value::ints(left), Value::ints(right)])
}

fn draw_paired(draw: &mut Draw) -> Value {
    let own = draw.first_shape();
    let Ok([left, right]) = named_pairs(draw.earlier("axes"), own.len()) else { return partner(draw, &own) };
    let rank = right.iter().max().map_or(0, |&last| last as usize + 1) + draw.below(2);
    let mut shape: Vec<usize> = (0..rank).map(|_| free_len(draw)).collect();
    for (left, right) in left.into_iter().zip(right) {
        shape[right as usize] = shape::axis(left, own.len()).map_or(1, |axis| own[axis]) + usize::from(draw.misstep());
    }
    partner(draw, &shape)
}

fn draw_inner_factor(draw: &mut Draw) -> Value {
    let shape = [2, free_len(draw), inner_len(draw, "a")];
    let start = draw.pick(&[2, 1, 1, 0, 3]);
    partner(draw, &shape[start..])
}

fn draw_batch_axes(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len().max(2);
    let axis = if draw.misstep() { 0 } else { 1 + draw.below(rank - 1) };
    if draw.chance(30) { (axis as i64).into() } else { Value::ints([draw.signed(axis, rank), draw.between(1, 2)]) }
}

fn draw_batch_factor(draw: &mut Draw) -> Value {
    let own = draw.first_shape();
    let (left, right) = match draw.earlier("axes").flatten().map(|(_, axes, _)| axes).as_deref() {
        Ok([left, right]) => (left.int(), right.int() as usize),
        Ok([both]) => (both.int(), both.int() as usize),
        _ => (-1, 1),
    };
    let mut shape: Vec<usize> = (0..right + 1 + draw.below(2)).map(|_| free_len(draw)).collect();
    shape[0] = own.first().map_or(1, |&len| len) + usize::from(draw.misstep());
    shape[right] = shape::axis(left as i64, own.len()).map_or(1, |axis| own[axis]);
    partner(draw, &shape)
}

fn transposed(call: &mut Call, product: &str) -> Result {
    let factor = |slot, flag| -> Result {
        let x = call.tensor(slot)?;
        Ok(if call.flag(flag)? && x.rank() >= 2 { movement::swap_axes(x, -2, -1)?.into() } else { x.into() })
    };
    let factors = [factor("a", "transpose_a")?, factor("b", "transpose_b")?];
    call.apply(product, &factors)
}

/// The axes of each factor that `axes` names, where the first factor has `rank`.
fn named_pairs(axes: &Value, rank: usize) -> Result<[Vec<i64>; 2]> {
    let listed = |side: &Value| -> Option<Vec<i64>> {
        side.items().unwrap_or(std::slice::from_ref(side)).iter().map(Value::int).collect()
    };
    let pairs = match (axes.items(), axes.int()) {
        (Some([left, right]), _) => listed(left).zip(listed(right)).filter(|(left, right)| left.len() == right.len()),
        (None, Some(count)) if (0..=rank as i64).contains(&count) => {
            Some(((-count..0).collect(), (0..count).collect()))
        }
        _ => None,
    };
    Ok(pairs.ok_or_else(|| Fault::Axis.because(format!("{axes} pairs no axes of the factors")))?.into())
}

/// `x` as matrices after its first `batch` axes, with `summed` as their columns, and the lengths that the rows stand for.
fn as_matrices(x: &Tensor, batch: usize, summed: &[usize]) -> Result<(Tensor, Vec<usize>)> {
    let kept: Vec<usize> = (0..x.rank()).filter(|axis| !summed.contains(axis)).collect();
    let x = x.permute(&[&kept, summed].concat())?;
    let (rows, columns) = x.shape()[batch..].split_at(kept.len() - batch);
    let matrix = [rows.iter().product(), columns.iter().product()];
    Ok((x.reshape(&[&x.shape()[..batch], &matrix].concat())?, rows.to_vec()))
}

fn contract(call: &mut Call, batch: usize, [left, right]: [&[usize]; 2]) -> Result {
    let (a, rows) = as_matrices(call.tensor("a")?, batch, left)?;
    let (b, columns) = as_matrices(call.tensor("b")?, batch, right)?;
    let factors = [a.into(), movement::swap_axes(&b, -2, -1)?.into()];
    let product = call.apply_tensor(if batch == 0 { "ops.mm" } else { "ops.bmm" }, &factors)?;
    Ok(product.reshape(&[&product.shape()[..batch], &rows, &columns].concat())?.into())
}

fn tensor_dot(call: &mut Call) -> Result {
    let (a, b) = (call.tensor("a")?, call.tensor("b")?);
    if call.value("axes").has_numpy_scalar() {
        return Err(Fault::Undefined
            .because("NumPy integers pass some of the checks on the axes and not others")
            .into());
    }
    let [left, right] = named_pairs(call.value("axes"), a.rank())?;
    let (left, right) = (shape::axes(&left, a.rank())?, shape::axes(&right, b.rank())?);
    let lengths = |x: &Tensor, axes: &[usize]| -> Vec<usize> { axes.iter().map(|&axis| x.shape()[axis]).collect() };
    let (own, other) = (lengths(a, &left), lengths(b, &right));
    // Lengths that match in reverse order pass too, though the axes are paired as they were given.
    if own != other && !own.iter().eq(other.iter().rev()) {
        return Err(Fault::Shape.because(format!("the summed lengths {own:?} and {other:?} differ")).into());
    }
    contract(call, 0, [&left, &right])
}

fn inner(call: &mut Call) -> Result {
    let (a, b) = (call.tensor("a")?, call.tensor("b")?);
    if a.rank() == 0 || b.rank() == 0 {
        return call.apply("Tensor.__mul__", &[a.into(), b.into()]);
    }
    contract(call, 0, [&[a.rank() - 1], &[b.rank() - 1]])
}

fn batch_dot(call: &mut Call) -> Result {
    let (a, b) = (call.tensor("a")?, call.tensor("b")?);
    if a.rank() < 2 || b.rank() < 2 {
        return Err(Fault::Rank.because("each factor needs a batch axis and another").into());
    }
    let (left, right) = match (call.optional("axes", Call::ints)?.as_deref(), call.value("axes").items()) {
        (None, _) => (-1, if b.rank() == 2 { -1 } else { -2 }),
        (Some(&[both]), None) => (both, both),
        (Some(&[left, right]), _) => (left, right),
        _ => return Err(Fault::Axis.because("it sums over one axis of each factor").into()),
    };
    let (left, right) = (shape::axis(left, a.rank())?, shape::axis(right, b.rank())?);
    if left == 0 || right == 0 {
        return Err(Fault::Axis.because("it cannot sum over the batch").into());
    }
    let product = contract(call, 1, [&[left], &[right]])?;
    // Two batches of vectors give a column.
    match product.tensor().filter(|product| product.rank() == 1) {
        Some(vector) => Ok(vector.insert_axis(1)?.into()),
        None => Ok(product),
    }
}
