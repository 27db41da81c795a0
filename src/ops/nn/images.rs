//! Resizing images by a filter that the caller names.

use sporecheck_kernels::nn::{self, Filter, Resize};
use sporecheck_kernels::{DType, Fault, Tensor};

use super::geometry::invalid;
use crate::Value;
use crate::draw::Draw;
use crate::draw::shapes::fitted;
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// The modes that work on three spatial axes.
    volumes: Volumes { AnyMode, AreaOnly }
}

pub(super) static OPS: &[Op] = &[Op::new(
    "interpolate",
    &[
        operand("x").drawn(draw_images),
        argument("mode", draw_mode).or("'nearest'"),
        argument("size", draw_size).or("None"),
        argument("scale_factor", draw_scale_factor).or("None"),
        argument("align_corners", draw_align_corners).or("None"),
        argument("recompute_scale_factor", draw_recompute).or("None"),
        option::<Volumes>(),
    ],
    interpolate,
)
.resampling()];

fn draw_images(draw: &mut Draw) -> Value {
    let rank = if draw.misstep() { 2 } else { draw.pick(&[4, 4, 3, 5]) };
    draw.tensor(draw.dtype(), &fitted(draw, rank)).into()
}

fn spatial_lens(draw: &Draw) -> Vec<usize> {
    draw.first_shape().into_iter().skip(2).collect()
}

fn draw_mode(draw: &mut Draw) -> Value {
    let modes: &[&str] = match spatial_lens(draw).len() {
        _ if draw.misstep() => &["no such mode"],
        _ if !draw.dtype().is_inexact() => &["nearest"],
        1 => &["nearest", "linear", "nearest-exact", "area"],
        2 => &["nearest", "bilinear", "bicubic", "nearest-exact", "area"],
        _ => &["nearest", "trilinear", "area"],
    };
    draw.pick(modes).into()
}

fn draw_size(draw: &mut Draw) -> Value {
    match spatial_lens(draw)[..] {
        [len] if *draw.earlier("mode") == "area".into() => draw.pick(&[1, len as i64]).into(),
        ref lens if draw.chance(70) => Value::ints(lens.iter().map(|_| draw.between(1, 6))),
        _ => draw.between(1, 5).into(),
    }
}

fn draw_scale_factor(draw: &mut Draw) -> Value {
    if !draw.earlier("size").is_none() && !draw.misstep() {
        return Value::None;
    }
    let factors: Vec<Value> =
        spatial_lens(draw).iter().map(|_| draw.pick(&[2.0, 1.5, 1.0, 2.5, 0.75]).into()).collect();
    if draw.chance(50) { Value::Tuple(factors) } else { factors.first().cloned().into() }
}

fn draw_align_corners(draw: &mut Draw) -> Value {
    let blends = matches!(draw.earlier("mode"), Value::Str(mode) if mode.ends_with("linear") || mode == "bicubic");
    (blends || draw.misstep()).then(|| draw.chance(50)).into()
}

fn draw_recompute(draw: &mut Draw) -> Value {
    (draw.earlier("size").is_none() || draw.misstep()).into()
}

/// One positive number for each of `count` axes.
fn per_axis(call: &Call, slot: &str, count: usize) -> Result<Vec<f64>> {
    let value = call.value(slot);
    let items = value.items().map_or_else(|| vec![value; count], |items| items.iter().collect());
    let numbers = items.iter().map(|item| Some(item.number()?.real()).filter(|number| *number > 0.0));
    match numbers.collect::<Option<Vec<f64>>>() {
        Some(numbers) if numbers.len() == count => Ok(numbers),
        _ => invalid(format!("`{slot}` takes a positive number for each of {count} axes, not {value}")),
    }
}

fn filter(call: &Call, axes: usize) -> Result<Filter> {
    let (mode, align_corners) = (call.text("mode")?, call.flag("align_corners")?);
    let most = if call.option::<Volumes>() == Volumes::AnyMode { 3 } else { 2 };
    let filter = match (mode, axes) {
        ("area", 1..=3) => Filter::Area,
        ("nearest", 1..) if axes <= most => Filter::Nearest,
        ("nearest-exact", 1..=2) => Filter::NearestCentre,
        ("linear", 1) | ("bilinear", 2) | ("trilinear", 3) if axes <= most => Filter::Linear { align_corners },
        ("bicubic", 2) => Filter::Cubic { align_corners },
        _ => return invalid(format!("there is no mode {mode:?} for {axes} spatial axes")),
    };
    if !call.value("align_corners").is_none() && !matches!(filter, Filter::Linear { .. } | Filter::Cubic { .. }) {
        return invalid(format!("mode {mode:?} takes no `align_corners`"));
    }
    Ok(filter)
}

fn sizes(call: &Call, old: &[usize], filter: Filter) -> Result<Vec<Resize>> {
    let recompute = call.flag("recompute_scale_factor")?;
    let sizes: Vec<Resize> = match (call.value("size"), call.value("scale_factor")) {
        (Value::None, Value::None) => return invalid("it needs `size` or `scale_factor`"),
        (_, Value::None) if !recompute => per_axis(call, "size", old.len())?
            .into_iter()
            .map(|len| Resize { len: len as usize, scale: None })
            .collect(),
        (Value::None, _) => {
            let keeps_scale = !recompute && filter != Filter::Area;
            if keeps_scale && old.len() < 3 {
                return invalid("below rank 5 this mode takes `scale_factor` only with `recompute_scale_factor`");
            }
            let resize = |(scale, &len): (f64, &usize)| Resize {
                len: (len as f64 * scale) as usize,
                scale: keeps_scale.then_some(scale),
            };
            per_axis(call, "scale_factor", old.len())?.into_iter().zip(old).map(resize).collect()
        }
        _ => return invalid("`size` rules out `scale_factor` and `recompute_scale_factor`"),
    };
    if filter != Filter::Area && sizes.iter().any(|size| size.len == 0 && size.scale.is_none()) {
        return invalid(format!("the scale factor leaves nothing of an axis of {old:?}"));
    }
    Ok(sizes)
}

/// Along one axis, areas are pooled with a fixed window.
fn check_pooling(x: &Tensor, old: usize, new: usize) -> Result<()> {
    if !old.is_multiple_of(new) {
        return invalid(format!("along one axis, mode \"area\" needs a size that divides {old}, not {new}"));
    }
    if x.dtype() == DType::Float64 {
        return Err(Fault::Dtype.because("along one axis, mode \"area\" does not take float64").into());
    }
    Ok(())
}

fn interpolate(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let old = x.shape().get(2..).unwrap_or_default();
    let mut filter = filter(call, old.len())?;
    let sizes = sizes(call, old, filter)?;
    match (&mut filter, old, &sizes[..]) {
        (Filter::Area, [old], [new]) => check_pooling(x, *old, new.len)?,
        // Mode "linear" shrinks an axis to its first sample, not its middle, as ONNX's `pytorch_half_pixel` does.
        (Filter::Linear { align_corners }, _, [Resize { len: 1, .. }]) => *align_corners = true,
        _ => {}
    }
    Ok(nn::resample(x, &sizes, filter)?.into())
}
