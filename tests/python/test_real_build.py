"""The reference against a real MindSpore 2.7.0, which `sporecheck install` fetches once (about 3 GB)."""

import subprocess
import sys

import pytest
from conftest import failures, statuses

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
    report = cli.run("wrong_gradient", [], "--gradients", python=python, status=1, TARGET_BASE="mindspore")
    assert len(report["apis"]) >= 26
    assert [api for api, status in statuses(report).items() if status == "fail"] == ["Tensor.sqrt"]
    (failure,) = next(api["failures"] for api in report["apis"] if api["api"] == "Tensor.sqrt")
    assert "ms.grad(" in failure["call"] and "Tensor([1.0], ms.float32)" in failure["call"]
