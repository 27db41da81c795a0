//! A scan's report for people.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use super::coverage::{Calls, Depth};
use super::finding::{Basis, Finding, FindingKind, Report, Requirement, Skipped};
use crate::Mode;
use crate::wording::{counted, plain, shortened};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// The most characters of a source line that are shown on each side of a finding.
const CONTEXT: usize = 120;

/// What the report shows besides the certain findings and the counts.
#[derive(Clone, Copy)]
pub(crate) struct Shown {
    pub possible: bool,
    pub unjudged: bool,
}

pub(crate) fn render(report: &Report, shown: Shown) -> Result<String, fmt::Error> {
    let mut out = String::new();
    for finding in report.findings.iter().filter(|finding| finding.is_certain()) {
        write_finding(finding, &mut out)?;
        writeln!(out)?;
    }
    let mut possible: Vec<&Finding> = report.findings.iter().filter(|it| shown.possible && !it.is_certain()).collect();
    possible.sort_by_key(|finding| finding.group);
    for group in possible.chunk_by(|a, b| a.group == b.group) {
        write_finding(group[0], &mut out)?;
        for finding in &group[1..] {
            let line = shortened(finding.source.trim().to_owned(), CONTEXT);
            writeln!(out, "{DIM}{:>10} :{DIM:#} {}: {}", "also", plain(&finding.place.to_string()), plain(&line))?;
        }
        writeln!(out)?;
    }
    if shown.unjudged {
        write_unjudged(report, &mut out)?;
    }
    let certain = report.findings.iter().filter(|finding| finding.is_certain()).count();
    let fixable = report.findings.iter().filter(|finding| finding.fixable).count();
    let hint = if shown.possible { "" } else { " (shown by --possible)" };
    let others = [
        (fixable, "fixable with --fix".to_owned()),
        (report.findings.iter().filter(|it| !it.is_certain() && !it.is_unlikely()).count(), format!("possible{hint}")),
        (report.unlikely, "unlikely".to_owned()),
        (report.guarded, "guarded".to_owned()),
        (report.settled.as_ref().map_or(0, |it| it.confirmed), "confirmed by the trace".to_owned()),
        (report.settled.as_ref().map_or(0, |it| it.cleared), "cleared by the trace".to_owned()),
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
    write_coverage(report, shown, &mut out)?;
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

fn write_coverage(report: &Report, shown: Shown, out: &mut String) -> fmt::Result {
    let Calls { behaviour, signature, none, unresolved } = report.calls;
    let hint = if shown.unjudged || report.unjudged.is_empty() { "" } else { " (listed by --unjudged)" };
    writeln!(out, "Calls judged: {behaviour} by behaviour, {signature} by signature only, {none} not at all{hint}.")?;
    let Skipped { files, cells, excluded } = report.skipped;
    let gaps = [
        (unresolved, "call", " of something unknown"),
        (files, "unreadable file", ""),
        (cells, "notebook cell", ""),
        (excluded, "excluded file", ""),
    ];
    let gaps: Vec<String> =
        gaps.iter().filter(|gap| gap.0 > 0).map(|(count, noun, rest)| counted(*count, noun) + rest).collect();
    if gaps.is_empty() { Ok(()) } else { writeln!(out, "Not examined: {}.", gaps.join(", ")) }
}

fn write_unjudged(report: &Report, out: &mut String) -> fmt::Result {
    for section in report.unjudged.chunk_by(|a, b| a.checked == b.checked) {
        let title = if section[0].checked == Depth::None { "Not judged" } else { "Judged by signature only" };
        writeln!(out, "{BOLD}{title}{BOLD:#}")?;
        section
            .iter()
            .try_for_each(|it| writeln!(out, "{:>10}   {}: {DIM}{}{DIM:#}", it.count, plain(&it.api), it.reason))?;
        writeln!(out)?;
    }
    Ok(())
}

pub(super) fn headline(finding: &Finding) -> String {
    let what = if finding.kind == FindingKind::Added { "needs" } else { "changed in" };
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
        _ if !finding.moved_to.is_empty() => (if finding.fixable { "fix" } else { "see" }, finding.moved_to.join(", ")),
        (None, Some(argument)) if finding.basis == Basis::Signature => {
            ("manual", format!("pass {argument} to keep it"))
        }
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
    Ok(())
}
