//! Dropout, of single elements and of whole channels.

use sporecheck_kernels::random::{Field, Law, Rank, could_be_uniform};
use sporecheck_kernels::{DType, Fault, Tensor, map2};

use super::{SEED, SEED2, ample_shape};
use crate::Value;
use crate::draw::Draw;
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// What is dropped as a whole: an element, or a channel with one, two or three axes.
    unit: Unit { Element, Line, Plane, Volume }
}

/// The roundings in `x * (1 / (1 - p))`, where the subtraction can cost several.
const ROUNDINGS: f64 = 16.0;

const UNIT: Slot = option::<Unit>();
const X: Slot = operand("x").drawn(draw_input);
const P: Slot = argument("p", draw_chance).or("None");
const KEEP_PROB: Slot = argument("keep_prob", draw_chance).or("None");
const TRAINING: Slot = argument("training", |draw| (!draw.chance(20)).into());

pub(super) static OPS: &[Op] = &[
    Op::new("dropout_with_mask", &[UNIT, X, KEEP_PROB, SEED, SEED2], with_mask),
    Op::new("dropout", &[UNIT, X, P, TRAINING, SEED, SEED2], by_operator),
    Op::new("dropout_layer", &[UNIT, X, P, KEEP_PROB, TRAINING], layer),
    Op::new(
        "fused_dropout",
        &[UNIT, X, P, TRAINING, argument("inplace", |draw| draw.chance(20).into()).or("False")],
        fused,
    ),
];

fn draw_input(draw: &mut Draw) -> Value {
    let mut shape = ample_shape(draw);
    let rank = match draw.earlier("unit") {
        unit if *unit == "line".into() => shape.len().clamp(2, 3),
        unit if *unit == "plane".into() => 4,
        unit if *unit == "volume".into() => 5,
        _ => shape.len(),
    };
    if !draw.misstep() {
        shape.resize(rank, if shape == draw.shape() { 2 } else { 1 });
    }
    draw.tensor(draw.dtype(), &shape).into()
}

fn draw_chance(draw: &mut Draw) -> Value {
    match draw.misstep() {
        true => draw.pick(&[1.5, -0.25]).into(),
        false if draw.allows(Class::Int) && draw.chance(5) => 0.into(),
        false => draw.pick(&[0.5, 0.25, 0.75, 0.1, 0.8, 0.5, 0.0, 1.0]).into(),
    }
}

fn chance(call: &Call, slot: &str) -> Result<f64> {
    let chance = call.float(slot)?;
    if !(0.0..=1.0).contains(&chance) {
        return Err(Fault::Value.because(format!("`{slot}` must be from 0 to 1, not {chance}")).into());
    }
    Ok(chance)
}

/// One way to drop from a tensor.
struct Dropout {
    x: Tensor,
    /// How many leading axes tell the units apart.
    axes: usize,
    keep: f64,
}

impl Dropout {
    fn masked(&self, mask: &Tensor) -> Result<Tensor> {
        let scale = if self.keep > 0.0 { self.keep.recip() } else { 0.0 };
        Ok(map2(&self.x, mask, self.x.dtype(), |x: f64, mask: f64| x * mask * scale)?)
    }

    /// The result and its bool mask. Any other draw is accepted too.
    fn run(self, call: &mut Call) -> Result<(Tensor, Tensor)> {
        let mut units = self.x.shape().to_vec();
        units.iter_mut().skip(self.axes).for_each(|len| *len = 1);
        let mask = Field::alike(&units, Law::Bernoulli { chance: self.keep })?;
        let mask = mask.sample(&mut call.generator(), DType::Bool)?.broadcast_to(self.x.shape())?;
        let result = self.masked(&mask)?;
        call.accept(move |result| self.admits(result));
        Ok((result, mask))
    }

    /// Whether each unit is kept or dropped as a whole, as its mask says if there is one, and about as often as asked.
    fn admits(&self, result: &[Tensor]) -> bool {
        let (epsilon, least, _) = self.x.dtype().float_limits().unwrap_or((0.0, 0.0, 0.0));
        let share = ROUNDINGS * epsilon.max(f32::EPSILON.into());
        // An integer is truncated, which turns the least error into a whole step.
        let floor = if self.x.dtype().is_inexact() { least } else { 1.0 };
        let (x, seen) = (self.x.to_wide::<f64>(), result[0].to_wide::<f64>());
        let mask = result.get(1).map(Tensor::to_wide::<f64>);
        let is_marked = |at: usize, mark: f64| mask.as_ref().is_none_or(|mask| mask[at] == mark);
        let (lowest, highest) = match (self.x.dtype().integer_range(), self.x.dtype().float_limits()) {
            (Some((lowest, highest)), _) => (lowest as f64, highest as f64),
            (_, limits) => limits.map_or((0.0, 1.0), |(.., highest)| (-highest, highest)),
        };
        let is_kept = |at: usize| {
            let exact = x[at] / self.keep;
            let is_past_range = !(lowest..=highest).contains(&(exact * (1.0 + share)));
            let is_near = (seen[at] - exact).abs() <= share * exact.abs() + floor;
            is_marked(at, 1.0) && (is_near || (is_past_range && (floor == 1.0 || !seen[at].is_finite())))
        };
        let is_dropped =
            |at: usize| is_marked(at, 0.0) && (seen[at] == 0.0 || (seen[at].is_nan() && !x[at].is_finite()));
        let size = self.x.shape().iter().skip(self.axes).product::<usize>().max(1);
        let rank = |start: usize| {
            let may_drop = self.keep < 1.0 && (start..start + size).all(is_dropped);
            let may_keep = self.keep > 0.0 && (start..start + size).all(is_kept);
            let edge = 1.0 - self.keep;
            (may_drop || may_keep).then_some(if may_drop { 0.0 } else { edge }..if may_keep { 1.0 } else { edge })
        };
        let ranks: Option<Vec<Rank>> = (0..x.len()).step_by(size).map(rank).collect();
        ranks.is_some_and(|ranks| could_be_uniform(&ranks, ranks.len()))
    }
}

