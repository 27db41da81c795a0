"""What `nn` offers for writing layers and losses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sporecheck._provided.cell import Cell

if TYPE_CHECKING:
    from sporecheck._module import MindSpore

_CLASSES = (
    "ELU GELU Hardtanh HShrink HSigmoid HSwish LeakyReLU LogSigmoid LogSoftmax Mish PReLU ReLU ReLU6 RReLU Sigmoid "
    "SiLU Softmax Softmax2d Softmin SoftShrink Softsign Tanh Tanhshrink Threshold"
)
_ACTIVATIONS = {name.lower(): name for name in _CLASSES.split()} | {"fast_gelu": "FastGelu"}


def get_activation(ms: MindSpore, name: str | None, prim_name: str | None = None) -> Any:
    """The activation layer of that name, with its defaults, or None for None."""
    if name is None:
        return None
    if name not in _ACTIVATIONS:
        raise KeyError(f"no activation is named {name!r}; the known ones are {', '.join(_ACTIVATIONS)}")
    return getattr(ms.nn, _ACTIVATIONS[name])()


class LossBase(Cell):
    """The base of a loss. `get_loss` weighs and reduces what `construct` has computed."""

    def __init__(self, reduction: str = "mean") -> None:
        super().__init__()
        if reduction not in ("mean", "sum", "none"):
            raise ValueError(f"reduction is 'mean', 'sum' or 'none', not {reduction!r}")
        self.average, self.reduce = reduction != "sum", reduction != "none"
        ops = self._ms.ops
        self.reduce_mean, self.reduce_sum = ops.ReduceMean(), ops.ReduceSum()
        self.mul, self.cast = ops.Mul(), ops.Cast()

    def get_axis(self, x: Any) -> tuple[int, ...]:
        """Every axis of `x`."""
        return tuple(range(x.ndim))

    def get_loss(self, x: Any, weights: Any = 1.0) -> Any:
        """`x` times `weights`, reduced in float32 and given the dtype of `x`."""
        loss = self.mul(self.cast(weights, self._ms.float32), self.cast(x, self._ms.float32))
        if self.reduce:
            loss = (self.reduce_mean if self.average else self.reduce_sum)(loss, self.get_axis(loss))
        return self.cast(loss, x.dtype)

    def construct(self, logits: Any, labels: Any) -> Any:
        raise NotImplementedError(f"{self.cls_name} does not define construct")
