//! What `scan` makes of a whole project: values that cross files, ranks, and what it says it left out.

use serde_json::{Value, json};

use crate::Project;
use crate::scan::{PRELUDE, UPGRADE, findings};

fn places(found: &[Value]) -> Vec<String> {
    let place = |it: &Value| format!("{}:{} {}", it["path"], it["line"], it["confidence"]).replace('"', "");
    found.iter().map(place).collect()
}

#[test]
fn values_are_followed_through_the_projects_imports() {
    let project = Project::with(&[
        ("src/lib/__init__.py", "from .make import *\nfrom . import base\n"),
        ("src/lib/compat.py", "import mindspore as framework\nfrom lib import base\n"),
        (
            "src/lib/make.py",
            "import numpy as np\nfrom .compat import framework\ndef tensor():\n    return framework.ops.ones((2, 2))\n\
             def array():\n    return np.ones((2, 2))\ndef best(x):\n    return x.max(1)\ndef worst(x):\n    return x.max(1)\n",
        ),
        (
            "src/lib/base.py",
            "from mindspore import Tensor, nn\nclass Base(nn.Cell):\n    def __init__(self):\n        self.table = Tensor(data)\n",
        ),
        (
            "tools/train.py",
            "import lib\nfrom lib.base import Base\nlib.tensor().max(1)\nlib.array().max(1)\n\
             lib.best(lib.tensor()), lib.worst(lib.array())\n\
             class Net(Base):\n    def run(self):\n        return self.table.max(1)\n",
        ),
    ]);
    let expected = ["src/lib/make.py:8 certain", "tools/train.py:3 certain", "tools/train.py:8 certain"];
    assert_eq!(places(&findings(&project, UPGRADE)), expected);
}

#[test]
fn an_operator_that_is_made_in_one_method_is_judged_in_another() {
    let code = "from mindspore.ops import operations as P
class Net(nn.Cell):
    def __init__(self):
        self.sum, self.mul = P.ReduceSum(True).shard(layout), P.Mul()
    def construct(self, x):
        self.mul(x.astype(ms.float32), np.float32(2))
        self.mul(x.astype(ms.float32), 2.0)
        return self.sum(ops.ones((2, 2)), 1).max(1)
";
    let found = findings(&Project::with(&[("a.py", &format!("{PRELUDE}{code}"))]), "--from 2.0 --to 2.7");
    assert_eq!(places(&found), ["a.py:7 certain", "a.py:9 certain"]);
    assert_eq!(json!([found[0]["api"], found[1]["example"]]), json!(["ops.Mul", "float32[2, 2], int"]));
}

#[test]
fn long_and_circular_chains_of_imports_end() {
    let project = Project::with(&[]);
    (0..300).for_each(|at| project.write(&format!("m{at}.py"), format!("from m{} import *\n", (at + 1) % 300)));
    assert_eq!(project.run(&format!("scan . {UPGRADE}")).status, 0);
}

#[test]
fn a_float_needs_no_word_on_integers() {
    let code = "class Net(nn.Cell):
    def __init__(self):
        self.norm = nn.LayerNorm((2,))
    def construct(self, x):
        self.norm(x).sum(), (x * 0.5).sum(), self.norm.gamma.sum()
        x.sum()
";
    let found = findings(&Project::with(&[("a.py", &format!("{PRELUDE}{code}"))]), "--from 2.2 --to 2.7");
    assert_eq!(places(&found), ["a.py:7 possible"]);
}

#[test]
fn a_mask_does_not_lend_its_dtype_to_what_it_selects() {
    let code = "def f(mask: Tensor, a, b):\n    ops.select(mask.astype(ms.bool_), a, b).sum()\n";
    let mut found = findings(&Project::with(&[("a.py", &format!("{PRELUDE}{code}"))]), "--from 2.0 --to 2.7");
    found.retain(|finding| finding["api"] == "Tensor.sum");
    assert_eq!(places(&found), ["a.py:3 possible"]);
}

