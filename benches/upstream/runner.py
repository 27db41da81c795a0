"""`runner.py RELEASE OUT FILE...` runs upstream's tests on the drop-in, from their root, in a fork for each folder."""

from __future__ import annotations

import json
import os
import signal
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import sporecheck
from sporecheck import _names, _native, _tensor
from sporecheck._provided import modelled

SECONDS_FOR_A_TEST = 10
OPTIONS = ["-m", "platform_x86_cpu or cpu_linux", "-q", "--assert=plain", "--tb=no", "--noconftest", "-c", os.devnull]
PLUGINS_LEFT_OUT = ("cacheprovider", "warnings", "logging", "unraisableexception", "threadexception", "faulthandler")

# Each API that the running test has called, with the mode.
called: set[tuple[str, str]] = set()


def note(release: Any, tensor: Any, api: str) -> None:
    called.add((api, "graph" if "graph" in repr(_native.Function(release, tensor, api)) else "eager"))


def watched_function(release: Any, tensor: Any, api: str) -> Callable[..., Any]:
    function = _native.Function(release, tensor, api)

    def call(*args: Any, **kwargs: Any) -> Any:
        note(release, tensor, api)
        return function(*args, **kwargs)

    vars(call).update(__signature__=function.__signature__ if "__" not in api else None)
    call.__name__ = function.__name__
    return call


def watch_calls() -> None:
    run = modelled.Modelled._run

    def watched_run(self: Any, *args: Any) -> Any:
        note(*self._origin)
        return run(self, *args)

    modelled.Modelled._run = watched_run  # type: ignore[method-assign,assignment]
    for module in (_names, _tensor):
        vars(module)["Function"] = watched_function


def describe(error: BaseException) -> dict[str, str]:
    # A test may catch what is not modelled, and then fail in words of its own.
    causes = [error]
    while (earlier := causes[-1].__cause__ or causes[-1].__context__) is not None:
        causes.append(earlier)
    is_wrapped = isinstance(error, pytest.Collector.CollectError)
    error = next((it for it in causes if isinstance(it, NotImplementedError)), causes[is_wrapped and len(causes) > 1])
    frames = [it for it in traceback.extract_tb(error.__traceback__) if it.filename.startswith(os.getcwd())]
    line = f"{frames[-1].lineno}: {frames[-1].line}" if frames else ""
    return {"error": type(error).__name__, "message": str(error).strip()[:400], "line": line}


class Recorder:
    """A plugin that writes a line for each test. Upstream gives each a process, so none inherits another's settings."""

    def __init__(self, ms: Any, out: Path) -> None:
        self.ms, self.out = ms, out
        self.settings: dict[Path, dict[str, Any]] = {}

    def write(self, file: Path, **fields: Any) -> None:
        with self.out.open("a", encoding="utf-8") as out:
            out.write(json.dumps({"file": str(file.relative_to(Path.cwd())), **fields}) + "\n")

    def start_afresh(self, settings: dict[str, Any]) -> None:
        self.ms._context, self.ms._seed = settings, None
        self.ms._release.seed(0)
        np.random.seed(0)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Iterator[None]:
        self.start_afresh(self.settings.setdefault(collector.path, {}))
        outcome: Any = yield
        call = getattr(outcome.get_result(), "call", None)
        if call and call.excinfo:
            self.write(collector.path, **describe(call.excinfo.value))

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self.start_afresh(dict(self.settings[item.path]))
        called.clear()
        signal.alarm(SECONDS_FOR_A_TEST)

    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        if call.when == "call" or call.excinfo:
            signal.alarm(0)
            failure = describe(call.excinfo.value) if call.excinfo else {}
            self.write(item.path, test=item.name, called=sorted(called), **failure)


class Only:
    """A plugin that collects just some files of a folder. Naming each would have pytest list the folder each time."""

    def __init__(self, files: list[str]) -> None:
        self.paths = {Path(file).resolve() for file in files}

    def pytest_ignore_collect(self, collection_path: Path) -> bool:
        return collection_path not in self.paths


def time_out(*_: object) -> None:
    raise TimeoutError(f"over {SECONDS_FOR_A_TEST} s")


def main(release: str, out: str, *files: str) -> None:
    warnings.simplefilter("ignore")
    watch_calls()
    ms = sporecheck.install(release)
    signal.signal(signal.SIGALRM, time_out)
    sys.path.insert(0, os.getcwd())
    options = [*OPTIONS, "--rootdir=.", "--continue-on-collection-errors", *(f"-pno:{it}" for it in PLUGINS_LEFT_OUT)]
    # Files of different folders have the same names.
    for _, group in groupby(files, os.path.dirname):
        own = list(group)
        if not os.fork():
            pytest.main([*options, os.path.dirname(own[0])], plugins=[Recorder(ms, Path(out)), Only(own)])
            os._exit(0)
        if status := os.wait()[1]:
            sys.exit(f"the tests beside {own[0]} ended with the wait status {status}")


if __name__ == "__main__":
    main(*sys.argv[1:])
