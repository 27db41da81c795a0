"""Counts the modules of mindcv, mindocr and mindyolo that import on the drop-in, and on the real build."""

from __future__ import annotations

import sys
from pathlib import Path

import projects


def modules(package: Path) -> list[str]:
    paths = (path.relative_to(package.parent).with_suffix("") for path in sorted(package.rglob("*.py")))
    # A `setup.py` is a script that builds an extension.
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "setup"]


def main() -> None:
    args = projects.parser(__doc__).parse_args()
    release, installed = projects.release_of(args.python), projects.projects_for(sys.executable, args.folder)
    packages = [project.partition("=")[0] for project in projects.PROJECTS]
    names = [name for project in packages for name in modules(installed / project)]
    real = {result["name"] for result in projects.on_build(args, "import", *names) if "error" not in result}
    errors = {result["name"]: result.get("error") for result in projects.on_drop_in(args, release, "import", *names)}
    for name, error in errors.items():
        if error:
            print(f"{name}{'' if name in real else ', which fails on the build too'}: {error}")
    for project in packages:
        own = [name for name in names if name.partition(".")[0] == project]
        imported = sum(not errors[name] for name in own)
        print(f"{project}: {imported} of {len(own)} on the drop-in, {len(real.intersection(own))} on {release}")


if __name__ == "__main__":
    main()
