//! Losses of classifiers that give a score to each class.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, map2, nn, reduce};

use super::entropy::widest_float;
use super::formula::Formula;
use super::reduction::{REDUCTION, Reduction, number};
use super::samplers::{alike, class_count, class_weights, indices, labels, probabilities, weights};
use super::{class_indices, matching, positive, require_shape};
use crate::draw::shapes::of_rank;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};
use crate::{Error, Value};

const MATRIX: Slot = operand("x").drawn(|draw| of_rank(draw, 2));
const BATCH: Slot = operand("x").drawn(|draw| samplers::input_of_rank(draw, 2));
const PROBABILITIES: Slot = operand("target").drawn(probabilities);
const ROW_CLASSES: Slot = argument("target", draw_row_classes);
/// The activations that a layer may be given by name.
const ACTIVATIONS: [(&str, &str); 6] = [
    ("softmax", "ops.softmax"),
    ("logsoftmax", "ops.log_softmax"),
    ("relu", "ops.relu"),
    ("relu6", "ops.relu6"),
    ("tanh", "ops.tanh"),
    ("sigmoid", "ops.sigmoid"),
];
const DICE_SMOOTHING: f64 = 1e-5;

pub(super) static OPS: &[Op] = &[
    Op::new(
        "nll_and_weight",
        &[
            MATRIX,
            argument("target", labels),
            operand("weight").drawn(class_weights),
            REDUCTION,
            argument("ignore_index", |draw| draw.pick(&[-100, 0, 1]).into()).or("-100"),
        ],
        nll_and_weight,
    ),
    Op::new("softmax_cross_entropy", &[MATRIX, operand("target").drawn(draw_row_labels)], softmax_cross_entropy)
        .log_of_sum(),
    Op::new("sparse_cross_entropy", &[MATRIX, ROW_CLASSES, argument("is_grad", samplers::flag)], sparse_cross_entropy)
        .log_of_sum(),
    Op::new(
        "dense_or_sparse_cross_entropy",
        &[
            MATRIX,
            argument("sparse", samplers::flag),
            operand("target").drawn(|draw| match draw.earlier("sparse") {
                Value::Bool(true) => draw_row_classes(draw),
                _ => draw_row_labels(draw),
            }),
            REDUCTION,
        ],
        dense_or_sparse_cross_entropy,
    )
    .log_of_sum(),
    Op::new(
        "focal_loss",
        &[
            BATCH,
            operand("target").drawn(draw_focal_target),
            operand("weight").drawn(class_weights).or("None"),
            argument("gamma", |draw| draw.pick(&[1.0, 3.0, 0.0, 1.5]).into()),
            REDUCTION,
        ],
        focal_loss,
    )
    .log_of_sum(),
    Op::new(
        "dice_loss",
        &[
            operand("x"),
            operand("target").drawn(alike),
            argument("smooth", |draw| draw.pick(&[0.5, 1.0, 0.001]).into()),
        ],
        |call| {
            let ((x, target), smoothing) = (matching(call)?, positive(call, "smooth")?);
            Ok(dice(&Formula::new(call), x, target, smoothing)?.into())
        },
    )
    .log_of_sum(),
    Op::new(
        "dice_loss_of_classes",
        &[
            BATCH,
            PROBABILITIES,
            argument("weights", |draw| weights(draw, &[class_count(&draw.first_shape()), 2])),
            argument("ignored", |draw| draw.pick(&[1, 0, 7]).into()),
            argument("activation", |draw| draw.pick(&ACTIVATIONS).0.into()),
        ],
        dice_loss_of_classes,
    )
    .log_of_sum(),
];

fn draw_row_classes(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    let classes = shape.pop().unwrap_or(1);
    indices(draw, &[DType::Int32, DType::Int64], &shape, classes)
}

/// Rows that add up to 1 as smoothed labels do, or else any probabilities.
fn draw_row_labels(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let (classes, mut place) = (shape.last().map_or(1, |&len| len.max(1)), 0);
    if draw.chance(50) || !draw.dtype().is_inexact() {
        return probabilities(draw);
    }
    let first = draw.below(classes);
    let label = |_: &mut Draw| {
        let is_chosen = place % classes == (first + place / classes) % classes;
        place += 1;
        Scalar::Float(if is_chosen { 0.75 } else { 0.0 } + 0.25 / classes as f64)
    };
    draw.tensor_of(draw.dtype(), &shape, label).into()
}

