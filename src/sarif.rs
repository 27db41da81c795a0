//! The frame of a SARIF 2.1.0 log, which code hosts show as annotations.

use serde_json::{Value, json};

/// The rule of a finding: its kind and its API.
pub(crate) fn rule_id(kind: &str, api: &str) -> String {
    format!("{kind}/{api}")
}

pub(crate) fn rule(kind: &str, api: &str, help: &str) -> Value {
    let effect = match kind {
        "silent" => "gives another result on another MindSpore release, with no error",
        "breaks" => "works on one of the MindSpore releases compared, and fails on the other",
        _ => "fails on the older of the MindSpore releases compared",
    };
    json!({
        "id": rule_id(kind, api),
        "shortDescription": {"text": format!("{api} differs between MindSpore releases")},
        "fullDescription": {"text": format!("This use of {api} {effect}.")},
        "help": {"text": help, "markdown": help},
        "properties": {"tags": ["compatibility"]},
    })
}

/// In a message, `{0}` is a placeholder, so a brace that is meant is doubled.
pub(crate) fn message(text: &str) -> Value {
    json!({"text": text.replace('{', "{{").replace('}', "}}")})
}

/// `rules` may repeat.
pub(crate) fn log(mut rules: Vec<Value>, results: Vec<Value>, notifications: Vec<Value>, properties: Value) -> Value {
    rules.sort_by(|a, b| a["id"].as_str().cmp(&b["id"].as_str()));
    rules.dedup();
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
