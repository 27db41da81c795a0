"""Tries a sample of `scan`'s certain findings on real builds: `python benches/scan_projects.py FOLDER...`.

Each finding is reduced to its call, which runs or is bound on both builds. That shows the change to be real. Whether
the scanner was right about the receiver is for a reader to tell, so each line is printed. With `--before`, another
build of sporecheck is compared: its possible findings are counted, and its certain ones that are gone are listed.
"""

from __future__ import annotations

import argparse
import ast
import importlib
import inspect
import json
import os
import random
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

PAIRS = [("2.0.0", "2.7.0"), ("2.7.0", "2.10.0"), ("2.7.0", "2.0.0")]
# Keeps one common change from filling the sample.
PER_GROUP = 2


def resolve(api: str) -> Any:
    path, value = "mindspore", importlib.import_module("mindspore")
    for name in api.removeprefix("mindspore.").split("."):
        path += f".{name}"
        if inspect.isclass(value) and not hasattr(value, name):
            value = value([0.0]) if value.__name__ in ("Tensor", "Parameter") else value()
        value = getattr(value, name) if hasattr(value, name) else importlib.import_module(path)
    return value


def call_at(finding: dict[str, Any]) -> ast.Call:
    end = finding["column"] - 1 + len(re.split(r"\W", finding["source"][finding["column"] - 1 :])[0])
    offset = len(finding["source"][:end].encode())
    calls = (node for node in ast.walk(ast.parse(Path(finding["path"]).read_bytes())) if isinstance(node, ast.Call))
    return next(call for call in calls if (call.func.end_lineno, call.func.end_col_offset) == (finding["line"], offset))


def bind(finding: dict[str, Any]) -> str:
    callee, call = resolve(finding["api"]), call_at(finding)
    signature = inspect.signature(callee)
    receiver = [None] if next(iter(signature.parameters), "") == "self" else []
    positional = [*receiver, *range(sum(not isinstance(argument, ast.Starred) for argument in call.args))]
    bound = signature.bind_partial(*positional, **{keyword.arg: None for keyword in call.keywords if keyword.arg})
    named = re.findall(r"`(\w+)", finding["before"]["does"] + finding["after"]["does"])
    bound.apply_defaults()
    return repr({name: bound.arguments.get(name, "missing") for name in named if name in signature.parameters})


def run(finding: dict[str, Any]) -> str:
    """Calls the API with the line's literals, and otherwise with values like those of the finding's example."""
    ms, np = importlib.import_module("mindspore"), importlib.import_module("numpy")

    def tensor(dtype: str, *shape: int) -> Any:
        return ms.Tensor((np.arange(np.prod(shape, dtype=int)) % 3 + 1).reshape(shape).astype(dtype))

    example = re.sub(r"(\w+)\[([\d, ]*)\]", r"tensor('\1', \2)", finding["example"])
    stand_ins = {"tensor": tensor, "int": 1, "float": 0.5, "bool": True, "dtype": ms.float32, "str": ""}
    values, call = list(eval(f"[{example}]", stand_ins)), call_at(finding)
    callee = resolve(finding["api"])
    if finding["api"].startswith("Tensor.") and not finding["api"].endswith("__init__"):
        callee = getattr(values.pop(0), callee.__name__ if inspect.isfunction(callee) else finding["api"][7:])
    elif inspect.isclass(callee) and not ast.unparse(call.func).endswith(callee.__name__):
        callee = callee()
    for index, node in enumerate([*call.args, *(keyword.value for keyword in call.keywords)]):
        if not any(isinstance(part, (ast.Name, ast.Call)) for part in ast.walk(node)):
            values[index] = ast.literal_eval(node)
    names = [str(keyword.arg) for keyword in call.keywords]
    return repr(callee(*values[: len(call.args)], **dict(zip(names, values[len(call.args) :]))))