fn draw_focal_target(draw: &mut Draw) -> Value {
    let mut shape = draw.first_shape();
    let Some(classes) = shape.get_mut(1).filter(|_| !draw.chance(40)) else { return probabilities(draw) };
    let count = std::mem::replace(classes, 1);
    indices(draw, &[DType::Int32, DType::Int64], &shape, count)
}

fn require_matrix(x: &Tensor) -> Result<[usize; 2]> {
    x.shape().try_into().map_err(|_| Fault::Rank.because(format!("it takes a matrix, not {:?}", x.shape())).into())
}

/// Float64 ones at the classes that `labels` name along `axis`, where they have length 1, and zeros elsewhere.
fn one_hot(labels: &Tensor, axis: usize, count: usize) -> Result<Tensor> {
    class_indices(labels, count)?;
    let along_axis = [vec![count], vec![1; labels.rank() - axis - 1]].concat();
    let classes = Tensor::new(&along_axis, (0..count as i64).collect())?;
    Ok(map2(labels, &classes, DType::Float64, |a: i128, b: i128| f64::from(a == b))?)
}

fn nll_and_weight(call: &mut Call) -> Result {
    let (x, indices, weight) = (call.tensor("x")?, call.tensor("target")?, call.tensor("weight")?);
    let x = if x.rank() == 1 { x.insert_axis(0)? } else { x.clone() };
    let ([rows, classes], ignored) = (require_matrix(&x)?, call.int("ignore_index")?);
    require_shape("target", indices, &[rows])?;
    require_shape("weight", weight, &[classes])?;
    if indices.to_vec::<i64>().into_iter().any(|label| label < 0 && label != ignored) {
        return Err(Fault::Index.because("a class cannot be negative").into());
    }
    let (losses, count) = nn::negative_log_likelihood(&x, nn::Labels::Classes { indices, ignored }, Some(weight), 0.0)?;
    let loss = Reduction::of(call)?.apply(losses, count)?;
    Ok(Value::Tuple(vec![loss.cast(x.dtype()).into(), number(count).cast(weight.dtype()).into()]))
}

/// The float64 loss of each row, and its gradient by the logits.
fn loss_and_gradient(x: &Tensor, target: &Tensor) -> Result<[Tensor; 2]> {
    let (losses, _) = nn::cross_entropy(x, nn::Labels::Probabilities(target), None, 0.0)?;
    Ok([losses, binary::subtract(&nn::softmax(&x.cast(DType::Float64), 1)?, &target.cast(DType::Float64))?])
}

fn softmax_cross_entropy(call: &mut Call) -> Result {
    let (x, target) = matching(call)?;
    let [_, classes] = require_matrix(x)?;
    let is_distribution = |row: &[f64]| (row.iter().sum::<f64>() - 1.0).abs() < 1e-5;
    if call.is_differentiated() && !target.to_wide().chunks(classes.max(1)).all(is_distribution) {
        return Err(Fault::Undefined.because("the backward pass takes each row of labels to add up to 1").into());
    }
    Ok(Value::Tuple(loss_and_gradient(x, target)?.map(|it| it.cast(x.dtype()).into()).into()))
}

fn sparse_cross_entropy(call: &mut Call) -> Result {
    let (x, indices) = (call.tensor("x")?, call.tensor("target")?);
    let Some((&classes, samples @ [_, ..])) = x.shape().split_last() else {
        return Err(Fault::Rank.because("it needs at least two axes").into());
    };
    require_shape("target", indices, samples)?;
    let (rows, count) = (x.reshape(&[indices.len(), classes])?, indices.len() as f64);
    let target = one_hot(&indices.reshape(&[indices.len(), 1])?, 1, classes)?;
    let result = if call.flag("is_grad")? {
        let [_, gradient] = loss_and_gradient(&rows, &target)?;
        binary::divide(&gradient, &number(count))?.reshape(x.shape())?
    } else {
        let (losses, _) = nn::cross_entropy(&rows, nn::Labels::Classes { indices, ignored: -1 }, None, 0.0)?;
        Reduction::Mean.apply(losses, count)?
    };
    Ok(result.cast(x.dtype()).into())
}

