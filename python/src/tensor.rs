//! The Python objects for tensors and dtypes.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};
use sporecheck::{DType, Tensor, Value};

use crate::convert;
use crate::release::Release;

/// The base of each release's `Tensor` class, which names its release in `_release`.
#[pyclass(subclass, frozen, module = "sporecheck._native")]
pub struct TensorBase(Mutex<Tensor>);

impl TensorBase {
    pub fn lock(&self) -> MutexGuard<'_, Tensor> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn tensor(&self) -> Tensor {
        self.lock().clone()
    }

    /// Gives the object other storage, as some assignments to a subscript do.
    pub fn rebind(&self, tensor: Tensor) {
        *self.lock() = tensor;
    }
}

/// A result on its way into a release's class, past that release's constructor.
#[pyclass(frozen)]
pub struct Finished(pub Tensor);

#[pymethods]
impl TensorBase {
    #[new]
    #[classmethod]
    #[pyo3(signature = (*args, **kwargs))]
    fn new(class: &Bound<'_, PyType>, args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        if let Some(first) = args.iter().next().filter(|first| first.is_exact_instance_of::<Finished>()) {
            return Ok(TensorBase(first.cast_exact::<Finished>()?.get().0.clone().into()));
        }
        let release = class.getattr(intern!(class.py(), "_release"))?.cast_into::<Release>()?;
        match release.get().apply("Tensor.__init__", args, kwargs)? {
            Value::Tensor(tensor) => Ok(TensorBase(tensor.into())),
            other => Err(PyTypeError::new_err(format!("the spec of Tensor.__init__ gave {other}"))),
        }
    }

    /// The dtype and a copy of the elements, whatever the release would say.
    fn _contents<'py>(&self, py: Python<'py>) -> PyResult<(&'static str, Bound<'py, PyAny>)> {
        let tensor = self.tensor();
        Ok((tensor.dtype().name(), convert::to_array(py, &tensor)?))
    }

    /// The reverse of `_contents`.
    #[classmethod]
    fn _restore<'py>(
        class: &Bound<'py, PyType>,
        dtype: &str,
        array: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match (DType::from_name(dtype), convert::to_value(array)?) {
            (Some(dtype), Value::Array(array)) => class.call1((Finished(array.cast(dtype)),)),
            _ => Err(PyValueError::new_err("not the contents of a tensor")),
        }
    }
}

#[pyclass(frozen, eq, hash, name = "DType", module = "sporecheck._native")]
#[derive(PartialEq, Hash)]
pub struct Dtype(pub DType);

impl Dtype {
    /// The one object for `dtype`, so that `is` works.
    pub fn object(py: Python<'_>, dtype: DType) -> PyResult<Py<Dtype>> {
        static ALL: PyOnceLock<Vec<Py<Dtype>>> = PyOnceLock::new();
        let all =
            ALL.get_or_try_init(py, || DType::ALL.into_iter().map(|dtype| Py::new(py, Dtype(dtype))).collect())?;
        Ok(all[dtype as usize].clone_ref(py))
    }
}

#[pymethods]
impl Dtype {
    #[new]
    fn new(name: &str) -> PyResult<Self> {
        DType::from_name(name).map(Dtype).ok_or_else(|| PyValueError::new_err(format!("unknown dtype {name:?}")))
    }

    fn __getnewargs__(&self) -> (&'static str,) {
        (self.0.name(),)
    }

    fn __str__(&self) -> String {
        format!("{:?}", self.0)
    }

    fn __repr__(&self) -> String {
        format!("mindspore.{}", if self.0 == DType::Bool { "bool_" } else { self.0.name() })
    }
}
