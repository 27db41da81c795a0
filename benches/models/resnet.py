"""Times mindcv's ResNet-50 on one image of 224 by 224, on a real build and on the drop-in.

Each has a process of its own and a thread for each core that this one may use; choose those with `taskset`.
"""

from __future__ import annotations

import projects


def main() -> None:
    parser = projects.parser(__doc__)
    parser.add_argument("--runs", type=int, default=10)
    args = parser.parse_args()
    release = projects.release_of(args.python)
    results = {
        release: projects.on_build(args, "resnet", args.runs),
        "drop-in": projects.on_drop_in(args, release, "resnet", args.runs),
    }
    for name, [result] in results.items():
        times = f"first {result['first'] * 1000:.0f} ms, then {result['median'] * 1000:.0f} ms"
        print(f"{name:8} {times}; at most {result['peak_mib']:.0f} MiB")


if __name__ == "__main__":
    main()
