"""Usage: OUTPUT PROGRAM... Runs each program in a fork of one import of MindSpore, and writes what came of it."""

from __future__ import annotations

import ast
import importlib
import json
import os
import signal
import sys
import tempfile
from pathlib import Path

SECONDS = 120


def outcome(program: str) -> str:
    """The value of the last line, or the class of the exception."""
    # The compiler reads a function's source from its file.
    path = Path("program.py").resolve()
    path.write_text(program, encoding="utf-8")
    *statements, last = ast.parse(program).body
    assert isinstance(last, ast.Expr), "a program ends in an expression"
    names = vars(sys.modules.setdefault("program", type(sys)("program")))
    names["__file__"] = str(path)
    try:
        exec(compile(ast.Module(statements, []), path, "exec"), names)
        return f"returns {eval(compile(ast.Expression(last.value), path, 'eval'), names)!r}"
    except Exception as error:
        return f"raises {type(error).__name__}"


def in_fork(program: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        answer = Path(folder, "answer")
        child = os.fork()
        if child == 0:
            try:
                os.chdir(folder)
                signal.alarm(SECONDS)
                answer.write_text(outcome(program), encoding="utf-8")
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        return answer.read_text(encoding="utf-8") if answer.exists() else "dies"


def main(output: str, *programs: str) -> None:
    version = importlib.import_module("mindspore").__version__
    outcomes = [in_fork(program) for program in programs]
    Path(output).write_text(json.dumps({"build": version, "outcomes": outcomes}), encoding="utf-8")


main(*sys.argv[1:])
