//! The package index of one release, with scopes as text.

use crate::Reference;
use crate::spec::package::{Item, Lookup, Package};

/// What a module or a class has under a name.
pub struct Entry {
    /// `module`, `class`, `instance`, `function`, `value`, `foreign` or `opaque`.
    pub kind: &'static str,
    /// What two names of one object have in common: the scope of a module, a class or an instance's class, or where a
    /// function is defined. Empty for the other kinds.
    pub identity: String,
}

/// A scope is a module's path, or `module:Class`.
#[derive(Clone, Copy)]
pub struct Index(Package);

fn entry(lookup: Lookup) -> Option<Entry> {
    let (kind, identity) = match lookup {
        Lookup::Missing => return None,
        Lookup::Found(Item::Module(scope)) => ("module", scope.to_owned()),
        Lookup::Found(Item::Class(scope)) => ("class", scope.to_owned()),
        Lookup::Found(Item::Instance(scope)) => ("instance", scope.to_owned()),
        Lookup::Found(Item::Function(function)) => ("function", format!("{}:{}", function.home.0, function.home.1)),
        Lookup::Found(Item::Value) => ("value", String::new()),
        Lookup::Found(Item::Foreign) => ("foreign", String::new()),
        Lookup::Found(Item::Opaque) | Lookup::Unknown => ("opaque", String::new()),
    };
    Some(Entry { kind, identity })
}

impl Index {
    pub fn of(reference: &Reference) -> Index {
        Index(Package::at(reference.profile().release))
    }

    /// Whether `import path` may work.
    pub fn has_module(self, path: &str) -> bool {
        self.0.module(path) != Lookup::Missing
    }

    fn lookup(self, scope: &str, name: &str) -> Lookup {
        self.0.scope(scope).and_then(|owner| self.0.attribute(owner, name))
    }

    /// `scope.name`. For a class, that leaves out what only its instances have.
    pub fn attribute(self, scope: &str, name: &str) -> Option<Entry> {
        entry(self.lookup(scope, name))
    }

    /// The names that `scope` itself holds.
    pub fn names(self, scope: &str) -> Vec<&'static str> {
        self.0.names(scope).collect()
    }

    /// What `from module import *` brings, but for what other packages define.
    pub fn exported(self, module: &str) -> Vec<&'static str> {
        let mut names = self.0.exported(module);
        names.retain(|name| !matches!(self.lookup(module, name), Lookup::Missing | Lookup::Found(Item::Foreign)));
        names
    }

    /// The class and its bases, in the order in which Python searches them.
    pub fn lineage(self, class: &str) -> Vec<&'static str> {
        match self.0.scope(class) {
            Lookup::Found(Item::Class(class)) => self.0.lineage(class).collect(),
            _ => Vec::new(),
        }
    }

    /// The parameters of a Python function or a constructor, unless it is compiled or takes any number of them.
    pub fn parameters(self, scope: &str, name: &str) -> Option<Vec<&'static str>> {
        let parameters = self.0.parameters(self.lookup(scope, name).item()?)?;
        let is_fixed = !parameters.more_positional && !parameters.more_keywords;
        is_fixed.then(|| parameters.named().map(|parameter| parameter.name).collect())
    }
}
