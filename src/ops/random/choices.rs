//! Random choices among positions: categories, permutations and the places of a mask.

use indexmap::IndexMap;
use sporecheck_kernels::random::{Rank, Taking, Urn, could_be_uniform};
use sporecheck_kernels::{DType, Fault, Tensor, shape};

use super::{SEED, SEED2, UNSEEDED, ample_input, ample_shape, positions, seeded};
use crate::Value;
use crate::draw::shapes::fitted;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// What the input holds: weights, their logarithms, or weights that get 1e-6 more for draws without replacement.
    weights: Weights { Plain, Logits, Lifted }
}

/// What keeps a weight of zero from dividing by zero.
const LIFT: f64 = 1e-6;

pub(super) static OPS: &[Op] = &[
    Op::new(
        "categorical",
        &[
            option::<Weights>(),
            operand("x").drawn(draw_weights),
            argument("replacement", samplers::flag).or("True"),
            argument("count", draw_count),
            argument("dtype", |draw| draw.pick(&[DType::Int64, DType::Int32, DType::Int16]).into()).or("ms.int32"),
            SEED,
            SEED2,
            UNSEEDED,
        ],
        categorical,
    ),
    Op::new(
        "random_permutation",
        &[argument("n", draw_len), argument("dtype", |draw| draw.dtype().into()), SEED, SEED2, UNSEEDED],
        permutation,
    ),
    Op::new("shuffle", &[operand("x").drawn(ample_input), SEED, SEED2], shuffle),
    Op::new(
        "choice_with_mask",
        &[
            operand("x"),
            argument("count", |draw| if draw.misstep() { 0 } else { draw.between(1, 9) }.into()),
            SEED,
            SEED2,
        ],
        choice_with_mask,
    ),
];

/// Rows with a positive weight, and some zeros. Weights that are negative or not finite are no distribution.
fn draw_weights(draw: &mut Draw) -> Value {
    let is_logits = *draw.earlier("weights") == "logits".into();
    let rank = if draw.misstep() { 3 } else { draw.shape().len().clamp(1 + usize::from(is_logits), 2) };
    let shape: Vec<usize> = fitted(draw, rank).into_iter().map(|len| len.min(8)).collect();
    let drawn = draw.flavoured(if is_logits { Flavour::Plain } else { Flavour::Positive }, draw.dtype(), &shape);
    let mut weights = drawn.to_wide::<f64>();
    for row in weights.chunks_mut(shape[rank - 1].max(1)).filter(|row| row.len() > 2) {
        let place = draw.below(2 * row.len());
        row.get_mut(place).into_iter().for_each(|weight| *weight = 0.0);
    }
    Tensor::from_wide(draw.dtype(), &shape, &weights).ok().into()
}

fn draw_count(draw: &mut Draw) -> Value {
    let categories = draw.shape_of("x").last().map_or(1, |&len| len as i64);
    match *draw.earlier("replacement") == false.into() {
        _ if draw.misstep() => draw.pick(&[-1, categories + 1]),
        true => draw.between(1, categories - 1),
        false if ample_shape(draw) != draw.shape() => ample_shape(draw).last().map_or(1, |&len| len as i64),
        false => draw.between(1, 6),
    }
    .into()
}

fn draw_len(draw: &mut Draw) -> Value {
    let most = if draw.dtype().size() == 1 { 127 } else { 1000 };
    if draw.misstep() { -1 } else { ample_shape(draw).iter().product::<usize>().min(most) as i64 }.into()
}

/// Whether each of `urns` could have given its equal share of `drawn`.
pub(super) fn could_give(urns: &[Urn], drawn: &[i64]) -> bool {
    let shares = urns.iter().zip(drawn.chunks((drawn.len() / urns.len().max(1)).max(1)));
    let ranks: Option<Vec<Vec<Rank>>> = shares.map(|(urn, share)| urn.ranks(share)).collect();
    ranks.is_some_and(|ranks| could_be_uniform(&ranks.concat(), drawn.len()))
}

/// An urn that gives each position with the chance that the softmax of `logits` has there.
pub(super) fn urn_of_logits(logits: &[f64]) -> Result<Urn> {
    let greatest = logits.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    Ok(Urn::new(logits.iter().map(|logit| (logit - greatest).exp()).collect(), Taking::Nothing)?)
}

