//! What `scan` finds. In the samples, `x.max(1)` is the call that changed: from 2.5 it returns a pair.

use serde_json::{Value, json};

use crate::Project;

pub const PRELUDE: &str = "import mindspore as ms, numpy as np; from mindspore import Tensor, nn, ops\n";
pub const UPGRADE: &str = "--from 2.4 --to 2.5";

pub fn findings(project: &Project, options: &str) -> Vec<Value> {
    project.run(&format!("scan . --format json {options}")).json()["findings"].as_array().unwrap().clone()
}

/// Checks that the findings about `Tensor.max` are the lines that end in `# certain` or `# possible`.
#[track_caller]
fn check(code: &str) {
    let source = format!("{PRELUDE}{code}");
    let marked = |(number, line): (u64, &str)| Some((number, line.rsplit_once("  # ")?.1.to_owned()));
    let expected: Vec<_> = (1..).zip(source.lines()).filter_map(marked).collect();
    let mut found = findings(&Project::with(&[("a.py", &source)]), UPGRADE);
    found.retain(|finding| finding["api"] == "Tensor.max" && finding["kind"] == "silent");
    let found: Vec<_> =
        found.iter().map(|it| (it["line"].as_u64().unwrap(), it["confidence"].as_str().unwrap().to_owned())).collect();
    assert_eq!(found, expected);
}

#[test]
fn tensors_are_followed_through_expressions_and_imports() {
    check(
        "import mindspore.ops.functional as F
from mindspore.common.tensor import Tensor as T
from mindspore.numpy import *
x = T([[1.0, 2.0]])
x.max(1)  # certain
(2 * -x[:, 0:1] + unknown).abs().max(1)  # certain
F.maximum(a, b).max(1)  # certain
ms.Parameter(data).max(1)  # certain
ones((2, 2)).max(1)  # certain
ops.Sigmoid()(x).max(1)  # certain
[row.max(0) for row in x]  # certain
(x
    .abs()
    .max(1))  # certain
x.max(axis=1), x.max()
x.max(unknown)  # possible
unknown.max(1)  # possible
",
    );
}

#[test]
fn other_libraries_are_not_findings() {
    check(
        "import torch, mindspore.dataset as ds
x = Tensor(data)
np.zeros((2, 2)).max(1), np.load(path)['a'].max(1), torch.randn(2, 2).max(1), ds.Cifar10Dataset(path).max(1)
x.asnumpy().max(1), (np.ones(2) * 2)[None].max(1), unknown.asnumpy().max(1)
def f(a: np.ndarray, b: torch.Tensor, c: 'np.ndarray'):
    return a.max(1), b.max(1), c.max(1)
x = np.array(x)
x.max(1)
",
    );
    let only_torch = Project::with(&[("a.py", "import torch\ndef f(x):\n    return x.max(1)\n")]);
    assert_eq!(findings(&only_torch, UPGRADE), [] as [Value; 0]);
}

#[test]
fn branches_and_loops_are_joined() {
    check(
        "def f(flag, given):
    x = Tensor(given) if flag else None
    x.max(1)  # certain
    if flag:
        x = x.asnumpy()
        return x.max(1)
    x.max(1)  # certain
    for _ in range(3):
        x.max(1)  # possible
        x = x.asnumpy()
    if not isinstance(given, Tensor):
        raise TypeError
    given.max(1)  # certain
    if ms.__version__ < '2.5':
        given.max(1)
",
    );
}

#[test]
fn functions_classes_and_cells_are_followed() {
    check(
        "def helper(t):
    return t.max(1)  # certain
def pair():
    return ops.ones((2, 2)), np.ones((2, 2))
def annotated(t: Tensor, more: list[ms.Tensor], other):
    first, second = pair()
    first.max(1)  # certain
    second.max(1)
    more[0].max(1)  # certain
    other.max(1)  # possible
    return helper(t)
def endless(t):
    return endless(t).max(1)  # possible
class Net(nn.Cell):
    def construct(self, x, axis=1):
        x.max(axis)  # certain
        self.weight.max(1)  # certain
        self.table.max(1)
        self.dense(x).max(1)  # certain
        return self.both(x)[1].max(1)  # certain
    def both(self, x):
        return 1, x * 2
    def __init__(self):
        self.weight, self.table = Tensor(data), np.array(data)
        self.dense = nn.Dense(2, 2)
class Builder:
    def construct(self, x):
        return x.max(1)  # possible
",
    );
}

#[test]
fn compiled_code_is_resolved_in_graph_mode() {
    check(
        "def inner(t):
    return t.max(1)
@ms.jit
def compiled(x):
    return x.max(1), inner(x)
",
    );
    let project = Project::with(&[("a.py", &format!("{PRELUDE}Tensor([[1.0]]).max(1)\n"))]);
    assert_eq!(project.run(&format!("scan . {UPGRADE}")).status, 1);
    assert_eq!(project.run(&format!("scan . {UPGRADE} --mode graph")).status, 0);
}

