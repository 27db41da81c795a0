//! Bands of diagonals: reading them, writing them, and keeping nothing else.

use sporecheck_kernels::movement::{self, Align, Band, Triangle};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor};

use super::split::INPUT;
use super::turns::MATRICES;
use crate::Value;
use crate::draw::{Draw, samplers, shapes};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const ALIGN: Slot = argument("align", alignment);
const PADDING: Slot = argument("padding_value", padding_value);
const K: Slot = argument("k", band_within);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "matrix_diag",
        &[
            INPUT,
            argument("k", band_of_rows),
            argument("num_rows", |draw| side(draw, false)),
            argument("num_cols", |draw| side(draw, true)),
            PADDING,
            ALIGN,
        ],
        matrix_diag,
    ),
    Op::new("matrix_diag_part", &[MATRICES, K, PADDING, ALIGN], |call| {
        Ok(band(call)?.read(call.tensor("x")?, padding(call)?)?.into())
    }),
    Op::new("matrix_set_diag", &[MATRICES, K, operand("diagonal").drawn(packed), ALIGN], |call| {
        Ok(band(call)?.write(call.tensor("x")?, call.tensor("diagonal")?)?.into())
    }),
    Op::new("matrix_band_part", &[MATRICES, argument("lower", reach), argument("upper", reach)], band_part),
];

fn band(call: &Call) -> Result<Band> {
    let (above, below) = match call.text("align")? {
        "RIGHT_LEFT" => (Align::Right, Align::Left),
        "LEFT_RIGHT" => (Align::Left, Align::Right),
        "LEFT_LEFT" => (Align::Left, Align::Left),
        "RIGHT_RIGHT" => (Align::Right, Align::Right),
        other => return Err(Fault::Value.because(format!("'{other}' is no alignment")).into()),
    };
    let is_flat = call.value("k").tensor().is_none_or(|k| k.rank() < 2);
    match call.ints("k")?[..] {
        [lowest @ highest] | [lowest, highest] if is_flat => Ok(Band { lowest, highest, above, below }),
        _ => Err(Fault::Value.because("`k` is one diagonal, or the lowest and the highest").into()),
    }
}

/// The number in `slot`, where a tensor must have rank 0.
fn scalar(call: &Call, slot: &str) -> Result<Scalar> {
    match call.value(slot).tensor() {
        Some(tensor) if tensor.rank() > 0 => Err(Fault::Rank.because(format!("`{slot}` must have rank 0")).into()),
        _ => call.number(slot),
    }
}

fn padding(call: &Call) -> Result<Scalar> {
    let dtype = call.tensor("x")?.dtype();
    match call.value("padding_value").tensor().map(Tensor::dtype) {
        Some(own) if own != dtype => Err(Fault::Mixed.because(format!("{own} cannot pad {dtype}")).into()),
        _ => scalar(call, "padding_value"),
    }
}

/// The rows and columns of the least matrix whose band has a longest diagonal of `len`.
fn least_matrix(len: usize, lowest: i64, highest: i64) -> [usize; 2] {
    [highest.min(0), lowest.max(0)].map(|shift| len.saturating_add(shift.unsigned_abs() as usize))
}

/// A side of -1 is the least that fits, and two such make a square.
fn matrix_diag(call: &mut Call) -> Result {
    let (x, band) = (call.tensor("x")?, band(call)?);
    let own_axes = if band.lowest == band.highest { 1 } else { 2 };
    let Some(batch) = x.rank().checked_sub(own_axes) else {
        return Err(Fault::Rank.because(format!("the band needs {own_axes} axes, not {}", x.rank())).into());
    };
    let [rows, columns] = least_matrix(x.shape()[x.rank() - 1], band.lowest, band.highest);
    let side = |slot, least: usize| -> Result<usize> {
        if scalar(call, slot)? == Scalar::Int(-1) { Ok(least) } else { call.length(slot) }
    };
    let matrix = match (call.int("num_rows")?, call.int("num_cols")?) {
        (-1, -1) => [rows.max(columns); 2],
        _ => [side("num_rows", rows)?, side("num_cols", columns)?],
    };
    let padded = Tensor::full(x.dtype(), &[&x.shape()[..batch], &matrix].concat(), padding(call)?)?;
    Ok(band.write(&padded, x)?.into())
}

