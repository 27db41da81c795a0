//! Comparing, coding and choosing boxes.

use sporecheck_kernels::vision::{self, Coding, Survivors};
use sporecheck_kernels::{Fault, Scalar, Tensor};

use super::{draw_corners, draw_rows, singles};
use crate::Value;
use crate::draw::shapes::free_len;
use crate::draw::{Draw, Flavour};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const ANCHORS: Slot = operand("anchors").drawn(|draw| any_boxes(draw, 0));
const MEANS: Slot = argument("means", |draw| four(draw, &[0.0, 0.25, -0.5]));
const DEVIATIONS: Slot = argument("stds", |draw| four(draw, &[1.0, 0.5, 0.1]));

pub(super) static OPS: &[Op] = &[
    Op::new(
        "box_overlaps",
        &[
            ANCHORS,
            operand("boxes").drawn(|draw| any_boxes(draw, 0)),
            argument("mode", |draw| if draw.misstep() { "area" } else { draw.pick(&["iou", "iof"]) }.into()),
        ],
        |call| match call.text("mode")? {
            mode @ ("iou" | "iof") => {
                Ok(vision::overlaps(call.tensor("anchors")?, call.tensor("boxes")?, mode == "iou")?.into())
            }
            other => Err(Fault::Value.because(format!("the mode is 'iou' or 'iof', not {other:?}")).into()),
        },
    ),
    Op::new(
        "boxes_inside",
        &[
            operand("boxes").drawn(|draw| any_boxes(draw, if draw.dtype().is_inexact() { -2 } else { 0 })),
            operand("image").drawn(draw_image),
        ],
        |call| {
            let [height, width, scale] = singles(call, "image")?;
            Ok(vision::are_inside(call.tensor("boxes")?, [height * scale, width * scale])?.into())
        },
    ),
    Op::new("encode_boxes", &[ANCHORS, operand("boxes").drawn(one_box_each), MEANS, DEVIATIONS], |call| {
        Ok(coding(call)?.encode(call.tensor("anchors")?, call.tensor("boxes")?)?.into())
    })
    .log_of_sum(),
    Op::new(
        "decode_boxes",
        &[
            ANCHORS,
            operand("codes")
                .drawn(|draw| draw.flavoured(Flavour::Unit, draw.dtype(), &draw.shape_of("anchors")).into()),
            argument("max_shape", |draw| Value::ints([draw.between(4, 12), draw.between(4, 12)])),
            MEANS,
            DEVIATIONS,
            argument("wh_ratio_clip", |draw| draw.pick(&[0.016, 0.5, 0.75]).into()),
        ],
        |call| {
            let (ratio, size) = (call.single("wh_ratio_clip")?, singles(call, "max_shape")?);
            Ok(coding(call)?.decode(call.tensor("anchors")?, call.tensor("codes")?, ratio, size)?.into())
        },
    )
    .log_of_sum(),
    Op::new(
        "suppress_boxes",
        &[operand("boxes").drawn(draw_scored), argument("iou_threshold", |draw| draw.pick(&[0.31, 0.11, 0.61]).into())],
        |call| {
            let Survivors { sorted, kept } = vision::suppress(call.tensor("boxes")?, call.single("iou_threshold")?)?;
            let places = Tensor::new(kept.shape(), (0..kept.len() as i32).collect())?;
            Ok(Value::Tuple(vec![sorted.into(), places.into(), kept.into()]))
        },
    ),
];

fn coding(call: &Call) -> Result<Coding> {
    Ok(Coding { means: singles(call, "means")?, deviations: singles(call, "stds")? })
}

fn four(draw: &mut Draw, options: &[f64]) -> Value {
    Value::Tuple((0..4 + usize::from(draw.misstep())).map(|_| draw.pick(options).into()).collect())
}

fn any_boxes(draw: &mut Draw, least: i64) -> Value {
    let count = free_len(draw);
    draw_rows(draw, draw.dtype(), count, |draw, _| draw_corners(draw, least))
}

fn one_box_each(draw: &mut Draw) -> Value {
    let count = draw.shape_of("anchors").first().map_or(1, |&len| len);
    draw_rows(draw, draw.dtype(), count, |draw, _| draw_corners(draw, 0))
}

/// A height, a width and a scale.
fn draw_image(draw: &mut Draw) -> Value {
    let mut numbers = [draw.between(3, 8), draw.between(3, 8), draw.between(1, 2)].into_iter();
    draw.tensor_of(draw.dtype(), &[3], |_| Scalar::Int(numbers.next().unwrap_or(1).into())).into()
}

/// No two scores are equal, as the order of those is open. Now and then a box is inside out.
fn draw_scored(draw: &mut Draw) -> Value {
    let count = 2 * free_len(draw);
    let order = draw.permutation(count);
    draw_rows(draw, draw.dtype(), count, |draw, at| {
        let mut corners = draw_corners(draw, 6);
        if draw.chance(10) {
            corners.swap(0, 2);
        }
        [corners, vec![(1 + order[at]) as f64 / 8.0]].concat()
    })
}
