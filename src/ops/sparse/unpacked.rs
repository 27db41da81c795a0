//! Operators that take a sparse matrix as its coordinates, its values and its shape.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, Wide, binary, movement, unary, with_wide};

use super::parts::summed_into;
use super::places;
use crate::Value;
use crate::draw::shapes::free_len;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};
use crate::value::Sparse;

const SHAPE: Slot = argument("shape", |draw| Value::shape(&[1 + free_len(draw), free_len(draw)]));
const INDICES: Slot = argument("indices", draw_indices);
const VALUES: Slot = operand("values").drawn(|draw| {
    let count = draw.shape_of("indices")[0] + usize::from(draw.misstep());
    draw.tensor(draw.dtype(), &[count]).into()
});

pub(super) static OPS: &[Op] = &[
    Op::new("unpacked_to_dense", &[SHAPE, INDICES, VALUES], |call| {
        let (matrix, mut places) = unpacked(call)?;
        let dense = densified(&matrix, &places)?;
        places.sort_unstable();
        match places.windows(2).any(|pair| pair[0] == pair[1]) {
            true => Err(Fault::Undefined.because("one element is given several values").into()),
            false => Ok(dense.into()),
        }
    }),
    Op::new(
        "unpacked_plus_dense",
        &[SHAPE, INDICES, VALUES, operand("dense").drawn(|draw| draw.tensor(draw.dtype(), &drawn_shape(draw)).into())],
        |call| {
            let ((matrix, places), dense) = (unpacked(call)?, call.tensor("dense")?);
            if dense.shape() != matrix.shape {
                return Err(Fault::Shape.because("the two matrices differ in shape").into());
            }
            Ok(binary::add(&densified(&matrix, &places)?, dense)?.into())
        },
    ),
    Op::new(
        "unpacked_times_dense",
        &[
            SHAPE,
            INDICES,
            VALUES,
            argument("adjoint_st", samplers::flag),
            argument("adjoint_dt", samplers::flag),
            operand("dense").drawn(draw_factor),
        ],
        product,
    ),
];

fn drawn_shape(draw: &Draw) -> Vec<usize> {
    let lengths = draw.earlier("shape").flatten().map(|(_, lengths, _)| lengths).unwrap_or_default();
    (0..2).map(|axis| lengths.get(axis).map_or(1, |len| len.int().max(1) as usize)).collect()
}

/// Distinct places, in row-major order.
fn draw_indices(draw: &mut Draw) -> Value {
    let shape = drawn_shape(draw);
    let mut chosen = draw.permutation(shape[0] * shape[1]);
    chosen.truncate(1 + draw.below(4));
    chosen.sort_unstable();
    let mut coordinates = chosen.iter().flat_map(|flat| [flat / shape[1], flat % shape[1]]);
    let dtype = if draw.chance(20) { DType::Int32 } else { DType::Int64 };
    draw.tensor_of(dtype, &[chosen.len(), 2], |_| Scalar::Int(coordinates.next().unwrap_or(0) as i128)).into()
}

fn draw_factor(draw: &mut Draw) -> Value {
    let is_set = |slot| draw.earlier(slot).int() == Some(1);
    let (inner, is_turned) = (drawn_shape(draw)[usize::from(!is_set("adjoint_st"))], is_set("adjoint_dt"));
    let (inner, outer) = (inner + usize::from(draw.misstep()), free_len(draw));
    draw.tensor(draw.dtype(), &if is_turned { [outer, inner] } else { [inner, outer] }).into()
}

/// The matrix, and the row and column of each of its values.
fn unpacked(call: &Call) -> Result<(Sparse, Vec<[i64; 2]>)> {
    let (indices, values) = (call.tensor("indices")?.clone(), call.tensor("values")?.clone());
    let matrix = Sparse { indptr: None, indices, values, shape: call.lengths("shape")? };
    if matrix.shape.len() != 2 {
        return Err(crate::Error::Unmodelled("a sparse tensor that is no matrix".into()).into());
    }
    if matrix.values.rank() != 1 || matrix.indices.shape() != [matrix.values.len(), 2] {
        return Err(Fault::Shape.because("each value needs a row and a column").into());
    }
    let places = places(&matrix)?;
    Ok((matrix, places))
}

fn densified(matrix: &Sparse, places: &[[i64; 2]]) -> Result<Tensor> {
    let count = sporecheck_kernels::shape::count(&matrix.shape)?;
    let flat = places.iter().map(|&[row, column]| row as usize * matrix.shape[1] + column as usize);
    Ok(summed_into(&matrix.values, flat, count)?.reshape(&matrix.shape)?)
}

/// Only the values that are there take part, so an infinity of the dense factor meets no zeros.
fn product(call: &mut Call) -> Result {
    let ((matrix, places), dense) = (unpacked(call)?, call.tensor("dense")?);
    let (outer, is_turned) = (usize::from(call.flag("adjoint_st")?), call.flag("adjoint_dt")?);
    let dense = if is_turned { movement::reverse_axes(&unary::conj(dense)?) } else { dense.clone() };
    let values = if outer == 1 { unary::conj(&matrix.values)? } else { matrix.values.clone() };
    if dense.rank() != 2 || dense.shape()[0] != matrix.shape[1 - outer] {
        let why = format!("shapes {:?} and {:?} have no product, which no build checks", matrix.shape, dense.shape());
        return Err(Fault::Undefined.because(why).into());
    }
    let shape @ [_, columns] = [matrix.shape[outer], dense.shape()[1]];
    with_wide!(dense.dtype(), W => {
        let (mut out, factors) = (vec![W::ZERO; sporecheck_kernels::shape::count(&shape)?], dense.to_wide::<W>());
        for (place, value) in places.iter().zip(values.to_wide::<W>()) {
            let [row, inner] = [place[outer], place[1 - outer]].map(|at| at as usize * columns);
            for (sum, &factor) in out[row..][..columns].iter_mut().zip(&factors[inner..]) {
                *sum = sum.plus(value.times(factor));
            }
        }
        Ok(Tensor::from_wide(dense.dtype(), &shape, &out)?.into())
    })
}
