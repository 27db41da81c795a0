"""The cells that call other cells."""

from __future__ import annotations

from typing import Any

from sporecheck._provided.cell import Cell
from sporecheck._provided.checks import check_bool, check_is_int
from sporecheck._provided.parameter import Parameter
from sporecheck._provided.primitive import Primitive


class WithLossCell(Cell):
    """Gives the loss of a network's output."""

    def __init__(self, backbone: Any, loss_fn: Any) -> None:
        super().__init__(auto_prefix=False)
        self._backbone, self._loss_fn = backbone, loss_fn

    @property
    def backbone_network(self) -> Any:
        """The network."""
        return self._backbone

    def construct(self, data: Any, label: Any) -> Any:
        return self._loss_fn(self._backbone(data), label)


class WithEvalCell(Cell):
    """Gives the loss, the network's output and the label."""

    def __init__(self, network: Any, loss_fn: Any, add_cast_fp32: bool = False) -> None:
        super().__init__(auto_prefix=False)
        self._network, self._loss_fn = network, loss_fn
        self.add_cast_fp32 = check_bool(add_cast_fp32, "add_cast_fp32", self.cls_name)

    def construct(self, data: Any, label: Any) -> Any:
        output, ms = self._network(data), self._ms
        if self.add_cast_fp32:
            output = output.astype(ms.float32)
            label = label.astype(ms.float32) if label.dtype in ms.dtype.float_type else label
        return self._loss_fn(output, label), output, label


class ParameterUpdate(Cell):
    """Assigns its input to a parameter."""

    def __init__(self, param: Parameter) -> None:
        super().__init__(auto_prefix=False)
        if not isinstance(param, Parameter):
            raise TypeError(f"what is updated is a parameter, not {type(param)}")
        self._param = param

    def construct(self, x: Any) -> Any:
        self._ms.ops.assign(self._param, x)
        return x


class TimeDistributed(Cell):
    """Applies a layer at each position of an axis: in turn, or at once with that axis merged into another."""

    def __init__(self, layer: Any, time_axis: int, reshape_with_axis: int | None = None) -> None:
        super().__init__()
        if not isinstance(layer, (Cell, Primitive)):
            raise TypeError(f"the layer is a cell or an operator, not {type(layer)}")
        self.layer, self.time_axis = layer, check_is_int(time_axis, "time_axis", self.cls_name)
        self.reshape_with_axis = reshape_with_axis

    def construct(self, inputs: Any) -> Any:
        ops, rank = self._ms.ops, inputs.ndim
        if rank < 3:
            raise ValueError(f"the input has a rank of 3 or more, not {rank}")
        time = self.time_axis % rank
        if self.reshape_with_axis is None:
            return ops.stack([self.layer(step) for step in ops.unstack(inputs, time)], time)
        # The later of the time axis and its place beside the other axis moves to the earlier, and never back.
        other = self.reshape_with_axis % rank
        place = other + 1 if time > other else other - 1
        order, first = list(range(rank)), min(place, other)
        order.insert(min(place, time), order.pop(max(place, time)))
        shape = tuple(inputs.shape[axis] for axis in order)
        merged = inputs.transpose(tuple(order)).reshape(*shape[:first], -1, *shape[first + 2 :])
        output = self.layer(merged)
        if output.shape[first : first + 1] != merged.shape[first : first + 1]:
            raise ValueError(f"the layer changed axis {first}, which holds the time")
        return output.reshape(*output.shape[:first], *shape[first : first + 2], *output.shape[first + 1 :])
