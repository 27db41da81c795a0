//! An instance of a modelled class.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use sporecheck::Value;

use crate::convert;
use crate::release::{Release, with_values};

#[pyclass(frozen, module = "sporecheck._native")]
pub struct Instance {
    release: Py<Release>,
    tensor_class: Py<PyType>,
    made: sporecheck::Instance,
}

/// A parameter's path, label, whether it is trainable, its data, whether that is to be drawn, by which argument, within
/// which bound, and but for which row.
type Described<'py> = (String, String, bool, Bound<'py, PyAny>, bool, Option<String>, Option<f64>, Option<usize>);

impl Instance {
    fn object<'py>(&self, py: Python<'py>, value: Value) -> PyResult<Bound<'py, PyAny>> {
        convert::to_object(value, self.tensor_class.bind(py))
    }

    fn objects<'py>(&self, py: Python<'py>, named: &[(String, Value)]) -> PyResult<Vec<(String, Bound<'py, PyAny>)>> {
        named.iter().map(|(name, value)| Ok((name.clone(), self.object(py, value.clone())?))).collect()
    }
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
        match with_values(api, args, Some(kwargs), |args, kwargs| {
            release.get().references.construct(api, args, kwargs)
        })? {
            Value::Instance(made) => Ok(Instance { release, tensor_class, made: *made }),
            other => Err(pyo3::exceptions::PyTypeError::new_err(format!("{api} gave {other}"))),
        }
    }

    /// `values` has those of the members that are `changed`, and then the positional arguments.
    fn call<'py>(
        &self,
        changed: Vec<String>,
        values: &Bound<'py, PyTuple>,
        kwargs: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let result = self.release.get().run(self.made.class(), values, Some(kwargs), |reference, values, kwargs| {
            let changes: Vec<_> = changed.iter().map(String::as_str).zip(values.iter().cloned()).collect();
            reference.call_changed(&self.made, &changes, &values[changes.len()..], kwargs)
        })?;
        self.object(values.py(), result)
    }

    fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Bound<'py, PyAny>)>> {
        self.objects(py, self.made.arguments())
    }

    fn derived<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Bound<'py, PyAny>)>> {
        self.objects(py, self.made.derived())
    }

    fn parameters<'py>(&self, py: Python<'py>) -> PyResult<Vec<Described<'py>>> {
        let describe = |it: sporecheck::Parameter| {
            Ok((
                it.name,
                it.label,
                it.is_trainable,
                self.object(py, it.data.into())?,
                it.is_random,
                it.init,
                it.bound,
                it.zero_row,
            ))
        };
        self.made.parameters().0.iter().cloned().map(describe).collect()
    }

    fn absent(&self) -> Vec<String> {
        self.made.parameters().1.to_vec()
    }

    /// Nothing changes an instance, so the copies of a layer share one.
    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: &Bound<'py, PyAny>) -> Bound<'py, Self> {
        this
    }
}
