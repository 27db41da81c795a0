"""The half of `score.py` that runs inside a MindSpore build, or on the drop-in."""

from __future__ import annotations

import ast
import contextlib
import doctest
import importlib
import io
import json
import os
import re
import runpy
import signal
import sys
from pathlib import Path
from typing import Any

OWNERS = ["Tensor", "COOTensor", "CSRTensor", "ops", "numpy", "nn", "mint"]
OWNERS += [f"mint.{part}" for part in ("linalg", "special", "nn", "nn.functional")]
# These need a cluster, a compiler, files or another device.
UNSUITED = re.compile(r"communication|Custom|Summary|download|checkpoint|export|\bopen\(|dataset|Ascend|GPU")
# What the docstrings take for granted.
PRELUDE = "import numpy as np, mindspore, mindspore as ms\nfrom mindspore import Tensor, nn, ops\n"
# The CPU time that an example may take. A few convolve gigabytes.
MAX_SECONDS = 5


def as_statement(example: doctest.Example) -> str:
    """The example's source, made to print its value where the prompt would."""
    with contextlib.suppress(SyntaxError):
        if example.want and not example.source.startswith("print"):
            return f"print(repr({ast.unparse(ast.parse(example.source, mode='eval'))}))\n"
    return example.source


def extract(folder: Path) -> None:
    """Writes each example of the installed build that prints something as a script."""
    ms = importlib.import_module("mindspore")
    for prefix in OWNERS:
        owner = getattr(ms, prefix) if prefix[0].isupper() else importlib.import_module(f"mindspore.{prefix}")
        for name in dir(owner):
            with contextlib.suppress(ValueError, AttributeError):
                member = getattr(owner, name)
                examples = doctest.DocTestParser().get_examples(str(member.__doc__))
                source = "".join(map(as_statement, examples))
                is_own = not name.startswith("_") and not isinstance(member, type(ms))
                if "print" in source and is_own and not UNSUITED.search(source):
                    (folder / f"{prefix}.{name}.py").write_text(PRELUDE + source, encoding="utf-8")


def printed(script: str) -> dict[str, str]:
    ms: Any = importlib.import_module("mindspore")
    text = io.StringIO()
    try:
        ms.set_context(mode=ms.PYNATIVE_MODE)
        with contextlib.redirect_stdout(text):
            runpy.run_path(script, run_name="__main__")
    except Exception as error:
        return {"error": f"{type(error).__name__}: {str(error).strip()[:200]}"}
    return {"printed": text.getvalue()}


def observe(out: Path, scripts: list[str]) -> None:
    """Runs the scripts in a child process, and in a new one after any that crashes, takes too long or sets a seed."""
    while pending := [script for script in scripts if not (out / Path(script).stem).exists()]:
        if os.fork() == 0:
            importlib.import_module("mindspore").set_context(runtime_num_threads=1, pynative_synchronize=True)
            for script in pending:
                signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)
                file = out / Path(script).stem
                file.write_text(json.dumps({"error": "it crashed, or took too long"}))
                file.write_text(json.dumps(printed(script)))
                if "seed(" in Path(script).read_text("utf-8"):
                    break
            os._exit(0)
        os.wait()


if __name__ == "__main__":
    command, folder, *rest = sys.argv[1:]
    if command == "extract":
        extract(Path(folder))
    else:
        if command == "drop-in":
            importlib.import_module("sporecheck").install(rest.pop(0))
        importlib.import_module("mindspore")
        observe(Path(folder), rest)
