//! How Python makes, copies, pickles and restores a tensor.

use pyo3::exceptions::{PyNotImplementedError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use sporecheck::{DType, Value};

use crate::objects::{Finished, Made, TensorBase};
use crate::release::Release;
use crate::{convert, sharing};

#[pymethods]
impl TensorBase {
    #[new]
    #[classmethod]
    #[pyo3(signature = (*args, **kwargs))]
    fn new(class: &Bound<'_, PyType>, args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        if let Some(first) = args.iter().next() {
            if let Ok(result) = first.cast_exact::<Finished>() {
                return Ok(TensorBase::of(result.get().0.clone(), true));
            }
            if let Ok(made) = first.cast_exact::<Made>() {
                return Ok(TensorBase::of(made.get().0.clone(), false));
            }
        }
        let argument = |position: usize, name: &str| {
            let given = args.iter().nth(position).or_else(|| kwargs?.get_item(name).ok()?);
            given.filter(|given| !given.is_none())
        };
        let shape = argument(2, "shape");
        if shape.as_ref().is_some_and(|shape| shape.contains(class.py().None()).unwrap_or(false)) {
            return Err(PyNotImplementedError::new_err("a tensor of unknown shape is not modelled by sporecheck"));
        }
        // An initializer is Python code.
        if let Some(init) = argument(3, "init") {
            let given = (argument(0, "input_data"), argument(1, "dtype"), shape, &init);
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
    pub fn _array<'py>(&self, py: Python<'py>, release: &Release) -> PyResult<Bound<'py, PyAny>> {
        if self.is_result && !release.results_share_memory() {
            return convert::to_array(py, &self.tensor());
        }
        sharing::exported(py, &self.tensor())
    }

    /// Its storage or a copy of that, for a tensor class or for `_take`.
    fn _storage(&self, copy: bool) -> Made {
        Made(if copy { self.tensor().copy() } else { self.tensor() })
    }

    fn _take(&self, storage: &Made) {
        self.rebind(storage.0.clone());
    }
}
