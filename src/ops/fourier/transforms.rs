//! Transforms along some axes, and the order and frequencies of their results.

use sporecheck_kernels::fourier::{self, Direction};
use sporecheck_kernels::{DType, Fault, Tensor, movement, shape};

use super::{check_finite, signal, spectrum_dtype};
use crate::Value;
use crate::draw::shapes::fitted;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Which side is Hermitian, and so holds only half of its last axis. The other side of a half input is real.
    half: Half { Neither, Output, Input }
}

const INVERSE: Slot = argument("inverse", samplers::flag).or("False");
const NORM: Slot = argument("norm", |draw| {
    if draw.misstep() { "no such norm" } else { draw.pick(&["backward", "ortho", "forward"]) }.into()
});

pub(super) static OPS: &[Op] = &[
    Op::new(
        "fourier",
        &[
            operand("x").drawn(draw_signal),
            argument("axes", draw_axes),
            argument("lengths", draw_lengths),
            NORM,
            INVERSE,
            option::<Half>(),
        ],
        by_axes,
    )
    .in_stages(),
    Op::new(
        "fourier_of_last_axes",
        &[
            operand("x").drawn(draw_signal),
            argument("signal_ndim", |draw| draw.between(1, draw.first_shape().len().min(3) as i64).into()),
            argument("inverse", |draw| (is_complex(draw.dtype()) && draw.chance(60)).into()),
            argument("real", |draw| {
                (!is_complex(draw.dtype()) || (*draw.earlier("inverse") == true.into() && draw.chance(60))).into()
            }),
            NORM,
            argument("onesided", samplers::flag),
            argument("signal_sizes", draw_signal_sizes),
        ],
        by_last_axes,
    )
    .in_stages(),
    Op::new("fourier_shift", &[operand("x"), argument("axes", samplers::axes), INVERSE], shift),
    Op::new(
        "fourier_frequencies",
        &[
            argument("n", |draw| if draw.misstep() { 0 } else { draw.between(1, 12) }.into()),
            argument("d", |draw| draw.pick(&[1.0, 0.5, 0.1, -2.0, 0.03125]).into()),
            argument("dtype", |draw| draw.dtype().into()),
            option::<Half>(),
        ],
        frequencies,
    ),
];

fn is_complex(dtype: DType) -> bool {
    dtype != dtype.real()
}

/// Most often with two axes, which the transforms of planes need.
fn draw_signal(draw: &mut Draw) -> Value {
    let least = if draw.chance(20) || draw.shape().iter().any(|&len| len > 4) { 0 } else { 2 };
    let shape = fitted(draw, draw.shape().len().max(least));
    signal(draw, draw.dtype(), &shape)
}

fn draw_axes(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len();
    if !draw.allows(Class::Tuple) {
        return samplers::axis(draw);
    }
    let count = if draw.chance(70) { rank.min(2) } else { 1 + draw.below(rank) };
    let mut axes: Vec<i64> = draw.permutation(rank).into_iter().take(count).map(|it| draw.signed(it, rank)).collect();
    if draw.misstep() {
        axes.push(rank as i64);
    }
    Value::ints(axes)
}

fn draw_lengths(draw: &mut Draw) -> Value {
    let len = |draw: &mut Draw| if draw.misstep() { 0 } else { draw.between(1, 7) };
    let count = match draw.earlier("axes") {
        Value::None => 1 + draw.below(draw.first_shape().len()),
        axes => match axes.items() {
            Some(axes) => axes.len(),
            None => return len(draw).into(),
        },
    };
    Value::ints((0..count).map(|_| len(draw)).collect::<Vec<_>>())
}

fn draw_signal_sizes(draw: &mut Draw) -> Value {
    let mut sizes = draw.first_shape();
    sizes.drain(..sizes.len().saturating_sub(draw.earlier("signal_ndim").int().unwrap_or(1) as usize));
    if let Some(last) = sizes.last_mut().filter(|_| *draw.earlier("onesided") == true.into()) {
        *last = 2 * last.saturating_sub(1) + draw.below(2);
    }
    Value::shape(&sizes)
}

