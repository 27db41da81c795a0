//! The public Python names of a package, read from its source.

mod modules;
mod outline;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use anyhow::Result;

use self::modules::{Modules, Object, is_public};
use self::outline::Definition;
use super::package::{Package, ROOT_MODULE};
use super::symbols::{COMPILED, Name, Standing, Symbol, Table};

/// The build writes this list of the Tensor methods that C++ defines.
const CPP_METHODS: (&str, &str) = ("mindspore.common._tensor_cpp_method", "tensor_cpp_methods");

/// Every public name with what it refers to, and warnings about what could not be read.
pub(super) fn read_table(package: &Package) -> Result<(Table, Vec<String>)> {
    let modules = Modules::new(package);
    let mut builder = TableBuilder { modules: &modules, table: Table::default(), indices: HashMap::new() };
    for module in modules.public_modules() {
        builder.add_module(module);
    }
    let mut table = builder.table;
    mark_spellings(&mut table);
    if let Some(tensor) = table.names.get(&format!("{ROOT_MODULE}.Tensor")) {
        let members = &mut table.symbols[tensor.symbol].members;
        for method in cpp_methods(&modules).into_iter().filter(|method| is_public_member(method)) {
            members.entry(method).or_insert_with(|| COMPILED.to_owned());
        }
    }
    Ok((table, modules.finish()?))
}

pub(super) struct Declared {
    pub modules: Vec<BTreeSet<String>>,
    pub tensor: BTreeSet<String>,
    pub warnings: Vec<String>,
}

/// What `dir()` would show of each of `wanted` and of a Tensor, as far as the source tells.
pub(super) fn read_listing(package: &Package, wanted: &[String]) -> Result<Declared> {
    let modules = Modules::new(package);
    let list = |module: &String| {
        let belongs = |name: &String| match modules.lookup(module, std::slice::from_ref(name)) {
            Object::Module(other) => other.starts_with(ROOT_MODULE),
            Object::Foreign(origin) => !origin.starts_with("__future__."),
            _ => true,
        };
        let submodules =
            modules.public_modules().filter_map(|other| other.strip_prefix(module.as_str())?.strip_prefix('.'));
        let submodules = submodules.filter(|name| !name.contains('.')).map(str::to_owned);
        modules.public_names(module).into_iter().filter(belongs).chain(submodules).collect()
    };
    let listed = wanted.iter().map(list).collect();
    let mut tensor: BTreeSet<String> = cpp_methods(&modules).into_iter().collect();
    if let Object::Defined(class) = modules.lookup(ROOT_MODULE, &["Tensor".to_owned()]) {
        tensor.extend(class.members.keys().chain(&class.fields).cloned());
    }
    Ok(Declared { modules: listed, tensor, warnings: modules.finish()? })
}

fn cpp_methods(modules: &Modules) -> Vec<String> {
    modules.list(CPP_METHODS.0, CPP_METHODS.1).unwrap_or_default()
}

fn is_public_member(name: &str) -> bool {
    is_public(name) || (name.starts_with("__") && name.ends_with("__"))
}

#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Defined(*const Definition),
    Named(String),
}

struct TableBuilder<'a> {
    modules: &'a Modules<'a>,
    table: Table,
    indices: HashMap<Identity, usize>,
}

impl TableBuilder<'_> {
    fn add_module(&mut self, module: &str) {
        self.add_name(module.to_owned(), Object::Module(module.to_owned()), Standing::Primary);
        let exported: HashSet<String> = self.modules.list(module, "__all__").into_iter().flatten().collect();
        let is_package = self.modules.is_package(module);
        for name in self.modules.public_names(module) {
            let object = self.modules.lookup(module, std::slice::from_ref(&name));
            let offered = match &object {
                _ if exported.contains(&name) => true,
                Object::Defined(definition) => is_package || definition.module == module,
                Object::Compiled(_) => is_package,
                Object::Module(_) | Object::Foreign(_) => false,
            };
            let standing = if offered { Standing::Primary } else { Standing::Incidental };
            self.add_name(format!("{module}.{name}"), object, standing);
        }
    }

    /// An attribute of a package hides the submodule of the same name, and packages are added first.
    fn add_name(&mut self, path: String, object: Object, standing: Standing) {
        if self.table.names.get(&path).is_none_or(|name| name.standing == Standing::Incidental) {
            let symbol = self.index_of(object);
            self.table.names.insert(path, Name { symbol, standing });
        }
    }

    fn index_of(&mut self, object: Object) -> usize {
        let identity = match &object {
            Object::Defined(definition) => Identity::Defined(Arc::as_ptr(definition)),
            Object::Module(name) | Object::Compiled(name) | Object::Foreign(name) => Identity::Named(name.clone()),
        };
        let next = self.table.symbols.len();
        let index = *self.indices.entry(identity).or_insert(next);
        if index == next {
            self.table.symbols.push(Symbol::default());
            self.table.symbols[index] = self.describe(object);
        }
        index
    }

    fn describe(&mut self, object: Object) -> Symbol {
        let plain = |signature: &str, location| Symbol { signature: signature.into(), location, ..Symbol::default() };
        let definition = match object {
            Object::Defined(definition) => definition,
            Object::Module(name) => return plain("module", name),
            Object::Compiled(_) => return plain(COMPILED, COMPILED.to_owned()),
            Object::Foreign(name) => return plain("imported", name),
        };
        let mut symbol = plain(&definition.signature, definition.module.clone());
        symbol.members = definition.members.clone();
        symbol.members.retain(|name, _| is_public_member(name));
        for base in &definition.bases {
            match self.modules.lookup(&definition.module, base) {
                base @ Object::Defined(_) => symbol.bases.push(self.index_of(base)),
                // A name that the module never binds is a builtin such as `object`.
                Object::Compiled(name) => {
                    symbol.extends_compiled |= name != format!("{}.{}", definition.module, base.join("."))
                }
                Object::Module(_) | Object::Foreign(_) => {}
            }
        }
        symbol
    }
}

/// Demotes each name that an enclosing package also offers for the same symbol.
fn mark_spellings(table: &mut Table) {
    let is_spelling = |path: &str, name: &Name| {
        let Some((module, leaf)) = path.rsplit_once('.') else { return false };
        module.match_indices('.').any(|(end, _)| {
            let shorter = table.names.get(&format!("{}.{leaf}", &module[..end]));
            shorter.is_some_and(|other| other.symbol == name.symbol && other.standing == Standing::Primary)
        })
    };
    let spellings: Vec<bool> =
        table.names.iter().map(|(path, name)| name.standing == Standing::Primary && is_spelling(path, name)).collect();
    for (name, _) in table.names.values_mut().zip(spellings).filter(|(_, demoted)| *demoted) {
        name.standing = Standing::Spelling;
    }
}
