"""The half of `examples.py` that runs inside a MindSpore build."""

from __future__ import annotations

import contextlib
import doctest
import importlib
import os
import pickle
import re
import runpy
import signal
import sys
from pathlib import Path
from typing import Any

import numpy as np

ms: Any = importlib.import_module("mindspore")
# These need a cluster, a compiler or files.
UNSUITED = re.compile(r"communication|Custom|Summary|download|checkpoint|export|\bopen\(|dataset|Ascend|GPU")


def extract(folder: Path) -> None:
    """Writes each example of the installed build as a script, with the imports that the docstrings take for granted."""
    prelude = "import numpy as np, mindspore, mindspore as ms\n"
    prelude += "from mindspore import Tensor, Parameter, nn, ops, dtype as mstype\n"
    owners = {name: importlib.import_module(f"mindspore.{name}") for name in ("ops", "nn", "numpy")}
    seen = set()
    for prefix, owner in {"Tensor": ms.Tensor, **owners}.items():
        for name in dir(owner):
            with contextlib.suppress(ValueError):
                examples = doctest.DocTestParser().get_examples(str(getattr(owner, name).__doc__))
                source = "".join(example.source for example in examples)
                if source and source not in seen and not name.startswith("_") and not UNSUITED.search(source):
                    seen.add(source)
                    (folder / f"{prefix}.{name}.py").write_text(prelude + source, encoding="utf-8")


def plain(value: Any) -> Any:
    if isinstance(value, ms.Tensor) and not value.has_init:
        return np.array(value.asnumpy())
    if isinstance(value, (tuple, list)):
        return [plain(item) for item in value] if isinstance(value, list) else tuple(map(plain, value))
    return value if isinstance(value, (bool, int, float, complex, np.ndarray, np.generic)) else None


def results(script: str, seed: int) -> Any:
    """All that the script prints or leaves in a variable."""
    printed: list[Any] = []
    ms.set_seed(seed)
    np.random.seed(seed - 1)
    given = {"print": lambda *values, **_: printed.append(plain(values))}
    if seed == 1:
        names = runpy.run_path(script, given, "__main__")
    else:
        # Initializers draw from NumPy too. They get other numbers, and the example's own inputs the same.
        names = {**given, "__name__": "__main__", "_inputs": np.random.RandomState(0)}
        exec(compile(Path(script).read_text("utf-8").replace("np.random.", "_inputs."), script, "exec"), names)
    return printed, [plain(value) for name, value in sorted(names.items()) if not name.startswith("_")]


def observe(out: Path, seed: int, seconds: float, scripts: list[str]) -> None:
    """Runs the scripts in a child process, and in a new one after any that raises, crashes or takes more CPU time."""
    pending = [script for script in scripts if not (out / Path(script).stem).exists()]
    if pending and os.fork() == 0:
        ms.set_context(runtime_num_threads=1, pynative_synchronize=True)
        for script in pending:
            signal.setitimer(signal.ITIMER_PROF, seconds)
            file = out / Path(script).stem
            file.write_bytes(pickle.dumps("crash"))
            try:
                ms.set_context(mode=ms.PYNATIVE_MODE)
                file.write_bytes(pickle.dumps(results(script, seed)))
            except BaseException as error:
                file.write_bytes(pickle.dumps(f"{type(error).__name__}: {str(error)[:200]}"))
                break
        os._exit(0)
    if pending:
        os.wait()
        observe(out, seed, seconds, pending)


if __name__ == "__main__":
    command, *rest = sys.argv[1:]
    if command == "extract":
        extract(Path(rest[0]))
    elif command == "observe":
        observe(Path(rest[0]), int(rest[1]), float(rest[2]), rest[3:])
    else:
        ms.set_context(runtime_num_threads=1)
        for script in rest:
            with contextlib.suppress(Exception):
                results(script, 1)
