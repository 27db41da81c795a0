//! The findings of one file.

use std::cell::OnceCell;

use ruff_python_ast::Expr;
use ruff_python_ast::token::Tokens;
use ruff_text_size::TextRange;
use rustc_hash::{FxHashMap, FxHashSet};

use super::accepted::Suppressions;
use super::aliasing;
use super::coverage::{Coverage, Depth};
use super::document::Document;
use super::finding::{Basis, Doubt, Finding, FindingKind};
use super::flow::Shared;
use super::judge::{Judge, Oddity};
use super::package::lost;
use super::package::relocation::Relocation;
use super::package::signatures::{self, Passed};
use super::package::triggers::Crossed;
use super::rewrite::{self, Source};
use super::types::Type;
use super::uses::{Guard, NameForm, NameUse, PackageCall, Site, Syntax, Uses, key};
use crate::Mode;
use crate::spec::package::{Item, Lookup};

#[derive(Default)]
pub(super) struct Inspection {
    pub findings: Vec<Finding>,
    pub suppressed: usize,
    pub coverage: Coverage,
}

/// What all the files are judged by.
pub(super) struct Standard<'a> {
    pub judge: &'a Judge,
    pub notes: &'a [Crossed<'a>],
    pub shared: &'a Shared,
    pub mode: Mode,
    /// Whether the unlikely findings will be listed. Explaining them costs more than finding them.
    pub explains_unlikely: bool,
}

pub(super) fn inspect(document: &Document, tokens: &Tokens, uses: &Uses, standard: &Standard) -> Inspection {
    let source = Source { text: &document.text, tokens, modules: &uses.modules };
    let inspector = Inspector { document, standard, judge: standard.judge, source, uses, writes: OnceCell::new() };
    let mut inspection = Inspection::default();
    let mut found: Vec<(TextRange, Finding)> = Vec::new();
    let mut tried = FxHashSet::default();
    for site in uses.sites.values() {
        let Some(doubt) = inspector.receiver_doubt(site) else { continue };
        found.extend(inspector.changed_call(site, doubt).map(|finding| (site.name, finding)));
        if site.modes.iter().all(|&mode| standard.judge.is_tried(&site.call, mode)) {
            tried.insert(key(site.extent));
        } else if !uses.calls.contains_key(&key(site.extent))
            && site.call.arguments[..].first().is_some_and(Type::may_be_tensor)
        {
            inspection.coverage.add(&site.call.api, Depth::None, "no form of it was found that returns");
        }
    }
    inspection.coverage.behaviour = tried.len();
    let is_unresolved = |(extent, unresolved): &(&_, &bool)| **unresolved && !tried.contains(*extent);
    inspection.coverage.unresolved =
        if uses.is_foreign { 0 } else { uses.unresolved.iter().filter(is_unresolved).count() };
    for used in uses.names.values().flatten() {
        found.extend(inspector.name(used).into_iter().map(|finding| (used.range, finding)));
    }
    for (extent, calls) in &uses.calls {
        for call in calls {
            let findings = inspector.package_call(call, tried.contains(extent), &mut inspection.coverage);
            found.extend(findings.into_iter().map(|finding| (call.name, finding)));
        }
    }

    let suppressions = (!found.is_empty()).then(|| Suppressions::new(document, tokens));
    for (range, finding) in merged(found) {
        let line = document.line_number(range.start().into());
        if suppressions.as_ref().is_some_and(|all| all.cover(line, &finding.api)) {
            inspection.suppressed += usize::from(!finding.is_unlikely());
        } else {
            inspection.findings.push(inspector.placed(finding, range));
        }
    }
    // A doubt is settled for a line at once, so a line has it once.
    let mut seen = FxHashSet::default();
    inspection.findings.retain(|it| {
        it.is_certain() || it.is_unlikely() || seen.insert((it.place.cell, it.place.line, it.group_key()))
    });
    inspection
}

