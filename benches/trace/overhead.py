"""How much longer 200 training steps take under `sporecheck trace`, and how the trace grows from 20 steps."""

from __future__ import annotations

import resource
import time

from common import HERE, Bench

PROGRAM = HERE / "training_inside.py"
ROUNDS = 2
COLUMNS = ("loop, wall", "loop, CPU", "command, wall", "command, CPU")


def children_cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def measure(bench: Bench, python: str, is_traced: bool) -> list[float]:
    """The last loss, and then the seconds for each of `COLUMNS`."""
    wall, cpu = time.perf_counter(), children_cpu()
    printed = bench.trace(python, "200.trace", PROGRAM, 200) if is_traced else bench.run(python, PROGRAM, 200)
    return [*map(float, printed.split()[-3:]), time.perf_counter() - wall, children_cpu() - cpu]


def main() -> None:
    bench = Bench(__doc__)
    for release in ("2.0", "2.7"):
        python = bench.python(release)
        rounds = [[measure(bench, python, is_traced) for is_traced in (False, True)] for _ in range(ROUNDS)]
        plain, traced = ([min(column) for column in zip(*side)] for side in zip(*rounds))
        print(f"{release}: last loss {plain[0]} plain, {traced[0]} traced")
        for name, before, after in zip(COLUMNS, plain[1:], traced[1:]):
            print(f"  {name}: {before:.2f} s plain, {after:.2f} s traced, {after / before:.2f} times")
        bench.trace(python, "20.trace", PROGRAM, 20)
        print("  bytes for 20 and 200 steps:", *((bench.work / f"{n}.trace").stat().st_size for n in (20, 200)))


if __name__ == "__main__":
    main()
