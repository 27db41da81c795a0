//! The operators that resize images, each with one filter.

use sporecheck_kernels::nn::{self, Filter, Resize};
use sporecheck_kernels::{DType, Fault, Tensor};

use super::geometry::*;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// How a new sample is made from the old ones. `area` gives float32.
    filter: Family { Nearest, Linear, Cubic, Area }
}

pub(super) static OPS: &[Op] = &[Op::new(
    "resize_images",
    &[
        SPATIAL,
        option::<Batch>(),
        option::<Family>(),
        operand("x").drawn(any_images),
        argument("data_format", |draw| draw.pick(&["NCHW", "NHWC"]).into()).or("'NCHW'"),
        argument("size", draw_size).or("None"),
        argument("scales", draw_scales).or("None"),
        argument("align_corners", draw_alignment).or("False"),
        argument("half_pixel_centers", |draw| {
            (*draw.earlier("align_corners") != true.into() && draw.chance(60)).into()
        })
        .or("None"),
    ],
    resize_images,
)
.resampling()];

fn draw_size(draw: &mut Draw) -> Value {
    let count = axes_drawn(draw) + usize::from(draw.misstep());
    let lens: Vec<i32> = (0..count).map(|_| draw.between(1, 6) as i32).collect();
    match Tensor::new(&[count], lens.clone()) {
        Ok(lens) if !draw.allows(Class::Tuple) || (draw.allows(Class::Tensor) && draw.chance(50)) => lens.into(),
        _ => Value::ints(lens.into_iter().map(i64::from)),
    }
}

fn draw_scales(draw: &mut Draw) -> Value {
    if !draw.earlier("size").is_none() {
        return Value::None;
    }
    Value::Tuple((0..axes_drawn(draw)).map(|_| draw.pick(&[2.0, 1.5, 1.0, 1.25]).into()).collect())
}

fn draw_alignment(draw: &mut Draw) -> Value {
    if draw.allows(Class::Str) { draw.pick(&["align_corners", "half_pixel"]).into() } else { samplers::flag(draw) }
}

fn sizes(call: &Call, old: &[usize]) -> Result<Vec<Resize>> {
    let is_given = |slot: &str| !call.value(slot).is_none() && call.value(slot).items() != Some(&[]);
    let sizes: Vec<Resize> = match (is_given("size"), is_given("scales")) {
        (true, false) => call.lengths("size")?.into_iter().map(|len| Resize { len, scale: None }).collect(),
        (false, true) => {
            let scales = call.value("scales").flatten()?.1.into_iter().map(|scale| scale.real());
            // An axis that keeps its length is copied, whatever its scale.
            let resize = |(scale, &old): (f64, &usize)| {
                let len = (old as f64 * scale) as usize;
                Resize { len, scale: (len != old).then_some(scale) }
            };
            scales.zip(old.iter().chain([&0])).map(resize).collect()
        }
        _ => return invalid("it takes either a size or scales"),
    };
    if sizes.len() != old.len() || sizes.iter().any(|size| size.len == 0) {
        return invalid(format!("it needs {} positive lengths", old.len()));
    }
    Ok(sizes)
}

fn filter(call: &Call, sizes: &[Resize]) -> Result<Filter> {
    let align_corners = match call.value("align_corners") {
        Value::Str(mode) if mode != "align_corners" && mode != "half_pixel" => {
            return invalid(format!("there is no mode {mode:?}"));
        }
        // One sample is taken from the start of an axis, and not from its middle.
        Value::Str(mode) => mode == "align_corners" || sizes.iter().all(|size| size.len == 1),
        _ => call.flag("align_corners")?,
    };
    Ok(match (call.option(), align_corners, call.optional("half_pixel_centers", Call::flag)?) {
        (_, true, Some(true)) => return invalid("`align_corners` rules out `half_pixel_centers`"),
        (Family::Nearest, true, _) => Filter::NearestAligned,
        (Family::Nearest, _, Some(true)) => Filter::NearestCentre,
        (Family::Nearest, ..) => Filter::Nearest,
        (Family::Linear, false, Some(false)) => Filter::LinearFromEdge,
        (Family::Linear, ..) if sizes.len() == 3 && call.promoted() == Some(DType::Float64) => {
            Filter::LinearInDouble { align_corners }
        }
        (Family::Linear, ..) => Filter::Linear { align_corners },
        (Family::Cubic, false, Some(false)) => Filter::CubicFromEdge,
        (Family::Cubic, ..) => Filter::Cubic { align_corners },
        (Family::Area, ..) => Filter::Coverage { align_corners },
    })
}

fn resize_images(call: &mut Call) -> Result {
    let (x, lens) = images(call)?;
    let is_area = call.option::<Family>() == Family::Area;
    let has_channels_last = match call.text("data_format")? {
        format @ ("NCHW" | "NHWC") => format == "NHWC",
        other => return invalid(format!("there is no format {other:?}")),
    };
    let x = if has_channels_last { x.permute(&[0, 3, 1, 2])? } else { x.clone() };
    let old = &x.shape()[x.rank() - lens.len()..];
    let sizes = sizes(call, old)?;
    let filter = filter(call, &sizes)?;
    if filter == (Filter::Coverage { align_corners: true })
        && old.iter().zip(&sizes).any(|(&len, new)| len == 1 && new.len > 1)
    {
        return Err(Fault::Undefined.because("the new samples have no area").into());
    }
    let resized = nn::resample(&if is_area { x.cast(DType::Float32) } else { x.clone() }, &sizes, filter)?;
    Ok(if has_channels_last { resized.permute(&[0, 2, 3, 1])? } else { resized }.into())
}
