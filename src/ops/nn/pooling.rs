//! Pooling over a sliding window, and unpooling.

use sporecheck_kernels::nn::{self, Region, Window};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor};

use super::geometry::*;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Whether the padding of mode 'same' counts towards a mean always, or only if another argument is not its default.
    same_padding: SamePadding { Counted, CountedUnlessPlain }
    /// Whether mode 'pad' takes an input that is on no axis longer than the dilation.
    tiny_inputs: TinyInputs { Taken, Refused }
}

pub(super) const X: Slot = operand("x").drawn(any_images);
pub(super) const RETURN_INDICES: Slot = argument("return_indices", samplers::flag).or("False");
pub(super) const INDEX_DTYPE: Slot =
    argument("index_dtype", |draw| draw.pick(&[DType::Int64, DType::Int32]).into()).or("ms.int64");
const PADDING: Slot =
    argument("padding", |draw| draw_padding(draw, |it, axis| drawn_for(it, "kernel_size", axis) / 2)).or("0");
const CEIL_MODE: Slot = argument("ceil_mode", flag_of_pad_mode).or("False");

pub(super) static OPS: &[Op] = &[
    Op::new(
        "max_pool",
        &[
            SPATIAL,
            option::<Tuples>(),
            option::<Paddings>(),
            option::<Letters>(),
            option::<Batch>(),
            X,
            KERNEL,
            PAD_MODE,
            DILATION.drawn(|draw| if is_pad_mode(draw) { (DILATION.sample)(draw) } else { 1.into() }),
            STRIDE,
            PADDING,
            CEIL_MODE,
            RETURN_INDICES.drawn(flag_of_pad_mode),
            INDEX_DTYPE,
            DATA_FORMAT,
            option::<TinyInputs>(),
        ],
        max_pool,
    )
    .constructed(&["mode"], |call| Ok(vec![mode_name(max_windows(call)?.1)])),
    Op::new(
        "average_pool",
        &[
            SPATIAL,
            option::<Tuples>(),
            option::<Paddings>(),
            option::<Letters>(),
            option::<Batch>(),
            option::<SamePadding>(),
            X,
            KERNEL,
            PAD_MODE,
            DILATION,
            STRIDE,
            PADDING,
            CEIL_MODE,
            argument("count_include_pad", samplers::flag).or("True"),
            argument("divisor_override", |draw| draw.pick(&[2, 1, 5, 0]).into()).or("None"),
            DATA_FORMAT,
        ],
        average_pool,
    )
    .constructed(&["mode"], |call| Ok(vec![mode_name(pool_windows(call)?.1)])),
    Op::new(
        "power_pool",
        &[
            SPATIAL,
            option::<Tuples>(),
            option::<Batch>(),
            X,
            argument("norm_type", |draw| draw.pick(&[2.into(), 1.into(), 2.0.into(), 3.into(), 1.5.into(), 0.into()])),
            KERNEL,
            STRIDE,
            argument("ceil_mode", samplers::flag).or("False"),
        ],
        power_pool,
    ),
    Op::new(
        "max_unpool",
        &[
            SPATIAL,
            option::<Tuples>(),
            option::<Batch>(),
            X,
            KERNEL.drawn(|draw| each(draw, |_, _| 1..=3)),
            STRIDE.drawn(|draw| each(draw, |_, _| 1..=2)),
            argument("padding", |draw| each(draw, |it, axis| 0..=(drawn_for(it, "kernel_size", axis) - 1) / 2)).or("0"),
            argument("indices", distinct_positions),
            argument("output_size", draw_output_size).or("None"),
            DATA_FORMAT,
        ],
        max_unpool,
    ),
];

fn flag_of_pad_mode(draw: &mut Draw) -> Value {
    (is_pad_mode(draw) && draw.chance(50)).into()
}

fn mode_name(mode: PadMode) -> Value {
    ["VALID", "SAME", "PAD"][mode as usize].into()
}

fn pool_windows(call: &Call) -> Result<(Vec<Window>, PadMode)> {
    require_channels_first(call, spatial(call)?)?;
    windows(call, &per_axis(call, "kernel_size", 1)?)
}

