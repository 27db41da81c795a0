//! Fully connected layers, biases and tables of embeddings.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, Wide, map2, nn, with_wide};

use super::geometry::{draw_weights, invalid};
use crate::draw::shapes::{fitted, free_len, inner_len};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand, option, options};
use crate::{Error, Exception, Value};

options! {
    /// Whether one operator computes it, or `matmul` and `+` do.
    steps: Steps { Fused, Composed }
}

pub(super) static OPS: &[Op] = &[
    Op::new(
        "dense",
        &[
            operand("x").drawn(|draw| features(draw, None)),
            operand("weight").drawn(|draw| {
                let shape = [free_len(draw), inner_len(draw, "x")];
                draw_weights(draw, &shape)
            }),
            operand("bias").drawn(|draw| draw.tensor(draw.dtype(), &draw.shape_of("weight")[..1]).into()).or("None"),
            argument("activation", |draw| draw.pick(&["relu", "relu", "none"]).into()).or("None"),
            option::<Steps>(),
        ],
        dense,
    ),
    Op::new(
        "bilinear",
        &[
            operand("x").drawn(|draw| features(draw, None)),
            operand("y").drawn(|draw| {
                let len = free_len(draw);
                features(draw, Some(len))
            }),
            operand("weight").drawn(|draw| {
                let shape = [free_len(draw), inner_len(draw, "x"), inner_len(draw, "y")];
                draw_weights(draw, &shape)
            }),
            operand("bias").drawn(|draw| draw.tensor(draw.dtype(), &draw.shape_of("weight")[..1]).into()).or("None"),
        ],
        bilinear,
    ),
    Op::new(
        "bias_add",
        &[
            argument("data_format", |draw| draw.pick(&["NCHW", "NCHW", "NHWC", "NCDHW"]).into()).or("'NCHW'"),
            operand("x").drawn(|draw| {
                let rank = if *draw.earlier("data_format") == "NCDHW".into() { 5 } else { 2 + draw.below(4) };
                let shape: Vec<usize> = fitted(draw, rank).into_iter().map(|len| len.clamp(1, 3)).collect();
                draw.tensor(draw.dtype(), &shape).into()
            }),
            operand("bias").drawn(|draw| {
                let (shape, dtype) = (draw.shape_of("x"), draw.other_dtype());
                let axis = if *draw.earlier("data_format") == "NHWC".into() { shape.len() - 1 } else { 1 };
                let len = shape[axis] + usize::from(draw.misstep());
                draw.tensor(dtype, &[len]).into()
            }),
        ],
        bias_add,
    ),
    Op::new(
        "embedding",
        &[
            operand("table").drawn(|draw| {
                let shape = [1 + free_len(draw), free_len(draw)];
                draw_weights(draw, &shape)
            }),
            argument("indices", |draw| {
                let (dtype, rows) = (draw.pick(&[DType::Int32, DType::Int64]), draw.shape_of("table")[0]);
                let shape: Vec<usize> = draw.shape().into_iter().map(|len| len.max(1)).collect();
                draw.tensor_of(dtype, &shape, |draw| Scalar::Int(draw.below(rows) as i128)).into()
            }),
            argument("use_one_hot", samplers::flag).or("False"),
            argument("one_hot_dtype", |draw| draw.pick(&[DType::Float32, DType::Float32, DType::Float16]).into())
                .or("None"),
        ],
        embedding,
    ),
];

/// Rows of features, of which there are `len` if that is given.
fn features(draw: &mut Draw, len: Option<usize>) -> Value {
    let mut shape: Vec<usize> = fitted(draw, draw.shape().len().max(1)).into_iter().map(|len| len.max(1)).collect();
    len.into_iter().zip(shape.last_mut()).for_each(|(len, last)| *last = len);
    draw.tensor(draw.dtype(), &shape).into()
}

/// `x` plus a `bias` that broadcasts to it.
pub(super) fn biased(x: Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
    let Some(bias) = bias else { return Ok(x) };
    with_wide!(x.dtype(), W => Ok(map2(&x, &bias.broadcast_to(x.shape())?, x.dtype(), <W as Wide>::plus)?))
}

