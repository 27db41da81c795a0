//! Drawing indices and subscripts.

use sporecheck_kernels::{DType, Scalar, Tensor};

use crate::Value;
use crate::draw::{Draw, samplers};

/// An input that has an axis to index.
pub(super) fn indexable(draw: &mut Draw) -> Value {
    samplers::input_of_rank(draw, 1)
}

/// The dtype of an index tensor. In a case that mixes dtypes, any that holds small numbers.
pub(in crate::ops) fn dtype(draw: &mut Draw) -> DType {
    match draw.other_dtype() {
        other if other != draw.dtype() && draw.chance(50) => other,
        _ => draw.pick(&[DType::Int64, DType::Int32]),
    }
}

/// A tensor of `shape` that holds positions along an axis of `len`.
pub(super) fn positions(draw: &mut Draw, shape: &[usize], len: usize) -> Tensor {
    let (dtype, stray) = (dtype(draw), draw.misstep());
    draw.tensor_of(dtype, shape, |draw| {
        let position = draw.below(len);
        Scalar::Int(if stray { len as i64 } else { draw.signed(position, len) }.into())
    })
}

/// The shape of an index tensor of up to two axes. An empty axis has no position to name.
pub(super) fn small_shape(draw: &mut Draw, len: usize) -> Vec<usize> {
    if len == 0 { vec![0] } else { draw.pick(&[&[2][..], &[3], &[1], &[], &[2, 2]]).to_vec() }
}

/// A subscript of the input that names no element twice.
pub(super) fn subscript(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let Some(&first) = shape.first() else {
        return draw.pick(&[Value::Ellipsis, Value::None, Value::Int(0)]);
    };
    match draw.below(8) {
        0 => position(draw, first),
        1 => range(draw, first, true),
        2 => draw.pick(&[Value::Ellipsis, Value::None]),
        3 if !shape.contains(&0) => distinct_positions(draw, first),
        4 if !shape.contains(&0) => {
            let rank = 1 + draw.below(shape.len());
            draw.tensor_of(DType::Bool, &shape[..rank], |draw| Scalar::Int((!draw.chance(40)).into())).into()
        }
        _ => tuple(draw, &shape),
    }
}

fn tuple(draw: &mut Draw, shape: &[usize]) -> Value {
    let (count, from_the_back) = (1 + draw.below(shape.len()), draw.chance(30));
    let lens = if from_the_back { &shape[shape.len() - count..] } else { &shape[..count] };
    let picked = (!shape.contains(&0) && draw.chance(30)).then(|| draw.below(count));
    let mut items = if from_the_back { vec![Value::Ellipsis] } else { Vec::new() };
    for (nth, &len) in lens.iter().enumerate() {
        if picked.is_none() && draw.chance(10) {
            items.push(Value::None);
        }
        items.push(match picked {
            Some(picked) if picked == nth => distinct_positions(draw, len),
            _ if len > 0 && draw.chance(40) => position(draw, len),
            _ => range(draw, len, false),
        });
    }
    Value::Tuple(items)
}

pub(super) fn position(draw: &mut Draw, len: usize) -> Value {
    let position = draw.below(len);
    if draw.misstep() { len as i64 } else { draw.signed(position, len) }.into()
}

fn distinct_positions(draw: &mut Draw, len: usize) -> Value {
    let count = 1 + draw.below(len.min(3));
    let (mut order, dtype) = (draw.permutation(len).into_iter(), draw.pick(&[DType::Int64, DType::Int32]));
    let tensor =
        draw.tensor_of(dtype, &[count], |draw| Scalar::Int(draw.signed(order.next().unwrap_or_default(), len).into()));
    if draw.chance(30) { Value::nested(&tensor) } else { tensor.into() }
}

/// A slice. One that stands `alone` may also be empty or reversed.
fn range(draw: &mut Draw, len: usize, alone: bool) -> Value {
    let start = draw.below(len);
    let stop = start + draw.below(len - start) + usize::from(!(alone && draw.chance(10)));
    let (start, stop, step) = match alone && stop < len && draw.chance(30) {
        true if draw.chance(50) => (None, None, Some(-1)),
        true => (Some(stop as i64), Some(start as i64), Some(-1)),
        false => (
            draw.chance(60).then(|| draw.signed(start, len)),
            draw.chance(60).then(|| if stop < len { draw.signed(stop, len) } else { stop as i64 + draw.between(0, 2) }),
            draw.chance(25).then_some(2),
        ),
    };
    Value::Slice(Box::new([start, stop, step].map(Value::from)))
}
