"""How many lost names `scan` finds, and how many surviving ones it flags: `python benches/scan_names.py`.

The names are drawn from real builds, which `sporecheck install` fetches. Nothing here reads the package index.
"""

from __future__ import annotations

import argparse
import enum
import importlib
import inspect
import itertools
import json
import keyword
import os
import pkgutil
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

RELEASES = ["2.0.0", "2.7.0", "2.10.0"]
KINDS = ["module", "name", "member", "keyword"]


def keywords(function: Any) -> list[str] | None:
    """None where they cannot be listed: the function is compiled, or takes `**kwargs`."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    if any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters):
        return None
    return [
        it.name for it in parameters if it.kind in (it.POSITIONAL_OR_KEYWORD, it.KEYWORD_ONLY) and it.name != "self"
    ]


def plain(names: list[str]) -> list[str]:
    return [name for name in names if name.isidentifier() and not name.startswith("__") and not keyword.iskeyword(name)]


def introspect(output: str) -> None:
    """Runs in a build. For each kind, maps what holds names to those names."""
    found: dict[str, dict[str, list[str] | None]] = {kind: {} for kind in KINDS}
    pending, modules = ["mindspore"], []
    while pending:
        path = pending.pop()
        try:
            module = importlib.import_module(path)
        except (Exception, SystemExit):
            continue
        modules.append(path)
        pending += [
            f"{path}.{name}"
            for name in plain([it.name for it in pkgutil.iter_modules(getattr(module, "__path__", []))])
        ]
    found["module"][""] = modules
    for path in modules:
        namespace = vars(sys.modules[path])
        found["name"][path] = plain(list(namespace))
        for name in plain(list(namespace)):
            value = namespace[name]
            if not (inspect.isclass(value) or inspect.isfunction(value)) or not str(
                getattr(value, "__module__", "")
            ).startswith("mindspore"):
                continue
            # An enumeration's constructor is Python's, and the builds run on different ones.
            found["keyword"][f"{path}:{name}"] = None if isinstance(value, enum.EnumMeta) else keywords(value)
            if inspect.isclass(value):
                ours = [base for base in value.__mro__ if base.__module__.startswith("mindspore")]
                found["member"][f"{path}:{name}"] = plain(sorted({member for base in ours for member in vars(base)}))
    Path(output).write_text(json.dumps(found))
    os._exit(0)


def program(kind: str, owner: str, name: str) -> str:
    """Code whose last line uses the name."""
    module, _, holder = owner.partition(":")
    return {
        "module": f"import {name}\n",
        "name": f"from {module} import {name}\n",
        "member": f"from {module} import {holder}\n{holder}.{name}\n",
        "keyword": f"from {module} import {holder}\n{holder}(*arguments, {name}=value)\n",
    }[kind]


def measure(command: str, builds: dict[str, Any], old: str, new: str, count: int, seed: int) -> None:
    draws: dict[tuple[str, bool], list[str]] = {}
    for kind, is_lost in itertools.product(KINDS, (True, False)):
        before, after = builds[old][kind], builds[new][kind]
        pool = []
        for owner in sorted(owner for owner in before if before[owner] is not None and after.get(owner) is not None):
            kept = set(after[owner])
            pool += [program(kind, owner, name) for name in before[owner] if (name not in kept) == is_lost]
        draws[kind, is_lost] = random.Random(seed).sample(pool, min(count, len(pool)))
    with tempfile.TemporaryDirectory() as folder:
        for (kind, is_lost), programs in draws.items():
            for number, text in enumerate(programs):
                Path(folder, f"{kind}_{is_lost}_{number}.py").write_text(text)
        scan = [command, "scan", ".", "--from", old, "--to", new, "--format", "json"]
        findings = json.loads(subprocess.run(scan, cwd=folder, capture_output=True).stdout)["findings"]
    flagged = {finding["path"] for finding in findings}
    certain = {(it["path"], it["line"]) for it in findings if it["confidence"] == "certain" and it["kind"] == "breaks"}
    for (kind, is_lost), programs in draws.items():
        paths = {f"{kind}_{is_lost}_{number}.py": text for number, text in enumerate(programs)}
        if is_lost:
            wrong = [text for path, text in paths.items() if (path, text.count("\n")) not in certain]
        else:
            wrong = [text for path, text in paths.items() if path in flagged]
        outcome = "lost and missed" if is_lost else "surviving and flagged"
        print(f"{old} to {new}: {len(wrong)} of {len(programs)} {kind}s {outcome}", *(repr(it) for it in wrong[:3]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", default="sporecheck")
    parser.add_argument("--count", type=int, default=300, help="names of each kind, lost and surviving")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--introspect", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.introspect:
        introspect(options.introspect)
    builds = {}
    with tempfile.TemporaryDirectory() as folder:
        for release in RELEASES:
            python = subprocess.check_output([options.command, "install", release], text=True).strip()
            answer = Path(folder, release)
            inside = [python, str(Path(__file__).resolve()), "--introspect", str(answer)]
            subprocess.run(inside, cwd=folder, capture_output=True, check=True)
            builds[release] = json.loads(answer.read_text())
    for old, new in itertools.permutations(RELEASES, 2):
        measure(options.command, builds, old, new, options.count, options.seed)


if __name__ == "__main__":
    main()
