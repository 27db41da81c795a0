//! The arguments that say how a window slides over images, and how to draw them.

use std::ops::RangeInclusive;

use sporecheck_kernels::nn::Window;
use sporecheck_kernels::{Fault, Tensor};

use crate::draw::{Draw, Flavour};
use crate::kind::Class;
use crate::ops::{Call, Choice, Result, Slot, argument, options};
use crate::{Error, Value};

options! {
    /// The sequences that give a size, a stride or a dilation, beside those with an int for each spatial axis: those of
    /// one int, or those that start with the batch and the channels.
    tuples: Tuples { Exact, OrSingle, OrFull }
    /// What a sequence of paddings has an int for.
    paddings: Paddings { Axis, Edge, Either }
    /// The letters of `pad_mode`.
    letters: Letters { AnyCase, LowerCase }
    /// Whether the input must have a batch axis.
    batch: Batch { Required, Optional }
}

/// The number of spatial axes, which a spec states.
pub(super) const SPATIAL: Slot = argument("spatial", |_| 2.into()).or("2");
pub(super) const DILATION: Slot =
    argument("dilation", |draw| each(draw, |it, axis| 1..=widest_dilation(it, axis))).or("1");
pub(super) const STRIDE: Slot = argument("stride", |draw| each(draw, |_, _| 1..=3)).or("None");
pub(super) const PAD_MODE: Slot = argument("pad_mode", pad_mode).or("'pad'");
pub(super) const DATA_FORMAT: Slot = argument("data_format", data_format).or("None");
/// A kernel that fits the image without padding.
pub(super) const KERNEL: Slot =
    argument("kernel_size", |draw| each(draw, |draw, axis| 1..=len_of(draw, axis).min(3))).or("None");

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PadMode {
    Valid,
    Same,
    Pad,
}

pub(super) fn invalid<T>(why: impl Into<String>) -> Result<T> {
    Err(Fault::Value.because(why).into())
}

pub(super) fn spatial(call: &Call) -> Result<usize> {
    let axes = call.length("spatial")?;
    if (1..=3).contains(&axes) { Ok(axes) } else { invalid("there are one to three spatial axes") }
}

/// The tensor `x`, which must have elements: what layers make of none varies from kernel to kernel.
pub(super) fn input<'a>(call: &Call<'a>) -> Result<&'a Tensor> {
    let x = call.tensor("x")?;
    if x.is_empty() { Err(Error::Unmodelled("this call on an empty tensor".into()).into()) } else { Ok(x) }
}

/// The input, and its spatial lengths.
pub(super) fn images<'a>(call: &Call<'a>) -> Result<(&'a Tensor, &'a [usize])> {
    let (x, axes) = (input(call)?, spatial(call)?);
    if x.rank() != axes + 2 && (x.rank() != axes + 1 || call.option::<Batch>() == Batch::Required) {
        return Err(Fault::Rank.because(format!("it takes rank {}, not shape {:?}", axes + 2, x.shape())).into());
    }
    Ok((x, &x.shape()[x.rank() - axes..]))
}

/// One length for each spatial axis, none below `least`.
pub(super) fn per_axis(call: &Call, slot: &str, least: usize) -> Result<Vec<usize>> {
    let (given, axes, tuples) = (call.lengths(slot)?, spatial(call)?, call.option::<Tuples>());
    let lens = match given[..] {
        [all] if call.value(slot).items().is_none() || tuples == Tuples::OrSingle => vec![all; axes],
        [1, 1, ref own @ ..] if tuples == Tuples::OrFull && own.len() == axes => own.to_vec(),
        _ => given,
    };
    if lens.len() != axes || lens.iter().any(|&len| len < least) {
        return invalid(format!("`{slot}` takes an int from {least} on, or {axes} of them, not {}", call.value(slot)));
    }
    Ok(lens)
}

fn edges(call: &Call) -> Result<Vec<[usize; 2]>> {
    let (given, axes, form) = (call.lengths("padding")?, spatial(call)?, call.option::<Paddings>());
    match call.value("padding").items() {
        Some(_) if form != Paddings::Axis && given.len() == 2 * axes => Ok(given.as_chunks().0.to_vec()),
        Some(_) if form == Paddings::Edge => invalid(format!("`padding` takes an int, or {} of them", 2 * axes)),
        _ => Ok(per_axis(call, "padding", 0)?.into_iter().map(|both| [both; 2]).collect()),
    }
}

/// The windows with the padding that was asked for by number, and the mode. A stride of `None` is the kernel's size.
pub(super) fn windows(call: &Call, sizes: &[usize]) -> Result<(Vec<Window>, PadMode)> {
    // Some functions take the mode in place of the numbers.
    let is_named = matches!(call.value("padding"), Value::Str(_));
    let written = call.text(if is_named { "padding" } else { "pad_mode" })?;
    let name = if call.option::<Letters>() == Letters::AnyCase { &written.to_lowercase() } else { written };
    let mode = match name {
        "valid" => PadMode::Valid,
        "same" => PadMode::Same,
        "pad" if !is_named => PadMode::Pad,
        _ => return invalid(format!("there is no padding mode {written:?}")),
    };
    let edges = if is_named { vec![[0; 2]; sizes.len()] } else { edges(call)? };
    if mode != PadMode::Pad && edges.iter().any(|&edge| edge != [0; 2]) {
        return invalid(format!("mode {written:?} takes no padding"));
    }
    let strides = call.optional("stride", |call, slot| per_axis(call, slot, 1))?.unwrap_or_else(|| sizes.to_vec());
    let parts = sizes.iter().zip(per_axis(call, "dilation", 1)?).zip(edges).zip(strides);
    Ok((parts.map(|(((&size, dilation), padding), stride)| Window { size, dilation, padding, stride }).collect(), mode))
}