fn dense_or_sparse_cross_entropy(call: &mut Call) -> Result {
    let (x, mut target) = (call.tensor("x")?, call.value("target").clone());
    if call.flag("sparse")? {
        if Reduction::of(call)? == Reduction::Mean {
            return call.apply("ops.SparseSoftmaxCrossEntropyWithLogits", &[x.into(), target]);
        }
        let [on, off] = [1, 0].map(|value| Tensor::scalar(DType::Float32, Scalar::Int(value)).into());
        target = call.apply("ops.one_hot", &[target, (require_matrix(x)?[1] as i64).into(), on, off])?;
    }
    let both = call.apply("ops.SoftmaxCrossEntropyWithLogits", &[x.into(), target])?;
    let losses = both.items().and_then(|items| items.first()?.tensor());
    Formula::new(call).conclude(losses.ok_or_else(|| Fault::Binding.because("the operator gave no losses"))?.clone())
}

/// With a class for each place, a sample's loss is the mean over its places. With probabilities, each class has one.
fn focal_loss(call: &mut Call) -> Result {
    let (x, target, weight) = (call.tensor("x")?, call.tensor("target")?, call.optional("weight", Call::tensor)?);
    let ([samples, classes @ 2..=usize::MAX, places @ ..], [_, width, ..], 2..=4) =
        (x.shape(), target.shape(), x.rank())
    else {
        return Err(Fault::Shape.because("it takes two to four axes, and at least two classes").into());
    };
    let is_sparse = *width == 1;
    require_shape("target", target, &[&[*samples, if is_sparse { 1 } else { *classes }], places].concat())?;
    let mut terms = nn::focal_terms(x, f64::from(call.float("gamma")? as f32))?;
    if let Some(weight) = weight {
        require_shape("weight", weight, &[*classes])?;
        let along_classes = [vec![*classes], vec![1; places.len()]].concat();
        terms = binary::multiply(&terms, &weight.cast(DType::Float64).reshape(&along_classes)?)?;
    }
    let shares =
        if is_sparse { one_hot(&target.cast(DType::Int32), 1, *classes)? } else { target.cast(DType::Float64) };
    let losses = reduce::mean(&binary::multiply(&terms, &shares)?, &(2..x.rank()).collect::<Vec<_>>(), false)?;
    let losses = if is_sparse { reduce::sum(&losses, &[1], false)? } else { losses };
    let dtype = widest_float([x].into_iter().chain(weight).chain((!is_sparse).then_some(target)));
    let count = losses.len() as f64;
    Ok(Reduction::of(call)?.apply(losses, count)?.cast(dtype).into())
}

fn dice(f: &Formula, x: &Tensor, target: &Tensor, smoothing: f64) -> Result<Tensor> {
    if [x, target].iter().any(|it| it.dtype() == DType::UInt8) {
        return Err(Fault::Dtype.because("uint8 is not supported").into());
    }
    let overlap = |a: &Tensor, b: &Tensor| f.of("ops.reduce_sum", f.of_two("ops.mul", a, b)?);
    let union = f.add(f.add(overlap(x, x)?, overlap(target, target)?)?, smoothing)?;
    f.sub(1, f.div(f.mul(2, overlap(x, target)?)?, union)?)
}

fn dice_loss_of_classes(call: &mut Call) -> Result {
    let ((x, target), ignored) = (matching(call)?, call.optional("ignored", Call::int)?);
    let (weights, Some(&classes)) = (call.optional("weights", Call::tensor)?, x.shape().get(1)) else {
        return Err(Fault::Rank.because("it needs at least two axes").into());
    };
    if weights.map(require_matrix).transpose()?.is_some_and(|[rows, _]| rows != classes) {
        return Err(Fault::Shape.because(format!("the weights need a row for each of {classes} classes")).into());
    }
    let x = match call.value("activation") {
        Value::None => x.clone(),
        Value::Str(name) => match ACTIVATIONS.iter().find(|(known, _)| known == name) {
            Some((_, api)) => call.apply_tensor(api, &[x.into()])?,
            None => return Err(Fault::Value.because(format!("there is no activation {name:?}")).into()),
        },
        _ => return Err(Error::Unmodelled("an activation that is not given by name".to_owned()).into()),
    };
    let (f, mut total) = (Formula::new(call), Value::from(0));
    for class in (0..classes).filter(|&class| ignored != Some(class as i64)) {
        let loss = dice(&f, &x.select(1, class)?, &target.select(1, class)?, DICE_SMOOTHING)?;
        let loss = if let Some(weights) = weights { f.mul(loss, weights.select(0, class)?)? } else { loss };
        total = f.add(total, loss)?.into();
    }
    match total {
        Value::Tensor(total) => Ok(f.div(total, classes as i64)?.into()),
        _ if classes == 0 => Err(Fault::ZeroDivision.because("there are no classes").into()),
        _ => Ok(0.0.into()),
    }
}