#[test]
fn a_change_to_some_dtypes_is_certain_only_for_those() {
    let code = "def f(x: Tensor):\n    x.sum()\n    x.astype(ms.int32).sum()\n    x.astype(ms.float32).sum()\n";
    let mut found = findings(&Project::with(&[("a.py", &format!("{PRELUDE}{code}"))]), "--from 2.0 --to 2.7");
    found.retain(|finding| finding["api"] == "Tensor.sum");
    let lines: Vec<_> = found.iter().map(|finding| json!([finding["line"], finding["confidence"]])).collect();
    assert_eq!(lines, [json!([3, "possible"]), json!([4, "certain"])]);
    assert!(found[0]["conditions"][0].as_str().unwrap().starts_with("the dtype is int32"));
}

#[test]
fn a_new_spec_change_needs_no_change_to_the_scanner() {
    let spec = "api: Tensor.flub
overloads:
  plain: {like: Tensor.flip, signature: '(dims: tuple[int])'}
changes:
  - {release: '2.9.0', after: '2.7.0', summary: Renamed., update: {plain: {signature: '(axes: tuple[int])'}}}
";
    let project =
        Project::with(&[("specs/flub.yaml", spec), ("a.py", &format!("{PRELUDE}Tensor([1.0]).flub(dims=(0,))\n"))]);
    let found = &findings(&project, "--from 2.7 --to 2.10 --specs specs")[0];
    let expected = json!(["breaks", "certain", "Renamed.", "Tensor([1.0]).flub((0,))"]);
    assert_eq!(json!([found["kind"], found["confidence"], found["summary"], found["portable"]]), expected);
    // The change could not be dated, so 2.8 may have it.
    assert_eq!(findings(&project, "--from 2.7 --to 2.8 --specs specs")[0]["confidence"], "possible");
    assert_eq!(findings(&project, "--from 2.8 --to 2.10 --specs specs")[0]["confidence"], "possible");
}

#[test]
fn support_flags_any_difference_in_the_range_and_names_the_oldest_release() {
    let code = "from mindspore import mint\nx = ops.ones((2, 2))\nx.max(1)\nx.max(dim=1)\nops.extend\n\
                try:\n    ms.bool\nexcept AttributeError:\n    pass\n";
    let project = Project::with(&[("a.py", &format!("{PRELUDE}{code}"))]);
    let report = project.run("scan a.py --support 2.3..2.10 --format json").json();
    let certain = report["findings"].as_array().unwrap().iter().filter(|finding| finding["confidence"] == "certain");
    let certain: Vec<_> =
        certain.map(|finding| json!([finding["line"], finding["kind"], finding["release"]])).collect();
    assert_eq!(certain, [json!([4, "silent", "2.5.0"]), json!([5, "added", "2.5.0"]), json!([6, "breaks", "2.4.0"])]);
    assert_eq!(report["requires"], json!({"release": "2.3.0", "needed_by": ["mindspore.mint", "ops.extend"]}));
}

#[test]
fn comments_and_a_baseline_accept_findings() {
    let code = "x = Tensor([[1.0]])\nx.max(1)  # sporecheck: ignore\n# sporecheck: ignore[Tensor.max]\nx.max(1)\n\
                x.max(1)  # sporecheck: ignore[Tensor.min]\nx.max(0), '# sporecheck: ignore'\n";
    let project = Project::with(&[("src/a.py", &format!("{PRELUDE}{code}"))]);
    assert_eq!(findings(&project, UPGRADE).iter().map(|finding| &finding["line"]).collect::<Vec<_>>(), [6, 7]);
    assert_eq!(project.run(&format!("scan src {UPGRADE} --write-baseline ci/accepted.json")).status, 0);
    project.write("src/a.py", format!("\n\n{PRELUDE}{code}x.max(0), '# sporecheck: ignore'\n"));
    let fresh = findings(&project, &format!("{UPGRADE} --baseline ci/accepted.json"));
    assert_eq!(fresh.iter().map(|finding| &finding["line"]).collect::<Vec<_>>(), [10]);
}

#[test]
fn ignored_files_are_skipped_and_broken_ones_are_warnings() {
    let hit = format!("{PRELUDE}Tensor([[1.0]]).max(1)\n");
    let deep = format!("x = {}1\n", "1 + ".repeat(200_000));
    let files =
        [("good.py", &*hit), ("build/a.py", &hit), ("env/a.py", &hit), ("env/pyvenv.cfg", ""), ("gen/a.py", &hit)];
    let project = Project::with(&files);
    project.write(".gitignore", "build/\n");
    project.write("bad.py", "\n\ndef f(:\n");
    project.write("deep.py", deep);
    let ran = project.run(&format!("scan . good.py {UPGRADE} --exclude gen --format json"));
    assert!(
        ran.status == 1 && ran.stderr.contains("bad.py:3:") && ran.stderr.contains("levels deep"),
        "{}",
        ran.stderr
    );
    assert_eq!(
        ran.json()["findings"].as_array().unwrap().iter().map(|it| &it["path"]).collect::<Vec<_>>(),
        ["good.py"]
    );
}

