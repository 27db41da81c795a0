//! The findings of one file.

use std::collections::BTreeSet;
use std::sync::Arc;

use ruff_text_size::TextRange;

use super::accepted::Suppressions;
use super::document::Document;
use super::finding::{Behaviour, Confidence, Finding, Kind, Warning};
use super::flow::{self, NameUse, Site, Syntax, Uses};
use super::judge::{Comparison, Judge, Verdict};
use super::rewrite::{self, Source};
use super::types::Type;
use crate::Mode;
use crate::spec::{Version, names, releases};

const GUARDED: &str = "the check of the release around it lets it run";

#[derive(Default)]
pub(super) struct Inspection {
    pub parsed: bool,
    pub findings: Vec<Finding>,
    pub suppressed: usize,
    /// The public names that the file needs.
    pub names: BTreeSet<Arc<str>>,
    pub warnings: Vec<Warning>,
}

pub(super) fn inspect(document: &Document, judge: &Judge, mode: Mode) -> Inspection {
    let mut inspection = Inspection::default();
    let Some(parsed) = document.parse(&mut inspection.warnings) else { return inspection };
    let uses = flow::follow(&parsed, &document.text, judge, mode);
    let source = Source { text: &document.text, tokens: parsed.tokens(), modules: &uses.modules };
    let inspector = Inspector { document, judge, source, mode, uses: &uses };

    let calls = uses.sites.values().filter_map(|site| Some((site.name, inspector.changed_call(site)?)));
    let names = uses.names.values().filter_map(|used| Some((used.range, inspector.missing_name(used)?)));
    let mut found: Vec<_> = calls.chain(names).collect();
    // A name that went and the call that therefore fails are one finding: the surer, or else the call.
    found.sort_by_cached_key(|(range, finding)| (range.start(), finding.api.clone(), !finding.is_certain()));
    found.dedup_by(|(a, first), (b, second)| a == b && first.api == second.api);

    let suppressions = (!found.is_empty()).then(|| Suppressions::new(document, parsed.tokens()));
    for (range, finding) in found {
        if suppressions.as_ref().is_some_and(|all| all.cover(document.line_number(range.start().into()), &finding.api))
        {
            inspection.suppressed += 1;
        } else {
            inspection.findings.push(finding);
        }
    }
    inspection.names = uses.names.values().filter(|used| !used.guarded).map(|used| used.name.clone()).collect();
    inspection.parsed = true;
    inspection
}

struct Inspector<'a> {
    document: &'a Document,
    judge: &'a Judge,
    source: Source<'a>,
    mode: Mode,
    uses: &'a Uses<'a>,
}

impl Inspector<'_> {
    fn finding(
        &self,
        api: &str,
        range: TextRange,
        mode: Mode,
        verdict: &Verdict,
        mut conditions: Vec<String>,
    ) -> Finding {
        conditions.extend(verdict.condition.clone());
        let offset = range.start().to_usize();
        Finding {
            place: self.document.place(offset),
            width: self.document.text[range].lines().next().map_or(1, |line| line.chars().count().max(1)),
            api: api.to_owned(),
            kind: verdict.kind,
            confidence: if conditions.is_empty() { Confidence::Certain } else { Confidence::Possible },
            conditions,
            release: verdict.release,
            mode,
            summary: verdict.summary.clone(),
            source: self.document.line(offset).to_owned(),
            example: verdict.example.clone(),
            before: verdict.before.clone(),
            after: verdict.after.clone(),
            portable: None,
            suggestion: verdict.suggestion.clone(),
            fixable: false,
            edits: Vec::new(),
        }
    }

    fn missing_name(&self, used: &NameUse) -> Option<Finding> {
        let has = |release: &Version| names::exists(&used.name, *release);
        let compared = &self.judge.releases;
        let (first, other) = (*compared.first()?, *compared.iter().find(|&release| has(release) != has(&compared[0]))?);
        if !has(&first) && matches!(self.judge.comparison, Comparison::Upgrade(..)) {
            return None;
        }
        let (earlier, later) = (first.min(other), first.max(other));
        let behaviour = |release| Behaviour {
            release,
            does: if has(&release) { "has this name" } else { "lacks this name" }.to_owned(),
        };
        let verdict = Verdict {
            kind: if has(&first) { Kind::Breaks } else { Kind::Added },
            needs_write: false,
            condition: used.guarded.then(|| GUARDED.to_owned()),
            release: releases().ok()?.all().find(|release| *release > earlier && has(release) == has(&later))?,
            summary: None,
            example: None,
            before: behaviour(first),
            after: behaviour(other),
            rewrite: None,
            suggestion: None,
        };
        Some(self.finding(&used.name, used.range, self.mode, &verdict, Vec::new()))
    }

    fn writes_in_place(&self, function: Option<usize>) -> bool {
        let mut sites = self.uses.sites.values().filter(|site| site.function == function);
        sites.any(|site| {
            site.call.arguments.iter().any(Type::may_be_tensor) && self.judge.mutates(&site.call.api, site.modes[0])
        })
    }

    fn changed_call(&self, site: &Site) -> Option<Finding> {
        let doubt = match (site.syntax, site.call.arguments.first()) {
            (Syntax::Function(_), _) | (_, Some(Type::Tensor(_))) => None,
            (Syntax::Method(_) | Syntax::Property, Some(Type::Input)) => None,
            (Syntax::Operator, Some(Type::Input | Type::Unknown)) => Some("the operand is a Tensor"),
            (Syntax::Method(_), Some(Type::Unknown)) if !self.uses.is_foreign => Some("the receiver is a Tensor"),
            _ => return None,
        };
        let verdicts = site.modes.iter().filter_map(|&mode| Some((mode, self.judge.verdict(&site.call, mode)?)));
        let (mode, verdict) = verdicts.min_by_key(|(_, verdict)| verdict.condition.is_some())?;
        if verdict.needs_write && !self.writes_in_place(site.function) {
            return None;
        }
        let conditions = doubt.into_iter().chain(site.guarded.then_some(GUARDED)).map(str::to_owned).collect();
        let mut finding = self.finding(&site.call.api, site.name, mode, &verdict, conditions);
        let Some(rewrite) = &verdict.rewrite else { return Some(finding) };
        if let Some(rewritten) = rewrite::rewritten(rewrite, site, &self.source) {
            let fits_file = rewritten.edits.iter().all(|edit| self.document.file_range(&edit.range).is_some());
            let holds = |&other: &Mode| other == mode || self.judge.rewrite_holds(&site.call, other, rewrite);
            if finding.is_certain() && fits_file && site.modes.iter().all(holds) {
                finding.edits = rewritten.edits;
            }
            (finding.portable, finding.suggestion, finding.fixable) =
                (Some(rewritten.text), None, !finding.edits.is_empty());
        }
        Some(finding)
    }
}