fn dense(call: &mut Call) -> Result {
    let (x, weight, bias) = (call.tensor("x")?, call.tensor("weight")?, call.value("bias").tensor());
    if weight.rank() > 2 {
        return Err(Fault::Rank.because("the weight has at most two axes").into());
    }
    let result = if call.option::<Steps>() == Steps::Composed {
        let product =
            call.apply("ops.matmul", &[x.into(), sporecheck_kernels::movement::reverse_axes(weight).into()])?;
        bias.map_or(Ok(product.clone()), |bias| call.apply("Tensor.__add__", &[product, bias.into()]))?
    } else {
        biased(nn::dense(x, weight)?, bias)?.into()
    };
    match call.value("activation") {
        Value::None => Ok(result),
        Value::Str(name) if ["relu", "sigmoid", "tanh"].contains(&name.as_str()) => {
            call.apply(&format!("ops.{name}"), &[result])
        }
        Value::Str(name) if name == "none" => Err(Exception::KeyError.because("no activation is named 'none'")),
        other => Err(Error::Unmodelled(format!("the activation {other} outside the Python module")).into()),
    }
}

fn bilinear(call: &mut Call) -> Result {
    let (x, y, weight) = (call.tensor("x")?, call.tensor("y")?, call.tensor("weight")?);
    let (Some((&left, outer)), Some((&right, other))) = (x.shape().split_last(), y.shape().split_last()) else {
        return Err(Fault::Rank.because("each input needs an axis").into());
    };
    if outer != other || weight.rank() != 3 || weight.shape()[1..] != [left, right] {
        let shapes = [x, y, weight].map(Tensor::shape);
        return Err(Fault::Shape.because(format!("the inputs and the weight have shapes {shapes:?}")).into());
    }
    let (outputs, across) = (weight.shape()[0], weight.permute(&[0, 2, 1])?);
    let halfway =
        nn::dense(x, &across.reshape(&[outputs * right, left])?)?.reshape(&[outer, &[outputs, right]].concat())?;
    let terms = call.apply("Tensor.__mul__", &[halfway.into(), y.insert_axis(outer.len())?.into()])?;
    let sums = call.apply_tensor("Tensor.sum", &[terms, (-1).into()])?;
    let bias = call.value("bias").tensor();
    Ok(biased(if bias.is_some() { sums.cast(x.dtype()) } else { sums }, bias)?.into())
}

fn bias_add(call: &mut Call) -> Result {
    let (x, bias, format) = (call.tensor("x")?, call.tensor("bias")?, call.text("data_format")?);
    let axis = match (format, x.rank()) {
        ("NCHW", 2..=5) | ("NCDHW", 5) => 1,
        ("NHWC", 2..=5) => x.rank() - 1,
        _ => return invalid(format!("format {format:?} does not suit rank {}", x.rank())),
    };
    if bias.shape() != [x.shape()[axis]] {
        return Err(Fault::Shape.because(format!("a bias of {:?} does not suit {:?}", bias.shape(), x.shape())).into());
    }
    let mut shape = vec![1; x.rank()];
    shape[axis] = bias.len();
    Ok(biased(x.clone(), Some(&bias.reshape(&shape)?))?.into())
}

fn embedding(call: &mut Call) -> Result {
    let (table, indices) = (call.tensor("table")?, call.tensor("indices")?);
    if !call.flag("use_one_hot")? {
        return call.apply("ops.gather", &[table.into(), indices.into(), 0.into()]);
    }
    if call.dtype("one_hot_dtype")? != table.dtype() {
        return Err(Fault::Mixed.because("the one-hot rows and the table differ in dtype").into());
    }
    let indices = if indices.dtype() == DType::UInt8 { indices.cast(DType::Int32) } else { indices.clone() };
    let rows =
        call.apply_tensor("ops.EmbeddingLookup", &[table.into(), indices.reshape(&[indices.len()])?.into(), 0.into()])?;
    Ok(rows.reshape(&[indices.shape(), &table.shape()[1..]].concat())?.into())
}
