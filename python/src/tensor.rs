//! How Python makes, pickles and restores a tensor.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use sporecheck::{DType, Value};

use crate::convert;
use crate::objects::{Finished, TensorBase};
use crate::release::Release;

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
