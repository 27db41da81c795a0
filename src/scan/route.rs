//! The ways by which code reaches things in the MindSpore package, and what each finds on each release.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use crate::Mode;
use crate::spec::package::{Item, Lookup, Package, Parameters, ROOT};
use crate::spec::{Version, names};

pub(super) const TENSOR: &str = "mindspore.Tensor";
pub(super) const PARAMETER: &str = "mindspore.Parameter";
const COMPILED_METHODS: &str = "mindspore._extends.parse.standard_method";

/// Longer ways to a module or a class, and the name by which findings know it.
const SPELLINGS: [(&str, &str); 9] = [
    ("mindspore.common.dtype", ROOT),
    ("mindspore.dtype", ROOT),
    ("mindspore.common.tensor.Tensor", TENSOR),
    ("mindspore.common.Tensor", TENSOR),
    ("mindspore.ops.Tensor", TENSOR),
    ("mindspore.common.parameter.Parameter", PARAMETER),
    ("mindspore.common.Parameter", PARAMETER),
    ("mindspore.ops.functional", "mindspore.ops"),
    ("mindspore.ops.function", "mindspore.ops"),
];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Step {
    Import(Arc<str>),
    Attribute(Route, Arc<str>),
    /// What calling a class gives.
    Instance(Route),
}

/// An import, and the attributes and instances taken from there. Equal routes are one object.
#[derive(Clone)]
pub(super) struct Route(Arc<Node>);

struct Node {
    step: Step,
    path: Arc<str>,
    usual_path: Arc<str>,
    found: Vec<Lookup>,
    /// In eager mode and in graph mode.
    parameters: [OnceLock<Vec<Option<Parameters>>>; 2],
}

/// The spelling of a qualified name in the specs and in findings.
pub(super) fn api_name(path: &str) -> &str {
    path.strip_prefix("mindspore.").filter(|rest| rest.contains('.')).unwrap_or(path)
}

/// The reverse of [`api_name`].
pub(super) fn qualified(api: &str) -> String {
    if api.split('.').next() == Some(ROOT) { api.to_owned() } else { format!("{ROOT}.{api}") }
}

impl Step {
    fn take(&self, path: &str, release: Version, found: impl FnOnce(&Route) -> Lookup) -> Lookup {
        let package = Package::at(release);
        match self {
            Step::Import(module) => package.module(module),
            Step::Instance(class) => found(class).and_then(|class| package.instance(class)),
            Step::Attribute(owner, name) => match found(owner).and_then(|owner| package.attribute(owner, name)) {
                // The list of public names also has those that a release's C++ source binds.
                Lookup::Unknown if owner.usual_path() == TENSOR && names::is_listed(api_name(path)) => {
                    if names::exists(api_name(path), release) { Lookup::Found(Item::Opaque) } else { Lookup::Missing }
                }
                found => found,
            },
        }
    }
}

impl Route {
    pub fn step(&self) -> &Step {
        &self.0.step
    }

    /// The name for findings about this very spelling.
    pub fn api(&self) -> &str {
        api_name(&self.0.path)
    }

    /// The shortest path to the same thing: `mindspore.ops.Add` for `mindspore.ops.operations.math_ops.Add`.
    pub fn usual_path(&self) -> &str {
        &self.0.usual_path
    }

    pub fn is_instance(&self) -> bool {
        matches!(self.step(), Step::Instance(_))
    }

    pub fn owner(&self) -> Option<&Route> {
        match self.step() {
            Step::Import(_) => None,
            Step::Attribute(owner, _) | Step::Instance(owner) => Some(owner),
        }
    }

    /// What it finds on each of the releases compared.
    pub fn found(&self) -> &[Lookup] {
        &self.0.found
    }

    /// What it finds on any release.
    pub fn at(&self, release: Version) -> Lookup {
        self.step().take(&self.0.path, release, |owner| owner.at(release))
    }

    /// The first of the releases compared that has it, by its place among them, and what it is there.
    pub fn home(&self) -> Option<(usize, Item)> {
        self.found().iter().enumerate().find_map(|(place, found)| Some((place, found.item()?)))
    }

    pub fn item(&self) -> Option<Item> {
        self.home().map(|(_, item)| item)
    }

    /// What a call of it takes on `release`, if that can be read.
    pub fn parameters_at(&self, release: Version, mode: Mode) -> Option<Parameters> {
        let (package, callee) = (Package::at(release), self.at(release).item()?);
        let own = package.parameters(callee)?;
        // The compiler calls a function of its own in place of a method that a tensor defines in Python.
        let compiled = match self.step() {
            Step::Attribute(owner, name)
                if mode == Mode::Graph && owner.usual_path() == TENSOR && owner.is_instance() =>
            {
                package.module(COMPILED_METHODS).and_then(|module| package.attribute(module, name)).item()
            }
            _ => None,
        };
        let compiled =
            compiled.filter(|it| matches!(it, Item::Function(function) if function.home.0 == COMPILED_METHODS));
        let parameters = compiled.and_then(|function| package.parameters(function)).map_or(own, Parameters::bound);
        // `(*args, **kwargs)` passes everything on to something that may refuse it.
        Some(parameters).filter(|it| !(it.more_positional && it.more_keywords) || it.named().next().is_some())
    }

