//! Sparse tensors: values, and where in a dense tensor each of them stands.

use sporecheck_kernels::{DType, Tensor};

use super::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// A row and a column for each value.
    Coo,
    /// A column for each value, and where each row's values start.
    Csr,
}

impl Layout {
    pub const ALL: [Layout; 2] = [Layout::Coo, Layout::Csr];

    pub fn class(self) -> &'static str {
        ["COOTensor", "CSRTensor"][self as usize]
    }

    /// The API that makes one.
    pub fn constructor(self) -> &'static str {
        ["mindspore.COOTensor", "mindspore.CSRTensor"][self as usize]
    }

    /// The layout that `api` is a method or a property of.
    pub fn owning(api: &str) -> Option<Layout> {
        Layout::ALL.into_iter().find(|layout| api.split('.').next() == Some(layout.class()))
    }
}

/// A `COOTensor` or a `CSRTensor`. Its parts are read with that class's APIs, such as `COOTensor.values`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sparse {
    /// Only a `CSRTensor` has it.
    pub(crate) indptr: Option<Tensor>,
    pub(crate) indices: Tensor,
    pub(crate) values: Tensor,
    pub(crate) shape: Vec<usize>,
}

impl Sparse {
    /// `COOTensor` or `CSRTensor`.
    pub fn class(&self) -> &'static str {
        self.layout().class()
    }

    pub(crate) fn layout(&self) -> Layout {
        if self.indptr.is_some() { Layout::Csr } else { Layout::Coo }
    }

    /// A matrix with `values` at `places`, which must be in the order of their rows for a `CSRTensor`.
    pub(crate) fn at(layout: Layout, places: &[[i64; 2]], values: Tensor, shape: &[usize]) -> Option<Sparse> {
        let (indptr, indices) = match layout {
            Layout::Coo => (None, Tensor::new(&[places.len(), 2], places.concat()).ok()?),
            Layout::Csr => {
                let rows = sporecheck_kernels::shape::count(shape.get(..1)?).ok()?;
                let starts = (0..=rows as i64).map(|row| places.partition_point(|place| place[0] < row) as i64);
                let columns = places.iter().map(|place| place[1]).collect();
                (Some(Tensor::new(&[rows + 1], starts.collect()).ok()?), Tensor::new(&[places.len()], columns).ok()?)
            }
        };
        Some(Sparse { indptr, indices, values, shape: shape.to_vec() })
    }

    pub(crate) fn indexed_by(self, dtype: DType) -> Sparse {
        Sparse { indptr: self.indptr.map(|indptr| indptr.cast(dtype)), indices: self.indices.cast(dtype), ..self }
    }

    pub(crate) fn with_values(&self, values: Tensor) -> Value {
        Sparse { values, ..self.clone() }.into()
    }

    /// The arguments of its constructor.
    pub(crate) fn parts(&self) -> Vec<Value> {
        let tensors = self.indptr.iter().chain([&self.indices, &self.values]);
        tensors.map(Value::from).chain([Value::shape(&self.shape)]).collect()
    }

    /// The reverse of [`parts`](Self::parts).
    pub(crate) fn from_parts(parts: &[Value]) -> Option<Sparse> {
        let (indptr, [indices, values, shape]) = parts.split_last_chunk().filter(|(before, _)| before.len() < 2)?;
        Some(Sparse {
            indptr: indptr.first().map_or(Some(None), |indptr| indptr.tensor().cloned().map(Some))?,
            indices: indices.tensor()?.clone(),
            values: values.tensor()?.clone(),
            shape: shape.items()?.iter().map(|len| usize::try_from(len.int()?).ok()).collect::<Option<_>>()?,
        })
    }
}

impl From<Sparse> for Value {
    fn from(sparse: Sparse) -> Self {
        Value::Sparse(Box::new(sparse))
    }
}
