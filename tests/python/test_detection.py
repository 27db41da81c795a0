import shlex
import subprocess
import sys

import pytest
from conftest import failures, statuses


@pytest.fixture
def planted(cli):
    listing = "import base, faulty; print(*base.REPLACED)"
    return subprocess.check_output([sys.executable, "-c", listing], env=cli.environment, text=True).split()


@pytest.mark.parametrize("seed", range(5))
def test_every_planted_fault_is_blamed_on_its_api(cli, planted, seed):
    innocent = ["Tensor.transpose", "Tensor.__setitem__", "Tensor.__init__", "Tensor.min", "ops.stack"]
    report = cli.run("faulty", planted + innocent, "--seed", seed, status=1)
    assert len(planted) >= 40
    assert {api for api, status in statuses(report).items() if status == "fail"} == set(planted)


def test_the_reference_conforms_to_itself_through_python(cli):
    report = cli.run("faithful", [], "--cases", 40, "--no-known-defects", "--strict-classes")
    assert len(report["apis"]) > 400
    assert failures(report) == []


def test_a_failure_is_shrunk_and_its_replay_command_fails_alike(cli):
    [failure] = failures(cli.run("faulty", ["Tensor.neg"], status=1))
    assert failure["call"] == "Tensor([0.0], ms.float32).neg()"
    assert failure["element"] == {"index": [0], "reference": "-0.0", "target": "0.0", "ulp": None}
    assert failure["call"] in cli(*shlex.split(failure["replay"])[1:], status=1).stdout


def test_a_failing_target_is_told_the_release_that_it_fits(cli):
    report = cli.run("faithful", ["Tensor.max", "Tensor.repeat"], "--release", "2.2", status=1)
    assert report["evidence"] == "source"
    assert report["better_match"]["release"] == "2.7.0"
    assert report["better_match"]["disagreements"] == 0
