//! How Python makes, copies, pickles and restores a tensor.

use pyo3::exceptions::{PyNotImplementedError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use sporecheck::{DType, Tensor, Value};

use crate::objects::{Made, TensorBase};
use crate::release::Release;
use crate::{convert, sharing};

fn argument<'py>(
    args: &Bound<'py, PyTuple>,
    kwargs: Option<&Bound<'py, PyDict>>,
    position: usize,
    name: &str,
) -> Option<Bound<'py, PyAny>> {
    let given = args.iter().nth(position).or_else(|| kwargs?.get_item(name).ok()?);
    given.filter(|given| !given.is_none())
}

/// Refuses the arguments of `Tensor` that describe an input to the compiler, without all its lengths or its rank.
pub fn refuse_unknown_shape(args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<()> {
    let has = |position, name| argument(args, kwargs, position, name).is_some();
    let is_unknown = match argument(args, kwargs, 2, "shape") {
        Some(shape) => shape.contains(args.py().None()).unwrap_or(false),
        None => !has(0, "input_data") && has(1, "dtype") && !has(3, "init"),
    };
    match is_unknown {
        true => Err(PyNotImplementedError::new_err("a tensor of unknown shape is not modelled by sporecheck")),
        false => Ok(()),
    }
}

#[pymethods]
impl TensorBase {
    #[new]
    #[classmethod]
    #[pyo3(signature = (*args, **kwargs))]
    fn new(class: &Bound<'_, PyType>, args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        if let Some(result) = TensorBase::finished() {
            return Ok(result);
        }
        if let Some(Ok(made)) = args.iter().next().as_ref().map(Bound::cast_exact::<Made>) {
            return Ok(TensorBase::of(made.get().0.clone(), false));
        }
        let argument = |position, name| argument(args, kwargs, position, name);
        refuse_unknown_shape(args, kwargs)?;
        // An initializer is Python code.
        if let Some(init) = argument(3, "init") {
            let given = (argument(0, "input_data"), argument(1, "dtype"), argument(2, "shape"), &init);
            let filled = class.call_method1("_filled", given)?.cast_into::<TensorBase>()?;
            let made = TensorBase::of(filled.get().tensor(), false);
            made.set_init(Some(init.unbind()));
            return Ok(made);
        }
        let release = class.getattr(intern!(class.py(), "_release"))?.cast_into::<Release>()?;
        match release.get().apply("Tensor.__init__", args, kwargs)? {
            Value::Tensor(tensor) => Ok(TensorBase::of(tensor, false)),
            other => Err(PyTypeError::new_err(format!("the spec of Tensor.__init__ gave {other}"))),
        }
    }

    /// The initializer that filled it, until `init_data` is called.
    #[getter]
    fn init(&self, py: Python<'_>) -> Option<Py<PyAny>> {
        self.initializer().as_ref().map(|init| init.clone_ref(py))
    }

    #[setter]
    fn set_init(&self, init: Option<Py<PyAny>>) {
        // Dropping the old one may run Python code, which must not find the lock held.
        let old = std::mem::replace(&mut *self.initializer(), init);
        drop(old);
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
            (Some(dtype), Value::Array(array)) => class.call1((Made(array.cast(dtype)),)),
            _ => Err(PyValueError::new_err("not the contents of a tensor")),
        }
    }

    /// The elements as an array, on the same memory where the release has it so.
    fn _array<'py>(&self, py: Python<'py>, release: &Release) -> PyResult<Bound<'py, PyAny>> {
        self.shown(py, &self.tensor(), release)
    }

    /// Its storage or a copy of that, for a tensor class or for `_take`.
    fn _storage(&self, copy: bool) -> Made {
        Made(if copy { self.tensor().copy() } else { self.tensor() })
    }

    fn _take(&self, storage: &Made) {
        self.rebind(storage.0.clone());
    }
}

impl TensorBase {
    /// As `_array`, given its `tensor`.
    pub fn shown<'py>(&self, py: Python<'py>, tensor: &Tensor, release: &Release) -> PyResult<Bound<'py, PyAny>> {
        match self.is_result && !release.results_share_memory {
            true => convert::to_array(py, tensor),
            false => sharing::exported(py, tensor),
        }
    }
}
