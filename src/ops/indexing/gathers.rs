//! Reading through an index tensor.

use sporecheck_kernels::indexing::Selection;
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, map1, shape};

use super::indices::{self, indexable};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand, option, options};
use crate::{Exception, Value};

options! {
    /// What an index past the axis gives.
    out_of_range: OutOfRange { Refused, Zeros }
    /// The lengths of the index along the other axes, against those of `x`.
    extent: Extent { Within, Equal }
}

const X: Slot = operand("x").drawn(indexable);
const AXIS: Slot = argument("axis", samplers::axis);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "gather",
        &[
            X,
            AXIS,
            argument("batch_dims", batch_dims).or("0"),
            argument("indices", slice_indices),
            option::<OutOfRange>(),
        ],
        gather,
    ),
    Op::new("index_select", &[X, AXIS, argument("index", index_vector)], index_select),
    Op::new("gather_elements", &[X, AXIS, argument("index", element_index), option::<Extent>()], gather_elements),
    Op::new("gather_nd", &[X, argument("indices", coordinates)], |call| {
        Ok(Selection::coordinates(call.tensor("x")?, call.tensor("indices")?)?.read()?.into())
    }),
    Op::new(
        "take",
        &[
            X,
            AXIS.or("None"),
            argument("indices", any_indices),
            argument("mode", |draw| if draw.misstep() { "raise" } else { draw.pick(&["clip", "wrap"]) }.into())
                .or("'clip'"),
        ],
        take,
    ),
    Op::new("select_position", &[X, AXIS, argument("index", one_position)], |call| {
        let x = call.tensor("x")?;
        let axis = shape::axis(call.int("axis")?, x.rank())?;
        Ok(x.select(axis, shape::index(call.int("index")?, x.shape()[axis])?)?.into())
    })
    .returning(Returns::View),
];

fn gather(call: &mut Call) -> Result {
    let (mut x, mut indices) = (call.tensor("x")?.clone(), call.tensor("indices")?.clone());
    let axis = shape::axis(call.int("axis")?, x.rank())?;
    let batch = match call.int("batch_dims")? {
        batch @ 0.. => batch as usize,
        batch => shape::axis(batch, indices.rank())?,
    };
    if call.option::<OutOfRange>() == OutOfRange::Zeros {
        let (len, mut padded) = (x.shape()[axis], x.shape().to_vec());
        padded[axis] += 1;
        let padded = Tensor::full(x.dtype(), &padded, Scalar::Int(0))?;
        padded.slice(axis, 0, len, 1)?.assign(&x)?;
        let position = |index: i128| shape::index(index as i64, len).unwrap_or(len) as i128;
        (x, indices) = (padded, map1(&indices, DType::Int64, position));
    }
    Ok(Selection::slices(&x, axis, &indices, batch)?.read()?.into())
}

fn index_select(call: &mut Call) -> Result {
    let (x, index) = (call.tensor("x")?, call.tensor("index")?);
    if index.rank() != 1 {
        return Err(Fault::Rank.because(format!("the index has rank {}, not 1", index.rank())).into());
    }
    let axis = shape::axis(call.int("axis")?, x.rank())?;
    call.apply("ops.gather", &[x.into(), index.into(), (axis as i64).into()])
}

fn gather_elements(call: &mut Call) -> Result {
    let as_vector = |x: &Tensor| if x.rank() == 0 { x.insert_axis(0) } else { Ok(x.clone()) };
    let given = call.tensor("index")?;
    let (x, index) = (as_vector(call.tensor("x")?)?, as_vector(given)?);
    let axis = shape::axis(call.int("axis")?, x.rank())?;
    let differs = |other: usize| other != axis && index.shape().get(other) != x.shape().get(other);
    if call.option::<Extent>() == Extent::Equal && (0..x.rank()).any(differs) {
        let message = format!("shapes {:?} and {:?} differ off axis {axis}", x.shape(), index.shape());
        return Err(Fault::Shape.because(message).into());
    }
    Ok(Selection::elements(&x, axis, &index)?.read()?.reshape(given.shape())?.into())
}

fn take(call: &mut Call) -> Result {
    let (x, axis) = call.along_or_flat()?;
    let into_range: fn(i128, i128) -> i128 = match call.text("mode")? {
        "clip" => |index, len| if index < -len { 0 } else { index.min(len - 1) },
        "wrap" => |index, len| index.rem_euclid(len.max(1)),
        "raise" => return Err(Exception::NotImplementedError.because("the mode 'raise' is not implemented")),
        other => return Err(Fault::Value.because(format!("{other:?} is no mode")).into()),
    };
    let len = x.shape()[axis] as i128;
    let indices = map1(call.tensor("indices")?, DType::Int64, |index| into_range(index, len));
    Ok(Selection::slices(&x, axis, &indices, 0)?.read()?.into())
}

/// The length of the axis that the slot `axis` names.
fn axis_len(draw: &Draw) -> usize {
    draw.axis_in("axis").map_or(1, |axis| draw.first_shape()[axis])
}

fn batch_dims(draw: &mut Draw) -> Value {
    draw.between(0, draw.axis_in("axis").unwrap_or(0) as i64).into()
}

fn slice_indices(draw: &mut Draw) -> Value {
    let (mut shape, len) = (draw.first_shape(), axis_len(draw));
    shape.truncate(draw.earlier("batch_dims").int().unwrap_or(0) as usize);
    shape.extend(indices::small_shape(draw, len));
    indices::positions(draw, &shape, len).into()
}

fn index_vector(draw: &mut Draw) -> Value {
    let len = axis_len(draw);
    let count = indices::small_shape(draw, len).iter().product();
    indices::positions(draw, &[count], len).into()
}

fn one_position(draw: &mut Draw) -> Value {
    indices::position(draw, axis_len(draw))
}

fn element_index(draw: &mut Draw) -> Value {
    let (mut shape, len) = (draw.first_shape(), axis_len(draw));
    if draw.chance(20) {
        shape.iter_mut().for_each(|len| *len = len.div_ceil(2));
    }
    if let Some(axis) = draw.axis_in("axis") {
        shape[axis] = (1 + draw.below(3)) * len.min(1);
    }
    indices::positions(draw, &shape, len).into()
}

fn any_indices(draw: &mut Draw) -> Value {
    let (dtype, shape) = (indices::dtype(draw), indices::small_shape(draw, 1));
    draw.tensor_of(dtype, &shape, |draw| Scalar::Int((draw.between(0, 12) - 4).into())).into()
}

/// Rows of leading coordinates of the input.
pub(super) fn coordinates(draw: &mut Draw) -> Value {
    let lens = draw.first_shape();
    coordinates_within(draw, lens)
}

pub(super) fn coordinates_within(draw: &mut Draw, mut lens: Vec<usize>) -> Value {
    lens.truncate(1 + draw.below(lens.len()));
    let mut shape = if lens.contains(&0) { vec![0] } else { draw.pick(&[&[2][..], &[1], &[3], &[2, 2]]).to_vec() };
    shape.push(lens.len());
    let (dtype, stray, mut lens) = (indices::dtype(draw), draw.misstep(), lens.into_iter().cycle());
    let coordinate = |draw: &mut Draw| {
        let len = lens.next().unwrap_or_default();
        Scalar::Int(if stray { len } else { draw.below(len) } as i128)
    };
    draw.tensor_of(dtype, &shape, coordinate).into()
}
