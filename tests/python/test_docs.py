"""Every command and Python example in the docs is run, in a project that has the files which they name.

The reference stands in for each build. `tests/cli/docs.rs` holds the `console` examples to the output that they show.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile

import pytest
from conftest import ROOT, TARGETS, Cli

PAGES = {page.name: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
# These build sporecheck or run its tests, and so cannot be run by one.
BUILDING = ("pip install", "cargo ", "scripts/", "mkdir -p fuzz")
PLACEHOLDERS = {
    **dict.fromkeys(["EXE", "NEW", "OLD"], "venv/bin/python"),
    **dict.fromkeys(["OLD_FOLDER", "NEW_FOLDER"], "mindspore/python"),
    **{"'EXE ARGS'": "./my-port", "API": "Tensor.max", "DIR": "out", "2.11": "2.7"},
}
SCRIPT = "import mindspore as ms\n\nprint(ms.Tensor([[1.0, 5.0], [4.0, 2.0]], ms.float32).max(1))\n"
PORT = """import json, sys
print(json.dumps({"protocol": 1, "version": "2.7.0"}), flush=True)
for line in sys.stdin:
    print(json.dumps({"id": json.loads(line)["id"], "error": "TypeError"}), flush=True)
"""
BINDINGS = 'py::class_<Tensor, Base>(m).def("asnumpy", &AsNumpy);\n'
PACKAGE = {
    "mindspore/__init__.py": "from mindspore.common.tensor import Tensor\n__version__ = '2.4.0'\n",
    "mindspore/common/tensor.py": "class Tensor:\n    def __init__(self, data): ...\n    def abs(self): ...\n",
    **{f"mindspore/{name}/__init__.py": "" for name in ["common", "ops", "mint", "numpy", "nn"]},
}

posix = pytest.mark.skipif(os.name != "posix", reason="the commands are a POSIX shell's")


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", PAGES[page])


def commands(page):
    """Those in blocks, and those in running text that have arguments."""
    lines = [line.strip() for block in blocks(page, "sh") for line in block.replace("\\\n", "").splitlines()]
    lines += [line[2:] for block in blocks(page, "console") for line in block.splitlines() if line.startswith("$ ")]
    lines += [line for line in re.findall(r"`(sporecheck \w+\s[^`]+)`", PAGES[page]) if "..." not in line]
    words = "|".join(map(re.escape, PLACEHOLDERS))
    filled = (re.sub(rf"(?<= )({words})(?= |$)", lambda it: PLACEHOLDERS[it[0]], " ".join(it.split())) for it in lines)
    return [line for line in dict.fromkeys(filled) if line and not line.startswith(("#", *BUILDING))]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    path.chmod(0o755 if text.startswith("#!") else 0o644)


class Project(Cli):
    def shell(self, line, **environment):
        path = os.pathsep.join([str(self.folder / "bin"), os.environ["PATH"]])
        environment = {**self.environment, "PATH": path, **environment}
        done = subprocess.run(["bash", "-ec", line], cwd=self.folder, env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    def add_build(self, name, release):
        write(self.folder / name / "mindspore.py", f"import sporecheck\nsporecheck.install('{release}')\n")
        path = f'{shlex.quote(str(self.folder / name))}:"$PYTHONPATH"'
        write(self.folder / name / "bin/python", f'#!/bin/sh\nPYTHONPATH={path} exec "{sys.executable}" "$@"\n')


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path)
    write(tmp_path / "bin/sporecheck", f'#!/bin/sh\nexec "{sys.executable}" "{TARGETS / "shell.py"}" "$@"\n')
    write(tmp_path / "bin/python3", f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    for name, release in {
        ".venv": "2.0",
        "venv": "2.7",
        **{f"builds/{it}": it for it in ["2.0", "2.7", "2.10"]},
    }.items():
        project.add_build(name, release)
    for name in ["train.py", "src/model.py", "mindyolo/models/losses/yolov5_loss.py"]:
        write(tmp_path / name, SCRIPT)
    write(tmp_path / "tests/test_train.py", "def test_it():\n    exec(open('train.py').read())\n")
    for name in ["myport.py", "my_port.py"]:
        write(tmp_path / "ports" / name, (TARGETS / "faithful.py").read_text())
    project.environment["PYTHONPATH"] += os.pathsep + str(tmp_path / "ports")
    write(tmp_path / "my-port", f"#!{sys.executable}\n{PORT}")
    write(tmp_path / "my-specs/reverse.yaml", blocks("contributing.md", "yaml")[0])
    write(tmp_path / "specs/tensor/abs.yaml", (ROOT / "specs/tensor/abs.yaml").read_text())
    write(tmp_path / "mindspore/ccsrc/pybind_api/ir/tensor_py.cc", BINDINGS)
    shutil.copy(ROOT / "specs/names.txt", tmp_path / "specs")
    (tmp_path / "recordings/builds").mkdir(parents=True)
    with zipfile.ZipFile(tmp_path / "mindspore-2.7.0-cp311-cp311-manylinux1_x86_64.whl", "w") as wheel:
        for name, text in PACKAGE.items():
            wheel.writestr(name, text.replace("abs", "neg"))
            write(tmp_path / "mindspore/python" / name, text)
            write(tmp_path / "old-venv/lib/python3.11/site-packages" / name, text)
    return project


@posix
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_a_pages_commands_do_their_work_in_turn(project, page):
    if page == "surface.md":
        # Its commands read a package's own modules, and the reference has none.
        (project.folder / "venv/mindspore.py").unlink()
        for name, text in PACKAGE.items():
            write(project.folder / "venv" / name, text.replace("2.4.0", "2.7.0"))
    results = {line: project.shell(line) for line in commands(page)}
    failed = [f"$ {it}\n{out[-600:]}" for it, (status, out) in results.items() if status > 1 or "Traceback" in out]
    assert not failed, "\n".join(failed)


def test_every_command_that_the_docs_name_exists(cli):
    for name in {name for text in PAGES.values() for name in re.findall(r"`sporecheck (\w+)", text)}:
        assert "Usage: sporecheck" in cli(name, "--help").stdout


@pytest.mark.parametrize("code", [code for page in ["README.md", "porting.md"] for code in blocks(page, "python")])
def test_a_python_example_runs_and_its_assertions_hold(code):
    assert "assert " in code
    subprocess.run([sys.executable, "-c", code], check=True)


@posix
def test_the_sharded_workflows_steps_give_one_report(project):
    yaml = pytest.importorskip("yaml")
    jobs = yaml.safe_load(blocks("checking.md", "yaml")[0])["jobs"]
    write(project.folder / "known.yaml", "format: 1\nexpect: []\n")
    check, merge = (
        step["run"] for job in jobs.values() for step in job["steps"] if "sporecheck " in step.get("run", "")
    )
    check = check.replace("sporecheck run", "sporecheck run --api 'Tensor.{abs,neg,sin}'")
    for line in [*(check.replace("${{ matrix.shard }}", shard) for shard in "123"), merge]:
        status, output = project.shell(line, GITHUB_STEP_SUMMARY="summary.md")
        assert status == 0, output
    assert "3 APIs: 3 pass" in (project.folder / "summary.md").read_text()


@posix
def test_the_action_scans_as_the_docs_show_and_sums_up_a_run(project):
    yaml = pytest.importorskip("yaml")
    script = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]["run"]

    def action(command, args):
        return project.shell(
            script, PYTHON=sys.executable, COMMAND=command, ARGS=args, GITHUB_STEP_SUMMARY="summary.md"
        )

    status, output = action(**yaml.safe_load(blocks("ci.md", "yaml")[0])["steps"][-1]["with"])
    assert status == 1 and "src/model.py:3" in output
    assert action("run", "--module myport --api 'Tensor.ab?'")[0] == 0
    assert "Passed" in (project.folder / "summary.md").read_text()
    assert action("install", "2.7")[0] == 2


@posix
def test_the_pre_commit_example_stops_a_call_that_releases_disagree_on(project):
    pytest.importorskip("pre_commit")
    write(project.folder / ".pre-commit-config.yaml", blocks("ci.md", "yaml")[1])
    line = f'git init -q && git add src && "{sys.executable}" -m pre_commit run'
    status, output = project.shell(line, PRE_COMMIT_HOME=str(project.folder / "cache"))
    assert status == 1 and "src/model.py:3" in output, output
    write(project.folder / "src/model.py", SCRIPT.replace("max(1)", "max(axis=1)"))
    assert project.shell(line, PRE_COMMIT_HOME=str(project.folder / "cache"))[0] == 0
