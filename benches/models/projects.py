"""Installs the projects, and runs `networks_inside.py` on a build or on the drop-in."""

from __future__ import annotations

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

INSIDE = Path(__file__).resolve().with_name("networks_inside.py")
PROJECTS = ["mindcv==0.3.0", "mindocr==0.5.0", "mindyolo==0.5.0"]
# What their modules import, besides MindSpore. Some of what they declare no longer builds.
IMPORTED = (
    "addict albumentations filelock huggingface_hub==0.24.* lmdb matplotlib opencv-python-headless==4.10.* packaging "
    "pillow pyclipper pycocotools pyyaml rapidfuzz requests scipy sentencepiece seqeval setuptools<80 shapely six tqdm"
)


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    made.add_argument("folder", type=Path, help="where the projects, the weights and the results are kept")
    made.add_argument("--python", required=True, help="the interpreter of a real build")
    return made


def ask(python: str, code: str) -> str:
    return subprocess.run([python, "-c", code], capture_output=True, text=True, check=True).stdout.split()[-1]


def release_of(python: str) -> str:
    return ask(python, "import importlib.metadata as it; print(it.version('mindspore'))")


def projects_for(python: str, folder: Path) -> Path:
    """The folder that has the projects for an interpreter of that version."""
    target = folder / ask(python, "import sys; print('python%d.%d' % sys.version_info[:2])")
    if not (target / "mindcv").exists():
        install = [shutil.which("uv") or "uv", "pip", "install", "--quiet", "--python", python, "--target", str(target)]
        subprocess.run([*install, *IMPORTED.split()], check=True)
        subprocess.run([*install, "--no-deps", *PROJECTS], check=True)
    return target


def inside(python: str, release: str, folder: Path, *args: object) -> list[dict[str, Any]]:
    command = [python, str(INSIDE), release, str(projects_for(python, folder)), *map(str, args)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{python} ended with status {done.returncode}:\n{done.stderr[-2000:]}")
    return [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]


def on_build(args: argparse.Namespace, *command: object) -> list[dict[str, Any]]:
    return inside(args.python, "real", args.folder, *command)


def on_drop_in(args: argparse.Namespace, release: str, *command: object) -> list[dict[str, Any]]:
    """Runs on the `sporecheck` of this interpreter."""
    return inside(sys.executable, release, args.folder, *command)
