//! An instance of a modelled class.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use sporecheck::Value;

use crate::convert;
use crate::release::{Release, returned, with_values};

#[pyclass(module = "sporecheck._native")]
pub struct Instance {
    release: Py<Release>,
    tensor_class: Py<PyType>,
    made: sporecheck::Instance,
}

#[pymethods]
impl Instance {
    #[new]
    fn new(
        release: Py<Release>,
        tensor_class: Py<PyType>,
        api: &str,
        args: &Bound<'_, PyTuple>,
        kwargs: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        match with_values(api, args, Some(kwargs), |args, kwargs| release.get().0.construct(api, args, kwargs))? {
            Value::Instance(made) => Ok(Instance { release, tensor_class, made: *made }),
            other => Err(pyo3::exceptions::PyTypeError::new_err(format!("{api} gave {other}"))),
        }
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let call = |args: &[Value], kwargs: &[(&str, Value)]| self.release.get().0.call(&self.made, args, kwargs);
        convert::to_object(with_values(self.made.class(), args, kwargs, call)?, self.tensor_class.bind(args.py()))
    }

    fn read<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        convert::to_object(returned(py, self.release.get().0.read(&self.made, name))?, self.tensor_class.bind(py))
    }

    fn parameter_names(&self) -> Vec<&str> {
        self.made.parameter_names().collect()
    }

    fn set_parameter(&mut self, name: &str, data: &Bound<'_, PyAny>) -> PyResult<()> {
        let outcome = self.release.get().0.set_parameter(&mut self.made, name, &convert::to_value(data)?);
        returned(data.py(), outcome).map(drop)
    }

    fn has_attribute(&self, name: &str) -> bool {
        self.made.attribute(name).is_some()
    }
}
