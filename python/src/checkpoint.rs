//! The bytes of a `.ckpt` file: protocol buffer messages, one after another, which read as one.

use prost::Message;
use prost::bytes::Bytes;
use pyo3::exceptions::{PyNotImplementedError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use pyo3::{IntoPyObjectExt, pybacked::PyBackedBytes};
use sporecheck::{DType, Tensor, Value};

use crate::convert;
use crate::objects::Made;

/// The type of a string, which is stored as UTF-32.
const TEXT: &str = "str";
/// A larger tensor is written as several entries of one name, since a message may not reach 2 GiB.
const SLICE_BYTES: usize = 512 << 20;

#[derive(Message)]
struct Checkpoint {
    #[prost(message, repeated, tag = "1")]
    entries: Vec<Entry>,
}

#[derive(Message)]
struct Entry {
    #[prost(string, required, tag = "1")]
    name: String,
    #[prost(message, optional, tag = "2")]
    contents: Option<Contents>,
}

#[derive(Message)]
struct Contents {
    #[prost(int64, repeated, packed = "false", tag = "1")]
    shape: Vec<i64>,
    #[prost(string, required, tag = "2")]
    dtype: String,
    #[prost(bytes = "bytes", required, tag = "3")]
    bytes: Bytes,
}

fn damaged(why: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(format!("this is no checkpoint, or it is damaged or encrypted: {why}"))
}

fn read_entry<'py>(py: Python<'py>, slices: &[Entry]) -> PyResult<Bound<'py, PyAny>> {
    let name = &slices[0].name;
    let unmodelled = |what: &str| {
        PyNotImplementedError::new_err(format!("the {what} `{name}` of a checkpoint is not modelled by sporecheck"))
    };
    let parts: Option<Vec<&Contents>> = slices.iter().map(|slice| slice.contents.as_ref()).collect();
    let parts = parts.ok_or_else(|| unmodelled("map"))?;
    let Contents { shape, dtype, .. } = parts[0];
    let bytes = parts.iter().map(|part| &*part.bytes).collect::<Vec<_>>().concat();
    if dtype == TEXT {
        return PyBytes::new(py, &bytes).call_method1("decode", ("utf-32-le",))?.call_method1("rstrip", ("\0",));
    }
    let dtype = DType::from_name(&dtype.to_lowercase()).ok_or_else(|| unmodelled(&format!("{dtype} entry")))?;
    // Older releases write the shape of a tensor of rank 0 as [0].
    let shape = if *shape == [0] && !bytes.is_empty() { &[][..] } else { shape };
    let shape = shape.iter().map(|&len| usize::try_from(len)).collect::<Result<Vec<_>, _>>().map_err(damaged)?;
    Made(Tensor::from_bytes(dtype, &shape, &bytes).map_err(|error| damaged(error.message))?).into_bound_py_any(py)
}

/// Each name with its string, or with what a tensor class takes.
#[pyfunction]
pub fn read_checkpoint<'py>(py: Python<'py>, file: PyBackedBytes) -> PyResult<Vec<(String, Bound<'py, PyAny>)>> {
    let Checkpoint { mut entries } = Checkpoint::decode(Bytes::from_owner(file)).map_err(damaged)?;
    // The state of a build's random operators, which is no tensor.
    entries.retain(|entry| entry.name != "random_op");
    let by_name = entries.chunk_by(|one, next| one.name == next.name);
    by_name.map(|slices| Ok((slices[0].name.clone(), read_entry(py, slices)?))).collect()
}

/// The bytes that add a tensor or a string to a file.
#[pyfunction]
pub fn checkpoint_entry<'py>(name: &str, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyBytes>> {
    let (shape, dtype, bytes) = match convert::to_value(value)? {
        Value::Tensor(tensor) => {
            (tensor.shape().iter().map(|&len| len as i64).collect(), format!("{:?}", tensor.dtype()), tensor.to_bytes())
        }
        Value::Str(text) => {
            let text = if text.is_empty() { "\0" } else { &text };
            (vec![0], TEXT.to_owned(), text.chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect())
        }
        _ => return Err(PyValueError::new_err(format!("`{name}` is neither a tensor nor a string"))),
    };
    let bytes = Bytes::from(bytes);
    let slices = bytes.chunks(SLICE_BYTES).map(|slice| Entry {
        name: name.to_owned(),
        contents: Some(Contents { shape: Vec::clone(&shape), dtype: dtype.clone(), bytes: bytes.slice_ref(slice) }),
    });
    Ok(PyBytes::new(value.py(), &Checkpoint { entries: slices.collect() }.encode_to_vec()))
}
