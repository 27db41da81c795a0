//! What a replay reports.

use std::collections::BTreeMap;

use serde::Serialize;

pub(crate) use super::file::Line;
use super::file::{Site, Trace};
use crate::diff::ChangeKind;
use crate::evidence::Evidence;
use crate::wording::counted;

/// The change in a spec that accounts for a difference.
#[derive(Clone, Serialize)]
pub(crate) struct Explanation {
    pub release: String,
    pub summary: String,
    pub portable: Option<String>,
    pub evidence: Evidence,
}

/// How one call differs.
#[derive(Clone, Serialize)]
pub(crate) struct Departure {
    pub kind: ChangeKind,
    /// Such as `the result has another dtype`.
    pub summary: String,
    /// The call, with dtypes and shapes for its tensors.
    pub call: String,
    pub reproducer: Option<String>,
    pub before: String,
    pub after: String,
    pub change: Option<Explanation>,
}

pub(crate) enum Verdict {
    Same,
    /// The call is random, and its dtype and shape are the same.
    SameForm,
    Differs(Box<Departure>),
    Unjudged(String),
}

#[derive(Serialize)]
pub(crate) struct Finding {
    #[serde(flatten)]
    pub place: Line,
    pub source: String,
    pub api: String,
    /// Where the layer or operator was made.
    pub made: Option<Line>,
    /// How many of the program's calls it stands for.
    pub count: usize,
    /// The first of them.
    #[serde(flatten)]
    pub departure: Departure,
}

#[derive(Serialize)]
pub(crate) struct Unjudged {
    pub api: String,
    pub count: usize,
    pub reason: String,
    /// The first such call.
    #[serde(flatten)]
    pub place: Line,
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub format: u32,
    pub from: String,
    pub to: String,
    /// How many calls the program made.
    pub traced: usize,
    /// How many were replayed and judged.
    pub calls: usize,
    /// How many of those are random, and were judged by dtype and shape.
    pub random: usize,
    pub findings: Vec<Finding>,
    pub unjudged: Vec<Unjudged>,
    pub remarks: Vec<String>,
}

impl Report {
    /// `judged` has a verdict for each kept call of its sites.
    pub fn new(trace: &Trace, to: String, judged: Vec<(&Site, Vec<Verdict>)>) -> Report {
        let (mut findings, mut unjudged) = (BTreeMap::new(), BTreeMap::new());
        let (mut calls, mut random) = (0, 0);
        for (site, verdicts) in judged {
            let place = trace.shown(&site.place);
            let reasons = site.left_out.iter().cloned().map(Verdict::Unjudged);
            let mut verdicts: Vec<Verdict> = verdicts.into_iter().chain(reasons).collect();
            if verdicts.is_empty() {
                verdicts
                    .push(Verdict::Unjudged("the program ended, or the trace filled up, during the call".to_owned()));
            }
            // Where all that was kept of a site ends alike, the calls that were only counted are taken to as well.
            let is_uniform = verdicts.windows(2).all(|pair| pair[0].is_like(&pair[1]));
            let mut counted_only = if is_uniform { site.count.saturating_sub(verdicts.len()) } else { 0 };
            for verdict in verdicts {
                let count = 1 + std::mem::take(&mut counted_only);
                calls += usize::from(!matches!(verdict, Verdict::Unjudged(_)));
                let (api, place) = (site.api.clone(), place.clone());
                match verdict {
                    Verdict::Same => {}
                    Verdict::SameForm => random += 1,
                    Verdict::Differs(departure) => {
                        let made = site.made.as_ref().map(|made| trace.shown(made)).filter(|made| *made != place);
                        let key = (place.clone(), api.clone(), departure.kind, made.clone());
                        let source = site.source.clone();
                        let first = || Finding { place, source, api, made, count: 0, departure: *departure };
                        findings.entry(key).or_insert_with(first).count += count;
                    }
                    Verdict::Unjudged(reason) => {
                        let key = (reason.clone(), api.clone());
                        unjudged.entry(key).or_insert(Unjudged { api, count: 0, reason, place }).count += count;
                    }
                }
            }
        }
        Report {
            format: 1,
            from: trace.build.version.clone(),
            to,
            traced: trace.sites.iter().map(|site| site.count).sum::<usize>() + trace.unlisted,
            calls,
            random,
            findings: findings.into_values().collect(),
            unjudged: unjudged.into_values().collect(),
            remarks: remarks(trace),
        }
    }

    /// Whether a line that worked does something else, or raises.
    pub fn has_regression(&self) -> bool {
        self.findings.iter().any(|finding| finding.departure.kind != ChangeKind::Added)
    }
}

impl Verdict {
    fn is_like(&self, other: &Verdict) -> bool {
        match (self, other) {
            (Verdict::Differs(a), Verdict::Differs(b)) => a.kind == b.kind,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

fn remarks(trace: &Trace) -> Vec<String> {
    let unlisted =
        format!("The size budget left out {} from lines that are not listed.", counted(trace.unlisted, "call"));
    let facts = [
        (trace.unlisted > 0, unlisted.as_str()),
        (!trace.has_ended, "The program crashed, was killed or still runs; the trace has its calls until then."),
        (trace.has_forked, "Calls that child processes made are not in the trace."),
        (trace.build.is_reference, "The program ran on the reference, not on a real build."),
    ];
    let notes = trace.notes.iter().map(|note| format!("While tracing, {note}."));
    notes.chain(facts.into_iter().filter(|(holds, _)| *holds).map(|(_, fact)| fact.to_owned())).collect()
}
