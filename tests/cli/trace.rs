//! A stored trace: its reports, and what becomes of one that is cut, damaged or forged.

use serde_json::{Value, json};

use crate::Project;

/// `train.py` beside it, traced on MindSpore 2.0.0.
const FORMAT_1: &[u8] = include_bytes!("../formats/trace-1/train.trace");
const HEADER: usize = 38;

fn with_trace(bytes: &[u8]) -> Project {
    let project = Project::with(&[]);
    project.write("t.trace", bytes);
    project
}

/// The stored trace with more frames, each of which is given the offset of the first.
fn extended(frames: impl Fn(usize) -> Vec<(u8, Value)>) -> Vec<u8> {
    let mut bytes = FORMAT_1.to_vec();
    for (kind, json) in frames(bytes.len()) {
        let (text, count) = (json.to_string(), if kind == b'S' { &1u64.to_le_bytes()[..] } else { &[] });
        let (length, checksum) = ((count.len() + text.len()) as u64, crc32fast::hash(text.as_bytes()));
        bytes.extend([&[kind], &length.to_le_bytes()[..], &checksum.to_le_bytes(), count, text.as_bytes()].concat());
    }
    let length = bytes.len() as u64;
    bytes[20..28].copy_from_slice(&length.to_le_bytes());
    bytes
}

/// The stored trace with one more call, which returned `None`.
fn forged(source: &str, steps: Value) -> Project {
    let subject = steps.as_array().unwrap().len() - 1;
    let program = json!({"version": 2, "steps": steps, "subject": subject, "result": {"step": subject}});
    let site = json!({"path": format!("/{source}"), "line": 1, "source": source, "api": "ops.forged"});
    with_trace(&extended(|at| {
        vec![(b'S', site.clone()), (b'C', json!({"site": at, "program": program, "value": null}))]
    }))
}

#[test]
fn a_trace_of_format_1_replays_in_every_format() {
    let project = with_trace(FORMAT_1);
    let replay = |format: &str| project.run(&format!("replay t.trace --release 2.7 --format {format}"));
    let report = replay("json").json();
    let finding = &report["findings"][0];
    assert_eq!((&report["traced"], report["findings"].as_array().unwrap().len()), (&json!(25), 2));
    assert_eq!(json!([report["findings"][1]["api"], report["findings"][1]["line"]]), json!(["nn.BatchNorm1d", 8]));
    assert_eq!(json!([finding["path"], finding["line"], finding["kind"]]), json!(["train.py", 5, "silent"]));
    assert_eq!(finding["reproducer"], "Tensor([[1.0, 5.0], [4.0, 2.0]], ms.float32).max(1)");
    assert!(report["unjudged"].as_array().unwrap().iter().any(|it| it["reason"] == "an argument is of type dict"));

    let result = &replay("sarif").json()["runs"][0]["results"][0];
    assert_eq!(result["ruleId"], "silent/Tensor.max");
    assert_eq!(result["locations"][0]["physicalLocation"]["region"]["startLine"], 5);
    for format in ["text", "html"] {
        let ran = replay(format);
        assert!(ran.status == 1 && ran.stdout.contains("train.py:5") && ran.stdout.contains("max(axis=axis"));
    }
    let shown = include_str!("../../README.md").split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(replay("text").stdout.contains(shown), "the README shows this trace");
    assert_eq!(project.run("replay t.trace --release 2.0").status, 0);
}

#[test]
fn a_cut_damaged_or_foreign_file_is_refused_with_the_cause() {
    let refuses = |bytes: &[u8], cause| with_trace(bytes).run("replay t.trace --release 2.7").assert_refused(cause);
    for end in [17, HEADER, HEADER + 5, FORMAT_1.len() / 2, FORMAT_1.len() - 1] {
        refuses(&FORMAT_1[..end], "truncated");
    }
    for place in [HEADER, HEADER + 8, HEADER + 20, FORMAT_1.len() - 3] {
        let mut bytes = FORMAT_1.to_vec();
        bytes[place] ^= 0x40;
        refuses(&bytes, "damaged");
    }
    let five = FORMAT_1.windows(4).position(|bytes| bytes == 5f32.to_le_bytes()).unwrap();
    refuses(&[&FORMAT_1[..five], &6f32.to_le_bytes(), &FORMAT_1[five + 4..]].concat(), "damaged");
    refuses(&[&FORMAT_1[..16], &[2], &FORMAT_1[17..]].concat(), "it is format 2");
    refuses(b"", "not a file of `sporecheck trace`");
    refuses(b"\x80\x04cos\nsystem\n.", "not a file of `sporecheck trace`");
    refuses(&extended(|_| vec![(b'N', "a".repeat(17 << 20).into())]), "limit of 16 MB");
    let huge =
        json!([{"tensor": {"dtype": "int8", "shape": [1u64 << 40], "data": []}}, {"api": "ops.abs", "args": []}]);
    forged("", huge).run("replay t.trace --release 2.7").assert_refused("past the limit");
}

#[test]
fn an_unfinished_write_costs_only_itself() {
    let ran = with_trace(&[FORMAT_1, b"T\xff\xff"].concat()).run("replay t.trace --release 2.7 --format json");
    assert_eq!((ran.status, &ran.json()["traced"]), (1, &json!(25)));
}

#[test]
fn a_forged_call_is_not_made() {
    let layer = |path: &str| json!({"api": "nn.Dense", "args": [], "new": {"parameters": {path: 1}}});
    for steps in [
        json!([{"api": "mindspore.save_checkpoint", "args": []}]),
        json!([{"api": "ops.tensordump", "args": ["file"]}]),
        json!([{"api": "ops.abs(open('file', 'w')).abs", "args": []}]),
        json!([{"api": "ops.abs", "args": [], "kwargs": {"x=open('file', 'w'), y": 1}}]),
        json!([{"api": "ops.abs", "args": [{"list": [{"object": "1 if open('file', 'w') else 1"}]}]}]),
        json!([{"api": "ops.tensordump", "args": []}, {"api": "ops.abs", "args": [1]}]),
        json!([layer("weight; open('file', 'w'); x"), {"api": "nn.Dense", "args": [{"step": 0}]}]),
    ] {
        let report = forged("", steps.clone()).run("replay t.trace --release 2.7 --format json").json();
        let entry = report["unjudged"].as_array().unwrap().iter().find(|it| it["api"] == "ops.forged");
        let reason = entry.and_then(|it| it["reason"].as_str()).unwrap_or_default();
        assert!(["outside", "no public", "no replayed call"].iter().any(|it| reason.contains(it)), "{steps}: {reason}");
    }
}

#[test]
fn a_traces_text_stays_text() {
    let input = json!({"tensor": {"dtype": "int8", "shape": [], "data": [1]}});
    let project = forged("<b>\u{1b}[2J\n", json!([input, {"api": "ops.abs", "args": [{"step": 0}]}]));
    let shown = |format: &str| project.run(&format!("replay t.trace --release 2.7 --format {format}")).stdout;
    assert!(shown("text").contains(r"/<b>\u{1b}[2J\n:1") && !shown("text").contains('\u{1b}'));
    assert!(shown("html").contains("[2J") && !shown("html").contains("<b>"));
}
