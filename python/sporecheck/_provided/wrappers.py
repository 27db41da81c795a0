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


class _BnAct(Cell):
    def _follow_with(self, batchnorm: Any, activation: Any, alpha: float, after_fake: bool) -> None:
        nn = self._ms.nn
        self.has_bn, self.has_act, self.after_fake = batchnorm is not None, activation is not None, after_fake
        if isinstance(activation, str):
            activation = nn.LeakyReLU(alpha) if activation == "leakyrelu" else nn.get_activation(activation)
        if not isinstance(activation, (Cell, Primitive, type(None))):
            raise TypeError(f"activation is a name, a cell or an operator, not {type(activation)}")
        self.batchnorm, self.activation = batchnorm, activation

    def _finish(self, x: Any) -> Any:
        x = self.batchnorm(x) if self.has_bn else x
        return self.activation(x) if self.has_act and self.activation is not None else x


class Conv2dBnAct(_BnAct):
    """A convolution, and then a batch norm and an activation if they are asked for."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Any,
        stride: Any = 1,
        pad_mode: str = "same",
        padding: Any = 0,
        dilation: Any = 1,
        group: int = 1,
        has_bias: bool = False,
        weight_init: Any = "normal",
        bias_init: Any = "zeros",
        has_bn: bool = False,
        momentum: float = 0.997,
        eps: float = 1e-5,
        activation: Any = None,
        alpha: float = 0.2,
        after_fake: bool = True,
    ) -> None:
        super().__init__()
        nn, window = self._ms.nn, (kernel_size, stride, pad_mode, padding, dilation)
        self.conv = nn.Conv2d(in_channels, out_channels, *window, group, has_bias, weight_init, bias_init)
        batchnorm = nn.BatchNorm2d(out_channels, eps, momentum) if check_bool(has_bn, "has_bn") else None
        self._follow_with(batchnorm, activation, alpha, after_fake)

    def construct(self, x: Any) -> Any:
        return self._finish(self.conv(x))


class DenseBnAct(_BnAct):
    """A dense layer, and then a batch norm and an activation if they are asked for."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        weight_init: Any = "normal",
        bias_init: Any = "zeros",
        has_bias: bool = True,
        has_bn: bool = False,
        momentum: float = 0.9,
        eps: float = 1e-5,
        activation: Any = None,
        alpha: float = 0.2,
        after_fake: bool = True,
    ) -> None:
        super().__init__()
        nn = self._ms.nn
        self.dense = nn.Dense(in_channels, out_channels, weight_init, bias_init, has_bias)
        batchnorm = nn.BatchNorm1d(out_channels, eps, momentum) if check_bool(has_bn, "has_bn") else None
        self._follow_with(batchnorm, activation, alpha, after_fake)

    def construct(self, x: Any) -> Any:
        return self._finish(self.dense(x))
