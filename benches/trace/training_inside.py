"""Trains a small CNN for the number of steps given, and prints the last loss and the loop's wall and CPU time."""

from __future__ import annotations

import importlib
import sys
import time
from typing import Any

import numpy as np

ms: Any = importlib.import_module("mindspore")
nn, ops = ms.nn, ms.ops


class Net(nn.Cell):  # type: ignore[name-defined,misc]
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.SequentialCell(nn.Conv2d(1, 8, 3), nn.BatchNorm2d(8), nn.ReLU(), nn.MaxPool2d(2, 2))
        self.conv, self.dropout, self.head = nn.Conv2d(8, 16, 3), nn.Dropout(p=0.1), nn.Dense(16 * 7 * 7, 10)

    def construct(self, x: Any) -> Any:
        x = ops.max_pool2d(ops.relu(self.conv(self.stem(x * 2 - 1))), 2, 2)
        return self.head(self.dropout(x.reshape(x.shape[0], -1)))


ms.set_seed(1)
random = np.random.default_rng(1)
net, criterion = Net().set_train(), nn.CrossEntropyLoss()
optimizer = nn.Momentum(net.trainable_params(), 0.01, 0.9)
gradient = ms.value_and_grad(lambda x, y: criterion(net(x), y), None, optimizer.parameters)
wall, cpu = time.perf_counter(), time.process_time()
for _ in range(int(sys.argv[1])):
    images = ms.Tensor(random.random((16, 1, 28, 28), np.float32))
    loss, gradients = gradient(images, ms.Tensor(random.integers(0, 10, 16), ms.int32))
    optimizer(gradients)
    last = float(loss.asnumpy())
print(last, time.perf_counter() - wall, time.process_time() - cpu)