    /// The same for each of `releases`, which are the ones compared.
    pub fn parameters(&self, releases: &[Version], mode: Mode) -> &[Option<Parameters>] {
        let known = &self.0.parameters[usize::from(mode == Mode::Graph)];
        known.get_or_init(|| releases.iter().map(|&release| self.parameters_at(release, mode)).collect())
    }

    pub fn is_jit(&self) -> bool {
        matches!(self.usual_path().rsplit('.').next(), Some("jit" | "ms_function"))
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Route) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Route {}

impl Hash for Route {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl std::fmt::Debug for Route {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.path)
    }
}

/// Makes each route once.
pub(super) struct Routes<'a> {
    releases: &'a [Version],
    known: FxHashMap<Step, Route>,
}

impl<'a> Routes<'a> {
    pub fn new(releases: &'a [Version]) -> Self {
        Routes { releases, known: FxHashMap::default() }
    }

    pub fn import(&mut self, module: &str) -> Route {
        self.route(Step::Import(module.into()))
    }

    pub fn attribute(&mut self, owner: &Route, name: &str) -> Route {
        self.route(Step::Attribute(owner.clone(), name.into()))
    }

    pub fn instance(&mut self, class: &Route) -> Route {
        self.route(Step::Instance(class.clone()))
    }

    /// An instance of the class at a dotted path.
    pub fn instance_of(&mut self, class: &str) -> Route {
        let root = self.import(ROOT);
        let class = class.split('.').skip(1).fold(root, |owner, name| self.attribute(&owner, name));
        self.instance(&class)
    }

    fn route(&mut self, step: Step) -> Route {
        if let Some(known) = self.known.get(&step) {
            return known.clone();
        }
        let path = match &step {
            Step::Import(module) => {
                module.split('.').skip(1).fold(ROOT.into(), |owner: Arc<str>, name| joined(&owner, name))
            }
            Step::Attribute(owner, name) if matches!(owner.item(), Some(Item::Module(_))) => {
                joined(&owner.0.path, name)
            }
            Step::Attribute(owner, name) => joined(owner.usual_path(), name),
            Step::Instance(class) => class.0.usual_path.clone(),
        };
        let take = |(place, &release): (usize, &Version)| step.take(&path, release, |owner| owner.found()[place]);
        let found: Vec<Lookup> = self.releases.iter().enumerate().map(take).collect();
        let usual_path = self.shortened(&step, &path, &found).unwrap_or_else(|| path.clone());
        let route =
            Route(Arc::new(Node { step: step.clone(), path, usual_path, found, parameters: Default::default() }));
        self.known.insert(step, route.clone());
        route
    }

    /// The path through the outermost package that offers the same class or function wherever this route finds one.
    fn shortened(&self, step: &Step, path: &str, found: &[Lookup]) -> Option<Arc<str>> {
        let Step::Attribute(owner, name) = step else { return None };
        let is_definition = |found: &Lookup| matches!(found.item(), Some(Item::Class(_) | Item::Function(_)));
        let is_public_function = name.starts_with(char::is_lowercase) && names::is_listed(api_name(path));
        if !matches!(owner.item(), Some(Item::Module(_))) || !found.iter().any(is_definition) || is_public_function {
            return None;
        }
        let is_same = |shorter: &String| {
            let mut releases = self.releases.iter().zip(found).filter(|(_, found)| found.item().is_some());
            releases.all(|(&release, found)| Package::at(release).resolve(shorter) == *found)
        };
        // `mindspore.mindrecord.FileWriter` says more than `mindspore.FileWriter`.
        let is_in_own_package = path.matches('.').count() == 2 && !path.starts_with("mindspore.common.");
        let is_core = [TENSOR, PARAMETER].iter().any(|class| class.ends_with(&format!(".{name}")));
        let ends = path.match_indices('.').skip(usize::from(is_in_own_package && !is_core));
        ends.map(|(end, _)| format!("{}.{name}", &path[..end])).find(is_same).map(Arc::from)
    }
}

fn joined(owner: &str, name: &str) -> Arc<str> {
    let path = format!("{owner}.{name}");
    SPELLINGS.iter().find(|(long, _)| *long == path).map_or(&*path, |(_, short)| short).into()
}
