//! A scan's report as SARIF 2.1.0, which code hosts show as annotations.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::finding::{Finding, Place, Report};
use super::text::{details, headline};

pub(crate) fn render(report: &Report, show_possible: bool) -> Value {
    let shown = || report.findings.iter().filter(|finding| show_possible || finding.is_certain());
    let rules: BTreeSet<_> = shown().map(|finding| (rule_id(finding), &finding.api)).collect();
    let rules: Vec<Value> = rules
        .into_iter()
        .map(|(id, api)| json!({"id": id, "shortDescription": {"text": format!("{api} differs between MindSpore releases")}}))
        .collect();
    let notifications: Vec<Value> = (report.warnings.iter())
        .map(|warning| json!({"level": "warning", "message": {"text": warning.message}, "locations": [location(&warning.place, 1)]}))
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
        "properties": {"format": report.format, "from": report.from, "to": report.to, "fromSource": report.from_source},
    })
}

fn rule_id(finding: &Finding) -> String {
    format!("{}/{}", finding.kind.name(), finding.api)
}

fn result(finding: &Finding) -> Value {
    let lines = details(finding).into_iter().map(|(label, detail)| format!("{label}: {detail}"));
    let message = std::iter::once(headline(finding)).chain(lines).collect::<Vec<_>>().join("\n");
    json!({
        "ruleId": rule_id(finding),
        "level": if finding.is_certain() { "error" } else { "note" },
        "message": {"text": message},
        "locations": [location(&finding.place, finding.width)],
        "properties": {"confidence": finding.confidence, "release": finding.release},
    })
}

fn location(place: &Place, width: usize) -> Value {
    // Columns in a cell are not those of the notebook's JSON.
    let region = match place.cell {
        Some(_) => json!({"startLine": place.file_line}),
        None => json!({"startLine": place.line, "startColumn": place.column, "endColumn": place.column + width}),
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
