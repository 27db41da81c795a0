"""Measures each speed ratio of docs/speed.md side by side: `python benches/speed.py`.

Run it with a release build of the package installed. It fetches a real 2.7.0 with `sporecheck install`.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path
from typing import Any

# For each API, the call on tensors and the same on NumPy arrays.
CALLS = {
    "add": ("x + y", "x + y"),
    "mul": ("x * y", "x * y"),
    "div": ("x / y", "x / y"),
    "sub scalar": ("x - 2.0", "x - 2.0"),
    "abs": ("x.abs()", "np.abs(x)"),
    "sqrt": ("x.sqrt()", "np.sqrt(x)"),
    "exp": ("x.exp()", "np.exp(x)"),
    "tanh": ("x.tanh()", "np.tanh(x)"),
    "maximum": ("x.maximum(y)", "np.maximum(x, y)"),
    "greater": ("x > y", "x > y"),
    "clip": ("x.clip(0.6, 0.9)", "x.clip(0.6, 0.9)"),
    "sum": ("x.sum()", "x.sum()"),
    "mean": ("x.mean(1)", "x.mean(1)"),
    "max": ("x.max()", "x.max()"),
    "argmax": ("x.argmax(1)", "x.argmax(1)"),
    "cumsum": ("x.cumsum(1)", "x.cumsum(1)"),
    "astype": ("x.astype(ms.float64)", "x.astype(np.float64)"),
    "reshape": ("x.reshape(-1)", "x.reshape(-1).copy()"),
    "transpose": ("x.transpose()", "x.transpose().copy()"),
    "concat": ("ms.ops.concat((x, y))", "np.concatenate((x, y))"),
}
# NumPy's `tile` is written in Python, and would flatter the small calls.
LARGE_CALLS = {**CALLS, "tile": ("x.tile((2, 2))", "np.tile(x, (2, 2))")}
MATMUL = {"matmul 512": ("x.matmul(y)", "x @ y")}
# The second also pays for importing NumPy.
FIRST_RESULTS = ("print(ms.Tensor([1.0, 2.0]).sum())", "ms.Tensor([1.0, 2.0]).sum().asnumpy()")
REFERENCE = "import sporecheck; ms = sporecheck.mindspore('2.7')"
COMMAND = [sys.executable, "-m", "sporecheck"]
# Runs the calls of a vector file as a run does, with nothing around them but a new fork after a crash.
BARE_LOOP = """
import json, multiprocessing, os, sys, numpy as np, mindspore as ms, mindspore.numpy as mnp
from math import inf, nan
from mindspore import Tensor, mint, nn, ops
ms.set_context(device_target="CPU", pynative_synchronize=True, runtime_num_threads=1)
def read(value):
    return [read(item) for item in value] if isinstance(value, (tuple, list)) else getattr(value, "asnumpy", int)()
lines, begun = open(sys.argv[1]).readlines(), multiprocessing.RawValue("i", 0)
while begun.value < len(lines):
    if os.fork():
        os.wait()
        continue
    for line in lines[begun.value:]:
        begun.value += 1
        statements, _, expression = json.loads(line)["call"].rpartition("; ")
        try:
            exec(statements)
            read(eval(expression))
        except Exception:
            pass
    os._exit(0)