/// A negative reach keeps its whole triangle.
fn band_part(call: &mut Call) -> Result {
    let [lower, upper] = [scalar(call, "lower")?, scalar(call, "upper")?]
        .map(|reach| i64::try_from(reach.int()).ok().filter(|&reach| reach >= 0).unwrap_or(i64::MAX));
    let below = movement::triangle(call.tensor("x")?, Triangle::Lower, upper)?;
    Ok(movement::triangle(&below, Triangle::Upper, -lower)?.into())
}

/// `int`, as an int32 tensor now and then, or where the parameter takes nothing else.
pub(in crate::ops) fn int_or_int32(draw: &mut Draw, int: i64) -> Value {
    if draw.allows(Class::Int) && !draw.chance(35) {
        return int.into();
    }
    Tensor::scalar(DType::Int32, Scalar::Int(int.into())).into()
}

fn diagonals(draw: &mut Draw, lowest: i64, highest: i64) -> Value {
    if lowest == highest && !draw.chance(15) {
        return int_or_int32(draw, lowest);
    }
    Tensor::new(&[2], vec![lowest as i32, highest as i32]).ok().into()
}

/// The lowest and the highest diagonal that the slot `k` names.
fn drawn_band(draw: &Draw) -> (i64, i64) {
    let ends = draw.earlier("k").flatten().map(|(_, ends, _)| ends).unwrap_or_default();
    let end = |end: Option<&Scalar>| end.map_or(0, |end| end.int() as i64);
    (end(ends.first()), end(ends.last()))
}

/// One diagonal, or as many as the input has rows.
fn band_of_rows(draw: &mut Draw) -> Value {
    let count = match draw.first_shape()[..] {
        [.., rows, len] if (1..=len).contains(&rows) && draw.chance(60) => rows as i64,
        _ => 1,
    };
    let lowest = draw.between(-count, 1);
    diagonals(draw, lowest, lowest + count - 1)
}

fn band_within(draw: &mut Draw) -> Value {
    let [.., rows, columns] = draw.first_shape()[..] else { return diagonals(draw, 0, 0) };
    let lowest = draw.between(1 - rows as i64, columns as i64 - 1);
    let highest = match draw.chance(50) {
        _ if draw.misstep() => columns as i64,
        true => draw.between(lowest, columns as i64 - 1),
        false => lowest,
    };
    diagonals(draw, lowest, highest)
}

/// At most one side is longer than it need be.
fn side(draw: &mut Draw, is_columns: bool) -> Value {
    let (lowest, highest) = drawn_band(draw);
    let [rows, columns] = least_matrix(draw.first_shape().pop().unwrap_or(1), lowest, highest).map(|len| len as i64);
    let may_grow = draw.earlier("num_rows").int().is_none_or(|drawn| drawn <= rows);
    let least = if is_columns { columns } else { rows };
    let len = if draw.chance(70) { least + i64::from(may_grow) * draw.between(0, 2) } else { -1 };
    int_or_int32(draw, len)
}

fn packed(draw: &mut Draw) -> Value {
    let (lowest, highest) = drawn_band(draw);
    let band = Band { lowest, highest, above: Align::Left, below: Align::Left };
    let shape = band.packed_shape(&draw.first_shape()).unwrap_or(vec![2]);
    shapes::partner(draw, &shape)
}

fn padding_value(draw: &mut Draw) -> Value {
    if draw.allows(Class::Int) && !draw.chance(50) {
        return if draw.dtype().is_inexact() { samplers::number(draw) } else { 7.into() };
    }
    shapes::partner(draw, &[])
}

fn alignment(draw: &mut Draw) -> Value {
    if draw.misstep() { "LEFT" } else { draw.pick(&["RIGHT_LEFT", "LEFT_RIGHT", "LEFT_LEFT", "RIGHT_RIGHT"]) }.into()
}

fn reach(draw: &mut Draw) -> Value {
    let reach = draw.pick(&[0, 1, -1, 2, 7]);
    int_or_int32(draw, reach)
}
