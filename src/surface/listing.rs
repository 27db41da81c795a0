//! Lists the public names of one release, from a build or from its source.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::package::{MAX_FILE_BYTES, Package, ROOT_MODULE};
use super::{build, python};
use crate::python_source::{decode, with_deep_stack};

/// The modules that the index covers, as it spells them. The first is the package itself.
pub(super) const NAMESPACES: [&str; 8] =
    [ROOT_MODULE, "ops", "numpy", "mint", "mint.linalg", "mint.nn", "mint.nn.functional", "mint.special"];

/// Special names that every Python object has, and that say nothing about a release.
const OBJECT_MACHINERY: &str = "__abstractmethods__ __class__ __firstlineno__ __static_attributes__ \
    __delattr__ __dict__ __dir__ __doc__ __format__ \
    __getattribute__ __init_subclass__ __metaclass__ __module__ __new__ __reduce__ __reduce_ex__ __setattr__ \
    __sizeof__ __slots__ __subclasshook__ __weakref__";

/// The pybind11 classes that a Tensor derives from.
const BOUND_CLASSES: [&str; 3] = ["MetaTensor", "BaseTensor", "Tensor"];

/// What `dir()` shows of each of [`NAMESPACES`] and of a Tensor.
#[derive(Deserialize)]
pub(crate) struct Listing {
    modules: Vec<BTreeSet<String>>,
    tensor: BTreeSet<String>,
}

impl Listing {
    /// Imports the build that the interpreter `python` has.
    pub(crate) fn from_build(python: &Path) -> Result<Self> {
        build::ask(python, include_str!("list_names.py"), &modules())
    }

    /// Reads a package's source. `bindings` is the C++ file that binds the Tensor class, whose members Python lacks.
    pub(crate) fn from_source(source: &Path, bindings: Option<&Path>) -> Result<Self> {
        let python::Declared { modules, tensor, warnings } =
            with_deep_stack(|| python::read_listing(&Package::open(source)?, &modules()))?;
        let mut listing = Listing { modules, tensor };
        // A gap would be recorded as names that the release lacks.
        ensure!(
            warnings.is_empty(),
            "the source is incomplete; has its build generated every file?\n{}",
            warnings.join("\n")
        );
        if let Some(path) = bindings {
            let members = bound_members(&decode(&crate::files::read(path, MAX_FILE_BYTES)?));
            ensure!(!members.is_empty(), "{} has no pybind11 definition of Tensor", path.display());
            listing.tensor.extend(members);
        }
        Ok(listing)
    }

    /// The public names, spelled as in the index.
    pub(crate) fn names(&self) -> BTreeSet<String> {
        let in_modules = NAMESPACES.iter().zip(&self.modules).flat_map(|(namespace, names)| {
            names.iter().filter(|name| !name.starts_with('_')).map(move |name| format!("{namespace}.{name}"))
        });
        let members = self.tensor.iter().filter(|name| is_listed_member(name)).map(|name| format!("Tensor.{name}"));
        in_modules.chain(members).collect()
    }
}

fn modules() -> Vec<String> {
    let nested = NAMESPACES[1..].iter().map(|namespace| format!("{ROOT_MODULE}.{namespace}"));
    std::iter::once(ROOT_MODULE.to_owned()).chain(nested).collect()
}

/// `_version` is listed because it is the only view of the version counter.
fn is_listed_member(name: &str) -> bool {
    let is_special = name.starts_with("__") && name.ends_with("__");
    let is_machinery = || OBJECT_MACHINERY.split_whitespace().any(|other| other == name);
    !name.starts_with('_') || name == "_version" || (is_special && !is_machinery())
}

/// The names in `py::class_<Tensor, ...>(...).def("name", ...)`, with `def_property` and its like.
fn bound_members(cpp: &str) -> Vec<String> {
    let is_tensor = |class: &&str| class.split([',', '>']).next().is_some_and(|name| BOUND_CLASSES.contains(&name));
    let definitions = cpp.split("py::class_<").skip(1).filter(is_tensor).flat_map(|class| class.split(".def").skip(1));
    let name = |definition: &str| {
        let (_, arguments) = definition.split_once('(')?;
        Some(arguments.trim_start().strip_prefix('"')?.split_once('"')?.0.to_owned())
    };
    let names = |definition: &str| {
        if definition.trim_start_matches(['(', ' ', '\n']).starts_with("py::pickle") {
            return vec!["__getstate__".to_owned(), "__setstate__".to_owned()];
        }
        Vec::from_iter(name(definition))
    };
    definitions.flat_map(names).collect()
}
