//! A scan's report for people.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use super::finding::{Finding, Kind, Report, Requirement};
use crate::Mode;
use crate::wording::{counted, plain};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// The most characters of a source line that are shown on each side of a finding.
const CONTEXT: usize = 120;

pub(crate) fn render(report: &Report, show_possible: bool) -> Result<String, fmt::Error> {
    let mut out = String::new();
    for finding in report.findings.iter().filter(|finding| show_possible || finding.is_certain()) {
        write_finding(finding, &mut out)?;
    }
    let certain = report.findings.iter().filter(|finding| finding.is_certain()).count();
    let fixable = report.findings.iter().filter(|finding| finding.fixable).count();
    let hint = if show_possible { "" } else { " (shown by --possible)" };
    let others = [
        (fixable, "fixable with --fix".to_owned()),
        (report.findings.len() - certain, format!("possible{hint}")),
        (report.fixed, "fixed".to_owned()),
        (report.suppressed, "suppressed".to_owned()),
        (report.in_baseline, "in the baseline".to_owned()),
    ];
    write!(
        out,
        "{}, {} to {}: {BOLD}{}{BOLD:#}",
        counted(report.files, "file"),
        report.from,
        report.to,
        counted(certain, "certain finding")
    )?;
    others.iter().filter(|(count, _)| *count > 0).try_for_each(|(count, what)| write!(out, ", {count} {what}"))?;
    writeln!(out, ".")?;
    match &report.requires {
        Some(Requirement { release: Some(release), needed_by }) => {
            let cause = if needed_by.is_empty() { String::new() } else { format!(" (for {})", needed_by.join(", ")) };
            writeln!(out, "The oldest release with every name used is {release}{cause}.")?;
        }
        Some(Requirement { needed_by, .. }) => {
            writeln!(out, "No release has every name used; the newest lacks {}.", needed_by.join(", "))?
        }
        None => {}
    }
    if !report.from_source.is_empty() {
        writeln!(out, "{DIM}Behaviour on {} is read from source, not measured.{DIM:#}", report.from_source.join(", "))?;
    }
    Ok(out)
}

pub(super) fn headline(finding: &Finding) -> String {
    let what = if finding.kind == Kind::Added { "needs" } else { "changed in" };
    let mode = if finding.mode == Mode::Graph { " (graph mode)" } else { "" };
    let summary = finding.summary.as_ref().map(|summary| format!(" {summary}")).unwrap_or_default();
    format!("{} {what} {}{mode}.{summary}", finding.api, finding.release)
}

/// What is said under the source line, each with its label.
pub(super) fn details(finding: &Finding) -> Vec<(String, String)> {
    let mut details: Vec<_> = finding.conditions.iter().map(|condition| ("if".to_owned(), condition.clone())).collect();
    details.extend(finding.example.iter().map(|example| ("given".to_owned(), example.clone())));
    details.extend([&finding.before, &finding.after].map(|side| (side.release.to_string(), side.does.clone())));
    let (label, advice) = match (&finding.portable, &finding.suggestion) {
        (Some(portable), _) if finding.fixable => ("fix", portable.clone()),
        (Some(portable), _) => ("portable", portable.clone()),
        (None, Some(suggestion)) => {
            ("manual", format!("needs a change by hand; the usual form, {suggestion}, was not shown to fit"))
        }
        (None, None) => ("manual", "needs a change by hand".to_owned()),
    };
    details.push((label.to_owned(), advice.split_whitespace().collect::<Vec<_>>().join(" ")));
    details
}

fn write_finding(finding: &Finding, out: &mut String) -> fmt::Result {
    let (colour, doubt) = if finding.is_certain() { (AnsiColor::Red, "") } else { (AnsiColor::Yellow, "possibly ") };
    let accent = BOLD.fg_color(Some(colour.into()));
    writeln!(
        out,
        "{BOLD}{}{BOLD:#}: {accent}{doubt}{}{accent:#}: {}",
        plain(&finding.place.to_string()),
        finding.kind.name(),
        plain(&headline(finding))
    )?;
    let indent = finding.source.chars().take_while(|character| character.is_whitespace()).count();
    let start = finding.place.column - 1;
    let skipped = indent.max(start.saturating_sub(CONTEXT)).min(start);
    let visible = |character: char| if character.is_control() { ' ' } else { character };
    let line: String = finding.source.chars().take(start + CONTEXT).skip(skipped).map(visible).collect();
    writeln!(out, "{DIM}{:>10} |{DIM:#} {line}", finding.place.line)?;
    writeln!(
        out,
        "{DIM}{:>10} |{DIM:#} {}{accent}{}{accent:#}",
        "",
        " ".repeat(start - skipped),
        "^".repeat(finding.width.min(CONTEXT))
    )?;
    for (label, detail) in details(finding) {
        writeln!(out, "{DIM}{label:>10} :{DIM:#} {}", plain(&detail))?;
    }
    writeln!(out)
}
