//! Compares what two MindSpore packages declare, without importing them.

pub(crate) mod build;
mod change;
mod compare;
mod headers;
pub(crate) mod listing;
mod package;
mod python;
pub(crate) mod render;
mod symbols;

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use self::change::Change;
pub(crate) use self::change::{Edit, Language};
use self::package::Package;
use crate::python_source::with_deep_stack;

const BLIND_SPOTS: [&str; 4] = [
    "What a call computes: a function can keep its signature and return something else. `sporecheck diff` shows that.",
    "Names and signatures defined in C++, which include many Tensor methods in recent releases.",
    "Names that Python creates while it runs, and signatures that a decorator replaces.",
    "Macros, what they expand to, and which side of an #if a build takes.",
];

#[derive(Serialize)]
pub(crate) struct Report {
    format: u32,
    old: String,
    new: String,
    pub(crate) changes: Vec<Change>,
    /// Members that left the Python source of a class with a compiled base.
    unseen: Vec<String>,
    /// Tensor APIs that changed or came, and that no spec covers.
    uncovered: Vec<String>,
    blind_spots: [&'static str; 4],
    pub(crate) warnings: Vec<String>,
}

/// `has_spec` says whether a spec covers an API such as `ops.sum`.
pub(crate) fn compare_packages(
    old: &Path,
    new: &Path,
    only: Option<Language>,
    has_spec: impl Fn(&str) -> bool + Sync,
) -> Result<Report> {
    with_deep_stack(|| {
        let (old, new) = rayon::join(|| Package::open(old), || Package::open(new));
        let (old, new) = (old?, new?);
        let mut report = Report {
            format: 1,
            old: old.origin().display().to_string(),
            new: new.origin().display().to_string(),
            changes: Vec::new(),
            unseen: Vec::new(),
            uncovered: Vec::new(),
            blind_spots: BLIND_SPOTS,
            warnings: Vec::new(),
        };
        if only != Some(Language::Cpp) {
            let (before, after) = rayon::join(|| python::read_table(&old), || python::read_table(&new));
            let ((before, old_warnings), (after, new_warnings)) = (before?, after?);
            let found = compare::compare(&before, &after, Language::Python, &HashMap::new());
            (report.changes, report.unseen) = (found.changes, found.unseen);
            report.warnings = [old_warnings, new_warnings].concat();
        }
        if only != Some(Language::Python) {
            report.changes.extend(headers::changes(&old, &new)?);
        }
        report.changes.sort_by(|a, b| (a.language, a.kind, &a.symbol).cmp(&(b.language, b.kind, &b.symbol)));
        let needs_spec = report.changes.iter().filter(|change| matches!(change.kind, Edit::Changed | Edit::Added));
        let apis = needs_spec.filter_map(|change| tensor_api(&change.symbol));
        report.uncovered = apis.filter(|api| !has_spec(api)).map(str::to_owned).collect();
        report.uncovered.sort();
        Ok(report)
    })
}

/// The name that a spec would have for `symbol`, if it is a Tensor member or a function that computes on tensors.
fn tensor_api(symbol: &str) -> Option<&str> {
    let api = symbol.strip_prefix("mindspore.")?;
    let (namespace, name) = api.rsplit_once('.')?;
    let is_function = !name.starts_with(char::is_uppercase) && listing::NAMESPACES[1..].contains(&namespace);
    (namespace == "Tensor" || is_function).then_some(api)
}
