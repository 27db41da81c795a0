//! Finds the lines of a user's code that a change between releases hits. The code is parsed and never run.
//!
//! `flow` finds the uses of MindSpore and what is known of their arguments. `judge` asks the reference about those that
//! have a spec, and `package` asks the index and the notes about all. None of them knows any one API's changes.

mod accepted;
mod aliasing;
mod comparison;
mod coverage;
mod document;
mod edit;
mod finding;
mod flow;
mod inspect;
mod judge;
mod notebook;
mod outline;
mod package;
mod project;
mod rewrite;
mod route;
pub(crate) mod sarif;
mod settle;
mod sources;
pub(crate) mod text;
mod types;
mod uses;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use rayon::prelude::*;

pub(crate) use self::accepted::Baseline;
pub(crate) use self::comparison::Comparison;
use self::coverage::Coverage;
use self::document::{Document, warning};
use self::finding::{Finding, Report, Requirement, Skipped, Warning};
use self::inspect::{Inspection, Standard, inspect};
use self::judge::Judge;
use self::outline::Outline;
use self::package::triggers::Crossed;
use self::project::Project;
use self::route::Route;
use self::uses::{Guard, NameForm, Uses};
use crate::evidence::Evidence;
use crate::python_source::{decode, with_deep_stack};
use crate::spec::notes::{self, Note};
use crate::spec::package::Lookup;
use crate::spec::{Catalog, Version, releases};
use crate::trace::Trace;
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
    /// Whether the guarded and the unlikely findings are listed, and not only counted.
    pub list_unlikely: bool,
    /// Settles the possible findings.
    pub trace: Option<Trace>,
}

struct File {
    real_path: PathBuf,
    document: Document,
    /// The bytes that were read, once a fix has changed them.
    original: Option<Vec<u8>>,
}

#[derive(Default)]
struct Scanned {
    /// None if the file does not parse.
    inspection: Option<Inspection>,
    warnings: Vec<Warning>,
    in_baseline: usize,
    /// With `--support`: the names that it cannot do without.
    needs: Vec<Route>,
}

impl Scan {
    pub fn run(&self, paths: &[PathBuf]) -> Result<Report> {
        let judge = Judge::new(self.catalog.clone(), self.profile, self.comparison.clone());
        let sources = sources::find(paths, &self.exclude)?;
        ensure!(
            !sources.files.is_empty() || sources.excluded == paths.len(),
            "found no Python file or notebook to scan"
        );
        let (notes, mut warnings, mut files) = (notes::embedded()?, sources.warnings, Vec::new());
        let (scanned, fixed) = with_deep_stack(|| {
            let read: Vec<_> = sources.files.par_iter().map(|(shown, real)| File::read(shown, real)).collect();
            read.into_iter()
                .for_each(|file| file.map_or_else(|warning| warnings.push(warning), |file| files.push(file)));
            self.scan_and_fix(&mut files, &judge, &notes)
        })?;

        let parsed = scanned.iter().filter(|file| file.inspection.is_some()).count();
        let in_baseline: usize = scanned.iter().map(|file| file.in_baseline).sum();
        let needs = (!self.comparison.is_upgrade()).then(|| requirement(&scanned)).transpose()?;
        let (mut findings, mut coverage, mut suppressed) = (Vec::new(), Coverage::default(), 0);
        for file in scanned {
            let inspection = file.inspection.unwrap_or_default();
            findings.extend(inspection.findings);
            coverage.merge(inspection.coverage);
            suppressed += inspection.suppressed;
            warnings.extend(file.warnings);
        }
        let settled = self.trace.as_ref().map(|trace| self.settle(trace, &mut findings)).transpose()?;
        let guarded = findings.iter().filter(|finding| finding.is_guarded).count();
        let unlikely = findings.iter().filter(|finding| finding.is_unlikely()).count() - guarded;
        findings.retain(|finding| self.list_unlikely || !finding.is_unlikely());
        number_groups(&mut findings);
        let (calls, unjudged) = coverage.finish();
        let cells = warnings.iter().filter(|warning| warning.place.cell.is_some()).count();
        Ok(Report {
            format: 1,
            from: judge.releases[0],
            to: judge.releases[judge.releases.len() - 1],
            platform: self.profile.platform,
            from_source: self.unmeasured(&judge.releases),
            files: parsed,
            findings,
            guarded,
            unlikely,
            calls,
            unjudged,
            skipped: Skipped { files: sources.files.len() - parsed, cells, excluded: sources.excluded },
            suppressed,
            in_baseline: in_baseline + settled.as_ref().map_or(0, |settled| settled.in_baseline),
            fixed,
            settled,
            requires: needs,
            warnings,
            patch: self.deliver(&files)?,
        })
    }

    /// Scans, and while there is something to fix, edits the files in memory and scans again. Also counts the fixes.
    fn scan_and_fix(&self, files: &mut [File], judge: &Judge, notes: &[Note]) -> Result<(Vec<Scanned>, usize)> {
        let project = Project::new(files.iter().map(|file| file.real_path.as_path()));
        let (mut scanned, mut fixed) = (self.scan(files, &project, judge, notes)?, 0);
        for _ in (0..FIX_ROUNDS).take_while(|_| self.fixing != Fixing::Off) {
            let round: usize = files.par_iter_mut().zip(&scanned).map(|(file, scanned)| file.fix(scanned)).sum();
            if round == 0 {
                break;
            }
            (scanned, fixed) = (self.scan(files, &project, judge, notes)?, fixed + round);
        }
        Ok((scanned, fixed))
    }

