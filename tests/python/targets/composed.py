"""Prints, as JSON, the parameter names and the outputs of the cells that are made of other cells."""

import json

import mindspore as ms
import numpy as np
from mindspore import nn

ms.set_context(mode=ms.PYNATIVE_MODE)
random = np.random.RandomState(0)


def floats(*shape):
    return ms.Tensor(random.uniform(-1, 1, shape).astype(np.float32))


def hiding(*shape):
    """A mask that never hides the first key."""
    return ms.Tensor((random.rand(*shape) < 0.4) & (np.arange(shape[-1]) > 0))


def show(cell, *args, **kwargs):
    for parameter in cell.trainable_params():
        parameter.set_data(floats(*parameter.shape))
    output = cell(*args, **kwargs)
    arrays = [part.asnumpy() for part in (output if isinstance(output, tuple) else [output])]
    form = [list(cell.parameters_dict()), [array.shape for array in arrays]]
    print(json.dumps([form, [float(value) for array in arrays for value in array.flat]]))


show(nn.MultiheadAttention(4, 2), floats(3, 2, 4), floats(5, 2, 4), floats(5, 2, 4), hiding(2, 5), True, hiding(3, 5))
widened = nn.MultiheadAttention(4, 2, 0.5, False, True, True, kdim=3, vdim=2, batch_first=True)
show(widened, floats(2, 3, 4), floats(2, 5, 3), floats(2, 5, 2), None, True, floats(4, 3, 5), False)
show(nn.MultiheadAttention(4, 1), floats(3, 4), floats(5, 4), floats(5, 4), hiding(5))
show(nn.TransformerEncoder(nn.TransformerEncoderLayer(4, 2, 6, norm_first=True), 2), floats(3, 2, 4), hiding(3, 3))
show(nn.Transformer(4, 2, 1, 2, 6, batch_first=True), floats(2, 5, 4), floats(2, 3, 4), memory_mask=floats(3, 5))
show(nn.Conv2dBnAct(2, 3, 2, has_bn=True, activation="leakyrelu"), floats(1, 2, 3, 3))
show(nn.DenseBnAct(2, 3, has_bn=True, activation="relu"), floats(4, 2))
for time, other in ((1, None), (1, 0), (0, 2), (3, 0), (0, 3), (2, 1)):
    show(nn.TimeDistributed(nn.ReLU(), time, other), floats(2, 3, 4, 5))
