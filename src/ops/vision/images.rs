//! The colours of images, and regions of them.

use sporecheck_kernels::vision::{self, Alignment, Cropping, hsv_to_rgb, recolour, rgb_to_hsv};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor};

use super::{draw_corners, draw_rows};
use crate::Value;
use crate::draw::shapes::free_len;
use crate::draw::{Draw, Flavour};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const COLOURS: Slot = operand("x").drawn(draw_colours);
const IMAGES: Slot = operand("x").drawn(|draw| {
    let shape = [1 + draw.below(2), 1 + draw.below(4), 1 + draw.below(4), 1 + draw.below(3)];
    let flavour = Some(draw.flavour()).filter(|flavour| !flavour.is_extreme()).unwrap_or(Flavour::Ordinary);
    draw.flavoured(flavour, draw.dtype(), &shape).into()
});

pub(super) static OPS: &[Op] = &[
    Op::new("rgb_to_hsv", &[COLOURS], |call| Ok(recolour(call.tensor("x")?, rgb_to_hsv)?.into())).log_of_sum(),
    Op::new("hsv_to_rgb", &[COLOURS], |call| Ok(recolour(call.tensor("x")?, hsv_to_rgb)?.into())).log_of_sum(),
    Op::new("turn_hue", &[COLOURS, argument("amount", |draw| amount(draw, &[0.25, -0.125, 0.7]))], |call| {
        let turn = call.float("amount")?;
        let turned = |pixel: [f64; 3]| {
            // The least and the greatest channel stay, whatever their signs.
            let least = pixel.into_iter().fold(f64::INFINITY, f64::min);
            let [hue, saturation, value] = rgb_to_hsv(pixel.map(|channel| channel - least));
            hsv_to_rgb([hue + turn, saturation, value]).map(|channel| channel + least)
        };
        Ok(recolour(call.tensor("x")?, turned)?.into())
    })
    .log_of_sum()
    .in_float32(),
    Op::new("scale_saturation", &[COLOURS, argument("amount", |draw| amount(draw, &[0.5, 2.0, 0.0]))], |call| {
        let factor = call.float("amount")?;
        let scaled = |[hue, saturation, value]: [f64; 3]| [hue, (saturation * factor).clamp(0.0, 1.0), value];
        Ok(recolour(call.tensor("x")?, |pixel| hsv_to_rgb(scaled(rgb_to_hsv(pixel))))?.into())
    })
    .log_of_sum()
    .in_float32(),
    Op::new(
        "crop_and_resize",
        &[
            IMAGES,
            argument("boxes", draw_shares),
            argument("sources", |draw| {
                let (batch, count) = (draw.shape_of("x")[0], draw.shape_of("boxes")[0]);
                draw.tensor_of(DType::Int32, &[count], |draw| Scalar::Int(draw.below(batch) as i128)).into()
            }),
            argument("crop_size", |draw| {
                Value::ints([draw.between(1, 3), if draw.misstep() { 0 } else { draw.between(1, 3) }])
            }),
            argument("method", |draw| draw.pick(&["bilinear", "nearest", "bilinear_v2"]).into()),
            argument("extrapolation_value", |draw| draw.pick(&[1.5, 0.0, -2.0]).into()),
        ],
        crop_and_resize,
    )
    .in_float32(),
    Op::new(
        "roi_align",
        &[
            IMAGES,
            operand("regions").drawn(|draw| {
                let (batch, count) = (draw.shape_of("x")[0], free_len(draw));
                let region = |draw: &mut Draw, _| [vec![draw.below(batch) as f64], draw_corners(draw, 0)].concat();
                draw_rows(draw, draw.dtype(), count, region)
            }),
            argument("pooled_height", |draw| draw.between(1, 2).into()),
            argument("pooled_width", |draw| draw.between(1, 2).into()),
            argument("spatial_scale", |draw| draw.pick(&[0.5, 0.25, 1.0]).into()),
            argument("sample_num", |draw| draw.pick(&[2, 1, 4]).into()),
            argument("roi_end_mode", |draw| if draw.misstep() { 5 } else { draw.between(0, 1) }.into()),
        ],
        roi_align,
    ),
];

/// A batch of images whose channels are sixteenths below 1.
fn draw_colours(draw: &mut Draw) -> Value {
    let shape = [1, 1 + draw.below(2), free_len(draw), 3 + usize::from(draw.misstep())];
    draw.tensor_of(draw.dtype(), &shape, |draw| Scalar::Float(draw.below(16) as f64 / 16.0)).into()
}

fn amount(draw: &mut Draw, options: &[f64]) -> Value {
    Tensor::scalar(DType::Float32, Scalar::Float(draw.pick(options))).into()
}

/// Boxes as eighths of the image, some of them upside down or partly outside.
fn draw_shares(draw: &mut Draw) -> Value {
    let count = 1 + draw.below(2);
    draw_rows(draw, DType::Float32, count, |draw, _| {
        (0..4).map(|_| draw.pick(&[0, 5, 2, 3, 1, 4, -1]) as f64 / 8.0).collect()
    })
}

fn two_lengths(lengths: Vec<usize>) -> Result<[usize; 2]> {
    let lengths = lengths.try_into().ok().filter(|both: &[usize; 2]| !both.contains(&0));
    Ok(lengths.ok_or_else(|| Fault::Value.because("the size of a region is two positive ints"))?)
}

fn crop_and_resize(call: &mut Call) -> Result {
    let cropping = match call.text("method")? {
        "bilinear" => Cropping::Bilinear,
        "nearest" => Cropping::Nearest,
        "bilinear_v2" => Cropping::BilinearInPixels,
        other => return Err(Fault::Value.because(format!("there is no method {other:?}")).into()),
    };
    let (inputs, size) =
        ([call.tensor("x")?, call.tensor("boxes")?, call.tensor("sources")?], call.lengths("crop_size")?);
    Ok(vision::crop_and_resize(inputs, two_lengths(size)?, cropping, call.single("extrapolation_value")?)?.into())
}

fn roi_align(call: &mut Call) -> Result {
    let bins = two_lengths(vec![call.length("pooled_height")?, call.length("pooled_width")?])?;
    let includes_ends = match call.int("roi_end_mode")? {
        mode @ 0..=1 => mode == 1,
        other => return Err(Fault::Value.because(format!("`roi_end_mode` is 0 or 1, not {other}")).into()),
    };
    let points = call.int("sample_num")?.max(0) as usize;
    let alignment = Alignment { scale: call.single("spatial_scale")?, points, includes_ends };
    Ok(vision::roi_align(call.tensor("x")?, call.tensor("regions")?, bins, alignment)?.into())
}
