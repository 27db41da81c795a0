//! Where a name or a module went.

use crate::spec::Version;
use crate::spec::package::{Item, Package, Scope};

pub(super) struct Destination {
    pub module: Scope,
    /// Whether it is surely the same thing there, and not only one of the same name and form.
    pub is_sure: bool,
}

fn last(module: &str) -> &str {
    module.rsplit('.').next().unwrap_or(module)
}

fn subpackage(module: &str) -> Option<&str> {
    module.split('.').nth(1)
}

fn defining_module(item: Item) -> Option<Scope> {
    match item {
        Item::Class(scope) => scope.split(':').next(),
        Item::Function(function) => Some(function.home.0),
        _ => None,
    }
}

/// Where `name`, which was `old` in the module `from` on `home`, is on `target`.
pub(super) fn of_name(name: &str, old: Item, from: &str, home: Version, target: Version) -> Option<Destination> {
    let (before, now) = (Package::at(home), Package::at(target));
    let was = |module: Scope| before.module(module).and_then(|module| before.attribute(module, name)).item();
    let mut places: Vec<(Scope, Item)> = now.modules_with(name).collect();
    // What stood beside it under the same name is something else.
    let rivals: Vec<Item> =
        places.iter().filter(|(module, _)| was(module).is_some_and(|it| it != old)).map(|it| it.1).collect();
    let takes_the_same = |new: Item| match (before.parameters(old), now.parameters(new)) {
        (Some(old), Some(new)) => old.named().all(|parameter| new.get(parameter.name).is_some()),
        (old, new) => old.is_none() && new.is_none(),
    };
    let is_kept = |module: Scope| was(module) == Some(old);
    places.retain(|&(module, new)| match (old, new) {
        (Item::Class(_), Item::Class(_)) | (Item::Function(_), Item::Function(_)) => {
            is_kept(module) || (!rivals.contains(&new) && takes_the_same(new))
        }
        (Item::Instance(_), Item::Instance(_)) | (Item::Value, Item::Value) | (Item::Module(_), Item::Module(_)) => {
            subpackage(module) == subpackage(from) || module.starts_with(from)
        }
        _ => false,
    });
    let kept: Vec<Item> = places.iter().filter(|(module, _)| is_kept(module)).map(|(_, new)| *new).collect();
    places.retain(|(_, new)| kept.is_empty() || kept.contains(new));

    let preference = |&(module, new): &(Scope, Item)| {
        let offers = match defining_module(new) {
            Some(home) => home.starts_with(module) || (now.binds(module, "__all__") && now.exports(module, name)),
            None => last(module) == last(from) || (now.binds(module, "__all__") && now.exports(module, name)),
        };
        (!offers, module.contains("._"), subpackage(module) != subpackage(from), module.matches('.').count(), module)
    };
    let (module, new) = places.iter().copied().min_by_key(preference)?;
    let is_sure = match (defining_module(old), defining_module(new)) {
        (Some(_), Some(_)) if !kept.is_empty() => true,
        (Some(old_home), Some(new_home)) => {
            let is_near = subpackage(old_home) == subpackage(new_home) || last(old_home) == last(new_home);
            is_near && places.iter().all(|(_, other)| *other == new)
        }
        // Values cannot be told apart, so the module has to be the old one by another name, or its source.
        _ => last(module) == last(from) || (is_kept(module) && module.starts_with(from) && now.exports(module, name)),
    };
    Some(Destination { module, is_sure })
}

/// The module of the same name that `target` has in place of `old`, with most of its names.
pub(super) fn of_module(old: Scope, home: Version, target: Version) -> Option<Destination> {
    let (before, now) = (Package::at(home), Package::at(target));
    let names: Vec<&str> = before.names(old).collect();
    let shared = |module: Scope| names.iter().filter(|name| now.binds(module, name)).count();
    let is_new = |module: &Scope| last(module) == last(old) && before.module(module).item().is_none();
    let (count, module) = now.modules().filter(is_new).map(|module| (shared(module), module)).max()?;
    (count * 2 > names.len()).then_some(Destination { module, is_sure: subpackage(module) == subpackage(old) })
}
