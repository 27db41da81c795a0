//! Convolutions and their transposes.

use sporecheck_kernels::nn::{self, Window};
use sporecheck_kernels::{Fault, Scalar, Tensor, movement};

use super::geometry::*;
use crate::Value;
use crate::draw::Draw;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Whether a weight for one spatial axis has another of length 1 before it, as that for an image of one row would.
    weights: Weights { Plain, OneRow }
    /// Whether padding may be so wide that a window holds nothing else.
    margins: Margins { Any, BelowSpan }
    /// What `output_padding` appends to a transposed convolution.
    appended: Appended { Computed, Zeros, ZerosWithoutBias }
}

/// What a layer's constructor derives. `channels` are the weight's first two lengths.
const DERIVED: &[&str] = &["channels", "kernel", "strides", "dilations", "pads", "fan_in"];

const GROUPS: Slot = argument("groups", |draw| draw.pick(&[1, 1, 2, 3]).into()).or("1");
const IN_CHANNELS: Slot = argument("in_channels", |draw| channels(draw).into()).or("None");
const OUT_CHANNELS: Slot =
    argument("out_channels", |draw| (channels(draw) + i64::from(draw.misstep())).into()).or("None");
const X: Slot = operand("x").drawn(|draw| {
    let channels = draw.earlier("in_channels").int().unwrap_or_else(|| channels(draw));
    draw_images(draw, channels as usize)
});
const MODE: Slot = argument("mode", |draw| (1 + i64::from(draw.misstep())).into()).or("1");

pub(super) static OPS: &[Op] = &[
    Op::new(
        "convolve",
        &[
            SPATIAL,
            option::<Tuples>(),
            option::<Paddings>(),
            option::<Letters>(),
            option::<Batch>(),
            option::<Weights>(),
            option::<Margins>(),
            GROUPS,
            IN_CHANNELS,
            OUT_CHANNELS,
            X,
            KERNEL,
            DILATION,
            STRIDE,
            PAD_MODE,
            argument("padding", |draw| draw_padding(draw, |_, _| 2)).or("0"),
            operand("weight").drawn(|draw| draw_weight(draw, false)),
            operand("bias").drawn(|draw| draw_bias(draw, false)).or("None"),
            MODE,
            DATA_FORMAT,
        ],
        convolve,
    )
    .constructed(DERIVED, |call| construct(call, false)),
    Op::new(
        "convolve_transposed",
        &[
            SPATIAL,
            option::<Tuples>(),
            option::<Paddings>(),
            option::<Letters>(),
            option::<Batch>(),
            option::<Weights>(),
            option::<Appended>(),
            GROUPS,
            IN_CHANNELS,
            OUT_CHANNELS,
            X,
            KERNEL,
            DILATION.drawn(|draw| each(draw, |draw, axis| 1..=2 - i64::from(axes_drawn(draw) - axis == 3))),
            STRIDE,
            PAD_MODE,
            argument("padding", |draw| {
                draw_padding(draw, |it, axis| (drawn_for(it, "kernel_size", axis) - 1).min((len_of(it, axis) + 1) / 2))
            })
            .or("0"),
            argument("output_padding", draw_output_padding).or("0"),
            operand("weight").drawn(|draw| draw_weight(draw, true)),
            operand("bias").drawn(|draw| draw_bias(draw, true)).or("None"),
            argument("shape", draw_result_shape).or("None"),
            MODE,
            DATA_FORMAT,
        ],
        convolve_transposed,
    )
    .constructed(DERIVED, |call| construct(call, true)),
];

fn channels(draw: &mut Draw) -> i64 {
    drawn_for(draw, "groups", 0) * draw.between(1, 2)
}

fn draw_weight(draw: &mut Draw, is_transposed: bool) -> Value {
    let (groups, axes, shape) = (drawn_for(draw, "groups", 0), axes_drawn(draw), draw.shape_of("x"));
    let inputs = draw.earlier("in_channels").int().unwrap_or(shape.iter().rev().nth(axes).map_or(1, |&len| len as i64));
    let outputs = draw.earlier("out_channels").int().unwrap_or_else(|| channels(draw));
    let mut lens = if is_transposed { vec![inputs, outputs / groups] } else { vec![outputs, inputs / groups] };
    lens.extend((picked::<Weights>(draw) == Weights::OneRow).then_some(1));
    for axis in 0..axes {
        let longest = ((len_of(draw, axis) - 1) / drawn_for(draw, "dilation", axis) + 1).min(3);
        let is_free = draw.earlier("kernel_size").is_none();
        lens.push(if is_free { draw.between(1, longest) } else { drawn_for(draw, "kernel_size", axis) });
    }
    draw_weights(draw, &lens.into_iter().map(|len| len.max(1) as usize).collect::<Vec<_>>())
}

