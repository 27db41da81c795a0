//! What `scan --fix` writes.

use crate::Project;
use crate::scan::{PRELUDE, UPGRADE};

/// Checks that `before` becomes `after`, which a second run leaves alone.
#[track_caller]
fn check_file(path: &str, before: &[u8], after: &[u8], releases: &str) {
    let project = Project::with(&[]);
    project.write(path, before);
    for _ in 0..2 {
        let ran = project.run(&format!("scan {path} {releases} --fix"));
        let written = std::fs::read(project.root().join(path)).unwrap();
        assert!(written == after, "{}{}{}", String::from_utf8_lossy(&written), ran.stdout, ran.stderr);
    }
}

#[track_caller]
fn check(before: &str, after: &str) {
    let [before, after] = [before, after].map(|code| format!("{PRELUDE}x = Tensor([[1.0, 2.0]])\n{code}\n"));
    check_file("a.py", before.as_bytes(), after.as_bytes(), "--from 2.0 --to 2.7");
}

#[test]
fn arguments_are_named_unnamed_or_grouped() {
    check("x.max(1, True).min(0)", "x.max(axis=1, keepdims=True).min(axis=0)");
    check("x.mul(value=x.max(1))", "x.mul(x.max(axis=1))");
    check("x.transpose(0, 1)", "x.permute((0, 1))");
    check("ops.neg_tensor(x)", "ops.neg(x)");
}

#[test]
fn layout_and_comments_stay() {
    check("( x ).max(  # rows\n    (1),  # axis\n)", "( x ).max(  # rows\n    axis=(1),  # axis\n)");
    check("x.mul(value = 2)", "x.mul( 2)");
    check("x.mul(value  # why\n  =2)", "x.mul(value  # why\n  =2)");
}

#[test]
fn only_certain_findings_with_an_equal_form_are_rewritten() {
    let untouched =
        "unknown.max(1)\nx.max(1)  # sporecheck: ignore\nx.astype(ms.int32) / x.astype(ms.int32)\nx.max(*axes)";
    check(untouched, untouched);
    // Only a matrix took these axes, so on a tensor of unknown rank the line may be new code.
    let maybe_new = "Tensor(data).transpose(-2, -1)";
    check(maybe_new, maybe_new);
}

#[test]
fn line_ends_marks_and_legacy_encodings_stay() {
    let file = |start: &[u8], end: &str, call: &str| {
        [start, PRELUDE.trim_end().as_bytes(), end.as_bytes(), b"Tensor([[1.0]]).", call.as_bytes()].concat()
    };
    for (start, end) in [(&b"\xEF\xBB\xBF"[..], "\r\n"), (b"# coding: gbk \xD6\xD0\xCE\xC4\n", "\n"), (b"", "\r")] {
        check_file("a.py", &file(start, end, "max(1)"), &file(start, end, "max(axis=1)"), UPGRADE);
    }
}

const NOTEBOOK: &str = r#"{"cells": [
  {"cell_type": "markdown", "source": ["x.max(1)"]},
  {"cell_type": "code", "source": "!pip list\nimport mindspore as ms\nx = ms.Tensor([[1.0]])"},
  {"cell_type": "code", "source": ["%%bash\n", "x.max(1)"]},
  {"cell_type": "code", "source": ["broken ("]},
  {"cell_type": "code", "outputs": [{"text": "\"x.max(1)\\"}], "source": [
     "%%time\n",
     "print(\"\u00e9\ud83d\ude00\", x.max(1))"]}
]}"#;

#[test]
fn a_notebook_is_scanned_by_cell_and_fixed_in_its_own_text() {
    let ran = Project::with(&[("a.ipynb", NOTEBOOK)]).run(&format!("scan . {UPGRADE}"));
    assert!(
        ran.stdout.starts_with("a.ipynb:cell 5:2:15: silent") && ran.stderr.contains("a.ipynb:cell 4:1"),
        "{}",
        ran.stdout
    );
    let fixed = NOTEBOOK.replace("x.max(1))", "x.max(axis=1))");
    check_file("a.ipynb", NOTEBOOK.as_bytes(), fixed.as_bytes(), UPGRADE);
}

#[test]
fn diff_previews_and_writes_nothing() {
    let code = format!("{PRELUDE}Tensor([[1.0]]).max(1)\n");
    let project = Project::with(&[("a.py", &code)]);
    let ran = project.run(&format!("scan . {UPGRADE} --diff"));
    assert!(
        ran.status == 1 && ran.stdout.ends_with("-Tensor([[1.0]]).max(1)\n+Tensor([[1.0]]).max(axis=1)\n"),
        "{}",
        ran.stdout
    );
    assert_eq!(project.read("a.py"), code);
    assert_eq!(project.run(&format!("scan . {UPGRADE} --fix")).status, 0);
}

#[test]
fn notebooks_with_no_code_scan_and_other_json_is_a_warning() {
    let project =
        Project::with(&[("empty.ipynb", r#"{"cells": []}"#), ("list.ipynb", "[1]"), ("cut.ipynb", "{\n\"cells\": [")]);
    let ran = project.run(&format!("scan . {UPGRADE}"));
    assert!(ran.status == 0 && ran.stdout.starts_with("1 file,"), "{}", ran.stderr);
    assert!(
        ran.stderr.contains("cut.ipynb:2:1: not a notebook") && ran.stderr.contains("list.ipynb:1:1: not a notebook")
    );
}
