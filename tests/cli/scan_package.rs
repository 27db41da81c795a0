//! What `scan` finds from the package index and the notes.

use serde_json::json;

use crate::Project;
use crate::scan::{PRELUDE, findings};

/// Checks that the findings are the lines that end in `# KIND` or `# possibly KIND`.
#[track_caller]
fn check(from: &str, to: &str, code: &str) {
    let source = format!("{PRELUDE}{code}");
    let marked = |(number, line): (u64, &str)| Some((number, line.rsplit_once("  # ")?.1.to_owned()));
    let expected: Vec<_> = (1..).zip(source.lines()).filter_map(marked).collect();
    let found = findings(&Project::with(&[("a.py", &source)]), &format!("--from {from} --to {to}"));
    let label = |it: &serde_json::Value| {
        let doubt = if it["confidence"] == "certain" { "" } else { "possibly " };
        (it["line"].as_u64().unwrap(), format!("{doubt}{}", it["kind"].as_str().unwrap()))
    };
    assert_eq!(found.iter().map(label).collect::<Vec<_>>(), expected, "{}", json!(found));
}

#[track_caller]
fn check_fix(releases: &str, before: &str, after: &str) {
    let project = Project::with(&[("a.py", before)]);
    let ran = project.run(&format!("scan . {releases} --fix"));
    assert_eq!(project.read("a.py"), after, "{}{}", ran.stdout, ran.stderr);
}

#[test]
fn a_lost_module_is_found_once_in_either_direction() {
    check(
        "2.0",
        "2.2",
        "from mindspore.ops._grad.grad_base import bprop_getters  # breaks
bprop_getters.register(ops.Add)
import importlib
importlib.import_module('mindspore.ops._grad')  # breaks
",
    );
    check(
        "2.7",
        "2.2",
        "import mindspore.communication.comm_func  # breaks
from mindspore.communication import comm_func  # breaks
ms.hal.Stream()  # breaks
from mindspore import mint  # breaks
add = mint.add  # breaks
import mindspore.communication.management
",
    );
}

#[test]
fn a_lost_name_is_found_however_it_is_reached() {
    check(
        "2.2",
        "2.7",
        "from mindspore.ops.operations import *
from mindspore.ops import (
    add,
    neg_tensor,  # breaks
)
ResizeBilinear((2, 2))  # breaks
getattr(ops, 'ResizeBilinear')  # breaks
def f(op=ops.operations.nn_ops.ResizeBilinear):  # breaks
    return ops.never_existed
@ms.ms_function  # breaks
class A: ...
",
    );
}

#[test]
fn members_are_followed_on_instances_and_subclasses() {
    check(
        "2.2",
        "2.3",
        "import mindspore.mindrecord
w = mindspore.mindrecord.FileWriter('a'); w.open_and_set_header()  # breaks
mindspore.mindrecord.FileWriter.open_and_set_header  # breaks
class Writer(mindspore.mindrecord.FileWriter):
    def start(self):
        self.open_and_set_header()  # breaks
        super().open_and_set_header()  # breaks
class Own(Writer):
    def open_and_set_header(self): ...  # possibly breaks
Writer('a').open_and_set_header()  # breaks
Own('a').open_and_set_header()
unknown.open_and_set_header()
",
    );
    check("2.7", "2.0", "nn.Dense.T_destination  # breaks\nnn.Dense.__getstate__, ms.dataset.Shuffle.GLOBAL.value\n");
    check("2.2", "2.3", "class Own(ms.mindrecord.FileWriter):\n    def open_and_set_header(self): ...  # breaks\n");
}

