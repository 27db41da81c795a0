//! The frame of a SARIF 2.1.0 log, which code hosts show as annotations.

use std::collections::BTreeSet;

use serde_json::{Value, json};

/// The rule of a finding: its kind and its API.
pub(crate) fn rule_id(kind: &str, api: &str) -> String {
    format!("{kind}/{api}")
}

/// A log of `results`, each of which has a [`rule_id`].
pub(crate) fn log(results: Vec<Value>, notifications: Vec<Value>, properties: Value) -> Value {
    let ids: BTreeSet<&str> = results.iter().filter_map(|result| result["ruleId"].as_str()).collect();
    let rule = |id: &str| {
        let api = id.split_once('/').map_or(id, |(_, api)| api);
        json!({"id": id, "shortDescription": {"text": format!("{api} differs between MindSpore releases")}})
    };
    let rules: Vec<Value> = ids.into_iter().map(rule).collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "sporecheck", "version": env!("CARGO_PKG_VERSION"), "rules": rules}},
            "invocations": [{"executionSuccessful": true, "toolExecutionNotifications": notifications}],
            "columnKind": "unicodeCodePoints",
            "results": results,
        }],
        // The schema allows no other key at the top.
        "properties": properties,
    })
}

pub(crate) fn location(path: &str, region: Value) -> Value {
    json!({"physicalLocation": {"artifactLocation": {"uri": uri(path)}, "region": region}})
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
