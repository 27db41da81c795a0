//! Where values stand among others.

use sporecheck_kernels::reduce::{self, End, Side};
use sporecheck_kernels::{Category, DType, Fault, Scalar, Tensor, unary};

use super::axes::{INDEX_TYPE, INPUT, index_type};
use crate::Value;
use crate::draw::shapes::{fitted, free_len, of_rank};
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const RIGHT: Slot = argument("right", samplers::flag).or("False");
const MATRIX: Slot = operand("x").drawn(|draw| of_rank(draw, 2));

pub(super) static OPS: &[Op] = &[
    Op::new(
        "search_sorted",
        &[
            operand("x").drawn(|draw| sorted_rows(draw, draw.shape().len().max(1))),
            operand("values").drawn(sought),
            RIGHT,
            argument("side", side).or("None"),
            argument("sorter", sorter).or("None"),
            argument("out_int32", samplers::flag).or("False"),
            INDEX_TYPE,
        ],
        search_sorted,
    ),
    Op::new(
        "search_rows",
        &[operand("x").drawn(|draw| sorted_rows(draw, 2)), operand("values").drawn(sought), RIGHT, INDEX_TYPE],
        |call| {
            let found = reduce::search_sorted(call.tensor("x")?, call.tensor("values")?, side_of(call.flag("right")?))?;
            Ok(found.cast(index_type(call)?).into())
        },
    ),
    Op::new("bucketize", &[INPUT, argument("boundaries", boundaries), RIGHT], bucketize).elementwise(),
    Op::new(
        "is_in_top",
        &[MATRIX, argument("targets", targets), argument("k", |draw| draw.pick(&[1, 2, 3, 0]).into())],
        |call| Ok(reduce::is_in_top(call.tensor("x")?, call.tensor("targets")?, call.int("k")?)?.into()),
    ),
    Op::new(
        "list_difference",
        &[operand("x").drawn(|draw| of_rank(draw, 1)), operand("y").drawn(sought), INDEX_TYPE],
        |call| {
            let x = call.tensor("x")?;
            picked_out(x, &reduce::absent_from(x, call.tensor("y")?)?, index_type(call)?)
        },
    ),
    Op::new(
        "subtract_and_filter",
        &[
            INPUT,
            argument("max_num", |draw| draw.between(1, 9).into()),
            argument("offset", |draw| draw.between(-3, 3).into()),
        ],
        subtract_and_filter,
    ),
];

/// A tensor of `rank` whose rows ascend. None holds a NaN, which has no place in that order.
fn sorted_rows(draw: &mut Draw, rank: usize) -> Value {
    let rank = if draw.chance(40) && rank > 2 { 1 } else { rank };
    let x = draw.tensor(draw.dtype(), &fitted(draw, rank));
    let sorted = unary::nan_to_num(&x, None, Some(f64::INFINITY), Some(f64::NEG_INFINITY))
        .and_then(|x| reduce::sort(&x, rank - 1, End::Least));
    sorted.map_or(x, |sorted| sorted.values).into()
}

/// Values to look for in each row of the input, often the row's own.
fn sought(draw: &mut Draw) -> Value {
    if draw.allows(Class::Int) && draw.chance(20) {
        return samplers::number(draw);
    }
    let (mut shape, dtype) = (draw.first_shape(), draw.other_dtype());
    if let Some(x) = draw.earlier("x").tensor().cloned().filter(|x| x.dtype() == dtype && draw.chance(25)) {
        return x.copy().into();
    }
    shape.pop();
    if draw.misstep() || (shape.is_empty() && draw.chance(20)) {
        shape.insert(0, 2);
    }
    shape.push(free_len(draw));
    draw.tensor(dtype, &shape).into()
}

fn side(draw: &mut Draw) -> Value {
    let wants_right = *draw.earlier("right") == true.into();
    if draw.misstep() { "left" } else { draw.pick(&["right", if wants_right { "right" } else { "left" }]) }.into()
}

/// Seldom given, as few platforms take one. The rows are sorted already, so it counts up along each.
fn sorter(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let (len, mut positions) = (shape.last().map_or(1, |&len| len.max(1) as i128), 0..);
    let next = |_: &mut Draw| Scalar::Int(positions.next().unwrap_or(0) % len);
    draw.chance(15).then(|| draw.tensor_of(DType::Int64, &shape, next)).into()
}

fn side_of(right: bool) -> Side {
    if right { Side::After } else { Side::Before }
}

fn search_sorted(call: &mut Call) -> Result {
    let right = match (call.optional("side", Call::text)?, call.flag("right")?) {
        (Some("left"), true) => return Err(Fault::Value.because("`side` and `right` disagree").into()),
        (Some("right"), _) => true,
        (Some("left") | None, right) => right,
        (Some(side), _) => return Err(Fault::Value.because(format!("`side` cannot be '{side}'")).into()),
    };
    let mut rows = call.tensor("x")?.clone();
    if let Some(sorter) = call.optional("sorter", Call::tensor)? {
        rows = call.apply_tensor("ops.gather_elements", &[rows.into(), (-1).into(), sorter.into()])?;
    }
    let dtype = if call.flag("out_int32")? { DType::Int32 } else { index_type(call)? };
    Ok(reduce::search_sorted(&rows, call.tensor("values")?, side_of(right))?.cast(dtype).into())
}

fn boundaries(draw: &mut Draw) -> Value {
    let len = free_len(draw);
    let flavour = draw.pick(&[Flavour::Ties, Flavour::Plain]);
    let drawn = draw.flavoured(flavour, DType::Float32, &[len]);
    Value::nested(&reduce::sort(&drawn, 0, End::Least).map_or(drawn, |sorted| sorted.values))
}

/// The boundaries count as float32.
fn bucketize(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let (shape, elements, _) = call.value("boundaries").flatten()?;
    if shape.len() != 1 || x.dtype().category() == Category::Complex {
        return Err(Fault::Binding.because("it takes real numbers, and one list of boundaries").into());
    }
    let boundaries = reduce::sort(&Tensor::from_scalars(DType::Float32, &shape, &elements)?, 0, End::Least)?.values;
    Ok(reduce::search_sorted(&boundaries, x, side_of(call.flag("right")?))?.cast(DType::Int32).into())
}

fn targets(draw: &mut Draw) -> Value {
    let (shape, dtype) = (draw.first_shape(), draw.pick(&[DType::Int32, DType::Int64]));
    let (rows, classes) = (shape.first().copied().unwrap_or(1), shape.last().copied().unwrap_or(1));
    draw.tensor_of(dtype, &[rows], |draw| Scalar::Int(draw.below(classes + 1) as i128)).into()
}

/// The elements of `x` at the row-major `positions`, and those positions.
fn picked_out(x: &Tensor, positions: &[usize], dtype: DType) -> Result {
    let indices = Tensor::new(&[positions.len()], positions.iter().map(|&position| position as i64).collect())?;
    Ok(Value::Tuple(vec![x.take(positions, &[positions.len()])?.into(), indices.cast(dtype).into()]))
}

fn subtract_and_filter(call: &mut Call) -> Result {
    let (x, kept) = (call.tensor("x")?, 0..i128::from(call.int("max_num")?));
    let moved = sporecheck_kernels::binary::subtract(x, &Tensor::scalar(x.dtype(), call.number("offset")?))?;
    let elements = moved.to_wide::<i128>();
    let positions: Vec<usize> = (0..elements.len()).filter(|&position| kept.contains(&elements[position])).collect();
    picked_out(&moved, &positions, x.dtype())
}