fn categorical(call: &mut Call) -> Result {
    let (x, count, weights) = (call.tensor("x")?, call.length("count")?, call.option::<Weights>());
    let taking = if call.flag("replacement")? { Taking::Nothing } else { Taking::Position };
    let (rows, categories) = match *x.shape() {
        [rows, categories] => (vec![rows], categories),
        [categories] if weights != Weights::Logits => (Vec::new(), categories),
        _ => return Err(Fault::Rank.because(format!("the weights cannot have rank {}", x.rank())).into()),
    };
    if taking == Taking::Position && count > categories {
        return Err(Fault::Value.because(format!("{categories} categories do not give {count} distinct ones")).into());
    }
    if x.is_empty() {
        return Err(Fault::Undefined.because("there is nothing to choose from").into());
    }
    let lift = if weights == Weights::Lifted && taking == Taking::Position { LIFT } else { 0.0 };
    let urn = |row: &[f64]| match weights {
        Weights::Logits => urn_of_logits(row),
        _ => Ok(Urn::new(row.iter().map(|weight| weight + lift).collect(), taking)?),
    };
    let urns: Vec<Urn> = x.to_wide::<f64>().chunks(categories).map(urn).collect::<Result<_>>()?;
    let (shape, mut generator, mut drawn) = ([rows, vec![count]].concat(), seeded(call)?, Vec::new());
    shape::count(&shape)?;
    for urn in &urns {
        drawn.extend(urn.sample(&mut generator, count)?);
    }
    call.accept(move |result| could_give(&urns, &result[0].to_vec()));
    Ok(positions(call.dtype("dtype")?, &shape, &drawn)?.into())
}

fn permutation(call: &mut Call) -> Result {
    let (len, dtype) = (call.length("n")?, call.dtype("dtype")?);
    let exact = dtype.float_limits().map_or(f64::INFINITY, |(epsilon, ..)| 2.0 / epsilon);
    if len as f64 > dtype.integer_range().map_or(exact, |(_, greatest)| greatest as f64) + 1.0 {
        return Err(Fault::Value.because(format!("{dtype} cannot count to {len}")).into());
    }
    let urn = Urn::even(len, Taking::Item)?;
    let drawn = urn.sample(&mut seeded(call)?, len)?;
    call.accept(move |result| could_give(std::slice::from_ref(&urn), &result[0].to_vec()));
    Ok(positions(dtype, &[len], &drawn)?.into())
}

/// The slices along the first axis, as text, so that every NaN is alike.
fn slices(x: &Tensor) -> Vec<String> {
    (0..x.shape()[0]).map(|index| format!("{:?}", x.select(0, index))).collect()
}

fn shuffle(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let Some(&len) = x.shape().first().filter(|_| !x.is_empty()) else { return Ok(x.into()) };
    let (order, size) = (Urn::even(len, Taking::Item)?.sample(&mut call.generator(), len)?, x.len() / len);
    let places: Vec<usize> = order.into_iter().flat_map(|index| index * size..(index + 1) * size).collect();
    let source = x.copy();
    call.accept(move |result| {
        // Equal slices cannot be told apart, so they are items of one position.
        let mut counts: IndexMap<String, f64> = IndexMap::new();
        slices(&source).into_iter().for_each(|slice| *counts.entry(slice).or_default() += 1.0);
        let position = |slice: &String| counts.get_index_of(slice).map_or(-1, |position| position as i64);
        let drawn: Vec<i64> = slices(&result[0]).iter().map(position).collect();
        Urn::new(counts.into_values().collect(), Taking::Item).is_ok_and(|urn| could_give(&[urn], &drawn))
    });
    Ok(x.take(&places, x.shape())?.into())
}

/// The coordinates of up to `count` true elements, padded with zeros, and which of them are no padding.
fn choice_with_mask(call: &mut Call) -> Result {
    let (x, count) = (call.tensor("x")?, call.length("count")?);
    if count == 0 {
        return Err(Fault::Value.because("`count` must be positive").into());
    }
    let (marks, shape) = (x.cast(DType::Bool).to_wide::<f64>(), x.shape().to_vec());
    let found = (marks.iter().sum::<f64>() as usize).min(count);
    let urn = Urn::new(marks, Taking::Item)?;
    let chosen = urn.sample(&mut call.generator(), found)?;
    let mut coordinates: Vec<usize> = chosen.into_iter().flat_map(|flat| shape::unravel(flat, &shape)).collect();
    coordinates.resize(shape::count(&[count, shape.len().max(1)])?, 0);
    let index = positions(DType::Int32, &[count, shape.len()], &coordinates)?;
    let mask = Tensor::new(&[count], (0..count).map(|row| row < found).collect())?;
    let expected = mask.copy();
    call.accept(move |result| {
        let coordinates = result[0].to_vec::<i64>();
        let (chosen, padding) = coordinates.split_at(found * shape.len());
        let flat = |row: &[i64]| {
            let within =
                |flat, (&at, &len): (&i64, &usize)| (0..len as i64).contains(&at).then(|| flat * len as i64 + at);
            row.iter().zip(&shape).try_fold(0, within).unwrap_or(-1)
        };
        let drawn: Vec<i64> = chosen.chunks(shape.len()).map(flat).collect();
        result[1] == expected && padding.iter().all(|&at| at == 0) && could_give(std::slice::from_ref(&urn), &drawn)
    });
    Ok(Value::Tuple(vec![index.into(), mask.into()]))
}
