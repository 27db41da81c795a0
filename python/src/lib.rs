//! The native half of the Python package: it converts objects and calls the one resolver. It holds no op logic.

mod convert;
mod instance;
mod objects;
mod release;
mod tensor;

use std::ffi::OsString;

use pyo3::prelude::*;

/// The system's allocator hands large blocks back at once, so each large result would fault its pages in anew.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pyo3::create_exception!(
    sporecheck,
    UndefinedError,
    pyo3::exceptions::PyRuntimeError,
    "Nothing fixes this call's result."
);

/// Runs the command line, and returns its exit status.
#[pyfunction]
fn main(py: Python<'_>, args: Vec<OsString>) -> u8 {
    py.detach(|| sporecheck::main(args))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("UndefinedError", module.py().get_type::<UndefinedError>())?;
    module.add_class::<release::Release>()?;
    module.add_class::<release::Function>()?;
    module.add_class::<objects::TensorBase>()?;
    module.add_class::<objects::Dtype>()?;
    module.add_class::<instance::Instance>()?;
    module.add_function(wrap_pyfunction!(main, module)?)
}
