"""What the measurements of `trace` and `replay` share."""

from __future__ import annotations

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent


class Bench:
    def __init__(self, description: str | None) -> None:
        parser = argparse.ArgumentParser(description=description)
        parser.add_argument("work", type=Path, help="a folder for traces, and for what need not be done twice")
        parser.add_argument("--sporecheck", default="sporecheck", help="the command")
        args = parser.parse_args()
        self.work: Path = args.work.resolve()
        self.command: str = args.sporecheck
        self.work.mkdir(parents=True, exist_ok=True)

    def python(self, release: str) -> str:
        return subprocess.check_output([self.command, "install", release], text=True).strip()

    def run(self, *words: object, allowed: tuple[int, ...] = (0,)) -> str:
        done = subprocess.run(list(map(str, words)), cwd=self.work, capture_output=True, text=True, errors="replace")
        if done.returncode not in allowed:
            raise SystemExit(f"{words[:6]} ended with {done.returncode}:\n{done.stderr[-3000:]}")
        return done.stdout

    def install(self, python: str, *requirements: str) -> Path:
        """A folder with these packages for `python`, which is left as it is."""
        folder = self.work / "-".join(requirements)
        if not folder.exists():
            self.run("uv", "pip", "install", "--python", python, "--target", folder, "--no-deps", *requirements)
        return folder

    def trace(self, python: str, out: str, *program: object) -> str:
        return self.run(self.command, "trace", "--python", python, "--out", out, *program)

    def replay(self, trace: str, *target: str) -> Any:
        words = "replay", trace, "--format", "json", "--jobs", 1, *target
        return json.loads(self.run(self.command, *words, allowed=(0, 1)))
