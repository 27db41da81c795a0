//! Follows imports, star imports and `__all__` to find what each name of each module is.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;
use ruff_python_ast::PySourceType;

use super::outline::{Definition, ListPart, Step, VARIABLE, outline};
use crate::python_source::{self, Lines};
use crate::surface::package::{Package, ROOT_MODULE};

/// Bounds chains of re-exports and of star imports, which may be circular.
const MAX_HOPS: usize = 64;

#[derive(Clone)]
pub(super) enum Object {
    Defined(Arc<Definition>),
    Module(String),
    /// In the package, but with no source to read. Holds the qualified name.
    Compiled(String),
    /// From another package. Holds the qualified name.
    Foreign(String),
}

/// An object and attributes to take from it. Imports are followed on demand, as their targets may not be ready.
#[derive(Clone)]
struct Reference(Object, Vec<String>);

type Namespace = Rc<RefCell<BTreeMap<String, Reference>>>;

pub(super) struct Modules<'a> {
    package: &'a Package,
    /// From module name to path.
    files: BTreeMap<String, &'a str>,
    outlines: RefCell<HashMap<String, Result<Outline>>>,
    namespaces: RefCell<HashMap<String, Namespace>>,
    nesting: Cell<usize>,
    warnings: RefCell<Vec<String>>,
    failure: RefCell<Option<anyhow::Error>>,
}

/// The steps of a module, or why it does not parse.
type Outline = std::result::Result<Vec<Step>, String>;

pub(super) fn is_public(name: &str) -> bool {
    name.split('.').all(|segment| !segment.starts_with('_'))
}

impl<'a> Modules<'a> {
    /// Parses the public modules in parallel. Private ones are parsed when an import leads to them.
    pub(super) fn new(package: &'a Package) -> Self {
        let files: BTreeMap<_, _> = package.python_files().map(|path| (module_name(path), path)).collect();
        let outlines = files
            .par_iter()
            .filter(|(module, _)| is_public(module))
            .map(|(module, path)| (module.clone(), read_outline(package, module, path)))
            .collect();
        let modules = Self {
            package,
            files,
            outlines: RefCell::new(outlines),
            namespaces: RefCell::default(),
            nesting: Cell::new(0),
            warnings: RefCell::default(),
            failure: RefCell::default(),
        };
        // Star imports see what is bound so far, so start where Python does.
        modules.namespace(ROOT_MODULE);
        modules
    }

    /// The warnings so far, or the first file that could not be read.
    pub(super) fn finish(self) -> Result<Vec<String>> {
        self.failure.into_inner().map_or(Ok(self.warnings.into_inner()), Err)
    }

