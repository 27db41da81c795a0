//! An API as a Python callable.

use std::sync::OnceLock;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};
use sporecheck::Value;

use crate::objects::{Made, TensorBase};
use crate::release::Release;
use crate::{convert, sharing};

const TENSOR_FUNCTION: &str = "mindspore.tensor";

/// One API. On a class it binds as a method does. Python gives it a docstring, for which it has a `__dict__`.
#[pyclass(frozen, dict, subclass, module = "sporecheck._native")]
pub struct Function {
    release: Py<Release>,
    tensor_class: Py<PyType>,
    api: String,
    is_assignment: bool,
    /// Asked at the first call, as that resolves the spec.
    rebinds: OnceLock<bool>,
}

/// [`Function`] with the flag that lets Python call a method without first making a bound one. PyO3 cannot set that.
pub fn method_class(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    let mut slots = [ffi::PyType_Slot::default()];
    let mut spec = ffi::PyType_Spec {
        name: c"sporecheck._native.Function".as_ptr(),
        flags: (ffi::Py_TPFLAGS_DEFAULT | ffi::Py_TPFLAGS_METHOD_DESCRIPTOR) as _,
        slots: slots.as_mut_ptr(),
        ..Default::default()
    };
    let bases = PyTuple::new(py, [py.get_type::<Function>()])?;
    // SAFETY: the name is static, and the slots end with an empty one, so the class inherits all from its base.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyType_FromSpecWithBases(&mut spec, bases.as_ptr())) }
}

#[pymethods]
impl Function {
    #[new]
    fn new(release: Py<Release>, tensor_class: Py<PyType>, api: String) -> Self {
        Function {
            release,
            tensor_class,
            is_assignment: sporecheck::is_assignment(&api),
            rebinds: OnceLock::new(),
            api,
        }
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, release) = (args.py(), self.release.get());
        if self.api == TENSOR_FUNCTION {
            crate::tensor::refuse_unknown_shape(args, kwargs)?;
        }
        let result = release.apply(&self.api, args, kwargs)?;
        match (&result, args.iter().next().map(Bound::cast_into::<TensorBase>)) {
            (Value::Tensor(new), Some(Ok(given))) if self.is_assignment => {
                given.get().rebind(new.clone());
                Ok(py.None().into_bound(py))
            }
            (Value::Tensor(new), Some(Ok(given)))
                if *self.rebinds.get_or_init(|| release.references.rebinds(&self.api)) =>
            {
                given.get().rebind(new.clone());
                Ok(given.into_any())
            }
            // What works in place returns the very object that it was given. A parameter comes back only
            // from a method or a cast.
            (Value::Tensor(new), Some(Ok(given)))
                if !new.is_alone()
                    && (self.api.starts_with("Tensor.")
                        || self.api == "ops.cast"
                        || given.is_exact_instance(self.tensor_class.bind(py)))
                    && new.is_same_window(&given.get().lock()) =>
            {
                Ok(given.into_any())
            }
            (Value::Array(array), Some(Ok(given))) if array.is_same_window(&given.get().lock()) => {
                given.get().shown(py, array, release)
            }
            (Value::Tensor(copy), Some(Err(given))) if self.api.ends_with(".from_numpy") => {
                let shared = sharing::borrowed(&given.into_inner(), copy)?;
                self.tensor_class.bind(py).call1((Made(shared.unwrap_or_else(|| copy.clone())),))
            }
            (Value::Tensor(made), _) if self.api == TENSOR_FUNCTION => {
                self.tensor_class.bind(py).call1((Made(made.clone()),))
            }
            _ => convert::to_object(result, self.tensor_class.bind(py)),
        }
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

    #[getter]
    fn __signature__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("sporecheck._signatures")?.call_method1("signature", (&self.tensor_class, &self.api))
    }

    /// Copies and pickles refer to it by name, as they do to a Python function.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let find = py.import("sporecheck._module")?.getattr("find")?;
        (find, (self.tensor_class.bind(py).getattr("_profile")?, &self.api)).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        format!("<{} of MindSpore {}>", self.api, self.release.get().references.profile())
    }
}
