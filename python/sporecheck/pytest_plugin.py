"""Runs a project's tests on the drop-in, once for each `--sporecheck-release`. Without that option it does nothing."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Generator
from typing import Any

import pytest

import sporecheck
from sporecheck._unmodelled import ENDING

# Tells a child process, which has the parent's arguments, which of their releases is its own.
_CHOSEN = "SPORECHECK_PYTEST_RELEASE"


def _releases(options: Any) -> list[str]:
    given = list(dict.fromkeys(options.sporecheck_release))
    return [os.environ[_CHOSEN]] if os.environ.get(_CHOSEN) in given else given


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("sporecheck").addoption(
        "--sporecheck-release",
        action="append",
        default=[],
        metavar="RELEASE",
        help="make `import mindspore` give sporecheck's reference for this release; repeat it to run once for each",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    try:
        modules = [sporecheck.mindspore(release) for release in _releases(early_config.known_args_namespace)]
    except ValueError as error:
        raise pytest.UsageError(f"--sporecheck-release: {error}") from None
    if modules:
        sporecheck.install(modules[0].__version__)


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> int | None:
    """Give each release a process, since imported code keeps the `mindspore` that it first saw."""
    releases = _releases(config.option)
    if len(releases) < 2 or config.option.help:
        return None
    command = [sys.executable, "-m", "pytest", *config.invocation_params.args]
    statuses = {}
    for release in releases:
        done = subprocess.run(command, cwd=config.invocation_params.dir, env={**os.environ, _CHOSEN: release})
        statuses[release] = done.returncode
    for release, status in statuses.items():
        print(f"MindSpore {release}: {f'failed, with exit status {status}' if status else 'passed'}")
    return next((abs(status) for status in statuses.values() if status), 0)


def pytest_report_header(config: pytest.Config) -> list[str]:
    return [f"mindspore: sporecheck's reference for {release}" for release in _releases(config.option)]


def _skip_if_unmodelled(report: Any, call: Any, config: pytest.Config, path: object, line: int) -> None:
    error = call.excinfo.value if call and call.excinfo and report.failed else None
    if _releases(config.option) and isinstance(error, NotImplementedError) and str(error).endswith(ENDING):
        report.outcome, report.longrepr = "skipped", (str(path), line, f"Skipped: {error}")


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
    report = (yield).get_result()
    _skip_if_unmodelled(report, call, item.config, item.path, (item.location[1] or 0) + 1)


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector: pytest.Collector) -> Generator[None, Any, None]:
    report = (yield).get_result()
    _skip_if_unmodelled(report, getattr(report, "call", None), collector.config, collector.path, 1)