#[test]
fn keywords_positions_and_defaults_are_checked_against_both_signatures() {
    check(
        "2.5",
        "2.4",
        "from mindspore import load_distributed_checkpoint
load_distributed_checkpoint(net, name_map=m)  # breaks
load_distributed_checkpoint(net, *rest, name_map=m, **more)  # breaks
load_distributed_checkpoint(net, files)
",
    );
    check(
        "2.7",
        "2.0",
        "class Layer(nn.Dense):
    def __init__(self):
        super().__init__(1, 1, 'ones', 'ones', dtype=ms.float16)  # breaks
class Plain(nn.Flatten): ...
Plain(depth=1)
nn.Dense(1, 1, 'ones', 'ones', True, None, ms.float16)  # breaks
ms.JitConfig()  # silent
ms.JitConfig('O0')
",
    );
    check("2.5", "2.7", "@ms.jit(input_signature=s)  # silent\ndef f(x): ...\nms.jit(f, 'PSJit')  # breaks\n");
    check("2.7", "2.5", "ms.load_distributed_checkpoint(net)\nops.grid_sample(a, b, align_corners=False)\n");
    check("2.7", "2.2", "ms.load_distributed_checkpoint(net)  # breaks\n");
}

#[test]
fn guarded_code_is_no_finding() {
    check(
        "2.2",
        "2.7",
        "import contextlib, typing
from packaging import version
from helpers import is_old_version
try:
    from mindspore import ms_function
    HAS_IT = True
except ImportError:
    from mindspore import ms_class
    HAS_IT = False
if HAS_IT:
    ms.ms_function
try:
    from mindspore.ops import neg_tensor
except ImportError:
    neg_tensor = None
if neg_tensor is not None:
    neg_tensor(x)
if hasattr(ops, 'neg_tensor'):
    ops.neg_tensor(x)
f = hasattr(ms, 'ms_class') and ms.ms_class
def is_old():
    return version.parse(ms.__version__) < version.parse('2.3')
def old_way():
    return ops.neg_tensor
f = old_way() if is_old() else None
if is_old_version():
    ops.neg_tensor
with contextlib.suppress(AttributeError):
    ops.neg_tensor
if typing.TYPE_CHECKING:
    from mindspore import ms_function
def early():
    if tuple(map(int, ms.__version__.split('.'))) >= (2, 3):
        return
    ops.neg_tensor
if not hasattr(nn, 'ResizeBilinear'):
    nn.ResizeBilinear = Replacement
nn.ResizeBilinear()
",
    );
}

#[test]
fn other_tests_and_handlers_guard_nothing() {
    check(
        "2.2",
        "2.7",
        "import sys
def build(version):
    if version == 'v5' and sys.version_info > (3, 8) and hasattr(version, 'lower'):
        ops.neg_tensor  # breaks
try:
    ops.neg_tensor  # breaks
except ImportError:
    pass
try:
    from mindspore import ms_function  # breaks
except ImportError as error:
    raise RuntimeError('install MindSpore') from error
def main():
    ops.neg_tensor  # breaks
try:
    main()
except Exception:
    pass
",
    );
}

#[test]
fn a_moved_name_is_rewritten() {
    let releases = "--from 2.0 --to 2.2";
    let [old, new] = ["_grad", "_grad_experimental"].map(|package| format!("mindspore.ops.{package}.grad_base"));
    check_fix(
        releases,
        &format!("from {old} import bprop_getters as g\n"),
        &format!("from {new} import bprop_getters as g\n"),
    );
    check_fix(releases, &format!("import {old} as base\n"), &format!("import {new} as base\n"));
    let unknown = format!("from {old} import bprop_getters, no_such_name\n");
    check_fix(releases, &unknown, &unknown);

    let releases = "--from 2.7 --to 2.2";
    check_fix(
        releases,
        "def f():\r\n    from mindspore.parallel import set_algo_parameters, merge_sliced_parameter\r\n",
        "def f():\r\n    from mindspore import merge_sliced_parameter\r\n    from mindspore.parallel import set_algo_parameters\r\n",
    );
    let call = |path: &str| format!("import mindspore as ms\n{path}.merge_sliced_parameter(parts)\n");
    check_fix(releases, &call("ms.parallel"), &call("ms"));
}

#[test]
fn a_name_of_another_thing_is_no_move() {
    let project =
        Project::with(&[("a.py", "from mindspore.ops import ResizeBilinear\nfrom mindspore.mint import add\n")]);
    for releases in ["--from 2.2 --to 2.3", "--from 2.7 --to 2.2"] {
        let found = findings(&project, releases);
        assert_eq!((found.len(), &found[0]["fixable"]), (1, &json!(false)), "{found:#?}");
    }
}

