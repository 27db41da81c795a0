//! A run's results as text, Markdown, JUnit and HTML.

use std::fmt::Write;

use askama::Template;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::page::{Cell, Entry, Grid, Page, Row};
use super::{BAD, GOOD, NOTABLE, code_block, counted, markdown, plain};
use crate::DType;
use crate::run::results::{ApiResult, Failure, NO_DTYPE, RunResult, Standing};

/// The most failures in Markdown. A job summary may have 1 MiB.
const MAX_IN_SUMMARY: usize = 100;

impl Failure {
    pub fn headline(&self) -> String {
        let facts = [
            self.overload.clone(),
            Some(self.dtypes.join(", ")).filter(|dtypes| !dtypes.is_empty()),
            Some(counted(self.count, "case")),
        ];
        format!("{} ({})", self.cause.describe(), facts.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }

    /// Labels and their text.
    pub fn details(&self) -> Vec<(&'static str, String)> {
        let element = self.element.as_ref().map(|element| {
            let off = element
                .ulp
                .map(|ulp| if ulp < 1e6 { format!(", {ulp:.0} ULP off") } else { format!(", {ulp:.1e} ULP off") });
            format!("at {:?}: {} for {}{}", element.index, element.target, element.reference, off.unwrap_or_default())
        });
        let found_in = self.found_in.as_ref().map(|api| format!("while setting up {api}"));
        let all = [
            ("call", Some(self.call.clone())),
            ("reference", Some(self.reference.clone())),
            ("target", Some(self.target.clone())),
            ("first", element),
            ("found", found_in),
            ("known", self.reason.clone()),
            ("replay", Some(self.replay.clone())),
        ];
        all.into_iter().filter_map(|(label, text)| Some((label, plain(&text?)))).collect()
    }

    fn lines(&self) -> Vec<String> {
        self.details().into_iter().map(|(label, text)| format!("{label:<10} {text}")).collect()
    }
}

impl RunResult {
    pub fn title(&self) -> String {
        let what = if self.gradients { "gradients of " } else { "" };
        plain(&format!("{what}{} {} against {}", self.target, self.build, self.profile))
    }

    pub fn passed(&self) -> bool {
        self.with_status(Standing::Fail).next().is_none()
    }

    pub fn totals(&self) -> String {
        let labels = [
            (Standing::Pass, "pass"),
            (Standing::ExpectedFailure, "with known failures"),
            (Standing::UnexpectedPass, "pass unexpectedly"),
            (Standing::Skipped, "skipped"),
            (Standing::Fail, "fail"),
        ];
        let counts = labels.map(|(status, label)| (self.with_status(status).count(), label));
        let counts: Vec<String> =
            counts.iter().filter(|(count, _)| *count > 0).map(|(count, label)| format!("{count} {label}")).collect();
        format!("{} of {}: {}", counted(self.cases, "call"), counted(self.apis.len(), "API"), counts.join(", "))
    }

    /// What else a reader should know, a sentence each.
    pub fn remarks(&self) -> Vec<String> {
        let share = |count: usize| 100.0 * count as f64 / self.cases.max(1) as f64;
        let mut remarks = Vec::new();
        for api in self.with_status(Standing::UnexpectedPass).chain(self.with_status(Standing::Fail)) {
            remarks.extend(
                api.stale.iter().map(|stale| format!("{} no longer fails as expected: {}", api.api, stale.reason)),
            );
        }
        remarks.extend(self.better_match.as_ref().map(|better| {
            format!(
                "The failing APIs match {} better: {} there, {} here.",
                better.release,
                counted(better.disagreements, "disagreement"),
                better.disagreements_here
            )
        }));
        let [returned, skipped, excused] =
            [self.total(|api| api.returned), self.total(|api| api.skipped), self.total(|api| api.excused)].map(share);
        remarks.push(format!("Of the calls, {returned:.1}% return a value, {skipped:.1}% were skipped, and known defects excuse {excused:.2}%."));
        if let count @ 1.. = self.total(|api| api.other_class) {
            remarks.push(format!(
                "{} raised another exception class; --strict-classes fails on that.",
                counted(count, "refused call")
            ));
        }
        match self.evidence.as_str() {
            "source" => remarks
                .push("The reference for this profile was read from source; no build of it was measured.".to_owned()),
            "nightly" => remarks.push("The reference for this release was measured on a nightly build.".to_owned()),
            _ => {}
        }
        remarks.extend(self.interrupted.then(|| "The run was interrupted, so it is not complete.".to_owned()));
        remarks.iter().map(|remark| plain(remark)).collect()
    }

    fn failures(&self, with_known: bool) -> impl Iterator<Item = (&str, &Failure)> {
        let all = self.apis.iter().flat_map(|api| api.failures.iter().map(|failure| (api.api.as_str(), failure)));
        all.filter(move |(_, failure)| with_known || !failure.expected)
    }