fn max_windows(call: &Call) -> Result<(Vec<Window>, PadMode)> {
    let (windows, mode) = pool_windows(call)?;
    let is_dilated = windows.iter().any(|window| window.dilation != 1);
    if mode != PadMode::Pad && (is_dilated || call.flag("ceil_mode")? || call.flag("return_indices")?) {
        return invalid("`dilation`, `ceil_mode` and `return_indices` need mode 'pad'");
    }
    Ok((windows, mode))
}

fn regions(
    call: &Call,
    windows: (Vec<Window>, PadMode),
    lens: &[usize],
    counts_padding: bool,
) -> Result<Vec<Vec<Region>>> {
    if windows.0.iter().any(|window| window.padding[0].saturating_add(window.padding[1]) > window.size) {
        return invalid("the padding of an axis cannot be more in all than the kernel's size");
    }
    let rounds_up = call.flag("ceil_mode")?;
    let along = |(window, &len): (Window, &usize)| {
        let places = if rounds_up { window.places_rounded_up(len) } else { window.places(len) }?;
        Ok(Region::of_window(window, len, places, counts_padding)?)
    };
    padded(windows, lens)?.into_iter().zip(lens).map(along).collect()
}

/// The greatest elements, with their positions if those are asked for.
pub(super) fn with_indices(call: &Call, (values, indices): (Tensor, Tensor)) -> Result {
    let dtype = call.dtype("index_dtype")?;
    if !matches!(dtype, DType::Int32 | DType::Int64) {
        return Err(Fault::Dtype.because(format!("indices are int32 or int64, not {dtype}")).into());
    }
    Ok(if call.flag("return_indices")? {
        Value::Tuple(vec![values.into(), indices.cast(dtype).into()])
    } else {
        values.into()
    })
}

fn max_pool(call: &mut Call) -> Result {
    let ((x, lens), windows) = (images(call)?, max_windows(call)?);
    let is_tiny = windows.1 == PadMode::Pad && windows.0.iter().zip(lens).all(|(window, &len)| len <= window.dilation);
    if is_tiny && call.option::<TinyInputs>() == TinyInputs::Refused {
        return invalid("some axis must be longer than its dilation");
    }
    with_indices(call, nn::max_pool(x, &regions(call, windows, lens, false)?)?)
}

fn average_pool(call: &mut Call) -> Result {
    let ((x, lens), windows) = (images(call)?, pool_windows(call)?);
    let divisor = call.optional("divisor_override", Call::length)?;
    let is_plain = windows.1 != PadMode::Pad && divisor.is_none() && !call.flag("ceil_mode")?;
    let is_simple = is_plain && call.option::<SamePadding>() == SamePadding::CountedUnlessPlain;
    let counts_padding = call.flag("count_include_pad")? && !is_simple;
    // A layer for sequences takes a plain mean where only one window would fit without padding.
    if let ([window], [len], true) = (&windows.0[..], lens, is_simple && call.flag("count_include_pad")?)
        && len.saturating_sub(window.size) < window.stride
    {
        let first = x.slice(x.rank() - 1, 0, window.size, 1).or_else(|error| invalid(error.message))?;
        return call.apply("ops.mean", &[first.into(), (-1).into(), true.into()]);
    }
    if x.dtype().category() != DType::Float32.category() {
        return Err(Fault::Dtype.because(format!("{} is not supported", x.dtype())).into());
    }
    Ok(nn::average_pool(x, &regions(call, windows, lens, counts_padding)?, divisor.filter(|&it| it > 0))?.into())
}

