//! Reading images at the points of a grid, and making such grids.

use sporecheck_kernels::nn::{self, Outside, Sampling};
use sporecheck_kernels::{DType, Fault, Scalar};

use super::geometry::{input, invalid};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, argument, operand};

pub(super) static OPS: &[Op] = &[
    Op::new(
        "grid_sample",
        &[
            argument("spatial", |_| Value::None).or("None"),
            operand("x").drawn(|draw| {
                let axes = draw.earlier("spatial").int().unwrap_or_else(|| draw.between(2, 3));
                let shape: Vec<usize> =
                    (0..axes.clamp(2, 3) + 2).map(|axis| 1 + draw.below(if axis < 2 { 2 } else { 4 })).collect();
                draw.tensor(draw.dtype(), &shape).into()
            }),
            operand("grid").drawn(draw_grid),
            argument("mode", |draw| if draw.misstep() { "cubic" } else { draw.pick(&["bilinear", "nearest"]) }.into()),
            argument("padding_mode", |draw| draw.pick(&["zeros", "border", "reflection"]).into()),
            argument("align_corners", samplers::flag),
        ],
        grid_sample,
    ),
    Op::new(
        "affine_grid",
        &[
            operand("x").drawn(|draw| {
                let (batch, axes) = (1 + draw.below(2), 2 + draw.below(2));
                let flavour = if draw.flavour().is_extreme() { Flavour::Plain } else { draw.flavour() };
                draw.flavoured(flavour, draw.dtype(), &[batch, axes, axes + 1]).into()
            }),
            argument("size", |draw| {
                let shape = draw.shape_of("x");
                let batch = shape[0] as i64 + i64::from(draw.misstep());
                Value::ints([batch].into_iter().chain((0..shape[2]).map(|_| draw.between(1, 3))))
            }),
            argument("align_corners", samplers::flag),
        ],
        affine_grid,
    ),
];

/// Eighths, so that no rounding decides which sample is the nearest.
fn draw_grid(draw: &mut Draw) -> Value {
    let own = draw.shape_of("x");
    let mut shape = vec![own[0] + usize::from(draw.misstep())];
    shape.extend((2..own.len()).map(|_| 1 + draw.below(2)));
    shape.push(own.len() - 2);
    let dtype = draw.other_dtype();
    draw.tensor_of(dtype, &shape, |draw| Scalar::Float(draw.between(-12, 12) as f64 / 8.0)).into()
}

fn grid_sample(call: &mut Call) -> Result {
    let (x, axes) = (input(call)?, call.optional("spatial", Call::length)?);
    if !(4..=5).contains(&x.rank()) || axes.is_some_and(|axes| axes != x.rank() - 2) {
        return Err(Fault::Rank.because(format!("it cannot sample shape {:?}", x.shape())).into());
    }
    let outside = match call.text("padding_mode")? {
        "zeros" => Outside::Zeros,
        "border" => Outside::Border,
        "reflection" => Outside::Reflection,
        other => return invalid(format!("there is no padding mode {other:?}")),
    };
    let blends = match call.text("mode")? {
        mode @ ("bilinear" | "nearest") => mode == "bilinear",
        other => return invalid(format!("there is no mode {other:?}")),
    };
    // float16 images have a kernel of their own.
    let ties_to_even = x.dtype() == DType::Float16 && x.rank() == 4;
    let sampling = Sampling { blends, ties_to_even, outside, align_corners: call.flag("align_corners")? };
    Ok(nn::grid_sample(x, call.tensor("grid")?, sampling)?.into())
}

fn affine_grid(call: &mut Call) -> Result {
    let (matrices, size) = (input(call)?, call.lengths("size")?);
    if !(4..=5).contains(&size.len())
        || size.contains(&0)
        || matrices.shape() != [size[0], size.len() - 2, size.len() - 1]
    {
        return invalid(format!("matrices of {:?} do not suit images of {size:?}", matrices.shape()));
    }
    Ok(nn::affine_grid(matrices, &size[2..], call.flag("align_corners")?)?.into())
}
