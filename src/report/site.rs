//! The static site: an index to search, a page for each API, and a page for each upgrade.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use askama::Template;
use indexmap::IndexMap;
use rayon::prelude::*;

use super::changes::{ChangeList, DiffPage, Files, namespace};
use super::facts::Fact;
use super::groups::sections;
use super::page::{Details, Frame, Prose, SCRIPT, STYLE};
use super::sheet::Sheet;
use super::{plain, shortened, spans};
use crate::call::Program;
use crate::diff::{Change, ChangeKind, Diff, call_sites};
use crate::spec::Version;
use crate::{Error, Reference};

/// Where an example's result is cut.
const MAX_RESULT: usize = 2000;

struct Upgrade {
    file: String,
    name: String,
    /// The silent changes, the breaks and the additions.
    counts: [usize; 3],
}

struct Listed<'a> {
    name: String,
    file: &'a str,
    namespace: &'static str,
    about: Prose,
}

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'a> {
    frame: Frame,
    upgrades: Vec<Upgrade>,
    namespaces: BTreeSet<&'static str>,
    apis: Vec<Listed<'a>>,
}

#[derive(Template)]
#[template(path = "api.html")]
struct ApiPage<'a> {
    frame: Frame,
    sheet: Sheet<'a>,
    examples: Vec<Vec<Fact>>,
    list: ChangeList<'a>,
}

impl ApiPage<'_> {
    fn prose(text: &str) -> Prose {
        Prose { text: text.to_owned() }
    }

    fn details(rows: &[Fact]) -> Details<'_> {
        Details { rows }
    }
}

/// A file for each name, which no other has even where case does not count, and which stays in its folder.
fn files<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Files<'a> {
    let mut spellings = HashMap::<String, usize>::new();
    names.clone().for_each(|name| *spellings.entry(name.to_lowercase()).or_default() += 1);
    let file = |name: &str| {
        let safe: String = name.chars().filter(|c| c.is_ascii_alphanumeric() || "._".contains(*c)).take(100).collect();
        let has_capital = name.split_once('.').is_some_and(|(_, rest)| rest.contains(char::is_uppercase));
        match safe != name || has_capital && spellings[&name.to_lowercase()] > 1 {
            true => format!("{safe}-{:08x}.html", crc32fast::hash(name.as_bytes())),
            false => format!("{safe}.html"),
        }
    };
    names.map(|name| (name, file(name))).collect()
}

/// The call, then each of its results with the releases that give it.
fn example(program: &Program, references: &[Reference]) -> Result<Vec<Fact>, Error> {
    let mut results = IndexMap::<String, Vec<Version>>::new();
    for reference in references {
        let outcome = reference.evaluate(program)?.outcome.to_string();
        let result = shortened(plain(outcome.lines().next().unwrap_or_default()), MAX_RESULT);
        results.entry(result).or_default().push(reference.profile().release);
    }
    let results = results.into_iter().map(|(result, releases)| (spans(&releases), result));
    Ok([("call".to_owned(), plain(&program.to_string()))].into_iter().chain(results).collect())
}

/// An upgrade that gets a page.
pub(crate) struct Step {
    pub from: Version,
    pub to: Version,
    pub diff: Diff,
}

/// Gives `save` the path and the text of each file. `steps` lead from each of `references` to the next, `leaps` pass
/// over patch releases, and `apis` are the catalog indices of those that get a page.
pub(crate) fn write(
    references: &[Reference],
    steps: &[Step],
    leaps: &[Step],
    apis: &[usize],
    save: &(dyn Fn(&str, &str) -> Result<()> + Sync),
) -> Result<()> {
    let catalog = &references[0].catalog;
    let (defects, files) = (catalog.known_defects()?, files(apis.iter().map(|&index| catalog.name(index))));
    let frame = |title: String| Frame { title, root: Some("../") };
    let every_change = || steps.iter().flat_map(|step| &step.diff.changes);

    let mut histories = HashMap::<&str, Vec<&Change>>::new();
    every_change().for_each(|change| histories.entry(&change.api).or_default().push(change));
    apis.par_iter().try_for_each(|&index| {
        let (name, sheet) = (catalog.name(index), Sheet::new(references, index, &defects)?);
        let examples = sheet.examples.iter().map(|it| example(it, references)).collect::<Result<_, _>>()?;
        let list = ChangeList::new(histories.get(name).into_iter().flatten().copied(), Some(&files));
        save(&format!("api/{}", files[name]), &ApiPage { frame: frame(plain(name)), sheet, examples, list }.render()?)
    })?;

    let mut upgrades = Vec::new();
    let mut newest_first: Vec<&Step> = steps.iter().chain(leaps).collect();
    newest_first.sort_by_key(|step| (std::cmp::Reverse(step.to), step.from));
    for Step { from, to, diff } in newest_first {
        let [from, to] = [from, to].map(|release| release.short());
        let (file, sections) = (format!("upgrade/{from}-{to}.html"), sections(&diff.changes));
        let list = ChangeList::new(&diff.changes, Some(&files));
        save(&file, &DiffPage { frame: frame(diff.title()), caveats: diff.caveats(), list }.render()?)?;
        let count = |kind| sections.iter().find(|it| it.kind == kind).map_or(0, |it| it.groups.len());
        let counts = [ChangeKind::Silent, ChangeKind::Breaks, ChangeKind::Added].map(count);
        upgrades.push(Upgrade { file, name: format!("{from} to {to}"), counts });
    }
    let (list, caveats) = (ChangeList::new(every_change(), Some(&files)), Vec::new());
    save("upgrade/all.html", &DiffPage { frame: frame("Every change".to_owned()), caveats, list }.render()?)?;

    let listed = |&index: &usize| {
        let (name, text) = (catalog.name(index), plain(catalog.about(index)?.unwrap_or_default()));
        Ok(Listed { name: plain(name), file: &files[name], namespace: namespace(name), about: Prose { text } })
    };
    let mut apis = apis.iter().map(listed).collect::<Result<Vec<_>, Error>>()?;
    apis.sort_by_key(|api| std::cmp::Reverse(call_sites(&api.name)));
    let frame = Frame { title: "MindSpore's tensor API, release by release".to_owned(), root: Some("") };
    let namespaces = apis.iter().map(|api| api.namespace).collect();
    save("index.html", &Index { frame, upgrades, namespaces, apis }.render()?)?;
    save("style.css", STYLE)?;
    save("script.js", SCRIPT)
}
