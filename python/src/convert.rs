//! Between Python objects and values.

use std::ffi::c_int;
use std::ptr::null_mut;

use numpy::npyffi::{NPY_ARRAY_WRITEABLE, NpyTypes, PY_ARRAY_API, PyArrayObject};
use numpy::{PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyComplex, PyFloat, PyInt, PyList, PySlice, PyString, PyTuple, PyType};
use sporecheck::{DType, Tensor, Value};
use sporecheck_kernels::shape::{self, MAX_RANK};

use crate::objects::{Dtype, Sparse, TensorBase};

/// Objects that one argument may hold in all. Larger data comes as an array.
const MAX_OBJECTS: usize = 1 << 21;

/// Evaluates `$body` for each Rust type that NumPy has too.
macro_rules! for_each_element {
    ($element:ident => $body:block) => {
        for_each_element!(@ $element, $body, f32, f64, i32, i64, bool, half::f16, i8, i16, u8, u16, u32, u64, numpy::Complex32, sporecheck::Complex)
    };
    (@ $element:ident, $body:block, $($type:ty),*) => {
        $({
            type $element = $type;
            $body
        })*
    };
}

pub(crate) use for_each_element;

#[inline]
pub fn to_value(object: &Bound<'_, PyAny>) -> PyResult<Value> {
    if let Ok(tensor) = object.cast::<TensorBase>() {
        return Ok(Value::Tensor(tensor.get().tensor()));
    }
    convert(object, 0, &mut 0)
}

fn convert(object: &Bound<'_, PyAny>, depth: usize, count: &mut usize) -> PyResult<Value> {
    *count += 1;
    if depth > MAX_RANK + 1 || *count > MAX_OBJECTS {
        return Err(PyMemoryError::new_err(format!(
            "an argument nests past {MAX_RANK} levels or holds over {MAX_OBJECTS} objects"
        )));
    }
    let mut inner = |item: Bound<'_, PyAny>| convert(&item, depth + 1, count);
    Ok(if let Ok(tensor) = object.cast::<TensorBase>() {
        Value::Tensor(tensor.get().tensor())
    } else if object.is_none() {
        Value::None
    } else if let Ok(flag) = object.cast::<PyBool>() {
        Value::Bool(flag.is_true())
    } else if object.is_instance_of::<PyInt>() {
        Value::Int(object.extract::<i64>().map(i128::from).or_else(|_| object.extract())?)
    } else if object.is_exact_instance_of::<PyFloat>() {
        Value::Float(object.extract()?)
    } else if let Ok(items) = object.cast::<PyTuple>() {
        Value::Tuple(items.iter().map(inner).collect::<PyResult<_>>()?)
    } else if let Ok(items) = object.cast::<PyList>() {
        Value::List(items.iter().map(inner).collect::<PyResult<_>>()?)
    } else if let Ok(dtype) = object.cast::<Dtype>() {
        Value::DType(dtype.get().0)
    } else if object.is_instance_of::<PyString>() {
        Value::Str(object.extract()?)
    } else if object.is_exact_instance_of::<PyComplex>() {
        Value::Complex(object.extract()?)
    } else if object.is_instance_of::<PySlice>() {
        Value::Slice(Box::new([
            inner(object.getattr("start")?)?,
            inner(object.getattr("stop")?)?,
            inner(object.getattr("step")?)?,
        ]))
    } else if object.is(object.py().Ellipsis()) {
        Value::Ellipsis
    } else {
        match from_numpy(object)? {
            Some(value) => value,
            None if object.get_type().hasattr("_holding")? => {
                Value::Sparse(Box::new(object.getattr("_sparse")?.cast_into::<Sparse>()?.get().0.clone()))
            }
            None if object.get_type().hasattr("_refuse")? => {
                return object.call_method0("_refuse").map(|_| Value::None);
            }
            None => Value::Object(object.get_type().name()?.to_string()),
        }
    })
}

fn python_types(py: Python<'_>) -> [(Bound<'_, PyType>, DType); 4] {
    [
        (py.get_type::<PyBool>(), DType::Bool),
        (py.get_type::<PyInt>(), DType::Int64),
        (py.get_type::<PyFloat>(), DType::Float64),
        (py.get_type::<PyComplex>(), DType::Complex128),
    ]
}

fn from_numpy(object: &Bound<'_, PyAny>) -> PyResult<Option<Value>> {
    if let Some((_, dtype)) = python_types(object.py()).into_iter().find(|(class, _)| object.is(class)) {
        return Ok(Some(Value::PythonType(dtype)));
    }
    let np = object.py().import("numpy")?;
    let generic = np.getattr("generic")?;
    if let Ok(array) = object.cast::<PyUntypedArray>() {
        return Ok(from_array(array)?.map(Value::Array));
    }
    if object.is_instance(&generic)? {
        return Ok(from_array(np.call_method1("asarray", (object,))?.cast()?)?.map(Value::NumpyScalar));
    }
    let is_scalar_type = object.cast::<PyType>().is_ok_and(|class| class.is_subclass(&generic).unwrap_or(false));
    if is_scalar_type || object.is_instance(&np.getattr("dtype")?)? {
        let name: String = np.call_method1("dtype", (object,))?.getattr("name")?.extract()?;
        return Ok(DType::from_name(&name).map(Value::NumpyDType));
    }
    Ok(None)
}

