//! `package.zip`: every module, name, class member and signature of each release, private ones too.
//!
//! Start from [`Package::module`] and take [attributes](Package::attribute), as Python would.

mod parameters;
mod store;

pub(crate) use self::parameters::Parameters;
pub(crate) use self::store::{Snapshot, updated};
use super::Version;

pub(crate) const ROOT: &str = "mindspore";
/// The name under which a scope describes itself.
const ITSELF: &str = ".";
/// What only a build has, in a release that was read from source.
const BLANK: &str = "blank";

/// A module's path, or `module:Class` for a class by where it is defined.
pub(crate) type Scope = &'static str;

/// What a name refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Module(Scope),
    Class(Scope),
    Instance(Scope),
    Function(Function),
    /// A property, an attribute that methods set, or a value of a class that is not MindSpore's.
    Value,
    /// Something that another package defines.
    Foreign,
    /// Something compiled, of which the source shows only the name.
    Opaque,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Function {
    /// The module or class that defines it, and its name there.
    pub home: (Scope, &'static str),
    /// None if it is compiled.
    parameters: Option<&'static str>,
    is_bound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lookup {
    Found(Item),
    Missing,
    /// The index does not say: the owner is compiled, foreign, or could not be imported.
    Unknown,
}

impl Lookup {
    pub fn item(self) -> Option<Item> {
        if let Lookup::Found(item) = self { Some(item) } else { None }
    }

    pub fn and_then(self, next: impl FnOnce(Item) -> Lookup) -> Lookup {
        self.item().map_or(self, next)
    }
}

/// The package of one release. One that the index does not list is as the one before it.
#[derive(Clone, Copy)]
pub(crate) struct Package(Version);

impl Package {
    pub fn at(release: Version) -> Package {
        Package(release)
    }

    fn entry(self, scope: &str, name: &str) -> Option<&'static str> {
        store::history(scope)?.1.entry(name, self.0)
    }

    /// What `import path` finds.
    pub fn module(self, path: &str) -> Lookup {
        if let Some((scope, _)) = store::history(path).filter(|(_, history)| history.entry(ITSELF, self.0).is_some()) {
            return Lookup::Found(Item::Module(scope));
        }
        let mut parents = path.rmatch_indices('.').map(|(end, _)| &path[..end]);
        if parents.find_map(|parent| self.entry(parent, ITSELF)) == Some(BLANK) {
            Lookup::Unknown
        } else {
            Lookup::Missing
        }
    }

    /// The module or the class that `scope` names.
    pub fn scope(self, scope: &str) -> Lookup {
        if !scope.contains(':') {
            return self.module(scope);
        }
        let known = store::history(scope).filter(|(_, history)| history.entry(ITSELF, self.0).is_some());
        known.map_or(Lookup::Missing, |(scope, _)| Lookup::Found(Item::Class(scope)))
    }

    /// What a dotted path that starts with `mindspore` comes to.
    pub fn resolve(self, path: &str) -> Lookup {
        let mut segments = path.split('.');
        let root = self.module(segments.next().unwrap_or_default());
        segments.fold(root, |owner, name| owner.and_then(|owner| self.attribute(owner, name)))
    }

    /// What `owner.name` is. For a package that includes the submodules that are there only once they are imported.
    pub fn attribute(self, owner: Item, name: &str) -> Lookup {
        match owner {
            Item::Module(module) => match self.own(module, name, false) {
                Some(item) => Lookup::Found(item),
                None => match self.module(&format!("{module}.{name}")) {
                    Lookup::Missing if self.entry(module, ITSELF) != Some("module") => Lookup::Unknown,
                    submodule => submodule,
                },
            },
            Item::Class(class) => self.member(class, name, false),
            Item::Instance(class) => match self.member(class, name, true) {
                // A Parameter is made from a class that also derives from Tensor.
                Lookup::Missing | Lookup::Unknown if class.ends_with(".parameter:Parameter") => {
                    let tensor = self.resolve("mindspore.Tensor").and_then(|tensor| self.instance(tensor));
                    tensor.and_then(|tensor| self.attribute(tensor, name))
                }
                found => found,
            },
            Item::Function(_) | Item::Value | Item::Foreign | Item::Opaque => Lookup::Unknown,
        }
    }

    /// Whether importing `module` is enough to give it the attribute `name`.
    pub fn binds(self, module: Scope, name: &str) -> bool {
        self.entry(module, name).is_some()
    }

    /// What calling `class` gives.
    pub fn instance(self, class: Item) -> Lookup {
        if let Item::Class(class) = class { Lookup::Found(Item::Instance(class)) } else { Lookup::Unknown }
    }

    /// The class and its bases, in the order in which Python searches them.
    pub fn lineage(self, class: Scope) -> impl Iterator<Item = Scope> {
        std::iter::once(class).chain(self.entry(class, ITSELF).unwrap_or_default().split('\t').skip(1))
    }

    /// What a call of `callee` takes, without `self`. Calling a cell is calling its `construct`.
    pub fn parameters(self, callee: Item) -> Option<Parameters> {
        let method = |class, name| self.parameters(self.member(class, name, true).item().filter(is_function)?);
        match callee {
            Item::Function(Function { parameters, is_bound, .. }) => {
                Some(Parameters::parse(parameters?)).map(|all| if is_bound { all.bound() } else { all })
            }
            Item::Class(class) => method(class, "__init__"),
            Item::Instance(class) => method(class, "construct").or_else(|| method(class, "__call__")),
            _ => None,
        }
    }

    /// The names that a module or a class itself holds, sorted.
    pub fn names(self, scope: &str) -> impl Iterator<Item = &'static str> + use<> {
        let histories = store::history(scope).into_iter();
        histories.flat_map(move |(_, history)| history.names(self.0)).filter(|name| *name != ITSELF)
    }

    /// Whether `from module import *` brings `name`.
    pub fn exports(self, module: &str, name: &str) -> bool {
        match self.entry(module, "__all__") {
            Some(listed) => listed.split('\t').skip(1).any(|listed| listed == name),
            None => !name.starts_with('_') && self.entry(module, name).is_some(),
        }
    }

    /// All that `from module import *` brings.
    pub fn exported(self, module: &str) -> Vec<&'static str> {
        match self.entry(module, "__all__") {
            Some(listed) => listed.split('\t').skip(1).collect(),
            None => self.names(module).filter(|name| !name.starts_with('_')).collect(),
        }
    }

    /// Every module, in no order. This reads the whole index.
    pub fn modules(self) -> impl Iterator<Item = Scope> {
        let modules = store::all().map(|(scope, _)| scope).filter(|scope| !scope.contains(':'));
        modules.filter(move |module| self.entry(module, ITSELF).is_some())
    }

    /// The modules that have `name`, each with what it is there, in no order. This reads the whole index.
    pub fn modules_with(self, name: &str) -> impl Iterator<Item = (Scope, Item)> {
        let likely = store::all().filter(move |(scope, section)| !scope.contains(':') && section.may_have(name));
        likely.filter_map(move |(module, _)| Some((module, self.own(module, name, false)?)))
    }

    fn own(self, scope: &str, name: &str, on_instance: bool) -> Option<Item> {
        let (scope, history) = store::history(scope)?;
        let line = history.of(name).iter().rfind(|line| line.release <= self.0)?;
        let (word, rest) = line.entry.map(|entry| entry.split_once('\t').unwrap_or((entry, "")))?;
        let function =
            |parameters, is_bound| Item::Function(Function { home: (scope, line.name), parameters, is_bound });
        Some(match word {
            "module" => Item::Module(rest),
            "class" => Item::Class(rest),
            "value" if !rest.is_empty() => Item::Instance(rest),
            "def" => function(Some(rest), false),
            "method" => function(Some(rest), on_instance),
            "compiled" => function(None, false),
            "alias" => {
                rest.split_once(':').and_then(|(home, name)| self.own(home, name, false)).unwrap_or(Item::Opaque)
            }
            "field" if !on_instance => return None,
            // What a class of MindSpore holds is its own, wherever that came from.
            "foreign" if !(scope.starts_with(ROOT) && scope.contains(':')) => Item::Foreign,
            BLANK => Item::Opaque,
            _ => Item::Value,
        })
    }

    fn member(self, class: Scope, name: &str, on_instance: bool) -> Lookup {
        let mut found = self.lineage(class).filter_map(|base| match self.own(base, name, on_instance) {
            Some(item) => Some(Lookup::Found(item)),
            None => self.may_be_compiled(base, name).then_some(Lookup::Unknown),
        });
        found.next().unwrap_or(Lookup::Missing)
    }

    /// A compiled class that was not read is taken to have no member that it has in none of the builds.
    fn may_be_compiled(self, class: Scope, name: &str) -> bool {
        let Some((_, history)) = store::history(class).filter(|_| self.entry(class, ITSELF) == Some(BLANK)) else {
            return false;
        };
        let built = history.of(ITSELF).iter().filter_map(|line| line.entry).filter(|entry| *entry != BLANK);
        let bases: Vec<Scope> = built.flat_map(|entry| entry.split('\t').skip(1)).collect();
        let ever_has = |scope: &str| store::history(scope).is_some_and(|(_, history)| !history.of(name).is_empty());
        bases.is_empty() || ever_has(class) || bases.into_iter().any(ever_has)
    }
}

