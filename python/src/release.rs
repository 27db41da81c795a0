//! One profile's reference, and how Python calls it.

use std::collections::HashMap;
use std::ffi::CString;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::{PyMemoryError, PyNotImplementedError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyTuple, PyType};
use smallvec::SmallVec;
use sporecheck::dropin::{self, Parameter};
use sporecheck::{DType, Error, Form, Member, Mode, Outcome, Platform, Profile, Reference, Value};

use crate::index::Index;
use crate::objects::Dtype;
use crate::references::{References, cast_floats, precision_of};
use crate::{FidelityWarning, UndefinedError, convert};

/// A parameter's name, kind and type, and its default if it has one, in a list of one.
type Described<'py> = (String, &'static str, String, Vec<Bound<'py, PyAny>>);

fn raise(error: Error) -> PyErr {
    match error {
        Error::Unmodelled(_) => PyNotImplementedError::new_err(format!("{error} by sporecheck")),
        Error::Limit(message) => PyMemoryError::new_err(message),
        other => PyValueError::new_err(other.to_string()),
    }
}

#[pyclass(frozen, module = "sporecheck._native")]
pub struct Release {
    pub references: References,
    habits: Vec<&'static str>,
    pub results_share_memory: bool,
}

/// The value of an outcome, or the exception that the release raises.
#[inline]
pub fn returned(py: Python<'_>, outcome: Result<Outcome, Error>) -> PyResult<Value> {
    match outcome {
        Ok(Outcome::Value(value)) => Ok(value),
        Err(error) => Err(raise(error)),
        Ok(Outcome::Rejected(refusal) | Outcome::Unsupported { refusal, .. }) => {
            let class = py.import("builtins")?.getattr(refusal.class.to_string())?;
            Err(PyErr::from_value(class.call1((refusal.reason,))?))
        }
        Ok(undefined) => Err(UndefinedError::new_err(undefined.to_string())),
    }
}

/// Converts the arguments for `call`, which is about `api`.
pub fn with_values(
    api: &str,
    args: &Bound<'_, PyTuple>,
    kwargs: Option<&Bound<'_, PyDict>>,
    call: impl FnOnce(&[Value], &[(&str, Value)]) -> Result<Outcome, Error>,
) -> PyResult<Value> {
    let mut positional = SmallVec::<[Value; 3]>::new();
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
    if let Some(dtype) = precision_of(api) {
        let values = positional.iter_mut().chain(keywords.iter_mut().map(|(_, value)| value));
        values.for_each(|value| cast_floats(value, dtype));
    }
    catch_unwind(AssertUnwindSafe(|| returned(args.py(), call(&positional, &keywords)))).unwrap_or_else(|_| {
        Err(PyRuntimeError::new_err(format!("sporecheck failed in {api}; please report this call")))
    })
}

impl Release {
    pub fn apply(&self, api: &str, args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Value> {
        self.run(api, args, kwargs, |reference, args, kwargs| reference.apply(api, args, kwargs))
    }

    /// Makes `call`, which is about `api`, and warns if its outcome rests on a change that cannot be dated.
    pub fn run(
        &self,
        api: &str,
        args: &Bound<'_, PyTuple>,
        kwargs: Option<&Bound<'_, PyDict>>,
        call: impl Fn(&Reference, &[Value], &[(&str, Value)]) -> Result<Outcome, Error>,
    ) -> PyResult<Value> {
        let reference = &*self.references;
        let Some(undated) = self.references.undated() else {
            return with_values(api, args, kwargs, |args, kwargs| call(reference, args, kwargs));
        };
        let mut doubt = None;
        let result = with_values(api, args, kwargs, |args, kwargs| {
            doubt = undated.doubt(reference, api, args, kwargs, &call);
            call(reference, args, kwargs)
        });
        if let Some(doubt) = doubt {
            PyErr::warn(args.py(), &args.py().get_type::<FidelityWarning>(), &CString::new(doubt)?, 1)?;
        }
        result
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
        let references = References::new(profile).map_err(raise)?;
        let habits = dropin::habits(&references);
        Ok(Release { references, results_share_memory: habits.contains(&"results-share-memory"), habits })
    }

    #[getter]
    fn index(&self) -> Index {
        Index(dropin::Index::of(&self.references))
    }

    /// Whether the release has a habit that `specs/habits.txt` lists.
    fn has_habit(&self, habit: &str) -> bool {
        self.habits.contains(&habit)
    }

    fn is_unlisted(&self, release: &str) -> bool {
        dropin::is_unlisted(&self.references, release)
    }

    fn docstring(&self, api: &str) -> PyResult<String> {
        dropin::docstring(&self.references, api).map_err(raise)
    }

    /// For each overload, the parameters of a call and those of a class's constructor.
    fn overloads<'py>(&self, api: &str, tensor_class: &Bound<'py, PyType>) -> PyResult<Vec<[Vec<Described<'py>>; 2]>> {
        let describe = |Parameter { name, kind, written, default }| {
            let default = default.into_iter().map(|value| convert::to_object(value, tensor_class));
            Ok((name, kind, written, default.collect::<PyResult<_>>()?))
        };
        let all = |parameters: Vec<Parameter>| parameters.into_iter().map(describe).collect::<PyResult<Vec<_>>>();
        let overloads = dropin::overloads(&self.references, api).map_err(raise)?;
        overloads.into_iter().map(|overload| Ok([all(overload.call)?, all(overload.constructor)?])).collect()
    }

    #[getter]
    fn version(&self) -> String {
        self.references.profile().release()
    }

    fn member(&self, name: &str) -> PyResult<&'static str> {
        Ok(match self.references.member(name).map_err(raise)? {
            Member::Modelled(Form::Method) => "method",
            Member::Modelled(Form::Property) => "property",
            Member::Modelled(Form::Function) => "function",
            Member::Modelled(Form::Class) => "class",
            Member::Unmodelled => "unmodelled",
            Member::Absent => "absent",
        })
    }

    fn seed(&self, seed: u64) {
        self.references.seed_both(seed);
    }

    #[getter]
    fn random_state(&self) -> u64 {
        self.references.random_state()
    }

    #[setter]
    fn set_random_state(&self, state: u64) {
        self.references.set_random_state(state);
    }

    fn tensor_members(&self) -> Vec<&str> {
        self.references.tensor_members()
    }

    fn names(&self) -> Vec<&str> {
        self.references.names()
    }

    fn dtypes(&self, py: Python<'_>) -> PyResult<HashMap<&'static str, Py<Dtype>>> {
        let existing = DType::ALL.into_iter().filter(|&dtype| self.references.has_dtype(dtype));
        existing.map(|dtype| Ok((dtype.name(), Dtype::object(py, dtype)?))).collect()
    }
}