#[test]
fn a_files_name_stays_text() {
    let project = Project::with(&[("a\nb.py", "from mindspore import Tensor\nTensor([[1.0]]).max(1)\n")]);
    assert!(project.run(&format!("scan . {UPGRADE}")).stdout.starts_with(r"a\nb.py:2"));
}

#[test]
fn huge_literals_cost_nothing() {
    let doubling = "a = (a, a)\n".repeat(200);
    check(&format!(
        "a = 1\n{doubling}ops.zeros((99999, 99999), ms.float32).max(1)  # certain\nops.arange(0, 1e18, 1e-9)\n"
    ));
}

#[test]
fn checking_nothing_and_bad_usage_are_errors() {
    let project = Project::with(&[("docs/a.txt", ""), ("bad.py", "def f(:\n"), ("ok.py", ""), ("b.json", "[]")]);
    project.run(&format!("scan docs {UPGRADE}")).assert_refused("no Python file");
    project.run(&format!("scan bad.py {UPGRADE}")).assert_refused("no file could be scanned");
    project.run(&format!("scan missing {UPGRADE}")).assert_refused("missing");
    project.run(&format!("scan ok.py {UPGRADE} --baseline b.json")).assert_refused("cannot read b.json as a baseline");
    project.run("scan ok.py --from 2.4").assert_refused("--to");
    project.run("scan ok.py --support 2.10..2.9").assert_refused("is empty");
    project.run("scan ok.py --from 2.4 --to 9.9").assert_refused("unknown release");
}

#[test]
fn text_and_sarif_show_the_line_both_results_and_the_portable_form() {
    let project =
        Project::with(&[("my model.py", &format!("{PRELUDE}é = Tensor([[1.0]])\nif é:\n    y = é.max(1) < 4\n"))]);
    let text = project.run(&format!("scan . {UPGRADE}")).stdout;
    let shown = "
         4 | y = é.max(1) < 4
           |       ^^^
     given : float32[2, 2], int
     2.4.0 : returns float32[2]
     2.5.0 : returns (float32[2], int64[2])
       fix : é.max(axis=1)
";
    assert!(
        text.starts_with("my model.py:4:11: silent: Tensor.max changed in 2.5.0. ") && text.contains(shown),
        "{text}"
    );
    assert!(text.ends_with("Behaviour on 2.4.0 is read from source, not measured.\n"), "{text}");

    let run = &project.run(&format!("scan . {UPGRADE} --format sarif")).json()["runs"][0];
    assert_eq!(run["results"][0]["ruleId"], run["tool"]["driver"]["rules"][0]["id"]);
    let region = json!({"startLine": 4, "startColumn": 11, "endLine": 4, "endColumn": 14});
    let expected = json!({"artifactLocation": {"uri": "my%20model.py"}, "region": region});
    assert_eq!(run["results"][0]["locations"][0]["physicalLocation"], expected);
}

#[test]
fn a_copy_that_became_a_view_matters_only_where_something_is_written() {
    let code = "def reads(x: Tensor):\n    return x.reshape(-1)\ndef writes(x: Tensor):\n    x.reshape(-1)[0] = 1\n";
    let mut found = findings(&Project::with(&[("a.py", &format!("{PRELUDE}{code}"))]), "--from 2.0 --to 2.7");
    assert!(found.iter().all(|finding| finding["confidence"] == "possible"));
    found.retain(|finding| finding["after"]["does"] == "returns a view");
    assert_eq!(found.iter().map(|finding| &finding["line"]).collect::<Vec<_>>(), [5]);
}

#[test]
fn a_finding_names_the_release_that_brought_the_new_result() {
    let project = Project::with(&[("a.py", &format!("{PRELUDE}Tensor([[1.0]]).transpose(0, 1)\n"))]);
    assert_eq!(findings(&project, "--from 2.0 --to 2.10")[0]["release"], "2.5.0");
}

#[test]
fn a_difference_that_rests_on_a_guess_is_not_certain() {
    let code =
        "def f(x: Tensor, rows, columns):\n    x.squeeze(1), x.reshape((rows, 1, columns)), ms.Parameter(x).data\n";
    let project = Project::with(&[("a.py", &format!("{PRELUDE}{code}"))]);
    let ran = project.run("scan . --from 2.10 --to 2.4");
    assert_eq!(ran.status, 0, "{}", ran.stdout);
}
