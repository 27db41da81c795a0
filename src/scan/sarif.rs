//! A scan's report as SARIF 2.1.0, which code hosts show as annotations.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::finding::{Finding, FindingKind, Place, Report};
use super::text::{details, headline};

pub(crate) fn render(report: &Report, show_possible: bool) -> Value {
    let shown = || report.findings.iter().filter(|finding| show_possible || finding.is_certain());
    let rules: BTreeMap<String, &Finding> = shown().map(|finding| (rule_id(finding), finding)).collect();
    let rules: Vec<Value> = rules.into_values().map(rule).collect();
    let notifications: Vec<Value> = (report.warnings.iter())
        .map(|warning| json!({"level": "warning", "message": {"text": escaped(&warning.message)}, "locations": [location(&warning.place, 1)]}))
        .collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "sporecheck", "version": env!("CARGO_PKG_VERSION"), "rules": rules}},
            "invocations": [{"executionSuccessful": true, "toolExecutionNotifications": notifications}],
            "columnKind": "unicodeCodePoints",
            "results": shown().map(result).collect::<Vec<_>>(),
        }],
        // The schema allows no other key at the top.
        "properties": {
            "format": report.format, "from": report.from, "to": report.to, "fromSource": report.from_source,
            "calls": report.calls, "skipped": report.skipped,
        },
    })
}

fn rule_id(finding: &Finding) -> String {
    format!("{}/{}", finding.kind.name(), finding.api)
}

/// In a message, `{0}` is a placeholder, so a brace that is meant is doubled.
fn escaped(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn rule(finding: &Finding) -> Value {
    let api = &finding.api;
    let effect = match finding.kind {
        FindingKind::Silent => "gives another result on another MindSpore release, with no error",
        FindingKind::Breaks => "works on one of the MindSpore releases compared, and fails on the other",
        FindingKind::Added => "fails on the older MindSpore releases of the supported range",
    };
    let help = format!(
        "The message says what each release does, and gives the new form where one is known. `sporecheck scan --fix` \
         writes the safe ones. To accept a line, add `# sporecheck: ignore[{api}]` to it."
    );
    json!({
        "id": rule_id(finding),
        "shortDescription": {"text": format!("{api} differs between MindSpore releases")},
        "fullDescription": {"text": format!("This use of {api} {effect}.")},
        "help": {"text": help, "markdown": help},
        "properties": {"tags": ["compatibility"]},
    })
}

fn result(finding: &Finding) -> Value {
    let lines = details(finding).into_iter().map(|(label, detail)| format!("{label}: {detail}"));
    let message = std::iter::once(headline(finding)).chain(lines).collect::<Vec<_>>().join("\n");
    json!({
        "ruleId": rule_id(finding),
        "level": if finding.is_certain() { "error" } else { "note" },
        "message": {"text": escaped(&message)},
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
    json!({"physicalLocation": {"artifactLocation": {"uri": uri(&place.path)}, "region": region}})
}

fn uri(path: &str) -> String {
    let encode = |byte: u8| match byte {
        b'/' | b'-' | b'.' | b'_' | b'~' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let encoded: String = path.bytes().map(encode).collect();
    if std::path::Path::new(path).is_absolute() {
        format!("file:///{}", encoded.trim_start_matches('/'))
    } else {
        encoded
    }
}
