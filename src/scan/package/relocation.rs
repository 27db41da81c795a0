//! Says where a lost name is now, and rewrites the import or the attribute that reaches it.

use ruff_python_ast::{Alias, StmtImportFrom};
use ruff_text_size::{Ranged, TextRange};

use super::lost::Loss;
use super::moves::{self, Destination};
use crate::scan::comparison::Comparison;
use crate::scan::edit::Edit;
use crate::scan::finding::Finding;
use crate::scan::route::Step;
use crate::scan::uses::{NameForm, NameUse, Uses};
use crate::spec::package::{Item, Lookup, Package, Scope};

pub(in crate::scan) struct Relocation<'a> {
    pub text: &'a str,
    pub uses: &'a Uses<'a>,
    pub comparison: &'a Comparison,
    pub loss: Loss,
}

impl Relocation<'_> {
    pub fn advise(&self, used: &NameUse, finding: &mut Finding) {
        let Loss { home, target } = self.loss;
        let (places, edits) = match (used.route.step(), used.form) {
            (Step::Import(module), NameForm::From(import)) => {
                let moved =
                    |alias: &Alias| Some(format!("{}.{}", self.of_name(module, &alias.name)?.module, alias.name));
                (import.names.iter().filter_map(moved).collect(), self.import_edits(import))
            }
            (Step::Import(_), form) => {
                let Some(Item::Module(module)) = used.route.item() else { return };
                let Some(found) = moves::of_module(module, home, target) else { return };
                let is_fixable = found.is_sure
                    && self.comparison.is_upgrade()
                    && matches!(form, NameForm::Import(alias) if alias.asname.is_some());
                (vec![found.module.to_owned()], is_fixable.then(|| vec![Edit::new(used.range, found.module)]))
            }
            (Step::Attribute(owner, _), _) if owner.at(target) == Lookup::Missing => return,
            (Step::Attribute(owner, name), form) => {
                let Some(Item::Module(module)) = owner.at(home).item() else { return };
                let Some(found) = self.of_name(module, name) else { return };
                let edits = match form {
                    NameForm::From(import) => self.import_edits(import),
                    NameForm::Attribute(extent) if found.is_sure => {
                        self.spelling(found.module).map(|module| vec![Edit::new(extent, format!("{module}.{name}"))])
                    }
                    _ => None,
                };
                (vec![format!("{}.{name}", found.module)], edits)
            }
            (Step::Instance(_), _) => return,
        };
        finding.moved_to = places;
        finding.edits = edits.unwrap_or_default();
        finding.edits.retain(|edit| !self.text[edit.range.clone()].contains('#'));
    }

    /// It is sure only if the new place serves every release that the code is to run on.
    fn of_name(&self, module: &str, name: &str) -> Option<Destination> {
        let Loss { home, target } = self.loss;
        let at = |release, module| {
            let package = Package::at(release);
            package.module(module).and_then(|module| package.attribute(module, name)).item()
        };
        let found = match at(home, module)? {
            Item::Module(old) if old.strip_prefix(module).and_then(|rest| rest.strip_prefix('.')) == Some(name) => {
                let new = moves::of_module(old, home, target)?;
                Destination { module: new.module.rsplit_once('.')?.0, ..new }
            }
            old => moves::of_name(name, old, module, home, target)?,
        };
        let is_everywhere =
            || self.comparison.releases().into_iter().all(|release| at(release, found.module).is_some());
        Some(Destination { is_sure: found.is_sure && (self.comparison.is_upgrade() || is_everywhere()), ..found })
    }

    /// How the file can name a module without a new import.
    fn spelling(&self, module: Scope) -> Option<String> {
        let is_bound = |outer: &str, release| {
            let ends = module.match_indices('.').map(|(end, _)| end).filter(|&end| end >= outer.len());
            ends.into_iter().all(|end| {
                let (package, name) = (Package::at(release), module[end + 1..].split('.').next().unwrap_or_default());
                let child = package.attribute(Item::Module(&module[..end]), name);
                package.binds(&module[..end], name) && matches!(child, Lookup::Found(Item::Module(_)))
            })
        };
        let targets = if self.comparison.is_upgrade() { vec![self.loss.target] } else { self.comparison.releases() };
        self.uses.modules.iter().rev().find_map(|(outer, name)| {
            let rest = module.strip_prefix(&**outer).filter(|rest| rest.is_empty() || rest.starts_with('.'))?;
            targets.iter().all(|&release| is_bound(outer, release)).then(|| format!("{name}{rest}"))
        })
    }

    /// The edits for all the moved names of a statement, which are the same for each finding in it.
    fn import_edits(&self, import: &StmtImportFrom) -> Option<Vec<Edit>> {
        let path = import.module.as_ref()?;
        let package = Package::at(self.loss.target);
        let module = package.module(path);
        let destination = |alias: &Alias| {
            let is_lost = module.and_then(|module| package.attribute(module, &alias.name)) == Lookup::Missing;
            is_lost.then(|| self.of_name(path, &alias.name).filter(|found| found.is_sure).map(|found| found.module))
        };
        // A name that is lost with no sure place to go keeps the whole statement for a person to change.
        let moved = import.names.iter().map(|alias| destination(alias).map_or(Some(None), |found| found.map(Some)));
        let mut moved: Vec<Option<Scope>> = moved.collect::<Option<_>>()?;
        let mut edits = Vec::new();
        if let Some(&Some(last)) = moved.last().filter(|_| moved.iter().all(Option::is_some)) {
            edits.push(Edit::new(path.range(), last));
            moved.iter_mut().for_each(|module| *module = module.filter(|module| *module != last));
        }
        let last_kept = moved.iter().rposition(Option::is_none)?;
        let line = &self.text[..import.start().to_usize()];
        let indent = &line[line.rfind(['\n', '\r', '\u{feff}']).map_or(0, |at| line.ceil_char_boundary(at + 1))..];
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| self.text.contains(end)).unwrap_or("\n");
        let separator = if indent.trim().is_empty() { format!("{line_end}{indent}") } else { "; ".to_owned() };
        let mut added = String::new();
        for (index, module) in moved.iter().enumerate().filter_map(|(index, module)| Some((index, (*module)?))) {
            let (names, alias) = (&import.names, import.names[index].range());
            added += &format!("from {module} import {}{separator}", &self.text[alias]);
            let removed = if index < last_kept {
                TextRange::new(alias.start(), names[index + 1].start())
            } else {
                TextRange::new(names[index - 1].end(), alias.end())
            };
            if self.text[removed].contains('#') {
                return None;
            }
            edits.push(Edit::new(removed, ""));
        }
        edits.extend((!added.is_empty()).then(|| Edit::new(TextRange::empty(import.start()), added)));
        Some(edits)
    }
}