#[test]
fn a_note_is_matched_by_what_the_code_shows() {
    check(
        "2.0",
        "2.2",
        "optimizer = nn.Adam(weights, learning_rate=nn.CosineDecayLR(0.0, 1.0, 4))
for step in range(3):
    optimizer.get_lr()  # silent
nn.SGD(weights, 0.1).get_lr(), nn.SGD(weights).get_lr()
def log(optimizer):
    optimizer.get_lr()  # possibly silent
class Own(nn.Optimizer):
    def construct(self, gradients):
        self.get_lr()  # possibly silent
ms.JitConfig(jit_level='O3')  # breaks
ms.JitConfig(jit_level='O2')
ms.JitConfig(level)  # possibly breaks
ms.set_context(jit_syntax_level=0)
",
    );
    check("2.3", "2.2", "ms.set_context(jit_config={'jit_level': 'O2'})  # breaks\nms.set_context(mode=0)\n");
}

#[test]
fn each_notes_program_sets_off_its_own_trigger() {
    let recorded: serde_json::Value = serde_json::from_str(include_str!("../../recordings/notes.json")).unwrap();
    let (project, notes) = (Project::with(&[]), recorded["notes"].as_object().unwrap());
    for (id, note) in notes {
        project.write(
            &format!("{id}.py"),
            format!("{PRELUDE}import mindspore.dataset as ds\n{}", note["program"].as_str().unwrap()),
        );
    }
    let found = ["--from 2.0 --to 2.10", "--from 2.10 --to 2.0"]
        .map(|releases| findings(&project, &format!("{releases} --unlikely")));
    let is_found = |id: &&String| {
        let is_own = |it: &&serde_json::Value| it["path"] == format!("{id}.py");
        found
            .iter()
            .flatten()
            .filter(is_own)
            .any(|it| it["example"] == format!("the program of `sporecheck notes {id}`"))
    };
    assert_eq!(notes.keys().filter(|id| !is_found(id)).collect::<Vec<_>>(), [] as [&String; 0]);
}

#[test]
fn notes_are_shown_and_listed_by_diff() {
    let project = Project::with(&[]);
    let shown = project.run("notes get-lr-keeps-the-step").stdout;
    assert!(
        shown.contains("2.0.0: returns [1.0, 0.5, 0.25]") && shown.contains("2.10.0: returns [1.0, 1.0, 1.0]"),
        "{shown}"
    );
    project.run("notes get-lr").assert_refused("no note is called `get-lr`");
    let diff = project.run("diff 2.7.2 2.10 --api 'mindspore.set_context*' --format json").json();
    let change = &diff["changes"][0];
    assert_eq!(
        json!([change["api"], change["kind"], change["evidence"], change["now"]]),
        json!(["mindspore.set_context(grad_for_scalar=)", "note", "observed", "raises ValueError"])
    );
    let text = project.run("diff 2.1 2.2 --api 'nn.Optimizer.get_lr'").stdout;
    assert!(text.contains("returns [1.0, 0.5, 0.25] (measured on 2.0.0)"), "{text}");
}

#[test]
fn a_compiled_method_follows_the_compilers_own_function() {
    let call = "x.astype(ms.float32).masked_fill(mask, 0)";
    check(
        "2.2",
        "2.3",
        &format!(
            "def eager(x: Tensor, mask: Tensor):\n    {call}\n@ms.jit\ndef compiled(x, mask):\n    {call}  # breaks\n"
        ),
    );
}

#[test]
fn release_2_1_lies_between_its_neighbours() {
    let code = "ops.asinh(x=Tensor(1.0))  # breaks\nops.isnan(x=Tensor(1.0))\nnn.Dense(1, 1)  # silent\n";
    check("2.0", "2.1", code);
    check(
        "2.1",
        "2.2",
        "ops.isnan(x=Tensor(1.0))  # breaks\nimport mindspore.ops.bprop_mindir  # breaks\nnn.Dense(1, 1)\n",
    );
}

#[test]
fn a_release_before_the_first_is_called_that() {
    let ran = Project::with(&[("a.py", "")]).run("scan . --from 1.10 --to 2.7");
    ran.assert_refused("1.10.0 is older than 2.0.0");
    assert!(!ran.stderr.contains("did you mean"));
}
