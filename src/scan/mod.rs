//! Finds the lines of a user's code that a change between releases hits. The code is parsed and never run.
//!
//! `flow` finds the calls and what is known of their arguments, `judge` asks the reference about each, and `rewrite`
//! turns a portable form into edits. None of them knows any one API.

mod accepted;
mod document;
mod finding;
mod flow;
mod inspect;
mod judge;
mod notebook;
mod rewrite;
pub(crate) mod sarif;
pub(crate) mod text;
mod types;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use rayon::prelude::*;

pub(crate) use self::accepted::Baseline;
use self::document::{Document, warning};
use self::finding::{Report, Requirement, Warning};
use self::inspect::{Inspection, inspect};
pub(crate) use self::judge::Comparison;
use self::judge::Judge;
use crate::evidence::Evidence;
use crate::python_source::{decode, with_deep_stack};
use crate::spec::{Catalog, Version, names, releases};
use crate::{Platform, Profile, files};

/// Notebooks with their outputs can be this large.
const MAX_FILE_BYTES: u64 = 64 << 20;
/// A fix can make another finding certain, so fixing repeats, but no more often than this.
const FIX_ROUNDS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fixing {
    Off,
    Preview,
    Write,
}

pub(crate) struct Scan {
    pub catalog: Arc<Catalog>,
    /// Gives the platform, the switch, and the mode of code that is not compiled.
    pub profile: Profile,
    pub comparison: Comparison,
    pub exclude: globset::GlobSet,
    pub baseline: Option<Baseline>,
    pub fixing: Fixing,
}

#[derive(Default)]
struct Scanned {
    inspection: Inspection,
    in_baseline: usize,
    fixed: usize,
    patch: String,
}

impl Scan {
    pub fn run(&self, paths: &[PathBuf]) -> Result<Report> {
        let judge = Judge::new(self.catalog.clone(), self.profile, self.comparison.clone());
        let mut warnings = Vec::new();
        let sources = self.find_sources(paths, &mut warnings)?;
        let scanned: Vec<Scanned> =
            with_deep_stack(|| sources.par_iter().map(|path| self.file(path, &judge)).collect())?;
        judge.check()?;

        let (from, to) = (judge.releases[0], judge.releases[judge.releases.len() - 1]);
        let mut report = Report {
            format: 1,
            from,
            to,
            platform: self.profile.platform,
            from_source: self.unmeasured(&judge.releases),
            files: scanned.iter().filter(|file| file.inspection.parsed).count(),
            findings: Vec::new(),
            suppressed: scanned.iter().map(|file| file.inspection.suppressed).sum(),
            in_baseline: scanned.iter().map(|file| file.in_baseline).sum(),
            fixed: scanned.iter().map(|file| file.fixed).sum(),
            requires: None,
            warnings,
            patch: scanned.iter().map(|file| file.patch.as_str()).collect(),
        };
        let mut used = BTreeSet::new();
        for Scanned { inspection, .. } in scanned {
            report.findings.extend(inspection.findings);
            report.warnings.extend(inspection.warnings);
            used.extend(inspection.names);
        }
        if matches!(self.comparison, Comparison::Support(_)) {
            report.requires = Some(requirement(&used)?);
        }
        Ok(report)
    }

    fn unmeasured(&self, compared: &[Version]) -> Vec<String> {
        if self.profile.platform == Platform::Ascend {
            return vec!["Ascend".to_owned()];
        }
        let is_unmeasured = |&&release: &&Version| Evidence::of(None, self.profile.at(release)) == Evidence::Source;
        compared.iter().filter(is_unmeasured).map(Version::to_string).collect()
    }

