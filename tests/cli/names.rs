use crate::Project;

const TENSOR: &str = "
class Tensor:
    def __init__(self, data):
        self.init = None
    def __add__(self, other): ...
    def _hidden(self): ...
    @property
    def shape(self): ...
";

fn package() -> Project {
    Project::with(&[
        ("mindspore/__init__.py", "from __future__ import annotations\nimport os\nfrom ._tensor import Tensor\n"),
        ("mindspore/_tensor.py", TENSOR),
        ("mindspore/ops/__init__.py", "from ._functions import *\n"),
        ("mindspore/ops/_functions.py", "def neg(): ...\ndef unlisted(): ...\n__all__ = ['neg']\n"),
    ])
}

fn entries(project: &Project) -> Vec<String> {
    project
        .read("index.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.replace('\t', " "))
        .collect()
}

#[test]
fn source_replaces_one_column_and_keeps_the_others() {
    let project = package();
    project.write("index.txt", "ops.gone\t2.0.0..\nops.neg\t2.0.0..2.2.14 2.3.1..\nops.only\t2.3.0..2.3.0\n");
    project.write("bind.cc", "py::class_<Tensor, Base>(m).def(\"dim\", f);\npy::class_<CSRTensor>(m).def(\"no\", f);");
    assert_eq!(project.run("names --release 2.3 --source . --bindings bind.cc --index index.txt").status, 0);
    let new = [
        "Tensor.__add__",
        "Tensor.__init__",
        "Tensor.dim",
        "Tensor.init",
        "Tensor.shape",
        "mindspore.Tensor",
        "mindspore.ops",
    ];
    let mut expected: Vec<String> = new.map(|name| format!("{name} 2.3.0..2.3.0")).into();
    expected.extend(["ops.gone 2.0.0..2.2.14 2.3.1..".to_owned(), "ops.neg 2.0.0..".to_owned()]);
    assert_eq!(entries(&project), expected);
}

#[test]
fn a_build_gives_what_its_source_gives() {
    let project = package();
    project.run("names --release 2.3 --source . --index index.txt");
    let from_source = entries(&project);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sporecheck"));
    command.args("names --release 2.3 --python python3 --index index.txt".split(' '));
    assert!(command.current_dir(project.root()).env("PYTHONPATH", project.root()).status().unwrap().success());
    // Python gives every object these, so source shows them only where a class defines them.
    let inherited = ["eq", "ge", "getstate", "gt", "hash", "le", "lt", "ne", "repr", "str"]
        .map(|stem| format!("Tensor.__{stem}__ "));
    let mut from_build = entries(&project);
    from_build.retain(|entry| !inherited.iter().any(|name| entry.starts_with(name)));
    assert_eq!(from_build, from_source);
}

#[test]
fn bad_input_leaves_the_index_alone() {
    let project = package();
    project.write("index.txt", "# comment\nops.neg 2.0.0..\n");
    project
        .run("names --release 2.3 --source . --index index.txt")
        .assert_refused("index.txt:2: expected a name, a tab");
    project.run("names --release 2.3.7 --source . --index index.txt").assert_refused("unknown release");
    project.run("names --release 2.3 --python ./nothing --index index.txt").assert_refused("cannot start ./nothing");
    project.write("mindspore/ops/__init__.py", "from .generated import *\n");
    project.run("names --release 2.3 --source . --index index.txt").assert_refused("mindspore.ops.generated");
    assert_eq!(project.read("index.txt"), "# comment\nops.neg 2.0.0..\n");
}
