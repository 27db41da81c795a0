import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

TARGETS = Path(__file__).with_name("targets")
ROOT = Path(__file__).parents[2]


class Cli:
    """Runs the command in a scratch folder, with the targets of the tests importable."""

    def __init__(self, folder):
        self.folder = folder
        self.command = [sys.executable, "-m", "sporecheck"]
        paths = [str(TARGETS), *filter(None, [os.environ.get("PYTHONPATH")])]
        self.environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}

    def __call__(self, *args, status=0, **environment):
        done = subprocess.run(
            [*self.command, *map(str, args)],
            cwd=self.folder,
            env={**self.environment, **environment},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stdout[-3000:] + done.stderr[-3000:]
        return done

    def run(self, module, apis, *args, python=sys.executable, **keywords):
        """Checks `module`, and returns the JSON report."""
        chosen = [word for api in apis for word in ("--api", api)]
        self("run", "--python", python, "--module", module, *chosen, "--json", "report.json", *args, **keywords)
        return json.loads((self.folder / "report.json").read_text(encoding="utf-8"))


@pytest.fixture
def cli(tmp_path):
    return Cli(tmp_path)


def statuses(report):
    return {api["api"]: api["status"] for api in report["apis"]}


def failures(report, name=None):
    chosen = [api for api in report["apis"] if name in (None, api["api"])]
    return [failure for api in chosen for failure in api["failures"] if not failure["expected"]]
