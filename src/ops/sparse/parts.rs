//! Making a sparse tensor, reading its parts, and converting it.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, printing, shape};

use super::{X, places, sparse};
use crate::Value;
use crate::draw::sparse::matrix;
use crate::draw::{Draw, Flavour, samplers, shapes};
use crate::ops::{Call, Op, Result, argument, operand, option, options};
use crate::value::{Layout, Sparse};

options! {
    /// What is read of a sparse tensor.
    sparse_part: Part { Values, Indices, Indptr, Shape, Dtype, Size, Itemsize, Ndim, All }
    /// The layout of the sparse result.
    sparse_layout: NewLayout { Coo, Csr }
}

pub(super) static OPS: &[Op] = &[
    Op::new(
        "make_coo",
        &[
            argument("indices", |draw| matrix(draw, Layout::Coo).indices.into()),
            operand("values").drawn(draw_values),
            argument("shape", |draw| if draw.misstep() { Value::shape(&[4]) } else { Value::shape(&[4, 5]) }),
        ],
        make_coo,
    ),
    Op::new(
        "make_csr",
        &[
            argument("indptr", |draw| matrix(draw, Layout::Csr).indptr.into()),
            argument("indices", draw_columns),
            operand("values").drawn(draw_values),
            argument("shape", |draw| {
                let rows = draw.shape_of("indptr").first().map_or(1, |len| len.saturating_sub(1));
                Value::shape(&[rows + usize::from(draw.misstep()), 4])
            }),
        ],
        make_csr,
    ),
    Op::new("sparse_part", &[X, option::<Part>()], part),
    Op::new("sparse_repr", &[X], |call| Ok(repr(sparse(call, "x")?)?.into())),
    Op::new("sparse_astype", &[X, argument("dtype", samplers::any_dtype)], |call| {
        let x = sparse(call, "x")?;
        Ok(x.with_values(call.apply_tensor("Tensor.astype", &[(&x.values).into(), call.value("dtype").clone()])?))
    }),
    Op::new("sparse_to_dense", &[X], to_dense),
    Op::new("sparse_to_coo", &[X], |call| {
        let x = sparse(call, "x")?;
        rebuilt(&x.clone().indexed_by(DType::Int32), Layout::Coo, &places(x)?, x.values.clone())
    }),
    Op::new("dense_to_sparse", &[operand("x").drawn(draw_dense), option::<NewLayout>()], from_dense),
];

fn draw_columns(draw: &mut Draw) -> Value {
    let starts = draw.earlier("indptr").tensor().map(Tensor::to_vec::<i64>).unwrap_or_default();
    let count = starts.last().map_or(1, |&count| count as usize);
    let dtype = draw.pick(&[DType::Int32, DType::Int64, DType::Int16]);
    draw.tensor_of(dtype, &[count], |draw| Scalar::Int(draw.below(4) as i128)).into()
}

fn draw_values(draw: &mut Draw) -> Value {
    let count = draw.shape_of("indices").first().map_or(1, |&count| count) + usize::from(draw.misstep());
    draw.tensor(draw.dtype(), &[count]).into()
}

/// A matrix that is zero in about half its places, but never in the first.
fn draw_dense(draw: &mut Draw) -> Value {
    let shape: Vec<usize> = shapes::fitted(draw, 2).iter().map(|&len| len.max(2)).collect();
    let mut numbers = draw.flavoured(Flavour::Plain, draw.dtype(), &shape).to_scalars();
    numbers[0] = Scalar::Int(1);
    numbers[1..].iter_mut().filter(|_| draw.chance(50)).for_each(|number| *number = Scalar::Int(0));
    Tensor::from_scalars(draw.dtype(), &shape, &numbers).ok().into()
}

fn require(holds: bool, why: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Fault::Shape.because(why).into()) }
}

/// The parts that both layouts have. There must be room in the shape for the values.
fn made(call: &Call, indptr: Option<&Tensor>) -> Result<Sparse> {
    let (indices, values, shape) = (call.tensor("indices")?, call.tensor("values")?, call.lengths("shape")?);
    let room = shape.iter().fold(1, |room: usize, &len| room.saturating_mul(len));
    require(room > 0 && room >= values.len(), "the shape has no room for the values")?;
    require(indices.shape().first() == values.shape().first(), "each value needs one index")?;
    Ok(Sparse { indptr: indptr.cloned(), indices: indices.clone(), values: values.clone(), shape })
}

