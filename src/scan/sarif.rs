//! A scan's report as SARIF 2.1.0, which code hosts show as annotations.

use serde_json::{Value, json};

use super::finding::{Finding, Place, Report, Warning};
use super::text::{details, headline};
use crate::sarif;

pub(crate) fn render(report: &Report, show_possible: bool) -> Value {
    let shown = || report.findings.iter().filter(|finding| show_possible || finding.is_certain());
    let notification = |warning: &Warning| {
        let message = sarif::message(&warning.message);
        json!({"level": "warning", "message": message, "locations": [location(&warning.place, 1)]})
    };
    let properties = json!({
        "format": report.format, "from": report.from, "to": report.to, "fromSource": report.from_source,
        "calls": report.calls, "skipped": report.skipped,
    });
    let notifications = report.warnings.iter().map(notification).collect();
    sarif::log(shown().map(rule).collect(), shown().map(result).collect(), notifications, properties)
}

fn rule(finding: &Finding) -> Value {
    let api = &finding.api;
    let help = format!(
        "The message says what each release does, and gives the new form where one is known. `sporecheck scan --fix` \
         writes the safe ones. To accept a line, add `# sporecheck: ignore[{api}]` to it."
    );
    sarif::rule(finding.kind.name(), api, &help)
}

fn result(finding: &Finding) -> Value {
    let lines = details(finding).into_iter().map(|(label, detail)| format!("{label}: {detail}"));
    let message = std::iter::once(headline(finding)).chain(lines).collect::<Vec<_>>().join("\n");
    json!({
        "ruleId": sarif::rule_id(finding.kind.name(), &finding.api),
        "level": if finding.is_certain() { "error" } else { "note" },
        "message": sarif::message(&message),
        "locations": [location(&finding.place, finding.width)],
        "properties": {"confidence": finding.confidence, "release": finding.release, "rank": finding.rank},
    })
}

fn location(place: &Place, width: usize) -> Value {
    // Columns in a cell are not those of the notebook's JSON.
    let region = match place.cell {
        Some(_) => json!({"startLine": place.file_line, "startColumn": 1, "endLine": place.file_line, "endColumn": 2}),
        None => json!({
            "startLine": place.line, "startColumn": place.column, "endLine": place.line, "endColumn": place.column + width,
        }),
    };
    sarif::location(&place.path, region)
}
