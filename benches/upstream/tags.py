"""Runs upstream's own CPU tests at some tags on the drop-in, unchanged, and sorts the failures by cause.

The drop-in is the `sporecheck` of this interpreter, which also needs what those tests were written for:
`pytest pyyaml numpy==1.23.5 'scipy<1.11'`.
"""

from __future__ import annotations

import argparse
import ast
import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

RUNNER = Path(__file__).resolve().with_name("runner.py")
TAGS = ["v2.2.0", "v2.3.0", "v2.4.0", "v2.5.0", "v2.6.0"]
FOLDERS = [f"tests/st/{name}" for name in ("tensor", "numpy_native", "mint", "ops", "nn")]
ON_CPU = re.compile(r"platform_x86_cpu|cpu_linux")
PASSES, WRONG_VALUE, RAISES = "passes", "wrong value", "raises"
# What a test that ends on something unmodelled needs, by the name of that. These are not counted.
OUT_OF_SCOPE = {
    "gradient": r"[gG]rad|[vj]{2}p\b|jac(fwd|rev)|bprop|optim|TrainOneStep"
    r"|nn\.(Adam|SGD|Momentum|RMSProp|Ada|FTRL|Lazy)",
    "dynamic shapes": r"unknown shape|set_inputs|[dD]ynamic|Symbol",
    "another device": r"Gpu|GPU|Ascend|\bhal\b|communication",
}
# An API is `tested` if this share of the tests that call it and come to a verdict pass.
ENOUGH = 0.95

Result = dict[str, Any]


def extract(clone: Path, tag: str, root: Path) -> None:
    """The Python files under `tests/` at `tag`."""
    git = ["git", "-C", str(clone)]
    listing = subprocess.check_output([*git, "ls-tree", "-r", "-z", tag, "tests"], text=True).split("\0")
    entries = (line.split(maxsplit=3)[2:] for line in listing if line.endswith(".py") and "\ttests/ut/" not in line)
    with subprocess.Popen([*git, "cat-file", "--batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
        assert reader.stdin and reader.stdout
        for blob, path in entries:
            reader.stdin.write(f"{blob}\n".encode())
            reader.stdin.flush()
            size = reader.stdout.readline().split()[-1]
            if size.isdigit():
                (root / path).parent.mkdir(parents=True, exist_ok=True)
                (root / path).write_bytes(reader.stdout.read(int(size) + 1)[:-1])


def marked_tests(file: Path) -> list[str]:
    functions = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.FunctionDef))
    decorated = ((function.name, " ".join(map(ast.unparse, function.decorator_list))) for function in functions)
    return [name for name, marks in decorated if ON_CPU.search(marks) and "mark.skip" not in marks]


def run(root: Path, release: str, files: list[str]) -> list[Result]:
    jobs, env = os.cpu_count() or 1, {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "OPENBLAS_NUM_THREADS": "1"}
    out, command = root / "lines.jsonl", [sys.executable, str(RUNNER), release]
    out.write_text("")
    workers = [
        subprocess.Popen([*command, str(out), *files[job::jobs]], cwd=root, env=env, stdout=subprocess.DEVNULL)
        for job in range(jobs)
    ]
    if any([worker.wait() for worker in workers]):
        sys.exit(f"the tests of {release} could not be run")
    results = []
    for line in map(json.loads, out.read_text("utf-8").splitlines()):
        # A file that cannot be imported fails each of its tests.
        tests = [line["test"]] if "test" in line else marked_tests(root / line["file"])
        results += [{"called": [], **line, "test": test} for test in tests]
    return results


def cause(result: Result) -> str:
    error, message = result.get("error"), result.get("message", "")
    if error is None:
        return PASSES
    if error == "NotImplementedError" and message.endswith("by sporecheck"):
        return next((need for need, names in OUT_OF_SCOPE.items() if re.search(names, message)), "not modelled")
    if "Regex pattern did not match" in message or re.search(r"in str\(|\.args\b", result["line"]):
        return "upstream's wording"
    if error == "AssertionError" or "compare failed" in message:
        return WRONG_VALUE
    others = {"Skipped": "skipped by upstream", "Failed": "does not raise", "UndefinedError": "undefined"}
    is_foreign = error == "ModuleNotFoundError" and "'mindspore" not in message
    return "another library" if is_foreign else others.get(error, RAISES)


def results_at(args: argparse.Namespace, tag: str) -> list[Result]:
    root = args.work.resolve() / tag
    if not root.exists():
        extract(args.clone, tag, root)
    found = (file for folder in FOLDERS for file in sorted((root / folder).rglob("test_*.py")))
    files = [str(file.relative_to(root)) for file in found if ON_CPU.search(file.read_text("utf-8", "replace"))]
    stored, kept = root / "results.json", []
    if args.again is not None:
        earlier = json.loads(stored.read_text("utf-8"))
        failed = (it for it in earlier if cause(it) != PASSES)
        files = sorted(
            {it["file"] for it in failed if re.search(args.again, f"{cause(it)} {it['file']} {it['message']}")}
        )
        kept = [it for it in earlier if it["file"] not in files]
    results = kept + run(root, tag.removeprefix("v"), files)
    stored.write_text(json.dumps(results), "utf-8")
    return results


def tested(results: list[Result]) -> list[tuple[str, str]]:
    """Each API, with the mode, that the tests bear out."""
    verdicts: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
    for result in results:
        for api, mode in result["called"] if cause(result) in (PASSES, WRONG_VALUE, RAISES) else ():
            verdicts[api, mode].append(cause(result) == PASSES)
    return sorted(key for key, passed in verdicts.items() if sum(passed) >= ENOUGH * len(passed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path, help="a clone of MindSpore, with its tags")
    parser.add_argument("work", type=Path, help="a folder for the tests and their results, which is kept")
    parser.add_argument("--tag", nargs="+", default=TAGS)
    parser.add_argument("--again", metavar="REGEX", help="rerun only files with a failure whose cause or text has this")
    parser.add_argument("--misses", action="store_true", help="list each test that counts and fails")
    parser.add_argument("--out", type=Path, help="where to list the tested APIs, such as recordings/tested.txt")
    args = parser.parse_args()
    evidence: defaultdict[str, list[str]] = defaultdict(list)
    for tag in args.tag:
        results = results_at(args, tag)
        counted = [it for it in results if cause(it) not in (*OUT_OF_SCOPE, "skipped by upstream")]
        for it in counted if args.misses else ():
            if cause(it) != PASSES:
                print(f"{tag} {cause(it)}: {it['file']} {it['test']} {it['error']} {it['message']!r} at {it['line']}")
        causes = Counter(map(cause, results))
        functions: defaultdict[tuple[str, str], bool] = defaultdict(lambda: True)
        for it in counted:
            functions[it["file"], it["test"].partition("[")[0]] &= cause(it) == PASSES
        shares = (("cases", causes[PASSES], len(counted)), ("functions", sum(functions.values()), len(functions)))
        print(
            f"{tag}:", "; ".join(f"{good} of {count} {unit} pass ({good / count:.1%})" for unit, good, count in shares)
        )
        print("   ", ", ".join(f"{name} {count}" for name, count in causes.most_common() if name != PASSES), flush=True)
        for api, mode in tested(results):
            evidence[api].append(f"{tag.removeprefix('v')}:{mode}")
    if args.out:
        args.out.write_text("".join(f"{api}\t{' '.join(where)}\n" for api, where in sorted(evidence.items())), "utf-8")


if __name__ == "__main__":
    main()