fn is_function(item: &Item) -> bool {
    matches!(item, Item::Function(_))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::{names, releases};

    fn at(release: &str) -> Package {
        Package::at(release.parse().unwrap())
    }

    #[test]
    fn every_module_of_every_release_can_be_read() {
        for release in releases().unwrap().all() {
            let package = Package::at(release);
            assert!(package.modules().count() > 1000, "{release}");
            for name in package.names("mindspore.nn") {
                assert!(package.resolve(&format!("mindspore.nn.{name}")).item().is_some(), "{release} {name}");
            }
        }
    }

    #[test]
    fn it_agrees_with_the_list_of_public_names() {
        for release in releases().unwrap().all() {
            for name in names::of(release).filter(|name| !name.starts_with("Tensor.")) {
                let path = format!("mindspore.{}", name.trim_start_matches("mindspore."));
                assert_ne!(Package::at(release).resolve(&path), Lookup::Missing, "{release} {name}");
            }
        }
    }

    #[test]
    fn a_class_has_the_members_of_its_bases_and_the_signature_of_its_constructor() {
        let package = at("2.7");
        let dense = package.resolve("mindspore.nn.Dense").item().unwrap();
        assert_eq!(package.parameters(dense).unwrap().get("has_bias").unwrap().default, Some("True"));
        assert_eq!(package.attribute(dense, "weight"), Lookup::Missing);
        let layer = package.instance(dense).item().unwrap();
        assert_eq!(package.attribute(layer, "weight"), Lookup::Found(Item::Value));
        let set_train = package.attribute(layer, "set_train").item().unwrap();
        assert_eq!(package.parameters(set_train).unwrap().position("mode"), Some(0));
    }

    #[test]
    fn what_is_compiled_is_unknown_in_a_release_read_from_source() {
        assert_eq!(at("2.3").resolve("mindspore._c_expression.anything"), Lookup::Unknown);
        assert_eq!(at("2.7").resolve("mindspore._c_expression.anything"), Lookup::Missing);
        assert_eq!(at("2.3").resolve("mindspore.Tensor._itemsize"), Lookup::Unknown);
        assert_eq!(at("2.3").resolve("mindspore.Tensor.anything"), Lookup::Missing);
    }
}
