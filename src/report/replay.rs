//! A replay's report as text, SARIF and HTML.

use std::fmt::Write;

use serde_json::{Value as Json, json};

use super::page::{Cell, Entry, Grid, Page, Row};
use crate::diff::ChangeKind;
use crate::evidence::Evidence;
use crate::sarif;
use crate::trace::results::{Finding, Line, Report, Unjudged};
use crate::wording::{BAD, GOOD, NOTABLE, STRONG, counted, plain, shortened, table};

const KINDS: [(ChangeKind, &str, &str); 3] = [
    (ChangeKind::Silent, "silent", "warn"),
    (ChangeKind::Breaks, "breaks", "bad"),
    (ChangeKind::Added, "added", "info"),
];

/// The name and the tone of a finding's kind.
fn kind(finding: &Finding) -> (&'static str, &'static str) {
    KINDS.iter().find(|(kind, ..)| *kind == finding.departure.kind).map_or(("", ""), |(_, name, tone)| (name, tone))
}

fn place(line: &Line) -> String {
    plain(&format!("{}:{}", line.path, line.line))
}

fn headline(finding: &Finding) -> String {
    let calls = if finding.count > 1 { format!(" ({} calls)", finding.count) } else { String::new() };
    plain(&format!("{} {}{calls}", finding.api, finding.departure.summary))
}

fn details(report: &Report, finding: &Finding) -> Vec<(String, String)> {
    let departure = &finding.departure;
    let mut details = vec![("call", departure.call.clone())];
    details.extend(finding.made.as_ref().map(|made| ("made at", place(made))));
    let is_one_release = report.from == report.to;
    let [from, to] = if is_one_release { ["traced", "replayed"] } else { [report.from.as_str(), report.to.as_str()] };
    details.extend([(from, departure.before.clone()), (to, departure.after.clone())]);
    if let Some(change) = &departure.change {
        let basis = if change.evidence == Evidence::Source { " (dated from source)" } else { "" };
        details.push(("change", format!("{}{basis}: {}", change.release, change.summary)));
        details.extend(change.portable.as_ref().map(|form| ("portable", form.trim().to_owned())));
    }
    details.into_iter().map(|(label, text)| (plain(label), plain(&text))).collect()
}

fn totals(report: &Report) -> String {
    let of_kind = |(kind, name, _): &(ChangeKind, &str, &str)| {
        let count = report.findings.iter().filter(|finding| finding.departure.kind == *kind).count();
        (count > 0).then(|| format!("{count} {name}"))
    };
    let found: Vec<String> = KINDS.iter().filter_map(of_kind).collect();
    let unjudged: usize = report.unjudged.iter().map(|it| it.count).sum();
    let others = [(report.random, "random, judged by dtype and shape"), (unjudged, "not judged")];
    let others: String =
        others.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("; {count} {what}")).collect();
    plain(&format!(
        "{} to {}: {}. Replayed {} of {}{others}.",
        report.from,
        report.to,
        if found.is_empty() { "no findings".to_owned() } else { found.join(", ") },
        report.calls,
        counted(report.traced, "call"),
    ))
}

pub(crate) fn text(report: &Report) -> String {
    let mut text = String::new();
    for finding in &report.findings {
        let style = if finding.departure.kind == ChangeKind::Added { NOTABLE } else { BAD };
        let (at, name) = (place(&finding.place), kind(finding).0);
        let _ = writeln!(text, "{STRONG}{at}{STRONG:#}: {style}{name}{style:#}: {}", headline(finding));
        if !finding.source.is_empty() {
            let _ = writeln!(text, "{:>10} | {}", finding.place.line, plain(&finding.source));
        }
        text.extend(details(report, finding).iter().map(|(label, detail)| format!("{label:>10} : {detail}\n")));
        text.push('\n');
    }
    if !report.unjudged.is_empty() {
        text += "Not judged:\n";
        for group in report.unjudged.chunk_by(|a, b| a.reason == b.reason) {
            let row =
                |it: &Unjudged| vec![format!("    {}", plain(&it.api)), counted(it.count, "call"), place(&it.place)];
            let rows: Vec<_> = group.iter().map(row).collect();
            let _ = write!(text, "  {}\n{}", shortened(plain(&group[0].reason), 200), table(&rows));
        }
        text.push('\n');
    }
    let style = if report.has_regression() || report.calls == 0 { BAD } else { GOOD };
    let _ = writeln!(text, "{style}{}{style:#}", totals(report));
    text + &report.remarks.iter().map(|remark| plain(remark) + "\n").collect::<String>()
}

