//! Window functions.

use sporecheck_kernels::fourier::Window;
use sporecheck_kernels::{DType, Fault, Scalar, Tensor};

use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, HiddenTerm, Op, Result, argument, option, options};

options! {
    /// The window's curve.
    curve: Curve { Hamming, Bartlett, Blackman, Kaiser }
    /// The dtype of a window of at most one sample.
    short_window: ShortWindow { AsAsked, Float64 }
}

const WINDOW: Op = Op::new(
    "window",
    &[
        option::<Curve>(),
        argument("length", draw_length),
        argument("periodic", samplers::flag),
        argument("alpha", |draw| draw.pick(&[0.54, 0.5, 0.75]).into()).or("0.5"),
        argument("beta", draw_beta).or("0.5"),
        argument("dtype", |draw| draw.dtype().into()),
        argument("fallback", samplers::dtype).or("ms.float32"),
        option::<ShortWindow>(),
    ],
    window,
);

// The ends of a window are differences of terms near 1.
pub(super) static OPS: &[Op] = &[Op { hidden_term: Some(HiddenTerm::One), ..WINDOW }];

fn draw_length(draw: &mut Draw) -> Value {
    let len = if draw.misstep() { -1 } else { draw.pick(&[3, 2, 4, 5, 8, 1, 0, 13, 32]) };
    if draw.allows(Class::Int) {
        return len.into();
    }
    let shape: &[usize] = if *draw.earlier("curve") == "hamming".into() { &[1] } else { &[] };
    Tensor::full(draw.pick(&[DType::Int64, DType::Int32]), shape, Scalar::Int(len.into())).ok().into()
}

fn draw_beta(draw: &mut Draw) -> Value {
    let is_kaiser = *draw.earlier("curve") == "kaiser".into();
    draw.pick(if is_kaiser { &[12.0, 0.5, 5.0] } else { &[0.46, 0.5, 0.25] }).into()
}

fn window(call: &mut Call) -> Result {
    let (len, beta) = (call.length("length")?, call.float("beta")?);
    let window = match call.option() {
        Curve::Hamming => Window::Hamming { alpha: call.float("alpha")?, beta },
        Curve::Bartlett => Window::Bartlett,
        Curve::Blackman => Window::Blackman,
        Curve::Kaiser => Window::Kaiser { beta },
    };
    let dtype = match call.optional("dtype", Call::dtype)?.unwrap_or(call.dtype("fallback")?) {
        _ if len <= 1 && call.option::<ShortWindow>() == ShortWindow::Float64 => DType::Float64,
        dtype if dtype.is_inexact() && dtype == dtype.real() => dtype,
        dtype => return Err(Fault::Dtype.because(format!("a window cannot be {dtype}")).into()),
    };
    Ok(window.samples(len, call.flag("periodic")?, dtype)?.into())
}
