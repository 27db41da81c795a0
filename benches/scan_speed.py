"""The CPU time of `scan` against that of `ruff check` on the same files: `python benches/scan_speed.py FOLDER...`.

Run it with a release build. With `--before`, the start of `eval` is also compared with that of another build.
"""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess


def cpu_seconds(command: list[str]) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"{' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime


def compare(label: str, ours: list[str], theirs: list[str], rounds: int) -> None:
    times = [(cpu_seconds(ours), cpu_seconds(theirs)) for _ in range(rounds)]
    own, other = (statistics.median(side) for side in zip(*times))
    print(f"{label}: {own * 1000:.1f} ms against {other * 1000:.1f} ms, {own / other:.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--command", default="sporecheck")
    parser.add_argument("--ruff", default="ruff")
    parser.add_argument("--before", metavar="COMMAND")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    for folders in [options.folders, *([folder] for folder in options.folders if len(options.folders) > 1)]:
        scan = [options.command, "scan", *folders, "--from", "2.2", "--to", "2.7"]
        ruff = [options.ruff, "check", "--isolated", "--no-cache", "--quiet", "--output-format", "concise", *folders]
        compare(f"scan of {', '.join(map(os.path.basename, folders))}", scan, ruff, options.rounds)
    if options.before:
        call = ["eval", "--release", "2.7", "Tensor([[1, 5], [4, 2]], ms.float32).max(1)"]
        compare("eval", [options.command, *call], [options.before, *call], options.rounds * 20)


if __name__ == "__main__":
    main()