"""


def time_calls(library: str, calls: dict[str, tuple[str, str]], side: int) -> dict[str, float]:
    """Seconds for each call, its result read, on square float32 inputs."""
    import numpy as np

    names: dict[str, Any] = {"np": np}
    exec({"numpy": "", "reference": REFERENCE, "real": "import mindspore as ms"}[library], names)
    for seed, name in enumerate("xy"):
        array = np.random.default_rng(seed).uniform(0.5, 1.5, (side, side)).astype(np.float32)
        names[name] = array if library == "numpy" else names["ms"].Tensor(array)
    seconds = {}
    for name, (on_tensors, on_arrays) in calls.items():
        timer = timeit.Timer(on_arrays if library == "numpy" else f"({on_tensors}).asnumpy()", globals=names)
        timer.timeit(1)
        count = max(1, int(0.02 / timer.timeit(1)))
        seconds[name] = min(timer.repeat(5, count)) / count
    return seconds


def timed(*command: object, repeat: int = 1) -> tuple[float, float]:
    """The least seconds that a whole process takes, and its peak megabytes."""
    runs = []
    for _ in range(repeat):
        start = time.perf_counter()
        process = subprocess.Popen(
            [str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            sys.exit(f"{command} failed")
        runs.append((time.perf_counter() - start, usage.ru_maxrss / 1024))
    return min(runs)


def compare(title: str, ours: dict[str, float], theirs: dict[str, float]) -> None:
    ratios = {name: ours[name] / theirs[name] for name in ours}
    print(f"{title}: geometric mean {statistics.geometric_mean(ratios.values()):.2f}")
    print("   ", ", ".join(f"{name} {ratio:.1f}" for name, ratio in sorted(ratios.items(), key=lambda item: -item[1])))


def calls(real: str) -> None:
    small = time_calls("reference", CALLS, 4)
    compare("small calls, reference / NumPy", small, time_calls("numpy", CALLS, 4))
    theirs = subprocess.check_output([real, __file__, "--time-real-calls"], text=True, stderr=subprocess.DEVNULL)
    compare("small calls, real 2.7.0 / reference", json.loads(theirs.splitlines()[-1]), small)
    ours, numpy = (time_calls(it, LARGE_CALLS, 1000) | time_calls(it, MATMUL, 512) for it in ("reference", "numpy"))
    compare("a million elements, reference / NumPy", ours, numpy)


def start_up(real: str) -> None:
    for result in FIRST_RESULTS:
        ours = timed(sys.executable, "-c", f"{REFERENCE}; {result}", repeat=5)[0]
        theirs = timed(real, "-c", f"import mindspore as ms; {result}", repeat=2)[0]
        print(f"import, then {result}: {ours:.3f} s, real 2.7.0 {theirs:.2f} s, ratio {theirs / ours:.0f}")
    print(f"importing NumPy alone: {timed(sys.executable, '-c', 'import numpy', repeat=5)[0]:.3f} s")
    print(f"eval: {1000 * timed(*COMMAND, 'eval', 'Tensor([[1, 5], [4, 2]], ms.float32).max(1)', repeat=10)[0]:.0f} ms")
    print(f"diff 2.2 2.7: {timed(*COMMAND, 'diff', '2.2', '2.7', repeat=3)[0]:.2f} s")


def scaling(_: str) -> None:
    def growth(title: str, small: tuple[float, float], large: tuple[float, float]) -> None:
        print(f"ten times the {title}: {large[0] / small[0]:.1f} times the time, {large[1] / small[1]:.1f} the memory")

    growth("cases", *(timed(*COMMAND, "coverage", "--release", "2.7", "--cases", count) for count in (100, 1000)))
    sums = (f"ops.ones(({count},), ms.float32).exp().sum()" for count in (10**6, 10**7))
    growth("elements", *(timed(*COMMAND, "eval", "--release", "2.7", call) for call in sums))
    with tempfile.TemporaryDirectory() as folder:
        source = "from mindspore import ops\n" + "y = ops.ones((2, 2)).max(1)\n" * 100
        for number in range(1000):
            path = Path(folder, str(number % 10), f"{number}.py")
            path.parent.mkdir(exist_ok=True)
            path.write_text(source)
        growth(
            "files",
            *(timed(*COMMAND, "scan", path, "--from", "2.2", "--to", "2.7") for path in (f"{folder}/0", folder)),
        )


def runs(real: str) -> None:
    print(f"default run with two jobs: {timed(*COMMAND, 'run', '--python', real, '--jobs', 2)[0]:.0f} s")
    apis = [word for glob in ("Tensor.[a-c]*", "ops.[a-c]*") for word in ("--api", glob)]
    with tempfile.NamedTemporaryFile() as vectors:
        timed(*COMMAND, "vectors", "--release", "2.7", *apis, "--out", vectors.name)
        bare = timed(real, "-c", BARE_LOOP, vectors.name)[0]
    ours = timed(*COMMAND, "run", "--python", real, "--jobs", 1, *apis)[0]
    print(f"one job: {ours:.1f} s, bare loop {bare:.1f} s, so {bare / ours:.0%} of its calls per second")


def main() -> None:
    parts = {part.__name__: part for part in (calls, start_up, scaling, runs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=list(parts))
    parser.add_argument("--python", help="the interpreter of a real 2.7.0")
    parser.add_argument("--time-real-calls", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.time_real_calls:
        print("\n" + json.dumps(time_calls("real", CALLS, 4)))
        return
    real = args.python or subprocess.check_output([*COMMAND, "install", "2.7"], text=True).strip()
    for name in args.only or parts:
        parts[name](real)


if __name__ == "__main__":
    main()
