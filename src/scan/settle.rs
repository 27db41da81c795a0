//! Settles possible findings with the arguments that a trace recorded.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;

use super::Scan;
use super::finding::{Basis, Doubt, Finding, FindingKind, Settled};
use crate::Reference;
use crate::diff::ChangeKind;
use crate::trace::{Forecast, Site, Trace};

/// Of the sites with a finding's line and API, those in its file. Where the trace was made elsewhere, that is any file
/// of the same name. A line that has been edited since has none.
fn sites_of<'t>(finding: &Finding, candidates: &[&'t Site]) -> Vec<&'t Site> {
    let path = Path::new(&finding.place.path);
    let is_unedited = |site: &&Site| finding.source.trim().starts_with(&site.source) && !site.source.is_empty();
    let sites = || candidates.iter().copied().filter(is_unedited);
    let real = path.canonicalize().ok();
    let here: Vec<&Site> = sites().filter(|site| Path::new(&site.place.path).canonicalize().ok() == real).collect();
    let is_namesake = |site: &&Site| {
        let traced = Path::new(&site.place.path);
        traced.file_name() == path.file_name() && !traced.exists()
    };
    if here.is_empty() { sites().filter(is_namesake).collect() } else { here }
}

impl Scan {
    pub(super) fn settle(&self, trace: &Trace, findings: &mut Vec<Finding>) -> Result<Settled> {
        let mut by_line = HashMap::<(usize, &str), Vec<&Site>>::new();
        trace.sites.iter().for_each(|site| by_line.entry((site.place.line, &site.api)).or_default().push(site));
        let mut settled = Settled::default();
        for mut finding in std::mem::take(findings) {
            let candidates = by_line.get(&(finding.place.line, &finding.api)).filter(|_| !finding.is_certain());
            let sites = candidates.map(|candidates| sites_of(&finding, candidates)).unwrap_or_default();
            if sites.is_empty() {
                findings.push(finding);
            } else if self.stands(&mut finding, trace, &sites)? {
                settled.confirmed += usize::from(finding.is_certain());
                // A baseline accepts only what is certain, which this was not when it was asked.
                let (path, mut standing) = (finding.place.path.clone(), vec![finding]);
                settled.in_baseline += self.baseline.as_ref().map_or(0, |it| it.filter(&path, &mut standing));
                findings.extend(standing);
            } else {
                settled.cleared += 1;
            }
        }
        Ok(settled)
    }

    /// Takes from `finding` the doubts that `sites` answer, and tells whether it still stands.
    fn stands(&self, finding: &mut Finding, trace: &Trace, sites: &[&Site]) -> Result<bool> {
        let forecast = if finding.basis == Basis::Behaviour {
            let reference = |release| Reference::at(&self.catalog, self.profile.at(release).mode(finding.mode));
            trace.forecast(sites, [&reference(finding.before.release)?, &reference(finding.after.release)?])?
        } else {
            Forecast::Unknown
        };
        // A trace shows neither which tensors share storage, nor when a change came.
        let is_beyond_traces = |doubt: &Doubt| matches!(doubt, Doubt::Sharing(_) | Doubt::Undated);
        match forecast {
            // In an upgrade, a call that raised and now returns hurts nobody.
            Forecast::Differs { kind, call, sides } if kind != ChangeKind::Added || !self.comparison.is_upgrade() => {
                finding.kind = match kind {
                    ChangeKind::Silent => FindingKind::Silent,
                    ChangeKind::Breaks => FindingKind::Breaks,
                    _ => FindingKind::Added,
                };
                finding.example = Some(format!("{call}, as traced"));
                [finding.before.does, finding.after.does] = sides;
                finding.keep_doubts(|doubt| matches!(doubt, Doubt::Undated | Doubt::Guarded));
            }
            Forecast::Same if !finding.doubts.iter().any(is_beyond_traces) => return Ok(false),
            _ => finding.keep_doubts(|doubt| !matches!(doubt, Doubt::Receiver(_) | Doubt::Operand)),
        }
        Ok(true)
    }
}
