//! Changes as HTML: a list that can be searched and narrowed, and the page of a diff.

use std::collections::{BTreeSet, HashMap};

use askama::Template;

use super::groups::{Group, Section, sections};
use super::page::{Details, Frame, Prose};
use super::plain;
use crate::diff::{Change, Diff};
use crate::spec::Version;

/// The file under `api/` of each API that has a page.
pub(super) type Files<'a> = HashMap<&'a str, String>;

#[derive(Template)]
#[template(path = "changes.html")]
pub(super) struct ChangeList<'a> {
    sections: Vec<Section<'a>>,
    /// In a site, its pages. Every page with a list is one folder below the top.
    files: Option<&'a Files<'a>>,
}

/// The namespace that the list files `api` under. Notes also tell of headers and of packages with few names.
pub(super) fn namespace(api: &str) -> &'static str {
    let first = api.split('.').next().unwrap_or(api);
    ["Tensor", "ops", "mint", "nn", "numpy", "mindspore"].into_iter().find(|known| *known == first).unwrap_or("other")
}

impl Group<'_> {
    /// The same on every page that has the change, for as long as its summary stands.
    fn anchor(&self) -> String {
        let after = self.lead.after.map(Version::short).unwrap_or_default();
        format!("{}-{:08x}", self.lead.kind.name(), crc32fast::hash((after + &self.lead.cause).as_bytes()))
    }

    fn namespaces(&self) -> String {
        Vec::from_iter(self.apis.iter().map(|api| namespace(api)).collect::<BTreeSet<_>>()).join(" ")
    }

    fn prose(&self) -> Prose {
        Prose { text: plain(&self.lead.summary) }
    }

    fn listed(&self) -> askama::Result<String> {
        let mut rows = self.details();
        rows.extend(self.lead.source.iter().map(|source| ("source".to_owned(), plain(source))));
        Details { rows: &rows }.render()
    }
}

impl<'a> ChangeList<'a> {
    pub fn new(changes: impl IntoIterator<Item = &'a Change>, files: Option<&'a Files<'a>>) -> ChangeList<'a> {
        ChangeList { sections: sections(changes), files }
    }

    fn groups(&self) -> impl Iterator<Item = &Group<'a>> {
        self.sections.iter().flat_map(|section| &section.groups)
    }

    fn releases(&self) -> Vec<String> {
        let all: BTreeSet<_> =
            self.groups().map(|it| (Version::of_build(&it.lead.release).ok(), it.release())).collect();
        all.into_iter().map(|(_, release)| release).collect()
    }

    fn namespaces(&self) -> BTreeSet<&'static str> {
        self.sections.iter().flat_map(|section| &section.apis).map(|api| namespace(api)).collect()
    }

    /// The names of a group's APIs, each with its page if it has one.
    fn links(&self, group: &Group) -> Vec<(String, Option<&'a String>)> {
        group.apis.iter().map(|api| (plain(api), self.files.and_then(|files| files.get(*api)))).collect()
    }
}

#[derive(Template)]
#[template(path = "diff.html")]
pub(super) struct DiffPage<'a> {
    pub frame: Frame,
    pub caveats: Vec<String>,
    pub list: ChangeList<'a>,
}

impl Diff {
    pub fn html(&self) -> anyhow::Result<String> {
        let frame = Frame { title: self.title(), root: None };
        Ok(DiffPage { frame, caveats: self.caveats(), list: ChangeList::new(&self.changes, None) }.render()?)
    }
}
