import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import failures, statuses


def test_each_mishap_costs_one_case_and_the_report_is_whole(cli):
    apis = ["Tensor.abs", "Tensor.ceil", "Tensor.floor", "Tensor.neg", "Tensor.square", "Tensor.trunc"]
    report = cli.run("unruly", apis, "--timeout", 2, "--cases", 40, status=1)
    kinds = {api: [failure["kind"] for failure in failures(report, api)] for api in apis}
    assert kinds == dict(zip(apis, [["crash"], ["timeout"], ["crash"], [], [], []]))
    assert [api["cases"] for api in report["apis"]] == [40] * len(apis)


def test_a_missing_api_is_reported_once(cli):
    [failure] = failures(cli.run("unruly", ["Tensor.median"], status=1))
    assert failure["cause"] == "missing"
    assert failure["count"] > 100


def test_a_failure_in_set_up_belongs_to_the_constructor(cli):
    report = cli.run("unruly", ["Tensor.eq", "Tensor.maximum"], status=1, UNRULY="constructor")
    assert [api for api, status in statuses(report).items() if status == "fail"] == ["Tensor.__init__"]
    assert len(failures(report)) == 1


def is_running(process):
    status = Path(f"/proc/{process}/stat")
    return status.exists() and status.read_text().rpartition(")")[2].split()[0] != "Z"


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_ctrl_c_leaves_no_child_and_writes_the_report_so_far(cli):
    marker = cli.folder / "pid"
    arguments = [
        "run",
        "--module",
        "unruly",
        "--api",
        "Tensor.all",
        "--api",
        "Tensor.ceil",
        "--jobs",
        "1",
        "--timeout",
        "500",
        "--json",
        "r.json",
    ]
    environment = {**cli.environment, "UNRULY_PID": str(marker)}
    run = subprocess.Popen([*cli.command, *arguments, "--python", sys.executable], cwd=cli.folder, env=environment)
    wait_until(lambda: marker.exists() and marker.read_text().endswith("\n"))
    os.kill(run.pid, signal.SIGINT)
    assert run.wait() == 2
    wait_until(lambda: not any(map(is_running, marker.read_text().split())))
    report = json.loads((cli.folder / "r.json").read_text())
    assert report["interrupted"]
    assert report["apis"][0]["cases"] == 200


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--python", "no-such-python"], "cannot start no-such-python"),
        (["--python", sys.executable, "--module", "absent"], "No module named 'absent'"),
        (["--python", sys.executable, "--module", "json"], "has no attribute 'Tensor'"),
        (["--command", "true"], "ended before its greeting"),
        (["--command", """echo '{"protocol": 2}'"""], "speaks protocol 2"),
    ],
)
def test_a_target_that_cannot_start_is_one_clear_line(cli, arguments, message):
    [line] = cli("run", *arguments, status=2).stderr.splitlines()
    assert message in line
