//! Random draws. Each op draws from the reference's own generator, and says which other results would be right.

mod candidates;
mod choices;
mod distributions;
mod dropout;
mod noise;

use sporecheck_kernels::random::{Field, Generator};
use sporecheck_kernels::{DType, Tensor};

use super::{Call, Op, Result, Slot, argument};
use crate::Value;
use crate::draw::Draw;
use crate::draw::random::mix;

pub(super) static OPS: &[&[Op]] = &[candidates::OPS, choices::OPS, distributions::OPS, dropout::OPS, noise::OPS];

const SEED: Slot = argument("seed", draw_seed).or("None");
const SEED2: Slot = argument("seed2", draw_seed).or("0");
/// Where equal seeds give equal results, the one seed that does not.
const UNSEEDED: Slot = argument("unseeded", draw_seed).or("None");

fn draw_seed(draw: &mut Draw) -> Value {
    if draw.misstep() { -2 } else { draw.between(0, 999) }.into()
}

/// The case's shape. A long one is made much longer, so that the distribution test has something to go on.
fn ample_shape(draw: &Draw) -> Vec<usize> {
    let mut shape = draw.shape();
    match &mut shape[..] {
        [len @ (5..20)] => *len *= 256,
        [.., len @ (20..)] => *len *= 16,
        _ => {}
    }
    shape
}

fn ample_input(draw: &mut Draw) -> Value {
    draw.tensor(draw.dtype(), &ample_shape(draw)).into()
}

/// The generator that the call's seeds fix, for an op with the slot `unseeded`, or else a fresh one.
fn seeded(call: &mut Call) -> Result<Generator> {
    Ok(match (call.optional("seed", Call::int)?, call.optional("unseeded", Call::int)?) {
        (Some(seed), Some(unseeded)) if seed != unseeded => {
            Generator::new(mix(seed as u64) ^ call.int("seed2")? as u64)
        }
        _ => call.generator(),
    })
}

/// A sample of `field`, where any other is as right.
fn sample(call: &mut Call, field: Field, mut generator: Generator, dtype: DType) -> Result {
    let drawn = field.sample(&mut generator, dtype)?;
    accept_samples(call, field);
    Ok(drawn.into())
}

fn accept_samples(call: &mut Call, field: Field) {
    call.accept(move |result| field.admits(&result[0]));
}

fn positions(dtype: DType, shape: &[usize], drawn: &[usize]) -> Result<Tensor> {
    Ok(Tensor::new(shape, drawn.iter().map(|&position| position as i64).collect())?.cast(dtype))
}
