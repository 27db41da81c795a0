"""Runs the docstring examples of an installed MindSpore build on that build and on the drop-in, and compares the print.

An example counts if it prints the same in two runs on the build. The drop-in is the `sporecheck` of this interpreter.
The last digits of a float depend on the build's kernel, so a text also counts as near if only they differ.
"""

from __future__ import annotations

import argparse
import json
import math
import re
import subprocess
import sys
import tempfile
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

INSIDE = Path(__file__).resolve().with_name("inside.py")
FLOAT = re.compile(r"([-+]?\d+\.\d*(?:e[-+]?\d+)?)")
TRAINS = re.compile(r"optim|[gG]rad|Train|Model\(|LR\b|_lr\b|LossScale")


def area(api: str, source: str) -> str:
    owner, _, name = api.rpartition(".")
    if owner == "ops":
        return "operator classes" if name[0].isupper() else "ops functions"
    if owner == "nn":
        return "nn, with training" if TRAINS.search(source) else "nn"
    return "sparse tensors" if owner in ("COOTensor", "CSRTensor") else owner.partition(".")[0]


def is_near(expected: str, actual: str) -> bool:
    """Whether the texts differ only in spacing, and in floats by 1e-4 of the largest."""
    ours, theirs = FLOAT.split(actual), FLOAT.split(expected)
    if ["".join(words.split()) for words in ours[::2]] != ["".join(words.split()) for words in theirs[::2]]:
        return False
    slack = 1e-4 * max((abs(float(number)) for number in theirs[1::2]), default=0)
    return all(math.isclose(float(a), float(b), abs_tol=slack) for a, b in zip(ours[1::2], theirs[1::2]))


def observe(python: str, how: list[str], out: Path, scripts: list[Path]) -> dict[Path, dict[str, str]]:
    out.mkdir(exist_ok=True)
    if not all((out / script.stem).exists() for script in scripts):
        command = [python, str(INSIDE), how[0], str(out), *how[1:], *map(str, scripts)]
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(command, cwd=scratch, check=True, stdin=subprocess.DEVNULL, capture_output=True)
    return {script: json.loads((out / script.stem).read_text()) for script in scripts}


def repeatable(python: str, work: Path, globs: list[str]) -> dict[Path, str]:
    """What each example prints on the build, where it does so twice."""
    folder = work / "examples"
    if not folder.exists():
        folder.mkdir(parents=True)
        subprocess.run([python, str(INSIDE), "extract", str(folder)], check=True, capture_output=True)
    scripts = [script for script in sorted(folder.glob("*.py")) if any(fnmatchcase(script.stem, it) for it in globs)]
    first = observe(python, ["build"], work / "first", scripts)
    second = observe(python, ["build"], work / "second", [it for it in scripts if first[it].get("printed")])
    return {script: outcome["printed"] for script, outcome in second.items() if outcome == first[script]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the examples and what the build prints, which is kept")
    parser.add_argument("--python", required=True, help="the interpreter of the build")
    parser.add_argument("--release", default="2.7", help="the release of that build")
    parser.add_argument("--api", nargs="+", default=["*"], metavar="GLOB")
    parser.add_argument("--misses", action="store_true", help="list each example that is not near")
    args = parser.parse_args()
    expected = repeatable(args.python, args.work.resolve(), args.api)
    with tempfile.TemporaryDirectory() as out:
        actual = observe(sys.executable, ["drop-in", args.release], Path(out), list(expected))
    counts: dict[str, Counter[str]] = {}
    for script, text in expected.items():
        ours = actual[script].get("printed", "")
        tally = counts.setdefault(area(script.stem, script.read_text("utf-8")), Counter())
        tally.update(all=1, same=int(ours == text), near=int(is_near(text, ours)))
        if args.misses and not is_near(text, ours):
            print(script.stem, actual[script].get("error") or f"printed {ours[:120]!r}, not {text[:120]!r}")
    for name, tally in sorted(counts.items()):
        shares = (f"{tally[key]:4} {key} ({tally[key] / tally['all']:6.1%})" for key in ("same", "near"))
        print(f"{name:18}{tally['all']:4} examples ", *shares)


if __name__ == "__main__":
    main()