    fn scan(&self, files: &[File], project: &Project, judge: &Judge, notes: &[Note]) -> Result<Vec<Scanned>> {
        let parse = |file: &File| {
            let mut warnings = Vec::new();
            (file.document.parse(&mut warnings), warnings)
        };
        let (trees, warnings): (Vec<_>, Vec<_>) = files.par_iter().map(parse).unzip();
        let outlines: Vec<Outline> = (files.par_iter().zip(&trees))
            .map(|(file, tree)| tree.as_ref().map(|tree| Outline::new(&file.document.text, tree)).unwrap_or_default())
            .collect();
        let (uses, shared) = flow::follow(&outlines, project, judge, notes, self.profile.mode);
        let crossed: Vec<Crossed> = notes.iter().filter_map(|note| Crossed::new(note, &self.comparison)).collect();
        let standard = Standard {
            judge,
            notes: &crossed,
            shared: &shared,
            mode: self.profile.mode,
            explains_unlikely: self.list_unlikely || self.trace.is_some(),
        };
        let scanned =
            (files, &trees, &uses, warnings).into_par_iter().map(|(File { document, .. }, tree, uses, warnings)| {
                let mut inspection = tree.as_ref().map(|tree| inspect(document, tree.tokens(), uses, &standard));
                let in_baseline = (self.baseline.as_ref().zip(inspection.as_mut()))
                    .map_or(0, |(baseline, inspection)| baseline.filter(&document.path, &mut inspection.findings));
                let needs = if self.comparison.is_upgrade() { Vec::new() } else { needed(uses) };
                Scanned { inspection, warnings, in_baseline, needs }
            });
        let scanned = scanned.collect();
        judge.check()?;
        Ok(scanned)
    }

    /// Writes the fixed files, or returns their changes as a unified diff.
    fn deliver(&self, files: &[File]) -> Result<String> {
        let mut patch = String::new();
        for (File { document, real_path, .. }, original) in
            files.iter().filter_map(|it| Some((it, it.original.as_ref()?)))
        {
            if self.fixing == Fixing::Write {
                files::write(real_path, &document.bytes)?;
            } else {
                let (old, new) = (decode(original), decode(&document.bytes));
                let changes = similar::TextDiff::from_lines(&old, &new);
                patch += &changes.unified_diff().header(&document.path, &document.path).to_string();
            }
        }
        Ok(patch)
    }

    fn unmeasured(&self, compared: &[Version]) -> Vec<String> {
        if self.profile.platform == Platform::Ascend {
            return vec!["Ascend".to_owned()];
        }
        let is_unmeasured = |&&release: &&Version| Evidence::of(None, self.profile.at(release)) == Evidence::Source;
        compared.iter().filter(is_unmeasured).map(Version::to_string).collect()
    }
}

impl File {
    fn read(shown: &Path, real_path: &Path) -> Result<File, Warning> {
        let path = shown.display().to_string().replace(std::path::MAIN_SEPARATOR, "/");
        let bytes =
            files::read(shown, MAX_FILE_BYTES).map_err(|error| warning(&path, 1, format!("not scanned: {error:#}")))?;
        Ok(File { real_path: real_path.to_owned(), document: Document::new(&path, bytes)?, original: None })
    }

    /// Makes the edits of the fixable findings, and returns how many of those there are.
    fn fix(&mut self, scanned: &Scanned) -> usize {
        let fixes: Vec<&Finding> =
            scanned.inspection.iter().flat_map(|it| &it.findings).filter(|it| it.fixable).collect();
        if fixes.is_empty() {
            return 0;
        }
        let edited = self.document.edited(fixes.iter().flat_map(|finding| &finding.edits).collect());
        let Ok(document) = Document::new(&self.document.path, edited) else { return 0 };
        let mut warnings = Vec::new();
        document.parse(&mut warnings);
        // A fix must never cost a file its syntax.
        if warnings.len() > scanned.warnings.len() {
            return 0;
        }
        self.original.get_or_insert(std::mem::replace(&mut self.document, document).bytes);
        fixes.len()
    }
}

/// Numbers the groups by rank and then by size, as a small one is the sooner done.
fn number_groups(findings: &mut [Finding]) {
    let mut groups: BTreeMap<_, Vec<&mut Finding>> = BTreeMap::new();
    findings.iter_mut().for_each(|finding| groups.entry(finding.group_key()).or_default().push(finding));
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|members| (members[0].rank, members.len()));
    for (number, members) in (1..).zip(groups) {
        members.into_iter().for_each(|finding| finding.group = number);
    }
}

fn needed(uses: &Uses) -> Vec<Route> {
    let names = uses.names.values().flatten();
    let needed = names.filter(|used| used.guard == Guard::NONE && !matches!(used.form, NameForm::Override));
    needed.map(|used| used.route.clone()).collect()
}

fn requirement(scanned: &[Scanned]) -> Result<Requirement> {
    let all = releases()?.all();
    #[allow(clippy::mutable_key_type, reason = "a route is hashed by its address")]
    let mut used: rustc_hash::FxHashSet<&Route> = scanned.iter().flat_map(|file| &file.needs).collect();
    used.retain(|route| all.clone().any(|release| route.at(release).item().is_some()));
    let missing = |release| -> BTreeSet<String> {
        used.iter().filter(|route| route.at(release) == Lookup::Missing).map(|route| route.api().to_owned()).collect()
    };
    let release = all.clone().find(|&release| missing(release).is_empty());
    let before = all.take_while(|&one| Some(one) != release).last();
    Ok(Requirement { release, needed_by: before.into_iter().flat_map(missing).collect() })
}