/// The root of the window's size times the mean of the powers, so a window that the edge cuts short is scaled up.
fn power_pool(call: &mut Call) -> Result {
    let ((x, lens), power) = (images(call)?, call.float("norm_type")?);
    if power == 0.0 {
        return invalid("`norm_type` cannot be 0");
    }
    let size: f64 = per_axis(call, "kernel_size", 1)?.into_iter().map(|len| len as f64).product();
    let is_batched = x.rank() == lens.len() + 2;
    let powers =
        call.apply("Tensor.pow", &[if is_batched { x.clone() } else { x.insert_axis(0)? }.into(), power.into()])?;
    let [kernel, stride, ceil_mode] = ["kernel_size", "stride", "ceil_mode"].map(|slot| call.value(slot).clone());
    let stride = if stride.is_none() { kernel.clone() } else { stride };
    let means =
        call.apply_tensor(&format!("ops.avg_pool{}d", lens.len()), &[powers, kernel, stride, 0.into(), ceil_mode])?;
    let sums =
        call.apply("Tensor.__mul__", &[if is_batched { means } else { means.select(0, 0)? }.into(), size.into()])?;
    call.apply("Tensor.pow", &[sums, power.recip().into()])
}

fn unpooled_len(draw: &Draw, axis: usize) -> i64 {
    let stride = drawn_for(draw, if draw.earlier("stride").is_none() { "kernel_size" } else { "stride" }, axis);
    let padding = draw.earlier("padding");
    let padding = padding.items().and_then(|items| items.get(axis)).unwrap_or(padding).int().unwrap_or(0);
    (len_of(draw, axis) - 1) * stride + drawn_for(draw, "kernel_size", axis) - 2 * padding
}

/// No two are alike within a plane, since which of two writes lasts depends on threads.
fn distinct_positions(draw: &mut Draw) -> Value {
    let axes = 0..axes_drawn(draw);
    let count = axes.clone().map(|axis| len_of(draw, axis)).product::<i64>() as usize;
    let room = axes.map(|axis| unpooled_len(draw, axis)).product::<i64>().max(1) as usize;
    let (order, mut turn) = (draw.permutation(room.max(count)), 0);
    let dtype = draw.pick(&[DType::Int64, DType::Int32]);
    let next = |_: &mut Draw| {
        turn += 1;
        Scalar::Int(order[turn % order.len()] as i128)
    };
    draw.tensor_of(dtype, &draw.shape_of("x"), next).into()
}

fn draw_output_size(draw: &mut Draw) -> Value {
    let (shape, axes) = (draw.shape_of("x"), axes_drawn(draw));
    let mut lens: Vec<i64> = shape[..shape.len().saturating_sub(axes)].iter().map(|&len| len as i64).collect();
    for axis in 0..axes {
        lens.push(unpooled_len(draw, axis) + draw.between(0, drawn_for(draw, "stride", axis) - 1));
    }
    Value::ints(lens)
}

fn max_unpool(call: &mut Call) -> Result {
    let ((x, lens), sizes) = (images(call)?, per_axis(call, "kernel_size", 1)?);
    require_channels_first(call, lens.len())?;
    let strides = call.optional("stride", |call, slot| per_axis(call, slot, 0))?;
    let strides = strides.filter(|strides| strides.iter().any(|&it| it > 0)).unwrap_or_else(|| sizes.clone());
    let (paddings, given) =
        (per_axis(call, "padding", 0)?, call.optional("output_size", Call::lengths)?.unwrap_or_default());
    if !given.is_empty() && !(lens.len()..=lens.len() + 2).contains(&given.len()) {
        return invalid(format!("`output_size` does not suit {} spatial axes", lens.len()));
    }
    let along = |axis: usize| {
        let window = Window { size: sizes[axis], dilation: 1, padding: [paddings[axis]; 2], stride: strides[axis] };
        let natural = (window.span()? + (lens[axis] - 1) * window.stride).saturating_sub(2 * paddings[axis]);
        let len = given.len().checked_sub(lens.len()).map_or(natural, |first| given[first + axis]);
        if len == 0 || len.abs_diff(natural) >= window.stride {
            return invalid(format!("a length of {len} is not positive and within a stride of {natural}"));
        }
        Ok(len)
    };
    Ok(nn::max_unpool(x, call.tensor("indices")?, &(0..lens.len()).map(along).collect::<Result<Vec<_>>>()?)?.into())
}