    pub(super) fn public_modules(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str).filter(|module| is_public(module))
    }

    pub(super) fn is_package(&self, module: &str) -> bool {
        self.files.get(module).is_some_and(|path| path.ends_with("__init__.py"))
    }

    pub(super) fn public_names(&self, module: &str) -> Vec<String> {
        let Some(namespace) = self.namespace(module) else { return Vec::new() };
        namespace.borrow().keys().filter(|name| is_public(name)).cloned().collect()
    }

    /// The items of the list of strings called `name` in `module`.
    pub(super) fn list(&self, module: &str, name: &str) -> Option<Vec<String>> {
        match self.lookup(module, &[name.to_owned()]) {
            Object::Defined(definition) => Some(definition.strings.clone()),
            _ => None,
        }
    }

    /// What the dotted name `path` means inside `module`.
    pub(super) fn lookup(&self, module: &str, path: &[String]) -> Object {
        self.resolve(Reference(Object::Module(module.to_owned()), path.to_vec()), &mut { MAX_HOPS })
    }

    fn resolve(&self, Reference(root, path): Reference, hops: &mut usize) -> Object {
        path.iter().fold(root, |owner, name| match owner {
            Object::Module(module) => self.attribute(&module, name, hops),
            Object::Defined(definition) => Object::Compiled(format!("{}.{name}", definition.module)),
            Object::Compiled(owner) => Object::Compiled(format!("{owner}.{name}")),
            Object::Foreign(owner) => Object::Foreign(format!("{owner}.{name}")),
        })
    }

    fn attribute(&self, module: &str, name: &str, hops: &mut usize) -> Object {
        let qualified = format!("{module}.{name}");
        if module.split('.').next() != Some(ROOT_MODULE) {
            return Object::Foreign(qualified);
        }
        let bound = self.namespace(module).and_then(|namespace| namespace.borrow().get(name).cloned());
        // `from . import x` in a package binds the name to itself, and means the submodule.
        let is_itself = |Reference(root, path): &Reference| {
            matches!(root, Object::Module(owner) if owner == module) && path[..] == [name]
        };
        match bound.filter(|reference| !is_itself(reference)) {
            Some(reference) if *hops > 0 => {
                *hops -= 1;
                self.resolve(reference, hops)
            }
            _ if self.files.contains_key(&qualified) => Object::Module(qualified),
            _ => Object::Compiled(qualified),
        }
    }

    fn namespace(&self, module: &str) -> Option<Namespace> {
        if let Some(namespace) = self.namespaces.borrow().get(module) {
            return Some(namespace.clone());
        }
        let path = self.files.get(module).filter(|_| self.nesting.get() < MAX_HOPS)?;
        let namespace = Namespace::default();
        self.namespaces.borrow_mut().insert(module.to_owned(), namespace.clone());
        let parsed = self.outlines.borrow_mut().remove(module);
        self.nesting.set(self.nesting.get() + 1);
        match parsed.unwrap_or_else(|| read_outline(self.package, module, path)) {
            Ok(Ok(steps)) => steps.into_iter().for_each(|step| self.apply(step, module, &namespace)),
            Ok(Err(warning)) => self.warnings.borrow_mut().push(warning),
            Err(error) => drop(self.failure.borrow_mut().get_or_insert(error)),
        }
        self.nesting.set(self.nesting.get() - 1);
        Some(namespace)
    }

    fn apply(&self, step: Step, module: &str, namespace: &Namespace) {
        let bind = |name: String, reference: Reference| drop(namespace.borrow_mut().insert(name, reference));
        let variable = |strings: Vec<String>| {
            let (module, signature) = (module.to_owned(), VARIABLE.to_owned());
            Reference(
                Object::Defined(Arc::new(Definition { module, signature, strings, ..Default::default() })),
                vec![],
            )
        };
        match step {
            Step::Define(name, definition) => bind(name, Reference(Object::Defined(definition), Vec::new())),
            Step::Import { name, module, attribute } => {
                bind(name, Reference(Object::Module(module), attribute.into_iter().collect()));
            }
            Step::ImportAll(source) => {
                if source.starts_with(ROOT_MODULE) && !self.files.contains_key(&source) {
                    let warning = format!("{module} imports every name of {source}, which has no Python source");
                    self.warnings.borrow_mut().push(warning);
                }
                for name in self.list(&source, "__all__").unwrap_or_else(|| self.public_names(&source)) {
                    bind(name.clone(), Reference(Object::Module(source.clone()), vec![name]));
                }
            }
            Step::Alias(name, path) => {
                let target = path.split_first().and_then(|(first, rest)| {
                    let Reference(root, taken) = namespace.borrow().get(first).cloned()?;
                    Some(Reference(root, [&taken, rest].concat()))
                });
                bind(name, target.unwrap_or_else(|| variable(Vec::new())));
            }
            Step::Delete(name) => drop(namespace.borrow_mut().remove(&name)),
            Step::SetList(name, parts) => {
                let mut items: Vec<_> = parts.into_iter().flat_map(|part| self.list_items(part, module)).collect();
                items.sort_unstable();
                items.dedup();
                bind(name, variable(items));
            }
            Step::RemoveFromList(name, item) => {
                let mut items = self.list(module, &name).unwrap_or_default();
                items.retain(|other| *other != item);
                bind(name, variable(items));
            }
        }
    }

    fn list_items(&self, part: ListPart, module: &str) -> Vec<String> {
        match part {
            ListPart::Item(item) => vec![item],
            ListPart::Dir => self.public_names(module),
            ListPart::Variable(path) => match self.lookup(module, &path) {
                Object::Defined(definition) => definition.strings.clone(),
                _ => Vec::new(),
            },
        }
    }
}

fn module_name(path: &str) -> String {
    let name = format!("{ROOT_MODULE}.{}", path.trim_end_matches(".py").replace('/', "."));
    name.strip_suffix(".__init__").unwrap_or(&name).to_owned()
}

fn read_outline(package: &Package, module: &str, path: &str) -> Result<Outline> {
    let source = python_source::decode(&package.read(path)?);
    let parent = module.rsplit_once('.').map_or(module, |(parent, _)| parent);
    let relative_to = if path.ends_with("__init__.py") { module } else { parent };
    Ok(match python_source::checked(ruff_python_parser::parse_unchecked_source(&source, PySourceType::Python)) {
        Ok(parsed) => Ok(outline(parsed.suite(), &source, module, relative_to)),
        Err(error) => {
            let line = Lines::new(&source).number(error.offset);
            Err(format!("{path}:{line} in {} was skipped: {error}", package.origin().display()))
        }
    })
}
