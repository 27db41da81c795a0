"""The reference against a real MindSpore 2.7.0, which `sporecheck install` fetches once (about 3 GB)."""

import json
import subprocess
import sys

import pytest
from conftest import TARGETS, failures, statuses

CHANGED = ["Tensor.max", "Tensor.min", "Tensor.prod", "Tensor.repeat", "Tensor.transpose"]


@pytest.fixture(scope="module")
def python():
    return subprocess.check_output([sys.executable, "-m", "sporecheck", "install", "2.7"], text=True).strip()


def test_it_conforms_to_its_own_release(cli, python):
    report = cli.run("mindspore", [], "--cases", 30, "--seed", 7, python=python)
    assert (report["build"], report["evidence"]) == ("2.7.0", "observed")
    assert report["cases"] > 12_000


def test_it_fails_an_older_release_with_calls_that_run_as_they_stand(cli, python):
    report = cli.run("mindspore", CHANGED, "--release", "2.2", "--jobs", 1, python=python, status=1)
    assert statuses(report) == dict.fromkeys(CHANGED, "fail")
    [call, *_] = [failure["call"] for failure in failures(report, "Tensor.max") if failure["cause"] == "structure"]
    script = f"import mindspore as ms; from mindspore import Tensor; assert len({call}) == 2"
    subprocess.run([python, "-c", script], check=True, cwd=cli.folder)


def test_it_conforms_in_graph_mode(cli, python):
    report = cli.run("mindspore", CHANGED[:2], "--mode", "graph", "--jobs", 1, python=python)
    assert report["cases"] == 40


def test_its_gradients_are_right_and_a_planted_one_is_caught(cli, python):
    apis = ["Tensor.[a-t]*", "nn.*"]
    report = cli.run("wrong_gradient", apis, "--gradients", python=python, status=1, TARGET_BASE="mindspore")
    assert len(report["apis"]) >= 300
    assert [api for api, status in statuses(report).items() if status == "fail"] == ["Tensor.sqrt"]
    (failure,) = next(api["failures"] for api in report["apis"] if api["api"] == "Tensor.sqrt")
    assert "ms.grad(" in failure["call"] and "Tensor([1.0], ms.float32)" in failure["call"]


def test_its_gradients_can_be_recorded_and_checked(cli, python):
    cli("record", "--python", python, "--gradients", "--api", "ops.kl_div", "--out", "mine.jsonl.zst", "--check")
    cli("run", "--gradients", "--recording", "mine.jsonl.zst", "--json", "report.json")
    (report,) = json.loads((cli.folder / "report.json").read_text(encoding="utf-8"))["runs"]
    assert report["gradients"] and statuses(report) == {"ops.kl_div": "pass"}


def printed(cli, python, name, *args):
    """What a script of `targets` prints on a build, or with `python=None` on the drop-in."""
    script = str(TARGETS / name)
    drop_in = [sys.executable, "-c", f"import runpy, sporecheck; sporecheck.install('2.7'); runpy.run_path({script!r})"]
    command = [python, script] if python else drop_in
    return subprocess.check_output([*command, *args], cwd=cli.folder, env=cli.environment, text=True)


def test_cells_keep_the_same_books_and_each_side_reads_the_others_checkpoint(cli, python):
    ours = printed(cli, None, "bookkeeping.py", "ours.ckpt", "ours.ckpt")
    assert "name=grown.0.1.weight" in ours and "note text" in ours
    assert printed(cli, python, "bookkeeping.py", "real.ckpt", "ours.ckpt") == ours
    assert printed(cli, None, "bookkeeping.py", "ours.ckpt", "real.ckpt") == ours


def test_the_metrics_agree(cli, python):
    assert printed(cli, None, "metrics.py").splitlines() == printed(cli, python, "metrics.py").splitlines() != []


def test_the_cells_that_are_made_of_others_agree(cli, python):
    real, ours = (printed(cli, side, "composed.py").splitlines() for side in (python, None))
    assert len(real) == len(ours) > 10
    for (form, values), expected in zip(map(json.loads, ours), map(json.loads, real)):
        assert [form, pytest.approx(values, abs=1e-4)] == expected
