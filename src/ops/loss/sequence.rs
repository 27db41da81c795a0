//! Connectionist temporal classification. Scores have the axes time, sample and class.

use sporecheck_kernels::nn::ctc::{self, Spelling};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, shape};

use super::reduction::{REDUCTION, Reduction};
use super::samplers::indices;
use super::{class_indices, require_shape};
use crate::Value;
use crate::draw::shapes::fitted;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Whether the forward table is returned beside the loss. Without it, a lone sample needs no axis.
    returns: Returned { LossAndTable, Loss }
}

const SCORES: Slot = operand("x").drawn(draw_scores);
const STEPS: Slot = argument("steps", |draw| draw_lengths(draw, 1, length_of(draw, "x", 0)));

pub(super) static OPS: &[Op] = &[
    Op::new(
        "ctc_loss",
        &[
            SCORES,
            argument("target", |draw| {
                indices(draw, &[DType::Int32], &[length_of(draw, "x", 1), 2], length_of(draw, "x", 2))
            }),
            argument("steps", |draw| draw_lengths(draw, 2, length_of(draw, "x", 0))),
            argument("lengths", |draw| draw_lengths(draw, 0, 2)),
            argument("blank", |draw| if draw.misstep() { 99 } else { draw.pick(&[1, 0]) }.into()),
            REDUCTION,
            argument("zero_infinity", samplers::flag),
            option::<Returned>(),
        ],
        ctc_loss,
    )
    .log_of_sum(),
    Op::new("ctc_greedy_decoder", &[SCORES, STEPS, argument("merge_repeated", samplers::flag)], ctc_greedy_decoder),
];

/// Finite scores of at least two steps and two classes.
fn draw_scores(draw: &mut Draw) -> Value {
    let shape: Vec<usize> =
        fitted(draw, 3).into_iter().zip([2, 1, 2]).map(|(len, least)| len.clamp(least, 6)).collect();
    let flavour = Some(draw.flavour()).filter(|flavour| !flavour.is_extreme()).unwrap_or(Flavour::Unit);
    draw.flavoured(flavour, draw.dtype(), &shape).into()
}

fn length_of(draw: &Draw, slot: &str, axis: usize) -> usize {
    draw.shape_of(slot).get(axis).map_or(1, |&len| len)
}

fn draw_lengths(draw: &mut Draw, least: usize, greatest: usize) -> Value {
    let (least, greatest) = if draw.misstep() { (99, 99) } else { (least as i64, greatest as i64) };
    let each = |draw: &mut Draw| Scalar::Int((greatest + least - draw.between(least, greatest)).into());
    draw.tensor_of(DType::Int32, &[length_of(draw, "x", 1)], each).into()
}

struct Batch {
    scores: Vec<f64>,
    samples: usize,
    classes: usize,
    /// How many time steps each sample has.
    steps: Vec<usize>,
}

impl Batch {
    fn new(call: &Call, x: &Tensor) -> Result<Batch> {
        let &[time, samples, classes @ 1..=usize::MAX] = x.shape() else {
            return Err(Fault::Rank.because(format!("scores need three axes and a class, not {:?}", x.shape())).into());
        };
        Ok(Batch { scores: x.to_wide(), samples, classes, steps: lengths(call, "steps", samples, time)? })
    }

    fn sample(&self, sample: usize) -> Vec<&[f64]> {
        self.scores.chunks(self.classes).skip(sample).step_by(self.samples).take(self.steps[sample]).collect()
    }
}

/// One length for each sample, of at most `room`.
fn lengths(call: &Call, slot: &str, samples: usize, room: usize) -> Result<Vec<usize>> {
    match call.lengths(slot)? {
        lengths if lengths.len() == samples && lengths.iter().all(|&len| len <= room) => Ok(lengths),
        lengths => Err(Fault::Value.because(format!("{lengths:?} are not {samples} lengths of at most {room}")).into()),
    }
}

fn ctc_loss(call: &mut Call) -> Result {
    let (mut x, mut target) = (call.tensor("x")?.clone(), call.tensor("target")?.clone());
    let is_lone = call.option::<Returned>() == Returned::Loss && x.rank() == 2;
    if is_lone {
        (x, target) = (x.insert_axis(1)?, target.reshape(&[1, target.len()])?);
    }
    let (batch, room) = (Batch::new(call, &x)?, target.shape().last().map_or(0, |&len| len));
    require_shape("target", &target, &[batch.samples, room])?;
    let lengths = lengths(call, "lengths", batch.samples, room)?;
    let blank = call.length("blank")?;
    if blank >= batch.classes || batch.steps.iter().zip(&lengths).any(|(steps, len)| *steps < 1.max(*len)) {
        return Err(Fault::Value.because("the blank must be a class, and a sample as long as its label").into());
    }
    let table_shape = [batch.samples, x.shape()[0], 2 * room + 1];
    let (mut tables, mut losses) = (vec![f64::NEG_INFINITY; shape::count(&table_shape)?], Vec::new());
    for (sample, &len) in lengths.iter().enumerate() {
        let label = class_indices(&target.select(0, sample)?.slice(0, 0, len, 1)?, batch.classes)?;
        let table = Spelling { label: &label, blank }.forward(&batch.sample(sample));
        let loss = -Spelling::likelihood(&table);
        losses.push(if loss == f64::INFINITY && call.flag("zero_infinity")? { 0.0 } else { loss });
        for (step, row) in table.iter().enumerate() {
            tables[shape::ravel(&[sample, step, 0], &table_shape)..][..row.len()].copy_from_slice(row);
        }
    }
    let (mut losses, reduction) = (Tensor::new(&[batch.samples], losses)?, Reduction::of(call)?);
    if reduction == Reduction::Mean {
        let counts = lengths.iter().map(|&len| len.max(1) as f64).collect();
        losses = binary::divide(&losses, &Tensor::new(&[batch.samples], counts)?)?;
    }
    let loss = reduction.apply(losses, batch.samples as f64)?.cast(x.dtype());
    Ok(match call.option::<Returned>() {
        Returned::Loss if is_lone => loss.reshape(&[])?.into(),
        Returned::Loss => loss.into(),
        Returned::LossAndTable => {
            Value::Tuple(vec![loss.into(), Tensor::from_wide(x.dtype(), &table_shape, &tables)?.into()])
        }
    })
}

/// The labels as the indices, values and shape of a sparse matrix, then the negated score of each. The last class is
/// the blank.
fn ctc_greedy_decoder(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let (batch, merges) = (Batch::new(call, x)?, call.flag("merge_repeated")?);
    let (mut places, mut values, mut costs, mut longest) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for sample in 0..batch.samples {
        let (label, score) = ctc::best_path(&batch.sample(sample), batch.classes - 1, merges);
        places.extend((0..label.len()).flat_map(|place| [sample as i64, place as i64]));
        values.extend(label.iter().map(|&class| class as i64));
        costs.push(-score);
        longest = longest.max(label.len());
    }
    let results = [
        Tensor::new(&[values.len(), 2], places)?,
        Tensor::new(&[values.len()], values)?,
        Tensor::new(&[2], vec![batch.samples as i64, longest as i64])?,
        Tensor::from_wide(x.dtype(), &[batch.samples, 1], &costs)?,
    ];
    Ok(Value::Tuple(results.map(Value::from).into()))
}