fn draw_bias(draw: &mut Draw, is_transposed: bool) -> Value {
    let weight = draw.shape_of("weight");
    let outputs = if is_transposed { weight[1] * drawn_for(draw, "groups", 0) as usize } else { weight[0] };
    draw_weights(draw, &[outputs])
}

fn draw_output_padding(draw: &mut Draw) -> Value {
    if is_pad_mode(draw) { each(draw, |draw, axis| 0..=drawn_for(draw, "stride", axis) - 1) } else { 0.into() }
}

/// The shape of an input from which the forward convolution would give that of `x`.
fn draw_result_shape(draw: &mut Draw) -> Value {
    let (axes, is_same) = (axes_drawn(draw), *draw.earlier("pad_mode") == "same".into());
    let mut shape =
        vec![draw.shape_of("x")[0] as i64, draw.shape_of("weight")[1] as i64 * drawn_for(draw, "groups", 0)];
    for axis in 0..axes {
        let [size, dilation, stride] = ["kernel_size", "dilation", "stride"].map(|slot| drawn_for(draw, slot, axis));
        let padding = draw.earlier("padding");
        let edge =
            |side: usize| padding.items().map_or(Some(padding), |it| it.get(2 * axis + side)).and_then(Value::int);
        let reach = if is_same { 1 } else { dilation * (size - 1) + 1 - edge(0).unwrap_or(0) - edge(1).unwrap_or(0) };
        shape.push(((len_of(draw, axis) - 1) * stride + reach + draw.between(0, stride - 1)).max(1));
    }
    Value::ints(shape)
}

fn positive(call: &Call, slot: &str) -> Result<usize> {
    let count = call.length(slot)?;
    if count > 0 { Ok(count) } else { invalid(format!("`{slot}` must be positive")) }
}

fn construct(call: &Call, is_transposed: bool) -> Result<Vec<Value>> {
    let (mut windows, _) = windows(call, &per_axis(call, "kernel_size", 1)?)?;
    require_channels_first(call, windows.len())?;
    if call.int("mode")? != 1 {
        return invalid("`mode` must be 1");
    }
    if is_transposed && matches!(windows[..], [depth, _, _] if depth.dilation != 1) {
        return invalid("the depth cannot be dilated");
    }
    if call.option::<Weights>() == Weights::OneRow {
        windows.insert(0, Window::UNIT);
    }
    let (groups, count) = (positive(call, "groups")?, |slot| call.optional(slot, positive));
    let channels = match count("in_channels")?.zip(count("out_channels")?) {
        Some((inputs, outputs)) if !inputs.is_multiple_of(groups) || !outputs.is_multiple_of(groups) => {
            return invalid(format!("{groups} groups do not divide {inputs} and {outputs} channels"));
        }
        Some((inputs, outputs)) if is_transposed => [inputs, outputs / groups],
        Some((inputs, outputs)) => [outputs, inputs / groups],
        None => [1, 1],
    };
    let each = |part: fn(&Window) -> usize| Value::shape(&windows.iter().map(part).collect::<Vec<_>>());
    let pads: Vec<usize> = windows.iter().flat_map(|window| window.padding).collect();
    let fan_in = windows.iter().fold(channels[1] as f64, |count, window| count * window.size as f64);
    let [kernel, strides, dilations] = [each(|it| it.size), each(|it| it.stride), each(|it| it.dilation)];
    Ok(vec![Value::shape(&channels), kernel, strides, dilations, Value::shape(&pads), fan_in.into()])
}

/// What both directions take.
struct Operands<'a> {
    x: Tensor,
    is_batched: bool,
    weight: Tensor,
    bias: Option<&'a Tensor>,
    groups: usize,
    windows: (Vec<Window>, PadMode),
}

impl<'a> Operands<'a> {
    fn of(call: &Call<'a>) -> Result<Self> {
        let ((x, lens), mut weight) = (images(call)?, call.tensor("weight")?.clone());
        if call.option::<Weights>() == Weights::OneRow && matches!(weight.shape(), [_, _, 1, _]) {
            weight = weight.select(2, 0)?;
        }
        if weight.rank() != lens.len() + 2 {
            return Err(Fault::Rank.because(format!("a weight of {:?} has the wrong rank", weight.shape())).into());
        }
        let stated = call.optional("kernel_size", |call, slot| per_axis(call, slot, 1))?;
        let windows = windows(call, stated.as_deref().unwrap_or(&weight.shape()[2..]))?;
        let is_batched = x.rank() == weight.rank();
        let x = if is_batched { x.clone() } else { x.insert_axis(0)? };
        Ok(Operands {
            x,
            is_batched,
            weight,
            bias: call.value("bias").tensor(),
            groups: positive(call, "groups")?,
            windows,
        })
    }
}

