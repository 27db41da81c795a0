"""Measures `sporecheck run` by mutation: the share of generated faults that a default run catches.

Each mutant is one fault of faults.py in one API. It counts if it changes the result of some call in a pool that owes
nothing to the default run: many more calls from another seed, each also with its dtypes replaced.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import random
import re
import subprocess
import sys
import tempfile
import warnings
from collections import Counter
from pathlib import Path
from typing import Any

import faults
import numpy as np
from faults import ms

POOL_SEED = 1
# Faults tried for each API before it is left without a mutant.
TRIES = 12
REPEATS = 8
# Generated cases build their inputs and read their results with these, so each of their mutants has a run of its own.
ALONE = {"Tensor.transpose", "Tensor.__getitem__", "Tensor.__setitem__", "Tensor.astype"}
NAMES = {"ms": ms, "Tensor": ms.Tensor, "ops": ms.ops, "mint": ms.mint, "mnp": ms.numpy, "np": np}

Mutant = tuple[str, Any]


def sporecheck(*args: object, **environment: str) -> None:
    variables = {**os.environ, "PYTHONPATH": str(Path(__file__).parent), **environment}
    command = [sys.executable, "-m", "sporecheck", *map(str, args)]
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)


def is_callable(api: str) -> bool:
    """Whether a function can stand in for it, as it cannot for a property, a constructor or a class."""
    namespace, _, name = api.rpartition(".")
    kind = ms._release.member(api)
    return kind == ("method" if namespace == "Tensor" else "function") and name != "asnumpy" and not name[0].isupper()


def pools(apis: list[str], size: int, folder: Path) -> dict[str, list[str]]:
    """For each API, calls whose outcome is fixed: not left open by a missing kernel or by unset memory."""
    path, chosen = folder / "pool.jsonl", [word for api in apis for word in ("--api", api)]
    sporecheck("vectors", "--release", faults.RELEASE, "--seed", POOL_SEED, "--cases", size, "--out", path, *chosen)
    found: dict[str, list[str]] = {}
    with path.open(encoding="utf-8") as lines:
        for vector in map(json.loads, lines):
            is_open = (vector["tolerance"] or {}).get("any_values")
            if len(vector["outcome"]) == 1 and not is_open:
                found.setdefault(vector["api"], []).append(vector["call"])
    return found


def in_other_dtype(call: str, rng: random.Random) -> str:
    """`call` with another dtype wherever it has its first."""
    used = re.search(r"ms\.(?:float|int|uint|complex)\d+", call)
    return call.replace(used[0], "ms." + rng.choice(faults.DTYPES).replace("bool", "bool_")) if used else call


def plain(value: Any) -> Any:
    if isinstance(value, (tuple, list)):
        return [type(value).__name__, *map(plain, value)]
    return (faults.dtype(value), repr(faults.array(value).tolist())) if isinstance(value, ms.Tensor) else repr(value)


def outcome(call: str) -> Any:
    """What `call` returns, "raises", or None where the release leaves that open."""
    scope = {**NAMES, "nan": math.nan, "inf": math.inf}
    statements, _, expression = call.rpartition("; ")
    try:
        exec(statements, scope)
        return plain(eval(expression, scope))
    except Exception as error:
        return None if type(error).__name__ == "UndefinedError" or "kernel" in str(error) else "raises"


def live_mutant(api: str, pool: list[str], rng: random.Random) -> tuple[Mutant, str] | None:
    """A fault that changes some outcome of `api`, and the call that shows it."""
    arguments: set[Any] = set()

    def watch(right: faults.Right, args: faults.Args, keywords: faults.Keywords) -> Any:
        arguments.update(range(len(args)), keywords.keys() - {"no_such_keyword"})
        return right(*args, **keywords)

    with faults.planted(api, watch):
        right = {call: outcome(call) for call in pool}
        for call in [in_other_dtype(call, rng) for call in pool[::3]]:
            # A refused call may return random numbers in another dtype, which any fault would seem to change.
            first = outcome(call)
            right[call] = first if all(outcome(call) == first for _ in range(REPEATS)) else None
    for name in rng.sample(sorted(faults.FAULTS), TRIES):
        choices = faults.FAULTS[name][1]
        choice = rng.choice(sorted(arguments, key=str) or [0] if choices == faults.ARGUMENTS else choices)
        with faults.planted(api, faults.mutant(name, choice)):
            changed = (call for call, before in right.items() if before and outcome(call) not in (before, None))
            if witness := next(changed, None):
                return (name, choice), witness
    return None


def caught(mutants: dict[str, Mutant], folder: Path) -> set[str]:
    """The APIs that a default run fails."""
    report, chosen = folder / "report.json", [word for api in mutants for word in ("--api", api)]
    target = ["--python", sys.executable, "--module", "faults"]
    sporecheck("run", *target, *chosen, "--json", report, MUTANTS=json.dumps(mutants))
    return {api["api"] for api in json.loads(report.read_text(encoding="utf-8"))["apis"] if api["status"] == "fail"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="chooses the APIs and their faults")
    parser.add_argument("--apis", type=int, default=400, help="how many APIs get a mutant")
    parser.add_argument("--pool", type=int, default=1000, help="generated calls for each API in the pool")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    rng = random.Random(options.seed)
    modelled = [api for api in ms._release.names() if is_callable(api)]
    apis = sorted({*rng.sample(modelled, min(options.apis, len(modelled))), *ALONE})
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        tried = {api: live_mutant(api, pool, rng) for api, pool in pools(apis, options.pool, folder).items()}
        live = {api: found for api, found in tried.items() if found}
        groups = [live.keys() - ALONE, *({api} for api in live.keys() & ALONE)]
        killed = {api for group in groups for api in caught({api: live[api][0] for api in group}, folder) & group}
    for api in sorted(live.keys() - killed):
        (name, choice), witness = live[api]
        print(f"survived: {api} {name} {'' if choice is None else choice}\n  {witness[:300]}")
    kinds = Counter(name for (name, _), _ in live.values())
    print(f"{len(killed)} of {len(live)} mutants of {len(kinds)} kinds caught: {len(killed) / len(live):.1%}")


if __name__ == "__main__":
    main()
