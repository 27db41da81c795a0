//! Evenly spaced numbers, and the window functions of mindspore.numpy.

use std::f64::consts::PI;

use sporecheck_kernels::{DType, Tensor, binary, movement, unary};

use super::arguments::{asked_dtype, axis_in, to_array};
use super::drawing::{DTYPE, count, moderate};
use super::steps::{convert, counting, float32, laid_along, quotient, require, step, tiled_together, zeros};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, option, options};

options! {
    /// The curve of a window.
    window: Window { Bartlett, Blackman, Hamming, Hanning }
}

const START: Slot = argument("start", |draw| draw_bound(draw, draw.dtype()));
const STOP: Slot = argument("stop", |draw| {
    let dtype = draw.other_dtype();
    draw_bound(draw, dtype)
});
const NUM: Slot = argument("num", |draw| count(draw, &[3, 2, 5, 4, 7, 10, 1]));
const ENDPOINT: Slot = argument("endpoint", samplers::flag);
const AXIS: Slot = argument("axis", |draw| {
    samplers::axis_of_rank(draw, draw.shape_of("start").len().max(draw.shape_of("stop").len()) + 1)
});

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_linspace",
        &[START, STOP, NUM, ENDPOINT, argument("retstep", samplers::flag), DTYPE, AXIS],
        linspace,
    ),
    Op::new(
        "numpy_logspace",
        &[START, STOP, NUM, ENDPOINT, argument("base", |draw| draw.pick(&[2.0, 10.0, 0.5]).into()), DTYPE, AXIS],
        logspace,
    )
    .integers_in_float32(),
    Op::new(
        "numpy_geomspace",
        &[START.drawn(draw_positive_bound), STOP.drawn(draw_positive_bound), NUM, ENDPOINT, DTYPE, AXIS],
        geomspace,
    )
    .integers_in_float32(),
    Op::new("numpy_window", &[argument("len", |draw| draw.between(-1, 24).into()), option::<Window>()], window),
];

/// A finite bound, as nothing is evenly spaced up to any other.
fn draw_bound(draw: &mut Draw, dtype: DType) -> Value {
    if draw.chance(40) {
        return samplers::number(draw);
    }
    let shape = samplers::shape_within(draw, &draw.shape());
    moderate(draw, dtype, &shape).into()
}

/// Bounds of one sign, which a constant ratio can join.
fn draw_positive_bound(draw: &mut Draw) -> Value {
    if draw.chance(40) {
        return draw.pick(&[Value::from(1), 256.into(), 0.5.into(), 1000.into(), 7.25.into()]);
    }
    let shape = samplers::shape_within(draw, &draw.shape());
    draw.flavoured(Flavour::Positive, draw.dtype(), &shape).into()
}

/// The arguments that the three kinds of spacing share.
struct Span {
    start: Tensor,
    stop: Tensor,
    len: usize,
    has_endpoint: bool,
    axis: usize,
    dtype: DType,
}

impl Span {
    fn read(call: &mut Call) -> Result<Span> {
        let bound = |slot| match call.value(slot) {
            Value::Tensor(tensor) => Ok(tensor.clone()),
            data => to_array(data, Some(DType::Float32)),
        };
        let (start, stop) = (bound("start")?, bound("stop")?);
        let dtype = asked_dtype(call)?.unwrap_or(DType::Float32);
        let [start, stop] = tiled_together(call, &start, &stop)?;
        let (axis, len) = (axis_in(call, "axis", start.rank() + 1)?, call.length("num")?);
        require!(len > 0, Empty, "`num` must be at least 1");
        Ok(Span { start, stop, len, has_endpoint: call.flag("endpoint")?, axis, dtype })
    }

    fn intervals(&self) -> usize {
        self.len - usize::from(self.has_endpoint)
    }

    /// The evenly spaced numbers, before they take on `dtype`, and the step between them.
    fn spaced(&self, call: &mut Call) -> Result<(Tensor, Value)> {
        let first = self.start.insert_axis(self.axis)?;
        if self.intervals() == 0 {
            return Ok((first, f64::NAN.into()));
        }
        let extent = step!(call, "Tensor.__sub__", &self.stop, &self.start);
        if self.len == 1 {
            return Ok((first, extent.into()));
        }
        let stride = step!(call, "Tensor.__truediv__", extent, float32(self.intervals() as f64));
        let counts = laid_along(&counting(self.len, DType::Float32)?, self.axis, first.rank())?;
        let numbers =
            step!(call, "Tensor.__add__", first, step!(call, "ops.mul", counts, stride.insert_axis(self.axis)?));
        if self.has_endpoint {
            numbers.select(self.axis, self.len - 1)?.assign(&self.stop.cast(numbers.dtype()))?;
        }
        Ok((numbers, stride.into()))
    }
}

fn linspace(call: &mut Call) -> Result {
    let span = Span::read(call)?;
    let (numbers, stride) = span.spaced(call)?;
    let numbers = convert(call, &numbers, span.dtype)?.into();
    Ok(if call.flag("retstep")? { Value::Tuple(vec![numbers, stride]) } else { numbers })
}

fn logspace(call: &mut Call) -> Result {
    let span = Span::read(call)?;
    let exponents = span.spaced(call)?.0;
    let powers = step!(call, "ops.pow", call.value("base").clone(), convert(call, &exponents, DType::Float32)?);
    Ok(convert(call, &powers, span.dtype)?.into())
}

fn geomspace(call: &mut Call) -> Result {
    let span = Span::read(call)?;
    let growth = quotient(call, &span.stop, &span.start)?;
    require!(span.intervals() > 0, ZeroDivision, "one number with an endpoint leaves no interval");
    let ratio = step!(call, "ops.pow", growth, float32(1.0 / span.intervals() as f64));
    let last = step!(call, "ops.fill", ratio.dtype(), Value::shape(ratio.shape()), span.intervals() as i64);
    let exponents = Span { start: zeros(call, ratio.shape(), DType::Float32)?, stop: last, ..span }.spaced(call)?.0;
    let powers = step!(call, "ops.pow", ratio.insert_axis(span.axis)?, convert(call, &exponents, span.dtype)?);
    let numbers = step!(call, "ops.mul", powers, span.start.insert_axis(span.axis)?);
    Ok(convert(call, &numbers, span.dtype)?.into())
}

/// Every step rounds to float32, which shows at the ends, where the terms cancel.
fn window(call: &mut Call) -> Result {
    let len = call.int("len")?;
    if len <= 1 {
        return call.apply("numpy.ones", &[len.max(0).into()]);
    }
    let (rising, last) = (counting(call.length("len")?, DType::Float32)?, (len - 1) as f64);
    let centred = binary::subtract(&rising, &movement::flip(&rising, &[0])?)?;
    let wave = |height: f64, turn: f64, places: &Tensor| {
        binary::multiply(&float32(height), &unary::cos(&binary::multiply(&float32(turn / last), places)?)?)
    };
    Ok(match call.option::<Window>() {
        Window::Bartlett => binary::subtract(&float32(1.0), &binary::divide(&unary::abs(&centred)?, &float32(last))?),
        Window::Blackman => {
            binary::add(&binary::add(&float32(0.42), &wave(0.5, PI, &centred)?)?, &wave(0.08, 2.0 * PI, &centred)?)
        }
        Window::Hamming => binary::subtract(&float32(0.54), &wave(0.46, 2.0 * PI, &rising)?),
        Window::Hanning => binary::subtract(&float32(0.5), &wave(0.5, 2.0 * PI, &rising)?),
    }?
    .into())
}
