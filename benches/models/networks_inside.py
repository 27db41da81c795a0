"""The half of these benchmarks that runs inside a MindSpore build, or on the drop-in. Each result is a line of JSON.

Usage: RELEASE PROJECTS COMMAND [ARGUMENT]..., where the release is `real` in a build.
"""

from __future__ import annotations

import contextlib
import importlib
import json
import math
import os
import resource
import sys
import time
import traceback
from pathlib import Path
from typing import Any

import networks
import numpy as np


def say(**result: Any) -> None:
    print(json.dumps(result), file=sys.__stdout__, flush=True)


def failure(error: BaseException) -> str:
    places = [f"{Path(frame.filename).name}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)]
    return f"{type(error).__name__}: {' '.join(str(error).split())[:200]} ({' '.join(places[-3:])})"


def image(ms: Any, side: int, seed: int) -> Any:
    return ms.Tensor(np.random.RandomState(seed).standard_normal((1, 3, side, side)).astype(np.float32))


def flattened(output: Any) -> list[Any]:
    if isinstance(output, (tuple, list, dict)):
        return [
            array for part in (output.values() if isinstance(output, dict) else output) for array in flattened(part)
        ]
    return [output.asnumpy()]


def scramble(ms: Any, network: Any, gain: float) -> None:
    """Gives every weight and statistic values that matter, where a new network has zeros and ones that hide faults."""
    random = np.random.default_rng(0)
    for path, parameter in network.parameters_and_names():
        kind, shape = path.rpartition(".")[2], parameter.shape
        if not (parameter.requires_grad or kind.startswith("moving_")) or parameter.dtype != ms.float32:
            continue
        spread = random.random(shape, np.float32) * 2 - 1
        if kind == "weight" and len(shape) > 1:
            values = spread * math.sqrt((3 * gain if len(shape) > 2 else 3) / math.prod(shape[1:]))
        else:
            values = 1 + spread / 2 if kind.startswith(("gamma", "moving_variance")) else spread / 10
        parameter.set_data(ms.Tensor(np.asarray(values, np.float32)))


def record(ms: Any, folder: Path, name: str) -> None:
    """Saves the weights, the outputs for one image, and for another image to show that they depend on it."""
    network = networks.make(name).set_train(False)
    scramble(ms, network, networks.gain(name))
    outputs, others = (flattened(network(image(ms, networks.SIDES[name], seed))) for seed in (0, 1))
    ms.save_checkpoint(network, str(folder / f"{name}.ckpt"))
    np.savez(folder / f"{name}.npz", *outputs, *others)


def distance(expected: list[Any], actual: list[Any]) -> float:
    """The largest difference in any output, as a share of that output's largest element."""
    if [(array.shape, array.dtype) for array in expected] != [(array.shape, array.dtype) for array in actual]:
        return math.inf
    return float(np.max([np.abs(one - other).max() / np.abs(one).max() for one, other in zip(expected, actual)]))


def compare(ms: Any, folder: Path, name: str) -> dict[str, float]:
    stored = list(np.load(folder / f"{name}.npz").values())
    expected, others = stored[: len(stored) // 2], stored[len(stored) // 2 :]
    network = networks.make(name).set_train(False)
    missing, unused = ms.load_param_into_net(network, ms.load_checkpoint(str(folder / f"{name}.ckpt")), True)
    if missing or unused:
        raise LookupError(f"the parameters are named otherwise: {missing[:2]} for {unused[:2]}")
    actual = flattened(network(image(ms, networks.SIDES[name], 0)))
    return {"distance": distance(expected, actual), "other_image": distance(expected, others)}


def time_resnet(ms: Any, runs: int) -> None:
    network, x = importlib.import_module("mindcv").create_model("resnet50").set_train(False), image(ms, 224, 0)
    seconds = []
    for _ in range(1 + runs):
        start = time.perf_counter()
        network(x).asnumpy()
        seconds.append(time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    say(first=seconds[0], median=float(np.median(seconds[1:])), peak_mib=peak / 1024)


def main(release: str, projects: str, command: str, *args: str) -> None:
    # Last, so that the interpreter's own NumPy is the one that is used.
    sys.path.append(projects)
    if release != "real":
        importlib.import_module("sporecheck").install(release)
    ms = importlib.import_module("mindspore")
    ms.set_context(mode=ms.PYNATIVE_MODE, runtime_num_threads=len(os.sched_getaffinity(0)))
    if command == "resnet":
        return time_resnet(ms, int(args[0]))
    for name in args[command != "import" :]:
        try:
            if command == "import":
                importlib.import_module(name)
                say(name=name)
            else:
                say(name=name, **({"record": record, "compare": compare}[command](ms, Path(args[0]), name) or {}))
        except (Exception, SystemExit) as error:
            say(name=name, error=failure(error))


if __name__ == "__main__":
    with contextlib.redirect_stdout(sys.stderr):
        main(*sys.argv[1:])