fn from_array(array: &Bound<'_, PyUntypedArray>) -> PyResult<Option<Tensor>> {
    let too_large = |error: sporecheck_kernels::Error| PyMemoryError::new_err(error.message);
    shape::count(array.shape()).map_err(too_large)?;
    // The bfloat16 of ml_dtypes, and of MindSpore itself.
    if array.dtype().kind() == b'V' && array.dtype().char() == b'E' {
        let widened = from_array(array.call_method1("astype", ("float32",))?.cast()?)?;
        return Ok(widened.map(|tensor| tensor.cast(DType::BFloat16)));
    }
    // NumPy takes any byte but 0 for true, and Rust must never see such a bool.
    if array.dtype().kind() == b'b' {
        let bytes = from_array(array.call_method1("view", ("uint8",))?.cast()?)?;
        return Ok(bytes.map(|bytes| bytes.cast(DType::Bool)));
    }
    // NumPy settles layout, alignment and byte order.
    let native = array.getattr("dtype")?.call_method1("newbyteorder", ("=",))?;
    let plain = array.py().import("numpy")?.call_method1("require", (array, native, ["C", "A", "E"]))?;
    for_each_element!(T => {
        if let Ok(typed) = plain.cast::<PyArrayDyn<T>>() {
            return Tensor::new(array.shape(), typed.to_vec()?).map(Some).map_err(too_large);
        }
    });
    Ok(None)
}

/// A row-major array on `memory`, or on uninitialised memory of its own if that is null, and where it starts.
pub fn new_array<'py, T: numpy::Element>(
    py: Python<'py>,
    shape: &[usize],
    memory: *mut T,
) -> PyResult<(Bound<'py, PyAny>, *mut T)> {
    let flags = if memory.is_null() { 0 } else { NPY_ARRAY_WRITEABLE };
    // SAFETY: NumPy only reads the lengths, which the limit on elements keeps within `npy_intp`. It takes the reference
    // to the dtype, and gives a new array or sets an error.
    unsafe {
        let (class, dtype) = (PY_ARRAY_API.get_type_object(py, NpyTypes::PyArray_Type), T::get_dtype(py));
        let (rank, lengths) = (shape.len() as c_int, shape.as_ptr().cast_mut().cast());
        let (dtype, strides, base) = (dtype.into_dtype_ptr(), null_mut(), null_mut());
        let made =
            PY_ARRAY_API.PyArray_NewFromDescr(py, class, dtype, rank, lengths, strides, memory.cast(), flags, base);
        let array = Bound::from_owned_ptr_or_err(py, made)?;
        Ok((array, (*made.cast::<PyArrayObject>()).data.cast()))
    }
}

/// A copy of the elements. NumPy has no bfloat16, so that becomes float32.
pub fn to_array<'py>(py: Python<'py>, tensor: &Tensor) -> PyResult<Bound<'py, PyAny>> {
    for_each_element!(T => {
        if tensor.dtype() == <T as sporecheck::Element>::DTYPE {
            let (array, start) = new_array::<T>(py, tensor.shape(), null_mut())?;
            // SAFETY: the array is new and row-major, and has room for this many elements.
            tensor.write_into::<T>(unsafe { std::slice::from_raw_parts_mut(start.cast(), tensor.len()) });
            return Ok(array);
        }
    });
    to_array(py, &tensor.cast(DType::Float32))
}

/// Tensors become instances of `tensor_class`.
pub fn to_object<'py>(value: Value, tensor_class: &Bound<'py, PyType>) -> PyResult<Bound<'py, PyAny>> {
    let py = tensor_class.py();
    let all =
        |items: Vec<Value>| items.into_iter().map(|item| to_object(item, tensor_class)).collect::<PyResult<Vec<_>>>();
    match value {
        Value::Tensor(tensor) => TensorBase::result(tensor_class, tensor),
        Value::Array(array) => to_array(py, &array),
        Value::NumpyScalar(scalar) => to_array(py, &scalar)?.get_item(()),
        Value::Bool(flag) => flag.into_bound_py_any(py),
        Value::Int(int) => int.into_bound_py_any(py),
        Value::Float(float) => float.into_bound_py_any(py),
        Value::Complex(complex) => complex.into_bound_py_any(py),
        Value::Str(text) | Value::Object(text) => text.into_bound_py_any(py),
        Value::DType(dtype) => Dtype::object(py, dtype)?.into_bound_py_any(py),
        Value::NumpyDType(dtype) | Value::PythonType(dtype) => {
            py.import("numpy")?.call_method1("dtype", (dtype.name(),))
        }
        Value::Tuple(items) => PyTuple::new(py, all(items)?)?.into_bound_py_any(py),
        Value::List(items) => all(items)?.into_bound_py_any(py),
        Value::Slice(parts) => py.get_type::<PySlice>().call1(PyTuple::new(py, all(parts.to_vec())?)?),
        Value::Sparse(sparse) => {
            tensor_class.getattr("_ms")?.getattr(sparse.class())?.call_method1("_holding", (Sparse(*sparse),))
        }
        Value::Ellipsis => Ok(py.Ellipsis().into_bound(py)),
        _ => Ok(py.None().into_bound(py)),
    }
}
