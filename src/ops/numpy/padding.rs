//! `numpy.pad`, which extends one axis after another.

use sporecheck_kernels::{Fault, Tensor, shape};

use super::arguments::word_in;
use super::drawing::{X, word};
use super::steps::{cat, concatenate, require, resized, step};
use crate::draw::Draw;
use crate::ops::{Call, Op, Result, argument};
use crate::{Error, Exception, Value};

const MODES: [&str; 11] = [
    "constant",
    "edge",
    "wrap",
    "reflect",
    "symmetric",
    "linear_ramp",
    "maximum",
    "minimum",
    "mean",
    "empty",
    "median",
];

/// Mirroring takes a step for each image, which may be one position wide.
const MAX_WIDTH: usize = 1 << 20;

pub(super) static OPS: &[Op] = &[Op::new(
    "numpy_pad",
    &[
        X,
        argument("pad_width", |draw| draw_pairs(draw, &[1, 2, 1, 3, 0, 7])),
        argument("mode", |draw| word(draw, &MODES[..10])),
        argument("stat_length", |draw| draw_pairs(draw, &[1, 2, 9])),
        argument("constant_values", |draw| draw_pairs(draw, &[1, 4, 0, 7])),
        argument("end_values", |draw| draw_pairs(draw, &[1, 4, 0, 7])),
        argument("reflect_type", |draw| draw.pick(&["even", "odd"]).into()),
    ],
    pad,
)];

/// One number, one pair, or a pair for each axis.
fn draw_pairs(draw: &mut Draw, numbers: &[i64]) -> Value {
    let pair = |draw: &mut Draw| Value::ints([draw.pick(numbers), draw.pick(numbers)]);
    match draw.below(4) {
        _ if draw.misstep() => Value::ints([1, 1, 1]),
        0 => draw.pick(numbers).into(),
        1 => pair(draw),
        _ => Value::Tuple((0..draw.first_shape().len()).map(|_| pair(draw)).collect()),
    }
}

/// What a slot says for the two ends of each axis.
fn pairs<'a>(call: &Call<'a>, slot: &str, rank: usize) -> Result<Vec<[&'a Value; 2]>> {
    let value = call.value(slot);
    let (shape, ..) = value.flatten()?;
    let ends = |row: &'a Value| match row.items() {
        Some([first, .., last]) => [first, last],
        Some([only]) => [only, only],
        _ => [row, row],
    };
    match (&shape[..], value.items()) {
        ([] | [1] | [2], _) => Ok(vec![ends(value); rank]),
        ([1, 2], Some([row])) => Ok(vec![ends(row); rank]),
        ([rows, 2], Some(items)) if *rows == rank => Ok(items.iter().map(ends).collect()),
        _ => Err(Fault::Shape.because(format!("`{slot}` cannot have shape {shape:?}")).into()),
    }
}

/// As [`pairs`], for lengths. A negative one counts as zero.
fn length_pairs(call: &Call, slot: &str, rank: usize) -> Result<Vec<[usize; 2]>> {
    let mut lens = Vec::new();
    for [before, after] in pairs(call, slot, rank)? {
        let has_numpy_int = [before, after].iter().any(|len| matches!(len, Value::NumpyScalar(_)));
        require!(!has_numpy_int, Undefined, "whether `{slot}` takes NumPy ints depends on the mode and the lengths");
        require!(matches!((before, after), (Value::Int(_), Value::Int(_))), Binding, "`{slot}` takes ints");
        lens.push([before, after].map(|len| len.int().map_or(0, |len| len.max(0) as usize)));
    }
    Ok(lens)
}

fn pad(call: &mut Call) -> Result {
    let mut x = call.tensor("x")?.clone();
    let rank = x.rank();
    if rank == 0 {
        return Ok(x.into());
    }
    let widths = length_pairs(call, "pad_width", rank)?;
    if let Value::Object(_) = call.value("mode") {
        return Err(Error::Unmodelled("numpy.pad with a function for its mode".into()).into());
    }
    let mode = word_in(call, "mode", &MODES)?;
    for (axis, widths) in widths.into_iter().enumerate() {
        shape::count(&resized(x.shape(), axis, widths[1].saturating_add(widths[0])))?;
        require!(
            widths.iter().all(|&width| width <= MAX_WIDTH),
            Limit,
            "an end may gain at most {MAX_WIDTH} positions"
        );
        let side = Axis { x: &x, axis, widths };
        require!(side.len() > 0 || ["constant", "empty"].contains(&mode), Empty, "an empty axis has nothing to extend");
        x = match mode {
            "constant" | "empty" => side.constant(call, mode == "empty")?,
            "edge" => side.statistic(call, [1, 1], None)?,
            "wrap" => side.wrapped(call)?,
            "linear_ramp" => side.ramped(call)?,
            "reflect" if side.len() == 1 => side.wrapped(call)?,
            "reflect" | "symmetric" => side.mirrored(call, usize::from(mode == "reflect"))?,
            "median" => return Err(Exception::NotImplementedError.because("it has no median mode")),
            statistic => {
                let lens = call.optional("stat_length", |call, slot| length_pairs(call, slot, rank))?;
                let function =
                    [("maximum", "ops.amax"), ("minimum", "ops.amin")].into_iter().find(|it| it.0 == statistic);
                side.statistic(
                    call,
                    lens.map_or([side.len(); 2], |it| it[axis]),
                    Some(function.map_or("ops.mean", |it| it.1)),
                )?
            }
        };
    }
    Ok(x.into())
}

