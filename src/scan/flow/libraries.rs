//! What the names and functions of other libraries are.

use crate::DType;
use crate::scan::types::{Call, Layout, Type};

/// Libraries with tensors of their own.
pub(super) const FRAMEWORKS: [&str; 6] = ["torch", "tensorflow", "jax", "paddle", "cupy", "mxnet"];
/// Other libraries that never return a MindSpore tensor.
const FOREIGN: [&str; 18] = [
    "torchvision",
    "pandas",
    "scipy",
    "sklearn",
    "cv2",
    "PIL",
    "datasets",
    "os",
    "re",
    "pathlib",
    "json",
    "math",
    "sys",
    "platform",
    "time",
    "logging",
    "packaging",
    "distutils",
];

fn is_foreign(package: &str) -> bool {
    FRAMEWORKS.contains(&package) || FOREIGN.contains(&package)
}

/// Whether a package of this name is the library, whatever files the project has.
pub(super) fn is_known(package: &str) -> bool {
    package == "numpy" || (is_foreign(package) && package != "datasets")
}

pub(super) fn dtype_named(name: &str) -> Option<DType> {
    match name {
        "bool_" => Some(DType::Bool),
        "half" => Some(DType::Float16),
        "single" => Some(DType::Float32),
        "double" => Some(DType::Float64),
        _ => DType::from_name(name),
    }
}

pub(super) fn module(path: &str) -> Type {
    if is_foreign(path.split('.').next().unwrap_or_default()) { Type::Foreign } else { Type::Imported(path.into()) }
}

/// The type of the attribute `name` of the imported object `owner`.
pub(super) fn member(owner: &str, name: &str) -> Type {
    let is_about_versions = || name.contains("version") || name.contains("VERSION");
    match (owner, dtype_named(name)) {
        ("numpy", Some(dtype)) => Type::NumpyDType(dtype),
        ("numpy", _) if matches!(name, "inf" | "nan" | "pi" | "e") => Type::Float(None),
        // A helper that was not scanned, such as `is_version_ge`, is known by its name.
        _ if is_about_versions() && name != "__version__" && !owner.starts_with("importlib") => Type::Release,
        _ => Type::Imported(format!("{owner}.{name}").into()),
    }
}

/// The result of a NumPy function. The few that make arrays are followed, since they give tensors their dtypes.
pub(super) fn numpy_result(function: &str, call: &Call) -> Type {
    let (position, default) = match function {
        "array" | "asarray" => (1, call.arguments.first().map(literal_layout).unwrap_or_default()),
        "zeros" | "ones" | "empty" => (1, Layout::new(Some(DType::Float64), None)),
        "arange" | "full" | "eye" | "linspace" => (usize::MAX, Layout::default()),
        _ => return Type::Foreign,
    };
    Type::Array(match call.argument(position, "dtype") {
        Some(Type::NumpyDType(dtype)) => Layout { dtype: Some(*dtype), ..default },
        Some(_) => Layout { dtype: None, ..default },
        None => default,
    })
}

fn literal_layout(data: &Type) -> Layout {
    let scalar = |dtype| Layout::new(Some(dtype), Some(0));
    match data {
        Type::Bool(_) => scalar(DType::Bool),
        Type::Int(_) => scalar(DType::Int64),
        Type::Float(_) => scalar(DType::Float64),
        Type::Sequence(sequence) => {
            let inner = literal_layout(&sequence.item());
            Layout { rank: inner.rank.map(|rank| rank + 1), ..inner }
        }
        _ => Layout::default(),
    }
}
