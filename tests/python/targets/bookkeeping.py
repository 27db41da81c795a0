"""Usage: WRITE READ. Prints what cells make of names, writes a checkpoint, and prints what another one holds."""

import os
import sys
from collections import OrderedDict
from pathlib import Path

import mindspore as ms
import numpy as np
from mindspore import nn


class Leaf(nn.Cell):
    def __init__(self):
        super().__init__()
        self.weight = ms.Parameter(np.arange(2, dtype=np.float32))
        self.count = ms.Parameter(3, name="steps", requires_grad=False)

    def construct(self, x):
        return x * self.weight


class Net(nn.Cell):
    def __init__(self):
        super().__init__()
        self.stem = nn.SequentialCell(OrderedDict(a=Leaf(), b=nn.SequentialCell([Leaf()])))
        self.grown = nn.CellList([nn.SequentialCell(Leaf())])
        self.grown.append(Leaf())
        self.edited = nn.CellList([Leaf(), Leaf(), Leaf()])
        self.edited.insert(1, Leaf())
        del self.edited[0]
        self.edited[1] = Leaf()
        self.pair = ms.ParameterTuple([ms.Parameter(1.0, name="first"), ms.Parameter(2.0)])
        self.loose = [ms.Parameter(1.0, name="loose")]
        self.shared = self.stem[0]
        self.empty = nn.SequentialCell()

    def construct(self, x):
        return self.stem(x)


def show(label, compute):
    try:
        print(label, compute())
    except (TypeError, ValueError, KeyError, IndexError, RuntimeError) as error:
        print(label, type(error).__name__)


ms.set_context(mode=ms.PYNATIVE_MODE)
net = Net()
show("printed", lambda: net.stem)
show("cells", lambda: [path for path, _ in net.cells_and_names()])
show("parameters", lambda: list(net.parameters_and_names()))
show("result", lambda: net.stem(ms.Tensor([2.0, 3.0])))
show("part", lambda: list(net.stem[1:].parameters_dict()))
show("dotted", lambda: net.insert_child_to_cell("a.b", Leaf()))
show("tuple", lambda: nn.SequentialCell((Leaf(), Leaf())))
show("replaced", lambda: setattr(net, "stem", 1))
for data in (np.ones(3, np.float32), np.ones(2, np.float64), np.ones(2, np.int32)):
    show("set", lambda data=data: Leaf().weight.set_data(ms.Tensor(data)))
for kind in (ms.int16, ms.bool_, ms.float64):
    raw = ms.Tensor([[1, 0, 3]], kind).get_bytes()
    show("bytes", lambda raw=raw, kind=kind: ms.Tensor.convert_bytes_to_tensor(raw, (3, 1), kind).asnumpy())
kept = ms.Tensor([1, 2], ms.int16)
show("flag", lambda: (kept.is_init(), kept.set_init_flag(True), kept.is_init()))
show(
    "offloaded", lambda: (kept.offload_file_path(), kept.offload(""), kept.offload("./kept"), Path("kept").read_bytes())
)

written, read = sys.argv[1:]
ms.save_checkpoint(nn.SequentialCell(Leaf()), written, append_dict={"note": "text", "rate": 0.5})
for name, value in ms.load_checkpoint(read if os.path.exists(read) else written).items():
    print(name, value, None if isinstance(value, str) else value.asnumpy())