fn make_coo(call: &mut Call) -> Result {
    let x = made(call, None)?;
    require(x.shape.len() == 2 && x.values.rank() == 1, "a COOTensor is a matrix, and its values are a vector")?;
    require(x.indices.shape() == [x.values.len(), 2], "each value needs a row and a column")?;
    Ok(x.into())
}

fn make_csr(call: &mut Call) -> Result {
    let indptr = call.tensor("indptr")?;
    let x = made(call, Some(indptr))?;
    require(x.indices.rank() == 1 && !x.values.is_empty(), "the columns are a vector, and there must be values")?;
    require(x.shape.len() > 1 && x.shape[2..] == x.values.shape()[1..], "each value has the shape of the later axes")?;
    require(indptr.shape() == [x.shape[0].saturating_add(1)], "`indptr` has one element more than there are rows")?;
    Ok(x.into())
}

fn part(call: &mut Call) -> Result {
    let x = sparse(call, "x")?;
    Ok(match call.option() {
        Part::Values => (&x.values).into(),
        Part::Indices => (&x.indices).into(),
        Part::Indptr => x.indptr.clone().into(),
        Part::Shape => Value::shape(&x.shape),
        Part::Dtype => x.values.dtype().into(),
        Part::Size => (x.values.len() as i64).into(),
        Part::Itemsize => (x.values.dtype().size() as i64).into(),
        Part::Ndim => (x.shape.len() as i64).into(),
        Part::All => Value::Tuple(x.parts()),
    })
}

/// Each part is written as its own `repr`, without the commas between its elements.
fn repr(x: &Sparse) -> Result<String> {
    let mut text = format!("{}(shape={:?}, dtype={}", x.class(), x.shape, printing::dtype_title(x.values.dtype()));
    let parts = [("indptr", x.indptr.as_ref()), ("indices", Some(&x.indices)), ("values", Some(&x.values))];
    for (name, tensor) in parts.into_iter().filter_map(|(name, tensor)| Some((name, tensor?))) {
        let own = printing::repr(tensor)?;
        let (head, elements) = own.split_once("value=").unwrap_or((&own, ""));
        text += &format!(", {name}={head}value={}", elements.trim_start_matches(' ').replace(',', ""));
    }
    Ok(text + ")")
}

/// A matrix with the shape and index dtype of `like`.
pub(super) fn rebuilt(like: &Sparse, layout: Layout, places: &[[i64; 2]], values: Tensor) -> Result {
    let made = Sparse::at(layout, places, values, &like.shape);
    Ok(made.ok_or_else(|| Fault::Limit.because("the matrix is too large"))?.indexed_by(like.indices.dtype()).into())
}

/// A vector of `len` sums, each of the `values` whose slot it is.
pub(super) fn summed_into(values: &Tensor, slots: impl Iterator<Item = usize>, len: usize) -> Result<Tensor> {
    let mut sums = vec![Scalar::Int(0); shape::count(&[len])?];
    for (slot, value) in slots.zip(values.to_scalars()) {
        sums[slot] = match (sums[slot], value) {
            (Scalar::Int(sum), Scalar::Int(value)) => Scalar::Int(sum.wrapping_add(value)),
            (sum, value) => Scalar::Complex(sum.complex() + value.complex()),
        };
    }
    Ok(Tensor::from_scalars(values.dtype(), &[len], &sums)?)
}

fn to_dense(call: &mut Call) -> Result {
    let x = sparse(call, "x")?;
    let (places, len) = (places(x)?, shape::count(&x.shape)?);
    let cells = places.iter().map(|&[row, column]| row as usize * x.shape[1] + column as usize);
    Ok(summed_into(&x.values, cells, len)?.reshape(&x.shape)?.into())
}

fn from_dense(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let &[_, columns] = x.shape() else { return Err(Fault::Rank.because("it takes a matrix").into()) };
    let kept = x.to_scalars().into_iter().enumerate().filter(|(_, value)| value.complex().norm() != 0.0);
    let (places, values): (Vec<_>, Vec<_>) =
        kept.map(|(at, value)| ([at / columns, at % columns].map(|at| at as i64), value)).unzip();
    if places.is_empty() {
        return Err(Fault::Undefined.because("builds differ on a matrix with no values").into());
    }
    let layout = if call.option::<NewLayout>() == NewLayout::Coo { Layout::Coo } else { Layout::Csr };
    let made = Sparse::at(layout, &places, Tensor::from_scalars(x.dtype(), &[values.len()], &values)?, x.shape());
    Ok(made.map(|made| made.indexed_by(DType::Int32)).into())
}
