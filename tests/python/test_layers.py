"""Built-in layers as cells: their parameters, attributes and state."""

from __future__ import annotations

import copy
from typing import Any

import numpy as np
import pytest
import sporecheck

ms: Any = sporecheck.mindspore("2.7")
nn = ms.nn


def test_a_layer_has_the_parameters_and_attributes_of_the_release() -> None:
    net = nn.SequentialCell(nn.Conv2d(4, 6, 3, group=2), nn.BatchNorm2d(6, affine=False), nn.Conv1d(1, 1, 2))
    names = ["0.weight", "1.moving_mean", "1.moving_variance", "1.gamma", "1.beta", "2.weight"]
    assert [parameter.name for parameter in net.get_parameters()] == names
    assert [parameter.shape for parameter in net.trainable_params()] == [(6, 2, 3, 3), (1, 1, 1, 2)]
    assert (net[0].kernel_size, net[0].bias) == ((3, 3), None)
    assert 0 < np.abs(net[0].weight.asnumpy()).max() <= 18**-0.5
    with pytest.raises(ValueError, match="groups"):
        nn.Conv2d(4, 6, 3, group=4)


def test_a_subclass_and_a_copy_use_the_parameters_that_they_have_now() -> None:
    def construct(self: Any, x: Any) -> Any:
        return nn.Dense.construct(self, x) + self.weight.sum()

    layer = type("Shifted", (nn.Dense,), {"construct": construct})(2, 1, "ones", 0.5)
    twin, x = copy.deepcopy(layer), ms.Tensor([[1.0, 2.0]])
    layer.weight = ms.Parameter(ms.Tensor([[10.0, 0.0]]))
    twin.bias.set_data(ms.Tensor([1.0]))
    assert (layer(x).item(), twin(x).item()) == (20.5, 6.0)


def test_training_updates_the_running_statistics_unless_they_are_frozen() -> None:
    layer, x = nn.BatchNorm1d(1, momentum=0.5).set_train(), ms.Tensor([[1.0], [3.0]])
    layer(x)
    layer.use_batch_statistics = False
    layer(x)
    assert (layer.moving_mean.item(), layer.moving_variance.item()) == (1.0, 1.5)


def test_the_padding_row_of_a_random_table_is_zeros() -> None:
    rows = nn.Embedding(3, 4, padding_idx=1)(ms.Tensor([0, 1])).asnumpy()
    assert rows.any(axis=1).tolist() == [True, False]


def test_a_sequence_leaves_the_state_alone_past_its_length() -> None:
    layer = nn.LSTM(2, 3, 2, bidirectional=True)
    x = ms.Tensor(np.linspace(-1, 1, 8).reshape(4, 1, 2), ms.float32)
    (outputs, (state, _)), (short, (short_state, _)) = layer(x, None, ms.Tensor([2])), layer(x[:2])
    assert [it.name for it in layer.w_ih_list][:3] == ["weight_ih_l0", "weight_ih_l0_reverse", "weight_ih_l1"]
    assert np.array_equal(state.asnumpy(), short_state.asnumpy())
    assert np.array_equal(outputs.asnumpy(), np.concatenate([short.asnumpy(), np.zeros((2, 1, 6))]))
