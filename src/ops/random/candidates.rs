//! The samplers of candidate classes, for sampled losses.

use sporecheck_kernels::random::{Taking, Urn};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, shape};

use super::choices::could_give;
use super::{SEED, SEED2, positions};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// How likely each class is: all alike, or by Zipf's law.
    classes: Classes { Uniform, LogUniform }
}

/// How far a float32 logarithm of a ratio near 1 may put an expected count off, as a share of it.
const COUNT_TOLERANCE: f64 = 1e-4;
/// The most classes that the reference lists.
const MAX_CLASSES: usize = 1 << 26;

pub(super) static OPS: &[Op] = &[Op::new(
    "candidate_sampler",
    &[
        operand("x").drawn(draw_true_classes),
        argument("num_true", draw_num_true),
        argument("num_sampled", |draw| if draw.misstep() { 0 } else { draw.between(1, 5) }.into()),
        argument("unique", samplers::flag),
        argument("range_max", |draw| if draw.misstep() { 0 } else { draw.between(10, 40) }.into()),
        argument("remove_accidental_hits", samplers::flag).or("False"),
        SEED,
        SEED2,
        option::<Classes>(),
    ],
    candidates,
)];

fn draw_true_classes(draw: &mut Draw) -> Value {
    let shape = [1 + draw.below(4), draw.pick(&[1, 1, 2, 3])];
    let rank = if draw.misstep() { 1 } else { 2 };
    draw.tensor_of(draw.dtype(), &shape[..rank], |draw| Scalar::Int(draw.below(5) as i128)).into()
}

fn draw_num_true(draw: &mut Draw) -> Value {
    (draw.first_shape().last().map_or(1, |&len| len as i64) + i64::from(draw.misstep())).into()
}

#[derive(Clone, Copy)]
struct Sampler {
    classes: Classes,
    range: usize,
    sampled: usize,
}

impl Sampler {
    fn chance(self, class: f64) -> f64 {
        match self.classes {
            Classes::Uniform => (self.range as f64).recip(),
            Classes::LogUniform => (class + 1.0).recip().ln_1p() / (self.range as f64).ln_1p(),
        }
    }

    /// How often each of `classes` is expected, if it took `tries` to find the candidates.
    fn expected(self, classes: &Tensor, tries: usize) -> Tensor {
        sporecheck_kernels::map1(classes, DType::Float32, |class: f64| match self.chance(class) {
            chance if tries == self.sampled => chance * tries as f64,
            chance => -(tries as f64 * (-chance).ln_1p()).exp_m1(),
        })
    }

    fn explains(self, classes: [&Tensor; 2], counts: &[Tensor], tries: usize) -> bool {
        classes.into_iter().zip(counts).all(|(classes, counts)| {
            let mut pairs = self.expected(classes, tries).to_wide::<f64>().into_iter().zip(counts.to_wide::<f64>());
            pairs.all(|(expected, seen)| (expected - seen).abs() <= COUNT_TOLERANCE * expected)
        })
    }
}

fn candidates(call: &mut Call) -> Result {
    let (truth, unique) = (call.tensor("x")?.copy(), call.flag("unique")?);
    let (width, sampled, range) = (call.length("num_true")?, call.length("num_sampled")?, call.length("range_max")?);
    if [width, sampled, range].contains(&0) || (unique && sampled > range) {
        return Err(Fault::Value.because(format!("{sampled} candidates cannot come from {range} classes")).into());
    }
    if truth.rank() != 2 || truth.shape()[1] != width {
        return Err(Fault::Shape.because(format!("the true classes need {width} columns")).into());
    }
    if range.max(sampled) > MAX_CLASSES {
        return Err(Fault::Limit.because(format!("there may be at most {MAX_CLASSES} classes")).into());
    }
    let sampler = Sampler { classes: call.option(), range, sampled };
    let mut chances: Vec<f64> = (0..range).map(|class| sampler.chance(class as f64)).collect();
    if unique && call.flag("remove_accidental_hits")? {
        let hits = truth.to_vec::<i64>().into_iter().filter(|&class| class >= 0);
        hits.filter_map(|class| shape::index(class, range).ok()).for_each(|class| chances[class] = 0.0);
    }
    let urn = Urn::new(chances, if unique { Taking::Position } else { Taking::Nothing })?;
    let drawn = positions(truth.dtype(), &[sampled], &urn.sample(&mut call.generator(), sampled)?)?;
    // The reference draws distinct classes directly, so it never needs more tries than candidates.
    let counts = [&truth, &drawn].map(|classes| sampler.expected(classes, sampled).into());
    let most = if unique { sampled + 64 * range } else { sampled };
    call.accept(move |result| {
        could_give(std::slice::from_ref(&urn), &result[0].to_vec())
            && (sampled..=most).any(|tries| sampler.explains([&truth, &result[0]], &result[1..], tries))
    });
    Ok(Value::Tuple([drawn.into()].into_iter().chain(counts).collect()))
}