fn finish(call: &Call, result: Tensor, is_batched: bool) -> Result {
    match call.optional("out_channels", Call::length)? {
        Some(stated) if stated != result.shape()[1] => {
            Err(Fault::Shape.because(format!("the weight gives {} channels, not {stated}", result.shape()[1])).into())
        }
        _ => Ok(if is_batched { result } else { result.select(0, 0)? }.into()),
    }
}

fn convolve(call: &mut Call) -> Result {
    let Operands { x, is_batched, weight, bias, groups, windows } = Operands::of(call)?;
    let is_too_wide = |window: &Window| window.span().is_ok_and(|span| window.padding.iter().any(|&it| it >= span));
    if call.option::<Margins>() == Margins::BelowSpan && windows.0.iter().any(is_too_wide) {
        return invalid("the padding must be narrower than the dilated kernel");
    }
    finish(call, nn::convolve(&x, &weight, bias, groups, &padded(windows, &x.shape()[2..])?)?, is_batched)
}

/// The length that a transposed convolution makes of `len`.
fn stretched(window: Window, mode: PadMode, len: usize) -> Result<usize> {
    let (span, strides) = (window.span()?, (len - 1) * window.stride);
    match mode {
        PadMode::Same => Ok(strides + window.stride),
        PadMode::Valid => Ok(strides + span.max(window.stride)),
        PadMode::Pad => Ok((strides + span).saturating_sub(window.padding[0] + window.padding[1])),
    }
}

/// The lengths to compute, and the zeros to append to each.
fn result_lens(call: &Call, operands: &Operands) -> Result<(Vec<usize>, Vec<usize>)> {
    let Operands { x, bias, windows: (windows, mode), .. } = operands;
    let (appended, none) = (call.option::<Appended>(), vec![0; windows.len()]);
    if let Some(shape) = call.optional("shape", Call::lengths)? {
        let lens = shape.get(2..).filter(|_| shape.len() == x.rank() && shape[0] == x.shape()[0]).unwrap_or_default();
        sporecheck_kernels::shape::count(&shape)?;
        let forward =
            padded(operands.windows.clone(), lens)?.into_iter().zip(lens).map(|(it, &len)| it.places(len).ok());
        if !forward.eq(x.shape()[2..].iter().copied().map(Some)) {
            return Err(Fault::Undefined
                .because(format!("a convolution of {shape:?} would not give the input"))
                .into());
        }
        return Ok((lens.to_vec(), none));
    }
    let is_ignored = appended == Appended::ZerosWithoutBias && bias.is_some();
    let extra = if is_ignored { none.clone() } else { per_axis(call, "output_padding", 0)? };
    let is_too_long = |(window, &extra): (&Window, &usize)| extra >= window.stride.max(window.dilation);
    if windows.iter().zip(&extra).any(is_too_long) || (*mode != PadMode::Pad && extra != none) {
        return invalid("`output_padding` needs mode 'pad', and must be below the stride or the dilation");
    }
    let lens = windows.iter().zip(&x.shape()[2..]).map(|(&window, &len)| stretched(window, *mode, len));
    let lens = lens.collect::<Result<Vec<_>>>()?;
    Ok(match appended {
        Appended::Computed => (lens.iter().zip(extra).map(|(len, extra)| len + extra).collect(), none),
        _ => (lens, extra),
    })
}

fn convolve_transposed(call: &mut Call) -> Result {
    let operands = Operands::of(call)?;
    let (lens, zeros) = result_lens(call, &operands)?;
    let Operands { x, is_batched, weight, bias, groups, windows } = operands;
    let mut result = nn::convolve_transposed(&x, &weight, bias, groups, &padded(windows, &lens)?, &lens)?;
    if zeros.iter().any(|&count| count > 0) {
        let widths: Vec<_> = zeros.iter().rev().map(|&count| (0, count as i64)).collect();
        result = movement::pad(&result, &widths, movement::Padding::Constant(Scalar::Int(0)))?;
    }
    finish(call, result, is_batched)
}
