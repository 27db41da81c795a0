"""Keeps the calls that a program makes into MindSpore. It runs in the program's own interpreter, from Python 3.7 on."""

from __future__ import annotations

import atexit
import importlib
import json
import os
import shutil
import sys
from typing import Any, Callable

from .frames import hide_from_tracebacks
from .recorder import Recorder
from .store import Store
from .watch import Watch


class AfterImport:
    """A finder that calls back whenever an import of MindSpore, or of a part of it, has ended."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self.callback = callback
        self.is_importing = False

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if self.is_importing or name.partition(".")[0] != "mindspore":
            return None
        others = [finder for finder in sys.meta_path if finder is not self and hasattr(finder, "find_spec")]
        specs = (finder.find_spec(name, path, target) for finder in others)
        spec: Any = next(filter(None, specs), None)
        if spec is None or not hasattr(spec.loader, "exec_module"):
            return spec
        execute = spec.loader.exec_module

        def exec_module(module: Any) -> None:
            del spec.loader.exec_module
            self.is_importing = True
            try:
                execute(module)
                self.callback()
            finally:
                self.is_importing = False

        spec.loader.exec_module = exec_module
        return spec


def start(folder: str) -> None:
    """Begins to trace, and takes away what `sporecheck trace` put in `folder` and in the environment."""
    settings = json.loads(os.environ.pop("SPORECHECK_TRACE", "null"))
    if settings is None:
        return
    shutil.rmtree(folder, ignore_errors=True)
    if settings["python_path"] is None:
        del os.environ["PYTHONPATH"]
    else:
        os.environ["PYTHONPATH"] = settings["python_path"]
    store = Store(settings["out"], settings["max_size"])
    recorder = Recorder(store, settings)
    atexit.register(recorder.finish)
    hide_from_tracebacks()
    watch = Watch(recorder)
    if settings["release"]:
        ms = importlib.import_module("sporecheck").install(settings["release"])
        # The drop-in makes each name when it is first used, and the watch starts from these.
        for owner, names in ((ms, "set_context jit ms_function"), (ms.nn, "Cell"), (ms.ops.primitive, "Primitive")):
            for name in names.split():
                getattr(owner, name, None)
        watch.refresh()
        ms._on_growth = watch.refresh
    else:
        sys.meta_path.insert(0, AfterImport(watch.refresh))