#[test]
fn possible_findings_are_grouped_the_likeliest_first_and_the_unlikely_counted() {
    let code = "def f(x: Tensor, y):\n    x.sum()\n    x.sum(0)\n    y.max(1)\n    x * 0.5\n    if ms.__version__ < '2.5':\n        x.max(1)\n";
    let project = Project::with(&[("a.py", &format!("{PRELUDE}{code}"))]);
    let report = project.run("scan . --from 2.2 --to 2.7 --format json").json();
    let listed = report["findings"].as_array().unwrap().iter();
    let listed: Vec<_> = listed.map(|it| json!([it["line"], it["rank"], it["group"]])).collect();
    assert_eq!(
        json!([listed, report["unlikely"], report["guarded"]]),
        json!([[[3, 2, 2], [4, 2, 2], [5, 1, 1]], 1, 1])
    );
    assert_eq!(findings(&project, "--from 2.2 --to 2.7 --unlikely").len(), 5);
    let text = project.run("scan . --from 2.2 --to 2.7 --possible").stdout;
    assert!(text.starts_with("a.py:5:7: possibly silent") && text.contains("also : a.py:4:7: x.sum(0)"), "{text}");
}

#[test]
fn a_view_matters_only_while_both_tensors_are_in_use() {
    let code = "def f(x: Tensor, z: Tensor):
    y = x.reshape(-1)
    y[0] = 1
    other = z.reshape(-1)
    other = other * 2
    other[0] = 1
    return x.reshape(-1)
";
    let mut found = findings(&Project::with(&[("a.py", &format!("{PRELUDE}{code}"))]), "--from 2.0 --to 2.7");
    found.retain(|finding| finding["api"] == "Tensor.reshape");
    assert_eq!(places(&found), ["a.py:3 possible"]);
}

#[test]
fn the_report_says_what_was_not_judged() {
    let code = "x = ops.ones((2, 2))\nms.load_checkpoint(path)\nms.anything()\nunknown.step()\n";
    let notebook = r#"{"cells": [
        {"cell_type": "code", "source": "%%bash\nls"},
        {"cell_type": "code", "source": "import mindspore as ms\n%timeit -n 3 ms.Tensor([[1.0]]).max(1)"}]}"#;
    let project = Project::with(&[("a.py", &format!("{PRELUDE}{code}")), ("b.ipynb", notebook), ("c.py", "def (")]);
    let ran = project.run(&format!("scan . {UPGRADE} --unjudged"));
    let summary = "Calls judged: 3 by behaviour, 1 by signature only, 1 not at all.\n\
                   Not examined: 1 call of something unknown, 1 unreadable file, 1 notebook cell.\n";
    assert!(
        ran.stdout.contains(summary) && ran.stdout.contains("mindspore.load_checkpoint: no spec models it"),
        "{}",
        ran.stdout
    );
    assert!(ran.stdout.starts_with("b.ipynb:cell 2:2:33: silent"), "{}", ran.stdout);
    assert!(ran.stderr.contains("b.ipynb:cell 1:1:1: not scanned: the cell is the input of %%bash"), "{}", ran.stderr);
    let report = project.run(&format!("scan . {UPGRADE} --format json")).json();
    assert_eq!(report["skipped"], json!({"files": 1, "cells": 1, "excluded": 0}));
    assert_eq!(
        json!([report["unjudged"][0]["api"], report["unjudged"][0]["checked"]]),
        json!(["mindspore.anything", "none"])
    );
}

#[test]
fn a_commit_of_excluded_files_passes_the_hook() {
    let hit = format!("{PRELUDE}Tensor([[1.0]]).max(1)\n");
    let project = Project::with(&[("gen/a.py", &hit), ("src/a_pb2.py", &hit)]);
    let ran = project.run(&format!("scan {UPGRADE} --exclude gen --exclude '*_pb2.py' gen/a.py src/a_pb2.py"));
    assert!(ran.status == 0 && ran.stdout.contains("2 excluded files"), "{}{}", ran.stdout, ran.stderr);
    project.run(&format!("scan {UPGRADE} --exclude '*.py' gen")).assert_refused("no Python file");
}

#[test]
fn sarif_has_the_help_that_code_hosts_show_and_no_placeholder() {
    let project = Project::with(&[("a.py", &format!("{PRELUDE}Tensor([[1.0]]).max(len({{0}}))\n"))]);
    let run = &project.run(&format!("scan . {UPGRADE} --format sarif")).json()["runs"][0];
    let rule = &run["tool"]["driver"]["rules"][0];
    assert!(["shortDescription", "fullDescription", "help"].iter().all(|key| rule[key]["text"].is_string()));
    assert!(run["results"][0]["message"]["text"].as_str().unwrap().ends_with("max(axis=len({{0}}))"));
}