def probe(path: str) -> None:
    """Runs in a build, and replaces each finding in the file with what came of it."""
    importlib.import_module("mindspore").set_context(pynative_synchronize=True)
    outcomes = []
    for finding in json.loads(Path(path).read_text()):
        probes = {"name": lambda it: repr(resolve(it["api"]) is not None), "signature": bind, "behaviour": run}
        try:
            outcomes.append(f"returns {probes[finding['basis']](finding)}")
        except Exception as error:
            outcomes.append(f"raises {type(error).__name__}")
    Path(path).write_text(json.dumps(outcomes))
    os._exit(0)


def outcomes_on(command: str, release: str, sample: list[dict[str, Any]]) -> list[str]:
    python = subprocess.check_output([command, "install", release], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        path, recording = Path(folder, "probes.json"), Path(folder, "notes.json")
        path.write_text(json.dumps([finding for finding in sample if finding["basis"] != "note"]))
        subprocess.run([python, str(Path(__file__).resolve()), "--probe", str(path)], cwd=folder, capture_output=True)
        probed = iter(json.loads(path.read_text()))
        ids = {id(it): it["example"].split()[-1].strip("`") for it in sample if it["basis"] == "note"}
        if ids:
            subprocess.run(
                [command, "notes", *ids.values(), "--python", python, "--out", recording], capture_output=True
            )
        notes = json.loads(recording.read_text())["notes"] if ids else {}
    return [notes[ids[id(it)]]["outcomes"][release] if id(it) in ids else next(probed) for it in sample]


def scan(command: str, folders: list[str], old: str, new: str) -> dict[str, list[dict[str, Any]]]:
    line = [command, "scan", *folders, "--from", old, "--to", new, "--format", "json"]
    findings = json.loads(subprocess.run(line, capture_output=True).stdout)["findings"]
    return {sure: [it for it in findings if it["confidence"] == sure] for sure in ("certain", "possible")}


def check(command: str, certain: list[dict[str, Any]], old: str, new: str, count: int) -> None:
    shuffled = random.Random(0).sample(certain, len(certain))
    groups = {it["group"]: [other for other in shuffled if other["group"] == it["group"]] for it in shuffled}
    sample = [finding for members in groups.values() for finding in members[:PER_GROUP]]
    sample = (sample + [finding for finding in shuffled if finding not in sample])[:count]
    shown = 0
    for finding, before, after in zip(sample, outcomes_on(command, old, sample), outcomes_on(command, new, sample)):
        is_shown = before.startswith("returns") and before != after
        shown += is_shown
        print(f"  {'ok ' if is_shown else 'NOT'} {finding['path']}:{finding['line']} {finding['api']}")
        print(f"      {finding['source'].strip()[:110]}" + ("" if is_shown else f"\n      {before}; then {after}"))
    print(f"  {shown} of {len(sample)} sampled findings show on the builds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=os.path.abspath)
    parser.add_argument("--command", default="sporecheck")
    parser.add_argument("--before", metavar="COMMAND")
    parser.add_argument("--count", type=int, default=30, help="findings to try for each pair of releases")
    parser.add_argument("--probe", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.probe:
        probe(options.probe)
    for old, new in [("2.2.0", "2.7.0"), *PAIRS]:
        found = scan(options.command, options.folders, old, new)
        print(f"{old} to {new}: {len(found['certain'])} certain, {len(found['possible'])} possible")
        if options.before:
            earlier = scan(options.before, options.folders, old, new)
            print(f"  before: {len(earlier['certain'])} certain, {len(earlier['possible'])} possible")
            kept = {(it["path"], it["line"]) for it in found["certain"]}
            for gone in (it for it in earlier["certain"] if (it["path"], it["line"]) not in kept):
                print(f"  no longer certain: {gone['path']}:{gone['line']} {gone['api']}")
        if (old, new) in PAIRS:
            check(options.command, found["certain"], old, new, options.count)


if __name__ == "__main__":
    main()