/// One finding for each place: the surest, and of those the one that tells most. It takes a fix from another.
fn merged(mut found: Vec<(TextRange, Finding)>) -> Vec<(TextRange, Finding)> {
    let telling = |it: &Finding| (it.rank, it.kind == FindingKind::Silent, it.edits.is_empty(), it.basis);
    found.sort_by_key(|(range, finding)| (range.start(), telling(finding)));
    let mut seen: FxHashMap<_, Vec<(Basis, Option<String>)>> = FxHashMap::default();
    found.retain(|(range, finding)| {
        let here = seen.entry((key(*range), finding.api.rsplit('.').next().map(str::to_owned))).or_default();
        // Two notes are two changes.
        let is_new = here.is_empty()
            || (finding.basis == Basis::Note
                && !here.contains(&(Basis::Note, finding.summary.clone()))
                && here[0].0 == Basis::Note);
        here.push((finding.basis, finding.summary.clone()));
        is_new
    });
    found
}

struct Inspector<'a> {
    document: &'a Document,
    standard: &'a Standard<'a>,
    judge: &'a Judge,
    source: Source<'a>,
    uses: &'a Uses<'a>,
    writes: OnceCell<Vec<(Option<usize>, &'a Expr)>>,
}

impl Inspector<'_> {
    fn placed(&self, mut finding: Finding, range: TextRange) -> Finding {
        let offset = range.start().to_usize();
        finding.place = self.document.place(offset);
        finding.width = self.document.text[range].lines().next().map_or(1, |line| line.chars().count().max(1));
        finding.source = self.document.line(offset).to_owned();
        if !finding.is_certain() || finding.edits.iter().any(|edit| self.document.file_range(&edit.range).is_none()) {
            finding.edits.clear();
        }
        finding.fixable = !finding.edits.is_empty();
        finding
    }

    fn name(&self, used: &NameUse) -> Vec<Finding> {
        let Standard { judge: Judge { comparison, releases, .. }, notes, shared, mode, .. } = self.standard;
        let mut findings: Vec<Finding> = notes.iter().filter_map(|note| note.read(used, releases)).collect();
        match lost::loss(used, comparison).filter(|_| !shared.patched.contains(used.route.api())) {
            Some(loss) => {
                let mut finding = lost::finding(used, loss, comparison);
                if matches!(used.form, NameForm::Override) && self.calls_own_method(&self.document.text[used.range]) {
                    finding.doubt(Doubt::Circumstance("MindSpore has to call it, and not only this file".to_owned()));
                }
                if !finding.is_unlikely() {
                    Relocation { text: &self.document.text, uses: self.uses, comparison, loss }
                        .advise(used, &mut finding);
                }
                findings.push(finding);
            }
            None => findings.extend(lost::unimported(used, comparison, &shared.imported)),
        }
        findings.iter_mut().for_each(|finding| finding.mode = *mode);
        findings
    }

    fn calls_own_method(&self, name: &str) -> bool {
        self.document.text.contains(&format!("self.{name}("))
    }

    fn package_call(&self, call: &PackageCall, is_tried: bool, coverage: &mut Coverage) -> Vec<Finding> {
        let Standard { judge: Judge { comparison, releases, .. }, notes, shared, .. } = self.standard;
        if shared.patched.contains(call.callee.api()) || (call.is_guess && self.uses.is_foreign) {
            return Vec::new();
        }
        let mut findings: Vec<Finding> =
            notes.iter().filter_map(|it| it.call(call, releases, &self.document.text)).collect();
        if !call.is_guess && !call.is_indirect {
            let parameters = call.callee.parameters(releases, call.mode);
            // Where the reference or a note knows the result, a changed default or order has been judged by that.
            let is_told = is_tried || !findings.is_empty();
            let by_signature = signatures::finding(call, parameters, comparison);
            findings.extend(by_signature.filter(|it| it.kind != FindingKind::Silent || !is_told));
            let is_class = matches!(call.callee.item(), Some(Item::Class(_)));
            let is_lost = call.callee.found().contains(&Lookup::Missing) && call.callee.item().is_some();
            match (parameters.iter().all(Option::is_some) || is_lost, Passed::of(call).is_open) {
                _ if is_tried => {}
                (true, true) => coverage.add(call.api(), Depth::Signature, "some arguments are unpacked"),
                (true, _) if is_class && self.judge.is_modelled(call.api()) => {
                    coverage.add(call.api(), Depth::Signature, "it makes an instance, whose calls are counted apart")
                }
                (true, _) if self.judge.is_modelled(call.api()) => {
                    coverage.add(call.api(), Depth::Signature, "no form of it was found that returns")
                }
                (true, _) => coverage.add(call.api(), Depth::Signature, "no spec models it"),
                _ if call.callee.item().is_none() => {
                    coverage.add(call.api(), Depth::None, "none of the releases compared has it")
                }
                _ => coverage.add(call.api(), Depth::None, "it has no signature to read"),
            }
        }
        findings.iter_mut().for_each(|finding| finding.mode = call.mode);
        findings
    }

    /// What has to be assumed for the site to be a call on a tensor. None if it is known not to be.
    fn receiver_doubt(&self, site: &Site) -> Option<Option<Doubt>> {
        Some(match (site.syntax, site.call.arguments.first()) {
            (Syntax::Function(_) | Syntax::Instance(_), _) | (_, Some(Type::Tensor(_))) => None,
            (Syntax::Method(_) | Syntax::Property(_), Some(Type::Input { .. })) => None,
            (Syntax::Operator(_), Some(Type::Input { .. } | Type::Unknown)) => Some(Doubt::Operand),
            (Syntax::Method(_), Some(Type::Unknown)) if !self.uses.is_foreign => {
                Some(Doubt::Receiver("Tensor".to_owned()))
            }
            _ => return None,
        })
    }

    fn changed_call(&self, site: &Site, doubt: Option<Doubt>) -> Option<Finding> {
        let is_plausible = |oddity: &Oddity| matches!(oddity, Oddity::DType(dtype) if self.names_dtype(dtype.name()));
        let (mut likely, mut unlikely) = (Vec::new(), Vec::new());
        for &mode in &site.modes {
            match self.judge.departure(&site.call, mode) {
                Some(found) if found.needs_write && !self.can_tell_a_view(site) => {}
                Some(found) if !found.only_with.is_empty() && !found.only_with.iter().any(is_plausible) => {
                    unlikely.push(mode)
                }
                _ => likely.push(mode),
            }
        }
        let verdict = |&mode: &Mode| Some((mode, self.judge.verdict(&site.call, mode)?));
        let surest = likely.iter().filter_map(verdict).min_by_key(|(_, verdict)| verdict.doubt.is_some());
        let is_unlikely = surest.is_none();
        if is_unlikely && !self.standard.explains_unlikely {
            return unlikely.first().map(|_| Finding::unlisted(&site.call.api, self.judge.releases[0]));
        }
        let (mode, verdict) = surest.or_else(|| verdict(unlikely.first()?))?;
        let sides = [verdict.before.clone(), verdict.after.clone()];
        let mut finding = Finding::new(&site.call.api, Basis::Behaviour, verdict.kind, verdict.release, sides);
        (finding.mode, finding.summary) = (mode, verdict.summary.clone());
        (finding.example, finding.suggestion) = (verdict.example.clone(), verdict.suggestion.clone());
        let failure = if verdict.kind == FindingKind::Silent { Guard::RELEASE } else { Guard::CALL };
        let guarded = site.guard.covers(failure).then_some(Doubt::Guarded);
        doubt.into_iter().chain(guarded).chain(verdict.doubt.clone()).for_each(|doubt| finding.doubt(doubt));
        if is_unlikely {
            finding.set_aside();
        }

        let Some(rewrite) = &verdict.rewrite else { return Some(finding) };
        if let Some(rewritten) = rewrite::rewritten(rewrite, site, &self.source) {
            let holds = |&other: &Mode| other == mode || self.judge.rewrite_holds(&site.call, other, rewrite);
            if finding.is_certain() && site.modes.iter().all(holds) {
                finding.edits = rewritten.edits;
            }
            (finding.portable, finding.suggestion) = (Some(rewritten.text), None);
        }
        Some(finding)
    }

    fn names_dtype(&self, dtype: &str) -> bool {
        self.document.text.contains(&format!(".{dtype}"))
    }

    fn can_tell_a_view(&self, site: &Site) -> bool {
        let writes = self.writes.get_or_init(|| aliasing::writes(self.uses, self.judge));
        aliasing::is_observable(site, self.uses, writes, &self.document.text)
    }
}
