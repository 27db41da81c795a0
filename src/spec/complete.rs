//! Writes out the short forms of a spec that was just read, and checks what its types cannot.

use sporecheck_kernels::DTypeSet;

use super::DTypes;
use super::releases::Releases;
use super::schema::{Change, Form, Spec};
use super::yaml::Mistake;

const NAMESPACES: [&str; 8] = ["Tensor", "COOTensor", "CSRTensor", "ops", "mint", "nn", "numpy", "mindspore"];

impl Spec {
    pub(super) fn complete(&mut self, releases: &Releases) -> Result<(), Mistake> {
        self.check_keys()?;
        self.examples.extend(self.example.take());
        if let Some(release) = self.since {
            let summary = self.summary.take().unwrap_or_else(|| self.announcement());
            let listing = self.api.rsplit_once('.').and_then(|(namespace, _)| releases.namespaces.get(namespace));
            let (source, rows) = (self.source.take().or(listing.cloned()), std::mem::take(&mut self.rows));
            let alias = self.alias.take();
            self.changes.insert(0, Change { release, summary, source, rows, alias, ..Change::default() });
        }
        for change in &mut self.changes {
            check_change(change, releases)?;
            change.source = change.source.take().map(|it| releases.cite(&it, change.release).unwrap_or(it));
        }
        Ok(())
    }

    /// The summary for an API that is new.
    fn announcement(&self) -> String {
        let noun = match self.form {
            Some(Form::Class) => "class",
            _ if crate::call::is_member(&self.api) => "method",
            _ => "function",
        };
        let mut lacking: Vec<_> = self.overloads.values().map(|overload| overload.no_kernel).collect();
        lacking.extend(self.lone_overload().map(|overload| overload.no_kernel));
        let has_no_kernel = !lacking.is_empty() && lacking.iter().all(|it| *it == Some(DTypes(DTypeSet::ALL)));
        format!("The {noun} is new.{}", if has_no_kernel { " It has no CPU kernel." } else { "" })
    }

    fn check_keys(&self) -> Result<(), Mistake> {
        if !self.api.split_once('.').is_some_and(|(space, name)| NAMESPACES.contains(&space) && !name.is_empty()) {
            let message = format!("a name starts with one of {}, then a dot", NAMESPACES.join(", "));
            return Err(Mistake::new(&self.api, message));
        }
        let is_lone = self.lone_overload().is_some();
        if is_lone && !self.overloads.is_empty() {
            return Err(Mistake::new("overloads", "with `overloads`, an overload's keys go under its name"));
        }
        if is_lone && self.alias.is_some() {
            return Err(Mistake::new(
                "alias",
                "an alias has the other API's overloads; write `like` to change their keys",
            ));
        }
        if self.since.is_some() && self.alias.is_none() && !is_lone && self.overloads.is_empty() {
            return Err(Mistake::new("since", "`since` needs an overload or an `alias` beside it"));
        }
        let of_since =
            [("summary", self.summary.is_some()), ("source", self.source.is_some()), ("rows", !self.rows.is_empty())];
        match of_since.into_iter().find(|(_, is_given)| *is_given && self.since.is_none()) {
            Some((key, _)) => Err(Mistake::new(key, format!("`{key}` belongs in a change, or beside `since`"))),
            None => Ok(()),
        }
    }
}

fn check_change(change: &Change, releases: &Releases) -> Result<(), Mistake> {
    [Some(change.release), change.after, change.before].into_iter().flatten().try_for_each(|it| releases.check(it))?;
    if change.rules.is_some() {
        return Err(Mistake::new("rules", "only releases.yaml has `rules`"));
    }
    if change.before.is_some() && change.when.is_none() {
        return Err(Mistake::new("before", "`before` needs `when`; undo a change with a later one"));
    }
    Ok(())
}