/// One axis of a tensor, and how much it gains at each end.
struct Axis<'a> {
    x: &'a Tensor,
    axis: usize,
    widths: [usize; 2],
}

impl Axis<'_> {
    fn len(&self) -> usize {
        self.x.shape()[self.axis]
    }

    /// The first or last `len` positions.
    fn end(&self, end: usize, len: usize) -> Result<Tensor> {
        let len = len.min(self.len());
        Ok(self.x.slice(self.axis, end * (self.len() - len), len, 1)?)
    }

    /// The tensor between what `border` makes for each end that gains something.
    fn bordered(&self, call: &mut Call, border: impl Fn(&mut Call, usize, usize) -> Result<Tensor>) -> Result<Tensor> {
        let mut made = |end: usize| (self.widths[end] > 0).then(|| border(call, end, self.widths[end])).transpose();
        let parts = [made(0)?, Some(self.x.clone()), made(1)?];
        concatenate(call, parts.into_iter().flatten(), self.axis)
    }

    fn constant(&self, call: &mut Call, is_zero: bool) -> Result<Tensor> {
        self.bordered(call, |call, end, width| {
            let shape = Value::shape(&resized(self.x.shape(), self.axis, width));
            if is_zero {
                return Ok(step!(call, "numpy.empty", shape, self.x.dtype()));
            }
            let value = pairs(call, "constant_values", self.x.rank())?[self.axis][end];
            Ok(step!(call, "numpy.full", shape, value.clone(), self.x.dtype()))
        })
    }

    /// Repeats what `function` makes of the `lens` positions at each end.
    fn statistic(&self, call: &mut Call, lens: [usize; 2], function: Option<&str>) -> Result<Tensor> {
        let mut border = |end: usize| -> Result<Tensor> {
            let mut edge = self.end(end, lens[end])?;
            if let Some(function) = function {
                edge = step!(call, function, edge, self.axis as i64, true);
            }
            let counts = resized(&vec![1; self.x.rank()], self.axis, self.widths[end]);
            Ok(step!(call, "ops.tile", edge, Value::shape(&counts)))
        };
        let parts = [border(0)?, self.x.clone(), border(1)?];
        concatenate(call, parts, self.axis)
    }

    fn wrapped(&self, call: &mut Call) -> Result<Tensor> {
        let ([before, after], len) = (self.widths, self.len());
        let counts = resized(&vec![1; self.x.rank()], self.axis, before.div_ceil(len) + 1 + after.div_ceil(len));
        let tiled = step!(call, "ops.tile", self.x, Value::shape(&counts));
        Ok(tiled.slice(self.axis, before.next_multiple_of(len) - before, before + len + after, 1)?)
    }

    fn ramped(&self, call: &mut Call) -> Result<Tensor> {
        let far = pairs(call, "end_values", self.x.rank())?[self.axis];
        self.bordered(call, |call, end, width| {
            let mut bounds = [far[end].clone(), self.end(end, 1)?.select(self.axis, 0)?.into()];
            bounds.rotate_left(end);
            let [start, stop] = bounds;
            let (len, axis) = ((width + end) as i64, self.axis as i64);
            let ramp = step!(call, "numpy.linspace", start, stop, len, end == 1, false, self.x.dtype(), axis);
            Ok(ramp.slice(self.axis, end, width, 1)?)
        })
    }

    /// Mirrors each end again and again, leaving out `skip` positions at the edge.
    fn mirrored(&self, call: &mut Call, skip: usize) -> Result<Tensor> {
        let is_odd = call.text("reflect_type")? == "odd";
        let mut parts = vec![self.x.clone()];
        for end in 0..2 {
            let (mut source, mut left) = (self.x.clone(), self.widths[end]);
            while left > 0 {
                let (window, len) = (Axis { x: &source, ..*self }, left.min(self.len() - skip));
                let near = window.end(end, len + skip)?;
                let mut image = super::axes::flip(call, &near, &[self.axis])?;
                if is_odd {
                    let doubled = step!(call, "Tensor.__rmul__", window.end(end, 1)?, 2);
                    image = step!(call, "Tensor.__sub__", doubled, image);
                }
                parts.push(image.slice(self.axis, end * skip, len, 1)?);
                (source, left) = (image, left - len);
            }
            if end == 0 {
                parts.reverse();
            }
        }
        if parts.len() == 1 { Ok(self.x.clone()) } else { cat(call, parts, self.axis) }
    }
}
