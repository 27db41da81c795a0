"""Runs mindcv's models forward, or mindyolo's YOLOv5 loss, from the folder given."""

from __future__ import annotations

import importlib
import sys
import types
from pathlib import Path
from typing import Any

import numpy as np

ms: Any = importlib.import_module("mindspore")
folder, *names = sys.argv[1:]
sys.path.insert(0, folder)
random = np.random.default_rng(1)


def import_alone(name: str) -> Any:
    """Imports a module without the `__init__` of the packages above it, which need data loaders and OpenCV."""
    parts = name.split(".")
    for end in range(1, len(parts)):
        package = sys.modules[".".join(parts[:end])] = types.ModuleType(".".join(parts[:end]))
        package.__path__ = [str(Path(folder, *parts[:end]))]
    return importlib.import_module(name)


def noise(*shape: int) -> Any:
    return ms.Tensor(random.standard_normal(shape, np.float32))


if names == ["yolov5"]:
    anchors = [[10, 13, 16, 30, 33, 23], [30, 61, 62, 45, 59, 119], [116, 90, 156, 198, 373, 326]]
    make = import_alone("mindyolo.models.losses.yolov5_loss").YOLOv5Loss
    loss = make(0.05, 1.0, 0.5, 4.0, 0.0, 0.0, 1.0, 1.0, anchors, [8, 16, 32], 80)
    targets = [[[image, 3, 0.5, 0.4, 0.2, 0.3], [image, 7, 0.2, 0.7, 0.1, 0.1]] for image in range(2)]
    print(loss([noise(2, 3, side, side, 85) for side in (20, 10, 5)], ms.Tensor(targets, ms.float32), None))
else:
    for name in names:
        model = import_alone("mindcv.models").create_model(name).set_train(False)
        print(name, model(noise(1, 3, 64, 64)).shape)
