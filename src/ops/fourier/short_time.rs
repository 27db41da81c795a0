//! The short-time Fourier transform.

use sporecheck_kernels::fourier::{self, Direction};

use sporecheck_kernels::{Complex, DType, Fault, Scalar, Tensor, map1, map2, movement, shape};

use super::{check_finite, signal, spectrum_dtype};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand};

// A part that is exactly zero carries the rounding of its neighbours, as in an inverse.
pub(super) static OPS: &[Op] = &[Op::new(
    "short_time_fourier",
    &[
        operand("x").drawn(draw_signals),
        argument("n_fft", |draw| if draw.misstep() { 40 } else { draw.between(4, 7) }.into()),
        argument("hop_length", |draw| if draw.misstep() { 0 } else { draw.between(1, 4) }.into()),
        argument("win_length", |draw| (draw.earlier("n_fft").int().unwrap_or(4) - draw.between(0, 3)).into()),
        argument("window", draw_window),
        argument("center", samplers::flag).or("False"),
        argument("pad_mode", |draw| draw.pick(&["REFLECT", "CONSTANT", "SYMMETRIC"]).into()).or("'REFLECT'"),
        argument("normalized", samplers::flag),
        argument("onesided", |draw| (draw.dtype() == draw.dtype().real() && draw.chance(50)).into()),
        argument("return_complex", |draw| (draw.dtype() != draw.dtype().real() || draw.chance(50)).into()),
    ],
    short_time,
)
.in_stages()];

fn draw_signals(draw: &mut Draw) -> Value {
    let shape = [1, 1 + draw.below(2), 7 + draw.below(5)];
    let start = if draw.misstep() { 0 } else { 2 - draw.below(2) };
    signal(draw, draw.dtype(), &shape[start..])
}

fn draw_window(draw: &mut Draw) -> Value {
    let len = draw.earlier("win_length").int().or(draw.earlier("n_fft").int()).unwrap_or(1) as usize;
    let (dtype, extra) = (draw.other_dtype(), usize::from(draw.misstep()));
    signal(draw, dtype, &[len + extra])
}

/// `x` with `width` more at each end of its last axis.
fn padded(x: &Tensor, width: usize, mode: &str) -> Result<Tensor> {
    let (last, len) = (x.rank() - 1, x.shape()[x.rank() - 1]);
    let skipped = match mode {
        "REFLECT" => 1,
        "SYMMETRIC" => 0,
        "CONSTANT" => return centred(x, len + 2 * width),
        _ => return Err(Fault::Value.because(format!("there is no padding {mode:?}")).into()),
    };
    if width + skipped > len {
        return Err(Fault::Shape.because(format!("{len} samples have no mirror image of {width}")).into());
    }
    let image = |start| movement::flip(&x.slice(last, start, width, 1)?, &[-1]);
    Ok(movement::concat(&[image(skipped)?, x.clone(), image(len - width - skipped)?], -1)?)
}

/// `x` in the middle of `len` zeros along its last axis.
fn centred(x: &Tensor, len: usize) -> Result<Tensor> {
    let (last, own) = (x.rank() - 1, x.shape()[x.rank() - 1]);
    let whole = Tensor::full(x.dtype(), &[&x.shape()[..last], &[len]].concat(), Scalar::Int(0))?;
    whole.slice(last, (len - own) / 2, own, 1)?.assign(x)?;
    Ok(whole)
}

/// The stretches of `len` samples that start every `hop`, each along the last axis but one.
fn frames(x: &Tensor, len: usize, hop: usize) -> Result<Tensor> {
    let last = x.rank() - 1;
    let Some(spare) = x.shape()[last].checked_sub(len).filter(|&spare| spare > 0) else {
        return Err(Fault::Shape.because(format!("the signal is no longer than a frame of {len}")).into());
    };
    let step = hop.min(spare + 1) as isize;
    let rows: Vec<Tensor> = (0..len).map(|at| Ok(x.slice(last, at, spare / hop + 1, step)?)).collect::<Result<_>>()?;
    Ok(movement::stack(&rows, last as i64)?)
}

fn short_time(call: &mut Call) -> Result {
    let (x, len) = (call.tensor("x")?, shape::count(&[call.length("n_fft")?])?);
    let hop = call.optional("hop_length", Call::length)?.unwrap_or(len / 4);
    let width = call.optional("win_length", Call::length)?.unwrap_or(len);
    if hop == 0 || !(1..=len).contains(&width) {
        return Err(Fault::Value.because("the hop must be positive, and the window fit the frame").into());
    }
    let ones = || Tensor::full(DType::Float32, &[width], Scalar::Int(1));
    let window = call.optional("window", Call::tensor)?.cloned().map_or_else(ones, Ok)?;
    if !(1..=2).contains(&x.rank()) || window.shape() != [width] {
        return Err(Fault::Shape.because(format!("it needs one or two axes, and a window of {width}")).into());
    }
    let is_complex = [x, &window].iter().any(|it| it.dtype() != it.dtype().real());
    let is_onesided = call.optional("onesided", Call::flag)?.unwrap_or(!is_complex);
    if is_onesided && is_complex {
        return Err(Fault::Value.because("a complex signal needs both sides").into());
    }
    let whole = if call.flag("center")? { padded(x, len / 2, call.text("pad_mode")?)? } else { x.clone() };
    let (frames, axis) = (frames(&whole, len, hop)?, x.rank() - 1);
    let weights = centred(&window, len)?.insert_axis(1)?;
    let weighted = map2(&frames, &weights, DType::Complex128, |x: Complex, weight: Complex| x * weight)?;
    check_finite(&weighted)?;
    let scale = if call.flag("normalized")? { (len as f64).sqrt().recip() } else { 1.0 };
    let spectra = fourier::transform(&weighted, axis, Direction::Forward, scale)?;
    let spectra = spectra.slice(axis, 0, if is_onesided { len / 2 + 1 } else { len }, 1)?;
    let dtype = spectrum_dtype(if window.dtype().real() == DType::Float64 { window.dtype() } else { x.dtype() });
    if call.optional("return_complex", Call::flag)?.unwrap_or(is_complex) {
        return Ok(spectra.cast(dtype).into());
    }
    let parts = [spectra.cast(dtype.real()), map1(&spectra, dtype.real(), |z: Complex| z.im)];
    Ok(movement::stack(&parts, -1)?.into())
}