/// The same with the padding that their mode gives them on images of `lens`.
pub(super) fn padded((windows, mode): (Vec<Window>, PadMode), lens: &[usize]) -> Result<Vec<Window>> {
    let fit = |(window, &len): (Window, &usize)| if mode == PadMode::Same { window.covering(len) } else { Ok(window) };
    Ok(windows.into_iter().zip(lens).map(fit).collect::<std::result::Result<_, _>>()?)
}

pub(super) fn require_channels_first(call: &Call, axes: usize) -> Result<()> {
    let own = if axes == 3 { "NCDHW" } else { "NCHW" };
    match call.optional("data_format", |call, slot| call.text(slot).map(|text| text == own))? {
        Some(false) => invalid(format!("only the GPU takes another format than {own}")),
        _ => Ok(()),
    }
}

/// What the spec picked for an option, which must come before the slot that is being drawn.
pub(super) fn picked<T: Choice>(draw: &Draw) -> T {
    T::picked(draw.earlier(T::OPTION.name))
}

/// The int that an earlier slot has for `axis`, or 1.
pub(super) fn drawn_for(draw: &Draw, slot: &str, axis: usize) -> i64 {
    let value = draw.earlier(slot);
    value.items().and_then(|items| items.get(axis).or(items.first())).unwrap_or(value).int().unwrap_or(1).max(1)
}

pub(super) fn axes_drawn(draw: &Draw) -> usize {
    drawn_for(draw, "spatial", 0) as usize
}

/// The length of a spatial axis of `x`.
pub(super) fn len_of(draw: &Draw, axis: usize) -> i64 {
    let shape = draw.shape_of("x");
    shape.get(shape.len().saturating_sub(axes_drawn(draw)) + axis).map_or(1, |&len| len as i64)
}

/// A small batch of images. Half of their lengths are near the greatest, so that windows have room to move.
pub(super) fn draw_images(draw: &mut Draw, channels: usize) -> Value {
    let axes = axes_drawn(draw);
    let longest = 10 - 2 * axes.min(3) as i64;
    let mut shape = vec![1 + usize::from(draw.chance(30)), channels];
    for _ in 0..axes {
        let shortest = if draw.chance(50) { longest - 2 } else { 1 };
        shape.push(draw.between(shortest, longest - 1) as usize);
    }
    if draw.misstep() {
        shape.insert(0, 1);
    } else if picked::<Batch>(draw) == Batch::Optional && draw.chance(20) {
        shape.remove(0);
    }
    draw.tensor(draw.dtype(), &shape).into()
}

/// Images of one or two channels.
pub(super) fn any_images(draw: &mut Draw) -> Value {
    let channels = 1 + draw.below(2);
    draw_images(draw, channels)
}

/// Weights are finite, since whether padding counts as zeros or is skipped would otherwise show.
pub(super) fn draw_weights(draw: &mut Draw, shape: &[usize]) -> Value {
    let flavour = if draw.flavour().is_extreme() { Flavour::Plain } else { draw.flavour() };
    let dtype = draw.other_dtype();
    draw.flavoured(flavour, dtype, shape).into()
}

/// One int for all spatial axes or one for each, from the range that `allowed` gives for an axis.
pub(super) fn each(draw: &mut Draw, allowed: impl Fn(&Draw, usize) -> RangeInclusive<i64>) -> Value {
    if draw.misstep() {
        return (-1).into();
    }
    let mut lens = Vec::new();
    for axis in 0..axes_drawn(draw) {
        let range = allowed(draw, axis);
        lens.push(draw.between(*range.start(), *range.end()));
    }
    let is_sequence = !draw.allows(Class::Int) || (draw.allows(Class::Tuple) && draw.chance(60));
    if is_sequence { Value::ints(lens) } else { lens.into_iter().min().into() }
}

fn widest_dilation(draw: &Draw, axis: usize) -> i64 {
    ((len_of(draw, axis) - 1) / (drawn_for(draw, "kernel_size", axis) - 1).max(1)).clamp(1, 2)
}

fn pad_mode(draw: &mut Draw) -> Value {
    let mode = if draw.misstep() { "full" } else { draw.pick(&["valid", "same", "pad", "pad"]) };
    if picked::<Letters>(draw) == Letters::AnyCase && draw.chance(15) {
        mode.to_uppercase().into()
    } else {
        mode.into()
    }
}

pub(super) fn is_pad_mode(draw: &Draw) -> bool {
    matches!(draw.earlier("pad_mode"), Value::Str(mode) if mode.eq_ignore_ascii_case("pad"))
}

/// Padding of at most what `widest` gives for an axis.
pub(super) fn draw_padding(draw: &mut Draw, widest: fn(&Draw, usize) -> i64) -> Value {
    if !is_pad_mode(draw) {
        return i64::from(draw.misstep()).into();
    }
    if draw.allows(Class::Str) && draw.chance(20) {
        return draw.pick(&["valid", "same"]).into();
    }
    let (first, form) = (each(draw, |draw, axis| 0..=widest(draw, axis)), picked::<Paddings>(draw));
    match first.items() {
        Some(befores) if form == Paddings::Edge || (form == Paddings::Either && draw.chance(50)) => {
            let pair = |(axis, before): (usize, &Value)| [before.clone(), draw.between(0, widest(draw, axis)).into()];
            Value::Tuple(befores.iter().enumerate().flat_map(pair).collect())
        }
        _ => first,
    }
}

fn data_format(draw: &mut Draw) -> Value {
    match axes_drawn(draw) {
        _ if draw.misstep() => "HWCN",
        3 => "NCDHW",
        _ => "NCHW",
    }
    .into()
}
