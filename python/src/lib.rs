//! The native half of the Python package: it converts objects and calls the one resolver. It holds no op logic.

mod checkpoint;
mod convert;
mod function;
mod index;
mod instance;
mod objects;
mod references;
mod release;
mod sharing;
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

pyo3::create_exception!(
    sporecheck,
    FidelityWarning,
    pyo3::exceptions::PyUserWarning,
    "What follows may differ from what the release that was asked for does."
);

/// Runs the command line, and returns its exit status.
#[pyfunction]
fn main(py: Python<'_>, args: Vec<OsString>) -> u8 {
    py.detach(|| sporecheck::main(args))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("MAX_ELEMENTS", sporecheck_kernels::shape::MAX_ELEMENTS)?;
    module.add("UndefinedError", module.py().get_type::<UndefinedError>())?;
    module.add("FidelityWarning", module.py().get_type::<FidelityWarning>())?;
    module.add_class::<release::Release>()?;
    module.add("Function", function::method_class(module.py())?)?;
    module.add_class::<index::Index>()?;
    module.add_class::<references::Region>()?;
    module.add_class::<objects::Made>()?;
    module.add_class::<objects::TensorBase>()?;
    module.add_class::<objects::Dtype>()?;
    module.add_class::<objects::Sparse>()?;
    module.add_class::<instance::Instance>()?;
    module.add_function(wrap_pyfunction!(checkpoint::read_checkpoint, module)?)?;
    module.add_function(wrap_pyfunction!(checkpoint::checkpoint_entry, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)
}
