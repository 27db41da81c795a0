//! Imports, and what the imported names are.

use std::sync::Arc;

use ruff_python_ast as ast;
use ruff_text_size::{Ranged, TextRange};

use super::Flow;
use crate::DType;
use crate::scan::types::{Call, Layout, Type};
use crate::spec::names;

pub(super) const MINDSPORE: &str = "mindspore";
pub(super) const TENSOR: &str = "mindspore.Tensor";
pub(super) const PARAMETER: &str = "mindspore.Parameter";

/// A Parameter passes for a Tensor, but it has its own members of these names, whatever the release.
pub(super) const PARAMETER_MEMBERS: [&str; 6] = ["clone", "copy", "data", "requires_grad", "unique", "value"];

/// Libraries with tensors of their own.
pub(super) const FRAMEWORKS: [&str; 6] = ["torch", "tensorflow", "jax", "paddle", "cupy", "mxnet"];
/// Other libraries that never return a MindSpore tensor.
const FOREIGN: [&str; 12] =
    ["torchvision", "pandas", "scipy", "sklearn", "cv2", "PIL", "datasets", "os", "re", "pathlib", "json", "math"];

/// Longer ways to a module or a class, and the name by which the index knows it.
const SPELLINGS: [(&str, &str); 9] = [
    ("mindspore.common.dtype", MINDSPORE),
    ("mindspore.dtype", MINDSPORE),
    ("mindspore.common.tensor.Tensor", TENSOR),
    ("mindspore.common.Tensor", TENSOR),
    ("mindspore.ops.Tensor", TENSOR),
    ("mindspore.common.parameter.Parameter", PARAMETER),
    ("mindspore.common.Parameter", PARAMETER),
    ("mindspore.ops.functional", "mindspore.ops"),
    ("mindspore.ops.function", "mindspore.ops"),
];

pub(super) fn is_jit(path: &str) -> bool {
    path.starts_with("mindspore.") && matches!(path.rsplit('.').next(), Some("jit" | "ms_function"))
}

/// The spelling of a qualified name in the specs and the index.
pub(super) fn api_name(path: &str) -> Option<&str> {
    let rest = path.strip_prefix("mindspore.")?;
    Some(if rest.contains('.') { rest } else { path })
}

fn dtype_named(name: &str) -> Option<DType> {
    match name {
        "bool_" => Some(DType::Bool),
        "half" => Some(DType::Float16),
        "single" => Some(DType::Float32),
        "double" => Some(DType::Float64),
        _ => DType::from_name(name),
    }
}

/// The type of the attribute `name` of the imported object `owner`.
fn member(owner: &str, name: &str) -> Type {
    let package = if owner.is_empty() { name } else { owner.split('.').next().unwrap_or_default() };
    let path = if owner.is_empty() { name.to_owned() } else { format!("{owner}.{name}") };
    match (owner, dtype_named(name)) {
        _ if FRAMEWORKS.contains(&package) || FOREIGN.contains(&package) => Type::Foreign,
        (MINDSPORE | "mindspore.numpy", Some(dtype)) => Type::DType(Some(dtype)),
        ("numpy", Some(dtype)) => Type::NumpyDType(dtype),
        ("numpy", _) if matches!(name, "inf" | "nan" | "pi" | "e") => Type::Float(None),
        (MINDSPORE, _) if name == "dataset" => Type::Dataset,
        _ => Type::Imported(SPELLINGS.iter().find(|(long, _)| *long == path).map_or(&*path, |(_, short)| short).into()),
    }
}

