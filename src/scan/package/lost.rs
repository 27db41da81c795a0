//! Modules, names and members that one release has and another lacks.

use rustc_hash::FxHashSet;

use crate::scan::comparison::{Comparison, changed_in};
use crate::scan::finding::{Basis, Behaviour, Doubt, Finding};
use crate::scan::route::{Route, Step, TENSOR};
use crate::scan::uses::{Guard, NameForm, NameUse};
use crate::spec::package::{Item, Lookup, Package};
use crate::spec::{Version, names};

/// A release that has what a route leads to, and one that lacks it.
#[derive(Clone, Copy)]
pub(in crate::scan) struct Loss {
    pub home: Version,
    pub target: Version,
}

/// Where the last step of the route fails. A failure further up has been reported there, so under it only the public
/// names are, each of which needs a replacement.
pub(in crate::scan) fn loss(NameUse { route, form, .. }: &NameUse, comparison: &Comparison) -> Option<Loss> {
    let owner_at = |place: usize| route.owner().map(|owner| owner.found()[place]);
    let is_public = || matches!(form, NameForm::Attribute(_)) && names::is_listed(route.api());
    let lacks = |&place: &usize| {
        route.found()[place] == Lookup::Missing && (owner_at(place) != Some(Lookup::Missing) || is_public())
    };
    let target = (0..route.found().len()).find(lacks)?;
    let home = match route.home() {
        Some((home, _)) if comparison.is_upgrade() && home > target => return None,
        Some((home, _)) => home,
        // The code works where it is, so a module that the index could not read there had the name.
        None if comparison.is_upgrade() && route.found()[0] == Lookup::Unknown => {
            owner_at(target).is_none_or(|owner| matches!(owner.item(), Some(Item::Module(_)))).then_some(0)?
        }
        None => return None,
    };
    let releases = comparison.releases();
    // The builds run on different Pythons, whose own classes differ.
    let foreign_bases = |place: usize| match owner_at(place)?.item()? {
        Item::Class(class) | Item::Instance(class) => {
            Some(Package::at(releases[place]).lineage(class).filter(|base| !base.starts_with("mindspore")).count())
        }
        _ => None,
    };
    let is_of_python = route.item() == Some(Item::Foreign)
        && foreign_bases(home).is_some()
        && foreign_bases(home) <= foreign_bases(target);
    (!is_of_python).then(|| Loss { home: releases[home], target: releases[target] })
}

pub(in crate::scan) fn finding(used: &NameUse, Loss { home, target }: Loss, comparison: &Comparison) -> Finding {
    let NameUse { route, form, guard, .. } = used;
    let noun = match (route.item(), route.owner().and_then(Route::item)) {
        (Some(Item::Module(_)), _) | (_, None) => "module",
        (_, Some(Item::Class(_) | Item::Instance(_))) if route.owner().is_some_and(|it| it.usual_path() != TENSOR) => {
            "member"
        }
        _ => "name",
    };
    let has = if route.at(home) == Lookup::Unknown { "is taken to have" } else { "has" };
    let sides =
        [Behaviour::new(home, format!("{has} this {noun}")), Behaviour::new(target, format!("lacks this {noun}"))];
    let release = changed_in(home, target, |release| route.at(release) != Lookup::Missing);
    let mut finding = Finding::new(route.api(), Basis::Name, comparison.failure(home, target), release, sides);
    let failure = match (form, route.step()) {
        (NameForm::Import(_) | NameForm::From(_), _) | (_, Step::Import(_)) => Guard::IMPORT,
        (NameForm::Override, _) => {
            finding.summary =
                Some("The base class has no such method, so MindSpore does not call this one.".to_owned());
            Guard::RELEASE
        }
        _ => Guard::ATTRIBUTE,
    };
    if guard.covers(failure) {
        finding.doubt(Doubt::Guarded);
    }
    finding
}

/// A submodule that is reached as an attribute, but that its package no longer imports.
pub(in crate::scan) fn unimported(
    used: &NameUse,
    comparison: &Comparison,
    imported: &FxHashSet<String>,
) -> Option<Finding> {
    let (Step::Attribute(owner, name), NameForm::Attribute(_)) = (used.route.step(), used.form) else { return None };
    let (Some(Item::Module(module)), Some(Item::Module(parent))) = (used.route.item(), owner.item()) else {
        return None;
    };
    let binds = |release: Version| Package::at(release).binds(parent, name);
    let releases = comparison.releases();
    let home = *releases.iter().take(if comparison.is_upgrade() { 1 } else { usize::MAX }).find(|&&it| binds(it))?;
    let target = *releases.iter().find(|&&it| !binds(it) && used.route.at(it).item().is_some())?;
    if imported
        .iter()
        .any(|path| path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
    {
        return None;
    }
    let sides =
        [Behaviour::new(home, "imports it with its package"), Behaviour::new(target, "has it once it is imported")];
    let release = changed_in(home, target, binds);
    let mut finding = Finding::new(used.route.api(), Basis::Name, comparison.failure(home, target), release, sides);
    finding.portable = Some(format!("import {module}"));
    finding.doubt(Doubt::Circumstance("nothing has imported the module".to_owned()));
    if used.guard.covers(Guard::ATTRIBUTE) {
        finding.doubt(Doubt::Guarded);
    }
    Some(finding)
}