/// The transform of `x` along `axes`, each at a given length or else at its own.
fn transform(call: &Call, axes: &[usize], lengths: Option<&[usize]>, half: Half) -> Result<Tensor> {
    let (x, is_inverse) = (call.tensor("x")?, call.flag("inverse")?);
    let is_lone = half == Half::Input && lengths.is_none() && axes.last().is_some_and(|&axis| x.shape()[axis] == 1);
    if x.is_empty() || is_lone {
        return Err(Fault::Undefined.because("an empty signal has no transform").into());
    }
    if half == Half::Output && is_complex(x.dtype()) {
        return Err(Fault::Undefined.because("a complex signal is not refused, and its rows come out mixed").into());
    }
    let power = match (if call.value("norm").is_none() { "backward" } else { call.text("norm")? }, is_inverse) {
        ("backward", false) | ("forward", true) => 0.0,
        ("backward", true) | ("forward", false) => -1.0,
        ("ortho", _) => -0.5,
        ("none", _) => return Err(Fault::Undefined.because("the word \"none\" can pass for another norm").into()),
        (norm, _) => return Err(Fault::Value.because(format!("there is no norm {norm:?}")).into()),
    };
    check_finite(x)?;
    let (mut result, direction) = (x.clone(), if is_inverse { Direction::Inverse } else { Direction::Forward });
    for (place, &axis) in axes.iter().enumerate() {
        let (half, own) = (if place + 1 == axes.len() { half } else { Half::Neither }, x.shape()[axis]);
        let len = lengths.map_or(if half == Half::Input { 2 * (own - 1) } else { own }, |lengths| lengths[place]);
        let whole = if half == Half::Input { fourier::mirrored } else { fourier::resized };
        result = fourier::transform(&whole(&result, axis, len)?, axis, direction, (len as f64).powf(power))?;
        if half == Half::Output {
            result = result.slice(axis, 0, len / 2 + 1, 1)?;
        }
    }
    let dtype = spectrum_dtype(x.dtype());
    Ok(result.cast(if half == Half::Input { dtype.real() } else { dtype }))
}

fn by_axes(call: &mut Call) -> Result {
    let (rank, lengths) = (call.tensor("x")?.rank(), call.optional("lengths", Call::lengths)?);
    let last = |count: usize| (-(count as i64)..0).collect::<Vec<_>>();
    let axes = call.optional("axes", Call::ints)?.unwrap_or_else(|| last(lengths.as_ref().map_or(rank, Vec::len)));
    let axes = shape::axes(&axes, rank)?;
    if axes.is_empty() || lengths.as_ref().is_some_and(|lengths| lengths.len() != axes.len() || lengths.contains(&0)) {
        return Err(Fault::Value.because("it needs some axes, and a positive length for each").into());
    }
    Ok(transform(call, &axes, lengths.as_deref(), call.option())?.into())
}

fn by_last_axes(call: &mut Call) -> Result {
    let (x, count, is_real) = (call.tensor("x")?, call.length("signal_ndim")?, call.flag("real")?);
    let (is_inverse, is_onesided) = (call.flag("inverse")?, call.flag("onesided")?);
    if !(1..=x.rank().min(3)).contains(&count) {
        return Err(Fault::Rank.because(format!("rank {} holds no signals of {count} axes", x.rank())).into());
    }
    if is_complex(x.dtype()) == (is_real && !is_inverse) {
        return Err(Fault::Dtype.because(format!("this transform does not take {}", x.dtype())).into());
    }
    let axes: Vec<usize> = (x.rank() - count..x.rank()).collect();
    let half = match (is_real && is_onesided, is_inverse) {
        (false, _) => Half::Neither,
        (true, false) => Half::Output,
        (true, true) => Half::Input,
    };
    let sizes = Some(call.lengths("signal_sizes")?).filter(|sizes| half == Half::Input && !sizes.is_empty());
    if let Some((last, others)) = sizes.as_ref().and_then(|sizes| sizes.split_last())
        && [others, &[last / 2 + 1]].concat() != x.shape()[axes[0]..]
    {
        return Err(Fault::Shape.because(format!("shape {:?} is no spectrum of those sizes", x.shape())).into());
    }
    let result = transform(call, &axes, sizes.as_deref(), half)?;
    Ok(if is_real && is_inverse { result.cast(result.dtype().real()) } else { result }.into())
}

/// Moves the frequency 0 to the middle, or back.
fn shift(call: &mut Call) -> Result {
    let (x, sign) = (call.tensor("x")?, if call.flag("inverse")? { -1 } else { 1 });
    let axes = call.optional("axes", Call::ints)?.unwrap_or_else(|| (0..x.rank() as i64).collect());
    let roll = |x: Tensor, axis| movement::roll(&x, axis, sign * (x.shape()[shape::axis(axis, x.rank())?] / 2) as i64);
    Ok(axes.into_iter().try_fold(x.clone(), roll)?.into())
}

fn frequencies(call: &mut Call) -> Result {
    let (len, spacing) = (shape::count(&[call.length("n")?])?, f64::from(call.float("d")? as f32));
    if len == 0 {
        return Err(Fault::Value.because("`n` must be positive").into());
    }
    let is_half = call.option::<Half>() != Half::Neither;
    let cycles = |at: usize| if is_half || 2 * at < len { at as f64 } else { at as f64 - len as f64 };
    let count = if is_half { len / 2 + 1 } else { len };
    let all = Tensor::new(&[count], (0..count).map(|at| cycles(at) / (len as f64 * spacing)).collect())?;
    Ok(sporecheck_kernels::cast(&all, call.optional("dtype", Call::dtype)?.unwrap_or(DType::Float32))?.into())
}