    /// The files named, and the Python files and notebooks under the folders named, each once.
    fn find_sources(&self, paths: &[PathBuf], warnings: &mut Vec<Warning>) -> Result<Vec<PathBuf>> {
        let mut found = BTreeMap::new();
        for root in paths {
            let real_root = fs_err::canonicalize(root)?;
            let (exclude, top) = (self.exclude.clone(), root.clone());
            let is_wanted = move |entry: &ignore::DirEntry| {
                let is_environment =
                    entry.file_type().is_some_and(|kind| kind.is_dir()) && entry.path().join("pyvenv.cfg").exists();
                let spellings =
                    [entry.path(), entry.path().strip_prefix(&top).unwrap_or(entry.path()), entry.file_name().as_ref()];
                !is_environment && !spellings.iter().any(|path| exclude.is_match(path))
            };
            // A .gitignore counts outside a repository too, but then those of the folders above do not.
            let in_repository = real_root.ancestors().any(|folder| folder.join(".git").exists());
            for entry in ignore::WalkBuilder::new(root)
                .require_git(in_repository)
                .parents(in_repository)
                .filter_entry(is_wanted)
                .build()
            {
                match entry {
                    Ok(entry) if entry.depth() == 0 && self.exclude.is_match(entry.path()) => break,
                    Ok(entry) if (entry.depth() == 0 || is_source(entry.path())) && entry.path().is_file() => {
                        let path = entry.path().strip_prefix(".").unwrap_or(entry.path());
                        found.entry(path.canonicalize()?).or_insert_with(|| path.to_owned());
                    }
                    Ok(_) => {}
                    Err(error) => warnings.push(warning(&root.display().to_string(), 1, error.to_string())),
                }
            }
        }
        ensure!(!found.is_empty(), "found no Python file or notebook to scan");
        let mut sources: Vec<PathBuf> = found.into_values().collect();
        sources.sort();
        Ok(sources)
    }

    fn file(&self, path: &Path, judge: &Judge) -> Result<Scanned> {
        let shown = path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/");
        let bytes =
            files::read(path, MAX_FILE_BYTES).map_err(|error| warning(&shown, 1, format!("not scanned: {error:#}")));
        let original = match bytes.and_then(|bytes| Document::new(&shown, bytes)) {
            Ok(document) => document,
            Err(warning) => {
                return Ok(Scanned {
                    inspection: Inspection { warnings: vec![warning], ..Inspection::default() },
                    ..Scanned::default()
                });
            }
        };
        let look = |document: &Document| {
            let mut inspection = inspect(document, judge, self.profile.mode);
            let all = inspection.findings.len();
            self.baseline.iter().for_each(|baseline| baseline.filter(&shown, &mut inspection.findings));
            Scanned { in_baseline: all - inspection.findings.len(), inspection, ..Scanned::default() }
        };
        let (mut scanned, mut latest) = (look(&original), None);
        for _ in (0..FIX_ROUNDS).take_while(|_| self.fixing != Fixing::Off) {
            let fixes: Vec<_> = scanned.inspection.findings.iter().filter(|finding| finding.fixable).collect();
            if fixes.is_empty() {
                break;
            }
            let edits = fixes.iter().flat_map(|finding| &finding.edits).collect();
            let Ok(document) = Document::new(&shown, latest.as_ref().unwrap_or(&original).edited(edits)) else { break };
            let rescanned = look(&document);
            // A fix must never cost a file its syntax.
            if rescanned.inspection.warnings.len() > scanned.inspection.warnings.len() {
                break;
            }
            (scanned, latest) = (Scanned { fixed: scanned.fixed + fixes.len(), ..rescanned }, Some(document));
        }
        judge.check()?;
        match latest {
            Some(document) if self.fixing == Fixing::Write => files::write(path, &document.bytes)?,
            Some(document) => {
                let (old, new) = (decode(&original.bytes), decode(&document.bytes));
                scanned.patch =
                    similar::TextDiff::from_lines(&old, &new).unified_diff().header(&shown, &shown).to_string();
            }
            None => {}
        }
        Ok(scanned)
    }
}

fn is_source(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["py", "pyw", "ipynb"].iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

fn requirement(used: &BTreeSet<Arc<str>>) -> Result<Requirement> {
    let missing = |release| used.iter().filter(move |name| !names::exists(name, release)).map(|name| name.to_string());
    let all = releases()?.all();
    let release = all.clone().find(|&release| missing(release).next().is_none());
    let before = all.take_while(|&one| Some(one) != release).last();
    Ok(Requirement { release, needed_by: before.into_iter().flat_map(missing).collect() })
}
