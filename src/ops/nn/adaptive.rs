//! Pooling to a given size.

use sporecheck_kernels::Tensor;
use sporecheck_kernels::nn::{self, Region};

use super::geometry::*;
use super::pooling::{INDEX_DTYPE, RETURN_INDICES, X, with_indices};
use crate::Value;
use crate::draw::Draw;
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, option, options};

options! {
    /// The lengths that an axis may be pooled to: also `None` for its own, any number, or one that divides it.
    lengths: Lengths { OrNone, Numbers, Dividing }
}

const OUTPUT_SIZE: Slot = argument("output_size", draw_output_size);

pub(super) static OPS: &[Op] = &[
    Op::new("adaptive_average_pool", &[SPATIAL, option::<Batch>(), option::<Lengths>(), X, OUTPUT_SIZE], |call| {
        Ok(nn::average_pool(input(call)?, &regions(call)?, None)?.into())
    }),
    Op::new(
        "adaptive_max_pool",
        &[SPATIAL, option::<Batch>(), option::<Lengths>(), X, OUTPUT_SIZE, RETURN_INDICES, INDEX_DTYPE],
        |call| with_indices(call, nn::max_pool(input(call)?, &regions(call)?)?),
    ),
];

fn draw_output_size(draw: &mut Draw) -> Value {
    let lengths = picked::<Lengths>(draw);
    if lengths == Lengths::Dividing {
        let len = len_of(draw, 0);
        let divisors: Vec<i64> = (1..=len).filter(|count| len % count == 0).collect();
        return if draw.misstep() { len + 1 } else { draw.pick(&divisors) }.into();
    }
    match each(draw, |draw, axis| 1..=len_of(draw, axis) + 1) {
        Value::Tuple(mut lens) if lengths == Lengths::OrNone && draw.chance(25) => {
            let axis = draw.below(lens.len());
            lens[axis] = Value::None;
            Value::Tuple(lens)
        }
        Value::Int(-1) => Value::ints([1; 4]),
        Value::Tuple(lens) if !draw.allows(Class::Tuple) => {
            let lens: Vec<i32> = lens.iter().filter_map(Value::int).map(|len| len as i32).collect();
            Tensor::new(&[lens.len()], lens).ok().into()
        }
        lens => lens,
    }
}

fn regions(call: &Call) -> Result<Vec<Vec<Region>>> {
    let ((_, lens), given, lengths) = (images(call)?, call.value("output_size"), call.option::<Lengths>());
    let counts = match given {
        Value::Tensor(_) => call.ints("output_size")?.into_iter().map(Value::from).collect(),
        _ => given.items().map_or_else(|| vec![given.clone(); lens.len()], <[Value]>::to_vec),
    };
    let along = |(count, &len): (&Value, &usize)| match count.int().map(usize::try_from) {
        None if count.is_none() => Ok(Region::adaptive(len, len)?),
        Some(Ok(count)) if lengths != Lengths::Dividing || len.is_multiple_of(count) => {
            Ok(Region::adaptive(len, count)?)
        }
        _ => invalid(format!("a length of {len} cannot be pooled to {count}")),
    };
    if counts.len() != lens.len() {
        return invalid(format!("`output_size` needs {} lengths, not {given}", lens.len()));
    }
    counts.iter().zip(lens).map(along).collect()
}