fn with_mask(call: &mut Call) -> Result {
    let (x, keep) = (call.tensor("x")?.copy(), chance(call, "keep_prob")?);
    let (axes, marks) = match (call.option::<Unit>(), x.rank()) {
        (Unit::Element, _) if keep == 0.0 => return Err(Fault::Value.because("something must be kept").into()),
        (Unit::Element, rank) => (rank, x.dtype()),
        (Unit::Line, 3) | (Unit::Plane, 4) | (Unit::Volume, 5) => (2, DType::Bool),
        (_, rank) => return Err(Fault::Rank.because(format!("rank {rank} is no batch of such channels")).into()),
    };
    let (result, mask) = Dropout { x, axes, keep }.run(call)?;
    Ok(Value::Tuple(vec![result.into(), mask.cast(marks).into()]))
}

/// What the operator for the op's unit makes of `x`, without the mask.
fn operate(call: &mut Call, keep: Value) -> Result {
    let x = call.tensor("x")?;
    let (operator, input) = match (call.option::<Unit>(), x.rank()) {
        (Unit::Element, _) => ("ops.Dropout", x.clone()),
        (Unit::Line, 2) => ("ops.Dropout2D", x.insert_axis(2)?.insert_axis(0)?),
        (Unit::Line, 3) => ("ops.Dropout2D", x.insert_axis(3)?),
        (Unit::Line, rank) => return Err(Fault::Rank.because(format!("it needs rank 2 or 3, not {rank}")).into()),
        (Unit::Plane, _) => ("ops.Dropout2D", x.clone()),
        (Unit::Volume, _) => ("ops.Dropout3D", x.clone()),
    };
    let pair = call.apply_with(operator, &[input.into()], &[("keep_prob", keep)])?;
    let result = pair.items().and_then(<[Value]>::first).and_then(Value::tensor);
    Ok(result.ok_or_else(|| Fault::Binding.because("the mask came without a result"))?.reshape(x.shape())?.into())
}

fn by_operator(call: &mut Call) -> Result {
    if call.option::<Unit>() == Unit::Line {
        chance(call, "p")?;
    }
    if !call.flag("training")? {
        return Ok(call.value("x").clone());
    }
    let keep = match call.value("p") {
        Value::Float(_) | Value::NumpyScalar(_) => Value::Float(1.0 - call.float("p")?),
        Value::Int(p) if call.option::<Unit>() != Unit::Element => Value::Float(1.0 - *p as f64),
        other => other.clone(),
    };
    operate(call, keep)
}

fn layer(call: &mut Call) -> Result {
    let keep = if call.value("p").is_none() { chance(call, "keep_prob")? } else { 1.0 - chance(call, "p")? };
    if keep == 0.0 && call.option::<Unit>() == Unit::Element {
        return Err(Fault::Value.because("something must be kept").into());
    }
    // A `keep_prob` of 1 turns the layer off, even beside a `p`.
    if !call.flag("training")? || keep == 1.0 || call.value("keep_prob").number().is_some_and(|it| it.real() == 1.0) {
        return Ok(call.value("x").clone());
    }
    operate(call, keep.into())
}

fn fused(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let is_idle = !call.flag("training")? || call.float("p")? == 0.0;
    if is_idle && call.option::<Unit>() == Unit::Element {
        return Ok(x.into());
    }
    let keep = 1.0 - chance(call, "p")?;
    if is_idle || x.is_empty() {
        return Ok(x.into());
    }
    let axes = match (call.option::<Unit>(), x.rank()) {
        (Unit::Element, rank) => rank,
        (_, 4) => 2,
        _ => 1,
    };
    let (result, _) = Dropout { x: x.copy(), axes, keep }.run(call)?;
    // No CPU has a kernel, and the caller's tensor must not change under a call that raises.
    if call.flag("inplace")? {
        return Err(Fault::NoKernel.because("the CPU has no in-place kernel").into());
    }
    Ok(result.into())
}
