//! The Python objects that hold tensors and dtypes.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;
use sporecheck::{DType, Tensor};

thread_local! {
    /// As an argument, it would need a Python object of its own.
    static FINISHED: Cell<Option<Tensor>> = const { Cell::new(None) };
}

/// The base of each release's `Tensor` class, which names its release in `_release`.
#[pyclass(subclass, frozen, module = "sporecheck._native")]
pub struct TensorBase {
    tensor: Mutex<Tensor>,
    /// Whether an operator made it.
    pub is_result: bool,
    initializer: Mutex<Option<Py<PyAny>>>,
}

impl TensorBase {
    pub fn of(tensor: Tensor, is_result: bool) -> TensorBase {
        TensorBase { tensor: tensor.into(), is_result, initializer: Mutex::default() }
    }

    /// An operator's result as an instance of `class`, past that release's constructor.
    pub fn result<'py>(class: &Bound<'py, PyType>, tensor: Tensor) -> PyResult<Bound<'py, PyAny>> {
        FINISHED.set(Some(tensor));
        class.call0().inspect_err(|_| FINISHED.set(None))
    }

    /// What [`result`](Self::result) is making.
    pub fn finished() -> Option<TensorBase> {
        FINISHED.take().map(|tensor| TensorBase::of(tensor, true))
    }

    pub fn initializer(&self) -> MutexGuard<'_, Option<Py<PyAny>>> {
        self.initializer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn lock(&self) -> MutexGuard<'_, Tensor> {
        self.tensor.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn tensor(&self) -> Tensor {
        self.lock().clone()
    }

    /// Gives the object other storage, as some assignments to a subscript do.
    pub fn rebind(&self, tensor: Tensor) {
        // Dropping lent storage may run Python code, which must not find the lock held.
        let old = std::mem::replace(&mut *self.lock(), tensor);
        drop(old);
    }
}

/// A tensor that is no operator's result, on its way into a release's class past that release's constructor.
#[pyclass(frozen, module = "sporecheck._native")]
pub struct Made(pub Tensor);

/// What a `COOTensor` or a `CSRTensor` holds.
#[pyclass(frozen, module = "sporecheck._native")]
pub struct Sparse(pub sporecheck::Sparse);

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

    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: &Bound<'py, PyAny>) -> Bound<'py, Self> {
        this
    }

    fn __str__(&self) -> String {
        format!("{:?}", self.0)
    }

    fn __repr__(&self) -> String {
        format!("mindspore.{}", if self.0 == DType::Bool { "bool_" } else { self.0.name() })
    }
}