    pub fn text(&self, with_known: bool, with_remarks: bool) -> String {
        let mut text = String::new();
        for (api, failure) in self.failures(with_known) {
            let (style, label) = if failure.expected { (NOTABLE, "KNOWN") } else { (BAD, "FAIL") };
            let _ = writeln!(
                text,
                "{style}{label}{style:#} {} {}\n  {}\n",
                plain(api),
                plain(&failure.headline()),
                failure.lines().join("\n  ")
            );
        }
        let (style, label) = if !self.passed() {
            (BAD, "FAILED")
        } else if self.interrupted {
            (NOTABLE, "INTERRUPTED")
        } else {
            (GOOD, "ok")
        };
        let _ = writeln!(text, "{style}{label}{style:#} {}: {}", self.title(), self.totals());
        text.extend(self.remarks().iter().filter(|_| with_remarks).map(|remark| format!("  {remark}\n")));
        text
    }

    pub fn markdown(&self) -> String {
        let verdict = if self.passed() { "Passed" } else { "Failed" };
        let mut text = format!("## {verdict}: {}\n\n{}.\n\n", markdown(&self.title()), self.totals());
        text.extend(self.remarks().iter().map(|remark| format!("- {}\n", markdown(remark))));
        for (api, failure) in self.failures(false).take(MAX_IN_SUMMARY) {
            let _ = write!(
                text,
                "\n**{}** {}\n\n{}",
                markdown(api),
                markdown(&failure.headline()),
                code_block(&failure.lines())
            );
        }
        if let more @ 1.. = self.failures(false).count().saturating_sub(MAX_IN_SUMMARY) {
            let _ = writeln!(text, "\nThe JSON and HTML reports have {} more.", counted(more, "failure"));
        }
        text + "\n"
    }
}

/// One suite for each run, and one test for each API.
pub(crate) fn junit(runs: &[RunResult]) -> anyhow::Result<String> {
    let mut report = Report::new("sporecheck");
    for run in runs {
        let mut suite = TestSuite::new(run.title());
        for api in &run.apis {
            let mut status = match api.status {
                Standing::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
                Standing::Skipped => TestCaseStatus::skipped(),
                _ => TestCaseStatus::success(),
            };
            if let Some(first) = api.unexpected().next() {
                let all: Vec<String> = api
                    .unexpected()
                    .map(|failure| format!("{}\n{}", plain(&failure.headline()), failure.lines().join("\n")))
                    .collect();
                status
                    .set_type(plain(&first.kind))
                    .set_message(plain(&first.headline()))
                    .set_description(all.join("\n\n"));
            }
            let mut test = TestCase::new(plain(&api.api), status);
            test.set_classname(format!("sporecheck.{}", run.profile.release().replace('.', "_")));
            suite.add_test_case(test);
        }
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?)
}

fn grid(run: &RunResult) -> Grid {
    let all = DType::ALL.map(DType::name).into_iter().chain([NO_DTYPE]);
    let columns: Vec<String> =
        all.filter(|name| run.apis.iter().any(|api| api.dtypes.contains_key(*name))).map(str::to_owned).collect();
    let tone = |failure: &Failure| if failure.expected { "warn" } else { "bad" };
    let row = |api: &ApiResult| {
        let cell = |dtype: &String| {
            let is_here =
                |(_, failure): &(usize, &Failure)| failure.dtypes.is_empty() || failure.dtypes.contains(dtype);
            let opens = api.failures.iter().enumerate().filter(is_here).map(|(place, _)| place);
            match api.dtypes.get(dtype) {
                Some(cell) if cell.failed > 0 => Cell::new("bad", format!("{} of {}", cell.failed, cell.cases), opens),
                Some(cell) if cell.expected > 0 => {
                    Cell::new("warn", format!("{} of {}", cell.expected, cell.cases), opens)
                }
                Some(cell) => Cell::new("good", cell.cases.to_string(), std::iter::empty()),
                None => Cell::default(),
            }
        };
        let entry = |failure: &Failure| Entry {
            tone: tone(failure),
            heading: plain(&failure.headline()),
            details: failure.details().into_iter().map(|(label, text)| (label.to_owned(), text)).collect(),
        };
        let worst = api.failures.first().map_or(if api.status == Standing::Skipped { "info" } else { "good" }, tone);
        let whole = Cell::new(worst, api.status.name().replace('-', " "), 0..api.failures.len());
        Row {
            name: plain(&api.api),
            cells: [whole].into_iter().chain(columns.iter().map(cell)).collect(),
            entries: api.failures.iter().map(entry).collect(),
        }
    };
    let mut apis: Vec<&ApiResult> = run.apis.iter().collect();
    apis.sort_by_key(|api| api.status != Standing::Fail);
    let rows = apis.into_iter().map(row).collect();
    let remarks = [run.totals() + "."].into_iter().chain(run.remarks()).collect();
    Grid { heading: run.title(), remarks, columns: ["status".to_owned()].into_iter().chain(columns).collect(), rows }
}

pub(crate) fn html(runs: &[RunResult]) -> anyhow::Result<String> {
    let title = format!("sporecheck run: {}", if runs.iter().all(RunResult::passed) { "passed" } else { "failed" });
    let legend = vec![("bad", "calls that fail"), ("warn", "known failures"), ("good", "calls, all passing")];
    Ok(Page { title, legend, grids: runs.iter().map(grid).collect() }.render()?)
}
