//! One profile's reference, and its APIs as Python callables.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::{PyMemoryError, PyNotImplementedError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};
use sporecheck::{DType, Error, Form, Member, Mode, Outcome, Platform, Profile, Reference, Value};

use crate::objects::{Dtype, TensorBase};
use crate::{UndefinedError, convert};

fn raise(error: Error) -> PyErr {
    match error {
        Error::Unmodelled(_) => PyNotImplementedError::new_err(format!("{error} by sporecheck")),
        Error::Limit(message) => PyMemoryError::new_err(message),
        other => PyValueError::new_err(other.to_string()),
    }
}

#[pyclass(frozen, module = "sporecheck._native")]
pub struct Release(pub Reference);

/// The value of an outcome, or the exception that the release raises.
pub fn returned(py: Python<'_>, outcome: Result<Outcome, Error>) -> PyResult<Value> {
    match outcome.map_err(raise)? {
        Outcome::Value(value) => Ok(value),
        Outcome::Rejected(refusal) | Outcome::Unsupported { refusal, .. } => {
            let class = py.import("builtins")?.getattr(refusal.class.to_string())?;
            Err(PyErr::from_value(class.call1((refusal.reason,))?))
        }
        undefined => Err(UndefinedError::new_err(undefined.to_string())),
    }
}

/// Converts the arguments for `call`, which is about `api`.
pub fn with_values(
    api: &str,
    args: &Bound<'_, PyTuple>,
    kwargs: Option<&Bound<'_, PyDict>>,
    call: impl FnOnce(&[Value], &[(&str, Value)]) -> Result<Outcome, Error>,
) -> PyResult<Value> {
    let mut positional = Vec::with_capacity(args.len());
    for arg in args.iter_borrowed() {
        positional.push(convert::to_value(&arg)?);
    }
    let mut names: Vec<(PyBackedStr, _)> = Vec::new();
    for (name, value) in kwargs.into_iter().flatten() {
        names.push((name.extract()?, value));
    }
    let mut keywords = Vec::with_capacity(names.len());
    for (name, value) in &names {
        keywords.push((&**name, convert::to_value(value)?));
    }
    let outcome = catch_unwind(AssertUnwindSafe(|| call(&positional, &keywords)))
        .map_err(|_| PyRuntimeError::new_err(format!("sporecheck failed in {api}; please report this call")))?;
    returned(args.py(), outcome)
}

impl Release {
    pub fn apply(&self, api: &str, args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Value> {
        with_values(api, args, kwargs, |args, kwargs| self.0.apply(api, args, kwargs))
    }
}

#[pymethods]
impl Release {
    #[new]
    fn new(release: &str, platform: &str, mode: &str, enable_mint: bool) -> PyResult<Self> {
        let platform = match platform.to_lowercase().as_str() {
            "cpu" => Platform::Cpu,
            "ascend" => Platform::Ascend,
            _ => return Err(PyValueError::new_err(format!("platform is 'cpu' or 'ascend', not {platform:?}"))),
        };
        let mode = match mode {
            "eager" => Mode::Eager,
            "graph" => Mode::Graph,
            _ => return Err(PyValueError::new_err(format!("mode is 'eager' or 'graph', not {mode:?}"))),
        };
        let profile = Profile::new(release).map_err(raise)?.platform(platform).mode(mode).enable_mint(enable_mint);
        Reference::new(profile).map(Release).map_err(raise)
    }

    #[getter]
    fn version(&self) -> String {
        self.0.profile().release()
    }

    fn member(&self, name: &str) -> PyResult<&'static str> {
        Ok(match self.0.member(name).map_err(raise)? {
            Member::Modelled(Form::Method) => "method",
            Member::Modelled(Form::Property) => "property",
            Member::Modelled(Form::Function) => "function",
            Member::Modelled(Form::Class) => "class",
            Member::Unmodelled => "unmodelled",
            Member::Absent => "absent",
        })
    }

    fn names(&self) -> Vec<&str> {
        self.0.names()
    }

    fn dtypes(&self, py: Python<'_>) -> PyResult<HashMap<&'static str, Py<Dtype>>> {
        let existing = DType::ALL.into_iter().filter(|&dtype| self.0.has_dtype(dtype));
        existing.map(|dtype| Ok((dtype.name(), Dtype::object(py, dtype)?))).collect()
    }
}

/// One API. On a class it binds as a method does.
#[pyclass(frozen, module = "sporecheck._native")]
pub struct Function {
    release: Py<Release>,
    tensor_class: Py<PyType>,
    api: String,
}

#[pymethods]
impl Function {
    #[new]
    fn new(release: Py<Release>, tensor_class: Py<PyType>, api: String) -> Self {
        Function { release, tensor_class, api }
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let result = self.release.get().apply(&self.api, args, kwargs)?;
        // What works in place returns the very object that it was given.
        if let (Value::Tensor(new), Some(Ok(given))) = (&result, args.iter().next().map(Bound::cast_into::<TensorBase>))
        {
            if sporecheck::is_assignment(&self.api) {
                given.get().rebind(new.clone());
                return Ok(args.py().None().into_bound(args.py()));
            }
            if new.is_same_window(&given.get().lock()) {
                return Ok(given.into_any());
            }
        }
        convert::to_object(result, self.tensor_class.bind(args.py()))
    }

    fn __get__<'py>(
        this: Bound<'py, Self>,
        instance: Bound<'py, PyAny>,
        _owner: Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        static METHOD: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        if instance.is_none() {
            return Ok(this.into_any());
        }
        METHOD.import(this.py(), "types", "MethodType")?.call1((this, instance))
    }

    #[getter]
    fn __name__(&self) -> &str {
        self.api.rsplit('.').next().unwrap_or_default()
    }

    fn __repr__(&self) -> String {
        format!("<{} of MindSpore {}>", self.api, self.release.get().0.profile())
    }
}
