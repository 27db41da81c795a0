"""Traces the docstring examples of MindSpore 2.0.0, replays them on 2.7.0, and scores the findings.

The truth comes from running each example whole on both builds, with no tracer. It really differs if it raises on 2.7.0,
or if what it prints or leaves in variables has another structure, dtype, shape or values. Values do not count where
they are random draws, or depend on a layer's random initial parameters.
"""

from __future__ import annotations

import pickle
import re
from pathlib import Path
from typing import Any

import numpy as np
from common import HERE, Bench

INSIDE = HERE / "examples_inside.py"
BATCH = 400
# Their examples fix a seed, and a release may draw other numbers from it.
SAMPLER = re.compile("rand|multinomial|sampler", re.IGNORECASE)
# The CPU time that an example may take on 2.0.0. A few convolve gigabytes.
MAX_SECONDS = 2


def differ(a: Any, b: Any, with_values: bool = True) -> bool:
    if isinstance(a, (tuple, list)):
        return type(a) is not type(b) or len(a) != len(b) or any(differ(*pair, with_values) for pair in zip(a, b))
    if type(a) is not type(b) or a is None or isinstance(a, str):
        return type(a) is not type(b)
    a, b = np.asarray(a), np.asarray(b)
    if (a.dtype, a.shape) != (b.dtype, b.shape):
        return True
    if not with_values or a.dtype.kind not in "fc":
        return with_values and not np.array_equal(a, b)
    rtol, atol = (1e-2, 1e-3) if a.dtype == np.float16 else (1e-3, 1e-5)
    return not np.allclose(a, b, rtol=rtol, atol=atol, equal_nan=True)


def observe(bench: Bench, python: str, label: str, seed: int, scripts: list[Path]) -> dict[str, Any]:
    out = bench.work / label
    out.mkdir(exist_ok=True)
    if not all((out / script.stem).exists() for script in scripts):
        bench.run(python, INSIDE, "observe", out, seed, MAX_SECONDS * (1 if label == "before" else 30), *scripts)
    return {script.stem: pickle.loads((out / script.stem).read_bytes()) for script in scripts}


def main() -> None:
    bench = Bench(__doc__)
    old, new, folder = bench.python("2.0"), bench.python("2.7"), bench.work / "examples"
    if not folder.exists():
        folder.mkdir()
        bench.run(old, INSIDE, "extract", folder)
    scripts = sorted(folder.glob("*.py"))
    before = observe(bench, old, "before", 1, scripts)
    scripts = [script for script in scripts if not isinstance(before[script.stem], str)]
    after = observe(bench, new, "after", 1, scripts)
    suspects = [script for script in scripts if differ(before[script.stem], after[script.stem])]
    reseeded = observe(bench, old, "reseeded", 2, suspects)

    def really_differs(script: Path) -> bool:
        name = script.stem
        has_own_seed = SAMPLER.search(name) or re.search(r"(?<!\.)\bseed\w* ?=", script.read_text("utf-8"))
        is_random = has_own_seed or differ(before[name], reseeded[name])
        return differ(before[name], after[name], with_values=not is_random)

    truth = {script.stem for script in suspects if really_differs(script)}
    found: dict[str, Any] = {}
    for start in range(0, len(scripts), BATCH):
        bench.trace(old, f"{start}.trace", INSIDE, "run", *scripts[start : start + BATCH])
        for finding in bench.replay(f"{start}.trace", "--python", new)["findings"]:
            if Path(finding["path"]).parent.name == folder.name:
                found[Path(finding["path"]).stem] = finding
    for name in sorted(truth - found.keys()):
        print("missed", name, after[name][:150].splitlines()[0] if isinstance(after[name], str) else "")
    for name in sorted(found.keys() - truth):
        print("false", name, *(found[name][key] for key in ("call", "summary", "before", "after")), sep=" | ")
    hits, alarms, rest = len(truth & found.keys()), len(found.keys() - truth), len(scripts) - len(truth)
    print(f"{len(scripts)} of {len(before)} examples run on 2.0.0")
    print(f"found {hits} of the {len(truth)} that really differ ({hits / len(truth):.1%})")
    print(f"a finding for {alarms} of the other {rest} ({alarms / rest:.2%})")


if __name__ == "__main__":
    main()
