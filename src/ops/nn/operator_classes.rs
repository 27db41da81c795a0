//! Operators that are classes, with no function form.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, Wide, nn, shape, with_wide};

use crate::Value;
use crate::draw::Draw;
use crate::ops::{Call, Op, Result, argument, operand};

pub(super) static OPS: &[Op] = &[
    Op::new(
        "embedding_lookup",
        &[
            operand("table").drawn(|draw| {
                let shape = [draw.between(2, 4), draw.between(1, 3)].map(|len| len as usize);
                let rank = 2 - draw.below(2);
                draw.tensor(draw.dtype(), &shape[..rank]).into()
            }),
            argument("indices", |draw| {
                let dtype = draw.pick(&[DType::Int32, DType::Int64]);
                draw.tensor_of(dtype, &draw.shape(), |draw| Scalar::Int(draw.between(0, 4).into())).into()
            }),
            argument("offset", |draw| draw.between(0, 1).into()),
        ],
        embedding_lookup,
    ),
    Op::new(
        "volume_patches",
        &[
            operand("x").drawn(|draw| {
                let shape = [1, draw.between(1, 2), 2, draw.between(2, 3), draw.between(2, 3)].map(|len| len as usize);
                draw.tensor(draw.dtype(), &shape).into()
            }),
            argument("kernel_size", draw_triple),
            argument("strides", draw_triple),
            argument("padding", |draw| {
                if draw.misstep() { "full" } else { draw.pick(&["valid", "same", "SAME"]) }.into()
            }),
        ],
        volume_patches,
    ),
];

/// The rows at `indices - offset`, and zeros for those that the table lacks.
fn embedding_lookup(call: &mut Call) -> Result {
    let (table, indices, offset) = (call.tensor("table")?, call.tensor("indices")?, call.int("offset")?);
    let (&rows, row_shape) =
        table.shape().split_first().ok_or_else(|| Fault::Rank.because("the table needs an axis"))?;
    let (width, result_shape) = (row_shape.iter().product::<usize>(), [indices.shape(), row_shape].concat());
    shape::count(&result_shape)?;
    with_wide!(table.dtype(), W => {
        let (values, zeros) = (table.to_wide::<W>(), vec![<W as Wide>::ZERO; width]);
        let row = |index: i128| match usize::try_from(index - i128::from(offset)) {
            Ok(row) if row < rows => &values[row * width..][..width],
            _ => &zeros[..],
        };
        let picked: Vec<W> = indices.to_wide().into_iter().flat_map(row).copied().collect();
        Ok(Tensor::from_wide(table.dtype(), &result_shape, &picked)?.into())
    })
}

fn draw_triple(draw: &mut Draw) -> Value {
    let lens = [1, 1, draw.between(1, 2), draw.between(1, 2), draw.between(1, 2)];
    if draw.chance(30) { lens[2].into() } else { Value::ints(lens) }
}

fn triple(call: &Call, slot: &str) -> Result<[usize; 3]> {
    let lens = match call.ints(slot)?[..] {
        [all] if call.value(slot).items().is_none() => [all; 3],
        [1, 1, depth, height, width] => [depth, height, width],
        _ => return Err(Fault::Value.because(format!("`{slot}` is one int, or five that start with 1, 1")).into()),
    };
    Ok(lens.map(|len| usize::try_from(len).unwrap_or(0)))
}

fn volume_patches(call: &mut Call) -> Result {
    let padding = call.text("padding")?.to_lowercase();
    if padding != "same" && padding != "valid" {
        return Err(Fault::Value.because("`padding` is 'same' or 'valid'").into());
    }
    let patches = nn::volume_patches(
        call.tensor("x")?,
        triple(call, "kernel_size")?,
        triple(call, "strides")?,
        padding == "same",
    )?;
    if matches!(patches.shape(), [.., height, 1] if *height > 1) {
        return Err(Fault::Shape.because("a block that moves along the height must move along the width too").into());
    }
    Ok(patches.into())
}
