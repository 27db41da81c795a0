//! What a reader of a run should know besides its failures: how much it proved, and what it let pass.

use crate::evidence::Evidence;
use crate::run::results::{ApiResult, RunResult, Standing};
use crate::wording::{counted, plain};

/// The most APIs that one remark names.
const MAX_NAMED: usize = 8;

fn named(apis: &[&ApiResult]) -> String {
    let names: Vec<&str> = apis.iter().take(MAX_NAMED).map(|api| api.api.as_str()).collect();
    let more = apis.len() - names.len();
    names.join(", ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}

impl RunResult {
    /// A sentence each.
    pub fn remarks(&self) -> Vec<String> {
        let all = [self.about_failures(), self.about_reach(), self.about_leeway(), self.about_evidence()];
        all.iter().flatten().map(|remark| plain(remark)).collect()
    }

    fn share(&self, count: impl Fn(&ApiResult) -> usize) -> f64 {
        100.0 * self.total(count) as f64 / self.cases.max(1) as f64
    }

    fn having(&self, test: impl Fn(&ApiResult) -> bool) -> Vec<&ApiResult> {
        self.apis.iter().filter(|api| test(api)).collect()
    }

    fn about_failures(&self) -> Vec<String> {
        let stale = self.apis.iter().flat_map(|api| api.stale.iter().map(move |stale| (&api.api, &stale.reason)));
        let mut remarks: Vec<String> =
            stale.map(|(api, reason)| format!("{api} no longer fails as expected: {reason}")).collect();
        remarks.extend(self.better_match.as_ref().map(|better| {
            format!(
                "The failing APIs match {} better: {} there, {} here.",
                better.release,
                counted(better.disagreements, "disagreement"),
                better.disagreements_here
            )
        }));
        if !self.defects_assumed_from.is_empty() {
            let builds = self.defects_assumed_from.join(" and ");
            remarks
                .push(format!("This build was never measured, so the known defects of {builds} are assumed for it."));
        }
        if self.defects_withheld && !self.passed() {
            let remark =
                "This is no build of MindSpore, so their known defects do not excuse it; --known-defects would.";
            remarks.push(remark.to_owned());
        }
        remarks
    }

    fn about_reach(&self) -> Vec<String> {
        // An API that only a failure in set-up brought into the report was not asked for.
        let asked = self.having(|api| api.cases > 0 || api.failures.is_empty());
        let ported = asked.iter().filter(|api| !api.unported).count();
        let passing = self.with_status(Standing::Pass).count();
        let mut remarks = vec![format!("{ported} of {} ported, {passing} pass.", counted(asked.len(), "API"))];
        if self.left_out > 0 {
            remarks.push(format!("Left out by the scope or the mode: {}.", counted(self.left_out, "modelled API")));
        }
        if !self.unmodelled.is_empty() {
            remarks.push(format!("The trace also calls these, which no spec models: {}.", self.unmodelled.join(", ")));
        }
        let (returned, skipped) = (self.share(|api| api.returned), self.share(|api| api.skipped));
        remarks.push(format!("Of the calls, {returned:.1}% return a value and {skipped:.1}% were skipped."));
        if let blocked @ 1.. = self.total(|api| api.blocked) {
            let (share, start) =
                (self.share(|api| api.blocked), if self.proves_little() { "The run proves little: " } else { "" });
            remarks.push(format!(
                "{start}{} ({share:.1}%) could not be judged, as the target failed in setting up or had hung or crashed too often.",
                counted(blocked, "call")
            ));
        }
        remarks.extend(self.interrupted.then(|| "The run was interrupted, so it is not complete.".to_owned()));
        remarks
    }

    fn about_leeway(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        let mut note = |count: fn(&ApiResult) -> usize, what: &str| {
            if let calls @ 1.. = self.total(count) {
                remarks.push(format!("{} ({:.2}%) {what}.", counted(calls, "call"), self.share(count)));
            }
        };
        note(|api| api.excused, "failed where known defects excuse any outcome");
        note(|api| api.predicted, "gave the wrong result that a known defect foretells");
        note(|api| api.bounded, "passed only by a looser bound");
        note(|api| api.accepted, "failed as your expectations allow");
        note(|api| api.other_class, "raised another exception class; --strict-classes fails on that");
        if let outdated @ [_, ..] = &self.having(|api| api.outdated)[..] {
            remarks.push(format!(
                "The accepted cases of {} were other calls than today's, so only their kind and share are held; --update-expect renews them.",
                named(outdated)
            ));
        }
        remarks
    }

    fn about_evidence(&self) -> Vec<String> {
        let mode = if self.gradients { "for gradients".to_owned() } else { format!("in {} mode", self.profile.mode) };
        let about = |evidence: Evidence| {
            let apis = self.having(|api| api.evidence.unwrap_or(self.evidence) == evidence);
            let build = apis.first()?.measured_on.as_ref().unwrap_or(&self.build);
            let which = if apis.len() == self.apis.len() { String::new() } else { format!(": {}", named(&apis)) };
            let count = counted(apis.len(), "API");
            Some(match evidence {
                Evidence::Observed => format!("The reference was observed on {build} {mode}, for {count}."),
                Evidence::Nightly => {
                    format!("The reference was measured on a nightly build {mode}, for {count}.")
                }
                Evidence::Tested => {
                    format!("The reference passes upstream's tests {mode}, but no build was measured, for {count}.")
                }
                Evidence::Source => {
                    format!(
                        "The reference was read from source, and never measured on this profile, for {count}{which}."
                    )
                }
            })
        };
        [Evidence::Observed, Evidence::Nightly, Evidence::Tested, Evidence::Source]
            .into_iter()
            .filter_map(about)
            .collect()
    }
}
