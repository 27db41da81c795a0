"""Runs networks of mindcv, mindocr and mindyolo on a real build and on the drop-in, with the same weights.

The build writes each network's checkpoint and outputs once. A network agrees if no output is further off than 1e-4 of
its largest element, and counts only if another image moves the build's outputs ten times as far.
"""

from __future__ import annotations

import sys
from collections import Counter
from fnmatch import fnmatchcase
from typing import Any

import networks
import projects

TOLERANCE = 1e-4


def verdict(result: dict[str, Any]) -> str:
    if "error" in result:
        return "raises"
    if not result["distance"] <= TOLERANCE:
        return "differs"
    return "agrees" if result["other_image"] >= 10 * TOLERANCE else "ignores its image"


def main() -> None:
    parser = projects.parser(__doc__)
    parser.add_argument("--network", nargs="+", default=["*"], metavar="GLOB")
    args = parser.parse_args()
    release = projects.release_of(args.python)
    stored = args.folder / release
    stored.mkdir(parents=True, exist_ok=True)
    names = [name for name in networks.SIDES if any(fnmatchcase(name, glob) for glob in args.network)]
    if new := [name for name in names if not (stored / f"{name}.npz").exists()]:
        for result in projects.on_build(args, "record", stored, *new):
            if "error" in result:
                print(f"{result['name']:24} does not run on the build: {result['error']}")
    recorded = [name for name in names if (stored / f"{name}.npz").exists()]
    verdicts: Counter[str] = Counter()
    for result in projects.on_drop_in(args, release, "compare", stored, *recorded):
        details = result.get("error") or f"{result['distance']:.1e}; another image, {result['other_image']:.1e}"
        print(f"{result['name']:24} {verdict(result)}: {details}")
        verdicts[verdict(result)] += 1
    print(f"{release}: {verdicts['agrees']} of {len(recorded)} networks agree")
    sys.exit(not recorded or verdicts["raises"] + verdicts["differs"] > 0)


if __name__ == "__main__":
    main()