pub(crate) fn sarif(report: &Report) -> Json {
    let location =
        |line: &Line| sarif::location(&line.path, json!({"startLine": line.line.max(1), "endLine": line.line.max(1)}));
    let result = |finding: &Finding| {
        let lines = details(report, finding).into_iter().map(|(label, detail)| format!("\n{label}: {detail}"));
        json!({
            "ruleId": sarif::rule_id(kind(finding).0, &finding.api),
            "level": if finding.departure.kind == ChangeKind::Added { "note" } else { "error" },
            "message": sarif::message(&(headline(finding) + &lines.collect::<String>())),
            "locations": [location(&finding.place)],
            "occurrenceCount": finding.count,
        })
    };
    let unjudged = report.unjudged.iter().map(|it| {
        let text = plain(&format!("{} of {} not judged: {}", counted(it.count, "call"), it.api, it.reason));
        json!({"level": "warning", "message": sarif::message(&text), "locations": [location(&it.place)]})
    });
    let remarks =
        report.remarks.iter().map(|remark| json!({"level": "note", "message": sarif::message(&plain(remark))}));
    let properties = json!({"format": report.format, "from": report.from, "to": report.to, "calls": report.calls});
    let help =
        "The message has the traced call, what it gave and what it gives now, and the change where a spec has it.";
    let rules = report.findings.iter().map(|finding| sarif::rule(kind(finding).0, &finding.api, help)).collect();
    sarif::log(rules, report.findings.iter().map(result).collect(), unjudged.chain(remarks).collect(), properties)
}

pub(crate) fn html(report: &Report) -> anyhow::Result<String> {
    let found = |finding: &Finding| {
        let (name, tone) = kind(finding);
        let source = [("line".to_owned(), plain(&finding.source))];
        let reproducer = finding.departure.reproducer.iter().map(|call| ("reproducer".to_owned(), plain(call)));
        let details = source.into_iter().chain(details(report, finding)).chain(reproducer).collect();
        let labels = [(tone, name.to_owned()), ("", place(&finding.place)), ("", finding.count.to_string())];
        Row {
            name: plain(&finding.api),
            cells: labels.map(|(tone, label)| Cell::new(tone, label, 0..usize::from(!tone.is_empty()))).into(),
            entries: vec![Entry {
                tone,
                heading: format!("{}: {}", place(&finding.place), headline(finding)),
                details,
            }],
        }
    };
    let unjudged = |it: &Unjudged| Row {
        name: plain(&it.api),
        cells: [plain(&it.reason), place(&it.place), it.count.to_string()]
            .map(|label| Cell::new("", label, 0..0))
            .into(),
        entries: Vec::new(),
    };
    let grid = |heading: &str, first: &str, remarks, rows| Grid {
        heading: heading.to_owned(),
        remarks,
        columns: [first, "line", "calls"].map(str::to_owned).into(),
        rows,
    };
    let remarks = [totals(report)].into_iter().chain(report.remarks.iter().map(|remark| plain(remark))).collect();
    let mut grids = vec![grid("Findings", "kind", remarks, report.findings.iter().map(found).collect())];
    if !report.unjudged.is_empty() {
        grids.push(grid("Not judged", "why", Vec::new(), report.unjudged.iter().map(unjudged).collect()));
    }
    let legend =
        vec![("warn", "silent: another result"), ("bad", "breaks: now raises"), ("info", "added: now returns")];
    Ok(Page { title: plain(&format!("sporecheck replay: {} to {}", report.from, report.to)), legend, grids }
        .render()?)
}
