//! A run's results as text, Markdown, JUnit and HTML.

use std::fmt::Write;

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
            ("worse", self.worse.clone()),
            ("replay", Some(self.replay.clone())),
        ];
        let labels = ["traceback"].into_iter().chain(std::iter::repeat(""));
        let traceback = labels.zip(self.traceback.iter().flat_map(|text| text.lines()).map(plain));
        all.into_iter().filter_map(|(label, text)| Some((label, plain(&text?)))).chain(traceback).collect()
    }

    fn lines(&self) -> Vec<String> {
        self.details().into_iter().map(|(label, text)| format!("{label:<10} {text}")).collect()
    }
}

impl ApiResult {
    /// What the reference for it rests on.
    fn basis(&self) -> Option<String> {
        let build = self.measured_on.as_ref().map(|build| format!(" on {build}")).unwrap_or_default();
        self.evidence.map(|evidence| format!("{evidence}{build}"))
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
        } else if self.proves_little() {
            (NOTABLE, "INCONCLUSIVE")
        } else {
            (GOOD, "ok")
        };
        let _ = writeln!(text, "{style}{label}{style:#} {}: {}", self.title(), self.totals());
        text.extend(self.remarks().iter().filter(|_| with_remarks).map(|remark| format!("  {remark}\n")));
        text
    }

    pub fn markdown(&self) -> String {
        let verdict = match (self.passed(), self.interrupted || self.proves_little()) {
            (false, _) => "Failed",
            (true, true) => "Inconclusive",
            (true, false) => "Passed",
        };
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

/// A known failure is a skipped test, as pytest has it: it did not pass.
fn junit_status(api: &ApiResult, strict_expect: bool) -> TestCaseStatus {
    let mut status = match api.status {
        Standing::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Standing::UnexpectedPass if strict_expect => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Standing::Skipped => TestCaseStatus::skipped(),
        _ if !api.failures.is_empty() => TestCaseStatus::skipped(),
        _ => TestCaseStatus::success(),
    };
    let shown: Vec<&Failure> = api.failures.iter().filter(|it| !it.expected || api.status != Standing::Fail).collect();
    let describe = |failure: &&Failure| format!("{}\n{}", plain(&failure.headline()), failure.lines().join("\n"));
    let (kind, message) = match (shown.first(), api.stale.first()) {
        (Some(first), _) if !first.expected => (first.kind.clone(), first.headline()),
        (_, Some(stale)) => (api.status.name(), format!("no longer fails as expected: {}", stale.reason)),
        (Some(first), _) => (api.status.name(), format!("known failure: {}", first.headline())),
        (None, None) => {
            (api.status.name(), if api.unported { "not ported" } else { "too few calls judged" }.to_owned())
        }
    };
    let description = shown.iter().map(describe).collect::<Vec<_>>().join("\n\n");
    status.set_type(plain(&kind)).set_message(plain(&message)).set_description(description);
    status
}

/// One suite for each run, and one test for each API.
pub(crate) fn junit(runs: &[RunResult], strict_expect: bool) -> anyhow::Result<String> {
    let mut report = Report::new("sporecheck");
    for run in runs {
        let mut suite = TestSuite::new(run.title());
        suite.set_system_out(run.remarks().join("\n"));
        for api in &run.apis {
            let mut test = TestCase::new(plain(&api.api), junit_status(api, strict_expect));
            test.set_classname(format!("sporecheck.{}", run.profile.release().replace('.', "_")));
            test.add_properties(api.basis().map(|basis| ("evidence".to_owned(), plain(&basis))));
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
            cells: [whole, Cell { label: plain(&api.basis().unwrap_or_default()), ..Cell::default() }]
                .into_iter()
                .chain(columns.iter().map(cell))
                .collect(),
            entries: api.failures.iter().map(entry).collect(),
        }
    };
    let mut apis: Vec<&ApiResult> = run.apis.iter().collect();
    apis.sort_by_key(|api| api.status != Standing::Fail);
    let rows = apis.into_iter().map(row).collect();
    let remarks = [run.totals() + "."].into_iter().chain(run.remarks()).collect();
    Grid {
        heading: run.title(),
        remarks,
        columns: ["status", "evidence"].map(str::to_owned).into_iter().chain(columns).collect(),
        rows,
    }
}

pub(crate) fn html(runs: &[RunResult]) -> anyhow::Result<String> {
    let verdict = match (runs.iter().all(RunResult::passed), runs.iter().any(RunResult::proves_little)) {
        (false, _) => "failed",
        (true, true) => "inconclusive",
        (true, false) => "passed",
    };
    let title = format!("sporecheck run: {verdict}");
    let legend = vec![("bad", "calls that fail"), ("warn", "known failures"), ("good", "calls, all passing")];
    Ok(Page { title, legend, grids: runs.iter().map(grid).collect() }.render()?)
}
