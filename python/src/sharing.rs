//! Memory that a tensor and a NumPy array have in common.
//!
//! Rust refers to the elements only during a call, and holds the GIL for all of it, so no Python code runs meanwhile.
//! Bools are never shared: NumPy can store any byte in one, which Rust must not see.

use std::ptr::{NonNull, with_exposed_provenance_mut};

use numpy::npyffi::PY_ARRAY_API;
use pyo3::prelude::*;
use sporecheck::{DType, Element, Tensor};

use crate::convert::{self, for_each_element};

fn can_share(tensor: &Tensor) -> bool {
    !matches!(tensor.dtype(), DType::Bool | DType::BFloat16) && !tensor.is_empty() && tensor.is_contiguous()
}

/// The base of an array that shows a tensor's elements. It keeps them alive.
#[pyclass(frozen, module = "sporecheck._native")]
struct Exported {
    _tensor: Tensor,
}

/// An array on the memory of `tensor`, or a copy if there can be none.
pub fn exported<'py>(py: Python<'py>, tensor: &Tensor) -> PyResult<Bound<'py, PyAny>> {
    for_each_element!(T => {
        if tensor.dtype() == T::DTYPE && can_share(tensor) {
            let base = Bound::new(py, Exported { _tensor: tensor.clone() })?;
            let (array, _) = convert::new_array::<T>(py, tensor.shape(), tensor.address().cast())?;
            // SAFETY: the array is new and so has no base. It takes the reference to this one.
            let status = unsafe { PY_ARRAY_API.PyArray_SetBaseObject(py, array.as_ptr().cast(), base.into_ptr()) };
            return if status == 0 { Ok(array) } else { Err(PyErr::fetch(py)) };
        }
    });
    convert::to_array(py, tensor)
}

/// A tensor on the memory of `array`, if its layout allows one. `copy` is what the reference has made of the array.
pub fn borrowed(array: &Bound<'_, PyAny>, copy: &Tensor) -> PyResult<Option<Tensor>> {
    // A subclass could say anything of itself, so NumPy's own view of it is asked.
    let np = array.py().import("numpy")?;
    let array = np.call_method1("asarray", (array,))?;
    let fits = can_share(copy)
        && array.getattr("flags")?.getattr("carray")?.is_truthy()?
        && array.getattr("dtype")?.eq(np.call_method1("dtype", (copy.dtype().name(),))?)?
        && array.getattr("shape")?.extract::<Vec<usize>>()? == copy.shape();
    let (address, _): (usize, bool) = array.getattr("__array_interface__")?.get_item("data")?.extract()?;
    let start = NonNull::new(with_exposed_provenance_mut(address)).filter(|_| fits);
    // SAFETY: `carray` means row-major, aligned and writable; the dtype and the shape are the array's; every bit
    // pattern is a value of that dtype; and the array keeps its memory for as long as the tensor keeps the array.
    Ok(start.map(|start| unsafe { Tensor::lent(copy.dtype(), copy.shape(), start, Box::new(array.unbind())) }))
}