/// The result of a NumPy function. The few that make arrays are followed, since they give tensors their dtypes.
pub(super) fn numpy_result(function: &str, call: &Call) -> Type {
    let (position, default) = match function {
        "array" | "asarray" => (1, call.arguments.first().map(literal_layout).unwrap_or_default()),
        "zeros" | "ones" | "empty" => (1, Layout { dtype: Some(DType::Float64), rank: None }),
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
    let scalar = |dtype| Layout { dtype: Some(dtype), rank: Some(0) };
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

impl<'a> Flow<'a> {
    /// Takes an attribute of an imported object, and notes the use if the index has the name.
    pub(super) fn imported_member(&mut self, owner: &Type, name: &str, range: TextRange) -> Type {
        let Type::Imported(owner) = owner else { return owner.clone() };
        let found = member(owner, name);
        let path = match &found {
            Type::Imported(path) => path.clone(),
            _ => format!("{owner}.{name}").into(),
        };
        if let Some(known) = api_name(&path).filter(|known| names::is_listed(known)) {
            self.record_name(known.into(), range);
        }
        found
    }

    fn module(&mut self, path: &'a str, range: TextRange) -> Type {
        self.packages.extend(path.split('.').next());
        path.split('.').fold(Type::Imported("".into()), |owner, name| self.imported_member(&owner, name, range))
    }

    pub(super) fn import(&mut self, alias: &'a ast::Alias) {
        let module = self.module(&alias.name, alias.name.range());
        match (&alias.asname, alias.name.split('.').next()) {
            (Some(name), _) => self.bind(name, module),
            (None, Some(package)) => self.bind(package, member("", package)),
            (None, None) => {}
        }
    }

    pub(super) fn import_from(&mut self, import: &'a ast::StmtImportFrom) {
        let module = match &import.module {
            Some(module) if import.level == 0 => self.module(module, module.range()),
            _ => Type::Imported(".".into()),
        };
        for alias in &import.names {
            if &alias.name != "*" {
                let value = self.imported_member(&module, &alias.name, alias.name.range());
                self.bind(alias.asname.as_ref().unwrap_or(&alias.name), value);
            } else if let Type::Imported(path) = &module {
                self.star_imports.push(path.clone());
            }
        }
    }

    /// What a name that the file never binds is, if a star import of MindSpore brings it.
    pub(super) fn star_imported(&mut self, name: &'a ast::ExprName) -> Option<Type> {
        let brings = |module: &&Arc<str>| api_name(&format!("{module}.{}", name.id)).is_some_and(names::is_listed);
        let module = Type::Imported(self.star_imports.iter().rfind(brings)?.clone());
        Some(self.imported_member(&module, &name.id, name.range))
    }

    /// The type that an annotation, or the second argument of `isinstance`, describes.
    pub(super) fn annotation(&mut self, annotation: &'a ast::Expr) -> Type {
        use ast::Expr;
        let join = |types: Vec<Type>| types.into_iter().reduce(|all, one| all.join(&one)).unwrap_or_default();
        match annotation {
            Expr::NoneLiteral(_) => Type::None,
            Expr::StringLiteral(text) => {
                let mut segments = text.value.to_str().split('.');
                let first = segments.next().and_then(|name| self.lookup(name));
                let step = |owner, name| if let Type::Imported(owner) = owner { member(&owner, name) } else { owner };
                instance_of(segments.fold(first.unwrap_or_default(), step))
            }
            Expr::BinOp(union) => join(vec![self.annotation(&union.left), self.annotation(&union.right)]),
            Expr::Tuple(classes) => join(classes.elts.iter().map(|class| self.annotation(class)).collect()),
            Expr::Subscript(generic) => {
                let arguments =
                    generic.slice.as_tuple_expr().map_or(std::slice::from_ref(&*generic.slice), |all| &all.elts);
                let is_open = arguments.last().is_some_and(Expr::is_ellipsis_literal_expr);
                let mut types: Vec<Type> = arguments.iter().map(|argument| self.annotation(argument)).collect();
                match self.source[generic.value.range()].rsplit('.').next().unwrap_or_default() {
                    "Optional" => join(types).join(&Type::None),
                    "Union" => join(types),
                    "List" | "list" => Type::repeated(true, join(types)),
                    "Sequence" | "Iterable" => Type::repeated(false, join(types)),
                    "Tuple" | "tuple" if is_open || types.len() == 1 => Type::repeated(false, types.swap_remove(0)),
                    "Tuple" | "tuple" => Type::sequence(false, types),
                    "NDArray" => Type::Array(Layout::default()),
                    _ => Type::Unknown,
                }
            }
            Expr::Name(name) if self.lookup(&name.id).is_none() && self.star_imported(name).is_none() => {
                match name.id.as_str() {
                    "bool" => Type::Bool(None),
                    "int" => Type::Int(None),
                    "float" => Type::Float(None),
                    "str" => Type::Str(None),
                    "dict" | "set" => Type::Container,
                    _ => Type::Unknown,
                }
            }
            _ => instance_of(self.eval(annotation)),
        }
    }
}

fn instance_of(class: Type) -> Type {
    match class {
        Type::Imported(path) if matches!(&*path, TENSOR | PARAMETER) => Type::TENSOR,
        Type::Imported(path) if &*path == "numpy.ndarray" => Type::Array(Layout::default()),
        Type::Class(class) => Type::Instance(class),
        Type::Foreign | Type::Dataset => class,
        _ => Type::Unknown,
    }
}
