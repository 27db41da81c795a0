"""`mindspore.common.initializer`. Random numbers follow upstream's distributions, and are not its numbers."""

from __future__ import annotations

import math
import numbers
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from sporecheck._native import MAX_ELEMENTS, DType
from sporecheck._provided.binding import PerProfile, bind
from sporecheck._tensor import Tensor

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from sporecheck._module import MindSpore

    Array = NDArray[Any]

_GAINS = {"linear": 1, "sigmoid": 1, "tanh": 5 / 3, "relu": math.sqrt(2)}
_GAINS.update((f"conv{kind}{rank}d", 1) for kind in ("", "_transpose") for rank in (1, 2, 3))


def _generator() -> np.random.Generator:
    # Upstream too takes one seed from NumPy's global stream for each array, so the user's own draws stay in step.
    return np.random.default_rng(np.random.randint(1, 1 << 63, dtype=np.int64))


def _normal(shape: Sequence[int], sigma: float, mean: float = 0.0) -> Array:
    if sigma < 0:
        raise ValueError(f"sigma cannot be negative, and is {sigma}")
    return _generator().standard_normal(shape, np.float32) * np.float32(sigma) + np.float32(mean)


def _uniform(shape: Sequence[int], bound: float) -> Array:
    return (_generator().random(shape, np.float32) - np.float32(0.5)) * np.float32(2 * bound)


def _require_rank(name: str, arr: Array, *ranks: int) -> None:
    if arr.ndim not in ranks:
        raise ValueError(f"{name} cannot fill a tensor of rank {arr.ndim}")


def _assignment(arr: Array, num: Any) -> Array:
    arr[...] = num
    return arr


def _calculate_fan_in_and_fan_out(shape: Sequence[int]) -> tuple[int, int]:
    if len(shape) < 2:
        raise ValueError(f"fan-in and fan-out need a rank of 2 or more, not {len(shape)}")
    window = math.prod(shape[2:])
    return shape[1] * window, shape[0] * window


def _calculate_correct_fan(shape: Sequence[int], mode: str) -> int:
    if mode.lower() not in ("fan_in", "fan_out"):
        raise ValueError(f"mode is 'fan_in' or 'fan_out', not {mode!r}")
    return _calculate_fan_in_and_fan_out(shape)[mode.lower() == "fan_out"]


def _calculate_gain(nonlinearity: str, param: float | None = None) -> float:
    if nonlinearity in _GAINS:
        return _GAINS[nonlinearity]
    if nonlinearity != "leaky_relu":
        raise ValueError(f"no gain is known for {nonlinearity!r}")
    if isinstance(param, bool) or not isinstance(param, (int, float, type(None))):
        raise ValueError(f"the negative slope is a number, not {param!r}")
    return math.sqrt(2 / (1 + (0.01 if param is None else param) ** 2))


class Initializer(PerProfile):
    """Fills a NumPy array. A subclass does so in `_initialize`."""

    def __init__(self, **kwargs: Any) -> None:
        self._kwargs = kwargs

    def _initialize(self, arr: Array) -> None:
        raise NotImplementedError(f"{type(self).__name__} does not define _initialize")

    def __call__(self, arr: Array) -> None:
        return self._initialize(arr)


class Zero(Initializer):
    """Zeros."""

    def _initialize(self, arr: Array) -> None:
        arr.fill(0)


class One(Initializer):
    """Ones."""

    def _initialize(self, arr: Array) -> None:
        arr.fill(1)


class Constant(Initializer):
    """One value everywhere."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def _initialize(self, arr: Array) -> None:
        arr.fill(self.value)


class Identity(Initializer):
    """Ones on the diagonal of a matrix."""

    def _initialize(self, arr: Array) -> None:
        _require_rank("Identity", arr, 2)
        arr[...] = np.eye(arr.shape[0], arr.shape[1])


class Dirac(Initializer):
    """The weights of a convolution that passes its input through, in each group."""

    def __init__(self, groups: int = 1) -> None:
        self.groups = groups

    def _initialize(self, arr: Array) -> None:
        _require_rank("Dirac", arr, 3, 4, 5)
        width, left_over = divmod(len(arr), self.groups)
        if left_over:
            raise ValueError(f"{len(arr)} channels do not make {self.groups} groups")
        arr.fill(0)
        centre = (length // 2 for length in arr.shape[2:])
        arr[(..., *centre)] = np.tile(np.eye(width, arr.shape[1]), (self.groups, 1))


class Sparse(Initializer):
    """Normal numbers, with a share of zeros in each column."""

    def __init__(self, sparsity: float, sigma: float = 0.01) -> None:
        self.sparsity, self.sigma = sparsity, sigma

    def _initialize(self, arr: Array) -> None:
        _require_rank("Sparse", arr, 2)
        arr[...] = _normal(arr.shape, self.sigma)
        for column in arr.T:
            column[np.random.permutation(len(column))[: math.ceil(self.sparsity * len(column))]] = 0


class Orthogonal(Initializer):
    """A random matrix with orthonormal rows or columns, times `gain`."""

    def __init__(self, gain: float = 1.0) -> None:
        self.gain = gain

    def _initialize(self, arr: Array) -> None:
        columns, _ = _calculate_fan_in_and_fan_out(arr.shape)
        q, r = np.linalg.qr(_normal(sorted((len(arr), columns), reverse=True), 1))
        tall = q * np.sign(r.diagonal()) * self.gain
        arr[...] = (tall if len(tall) == len(arr) else tall.T).reshape(arr.shape)


class Uniform(Initializer):
    """Uniform numbers between `-scale` and `scale`."""

    def __init__(self, scale: float = 0.07) -> None:
        self.scale = scale

    def _initialize(self, arr: Array) -> None:
        arr[...] = _uniform(arr.shape, self.scale)


class Normal(Initializer):
    """Normal numbers."""

    def __init__(self, sigma: float = 0.01, mean: float = 0.0) -> None:
        self.sigma, self.mean = sigma, mean

    def _initialize(self, arr: Array) -> None:
        arr[...] = _normal(arr.shape, self.sigma, self.mean)


class TruncatedNormal(Initializer):
    """Normal numbers that lie between `a` and `b`."""

    def __init__(self, sigma: float = 0.01, mean: float = 0.0, a: float = -2.0, b: float = 2.0) -> None:
        self.sigma, self.mean, self.a, self.b = sigma, mean, a, b

    def _initialize(self, arr: Array) -> None:
        from statistics import NormalDist

        data = np.asarray(_normal(arr.shape, self.sigma, self.mean))
        outside = (data < self.a) | (data > self.b)
        if self.sigma and outside.any():
            # Drawing again until a number fits would never end for a range far out in a tail.
            normal, generator = NormalDist(self.mean, self.sigma), np.random.default_rng(data.view(np.uint32).flat[0])
            shares = generator.uniform(normal.cdf(self.a), normal.cdf(self.b), outside.sum())
            data[outside] = [normal.inv_cdf(share) for share in shares.clip(1e-300, 1 - 1e-16)]
        arr[...] = data.clip(self.a, self.b)


class _Xavier(Initializer):
    def __init__(self, gain: float = 1) -> None:
        self.gain = gain

    def _sigma(self, arr: Array) -> float:
        return self.gain * math.sqrt(2 / sum(_calculate_fan_in_and_fan_out(arr.shape)))


class XavierNormal(_Xavier):
    """Normal numbers whose variance is 2 over the sum of fan-in and fan-out."""

    def _initialize(self, arr: Array) -> None:
        arr[...] = _normal(arr.shape, self._sigma(arr))


class XavierUniform(_Xavier):
    """Uniform numbers whose variance is 2 over the sum of fan-in and fan-out."""

    def _initialize(self, arr: Array) -> None:
        arr[...] = _uniform(arr.shape, math.sqrt(3) * self._sigma(arr))


class _He(Initializer):
    def __init__(self, negative_slope: float = 0, mode: str = "fan_in", nonlinearity: str = "leaky_relu") -> None:
        self.negative_slope, self.mode, self.nonlinearity = negative_slope, mode, nonlinearity

    def _sigma(self, arr: Array) -> float:
        fan = _calculate_correct_fan(arr.shape, self.mode)
        return _calculate_gain(self.nonlinearity, self.negative_slope) / math.sqrt(fan)


class HeNormal(_He):
    """Normal numbers whose variance is the square of the activation's gain over the fan."""

    def _initialize(self, arr: Array) -> None:
        arr[...] = _normal(arr.shape, self._sigma(arr))


class HeUniform(_He):
    """Uniform numbers whose variance is the square of the activation's gain over the fan."""

    def _initialize(self, arr: Array) -> None:
        arr[...] = _uniform(arr.shape, math.sqrt(3) * self._sigma(arr))


class VarianceScaling(Initializer):
    """Random numbers whose variance is `scale` over the fan."""

    def __init__(self, scale: float = 1.0, mode: str = "fan_in", distribution: str = "truncated_normal") -> None:
        if scale <= 0:
            raise ValueError(f"scale must be positive, and is {scale}")
        if mode not in ("fan_in", "fan_out", "fan_avg"):
            raise ValueError(f"mode is 'fan_in', 'fan_out' or 'fan_avg', not {mode!r}")
        if distribution not in ("uniform", "truncated_normal", "untruncated_normal"):
            raise ValueError(f"{distribution!r} is not a known distribution")
        self.scale, self.mode, self.distribution = scale, mode, distribution

    def _initialize(self, arr: Array) -> None:
        fan_in, fan_out = _calculate_fan_in_and_fan_out(arr.shape)
        fan = {"fan_in": fan_in, "fan_out": fan_out, "fan_avg": (fan_in + fan_out) / 2}[self.mode]
        sigma = math.sqrt(self.scale / max(1, fan))
        # Upstream draws uniform numbers for "truncated_normal" too.
        is_normal = self.distribution == "untruncated_normal"
        arr[...] = _normal(arr.shape, sigma) if is_normal else _uniform(arr.shape, math.sqrt(3) * sigma)


_NAMED: dict[str, type[Initializer]] = {
    "zeros": Zero,
    "ones": One,
    "xavier_normal": XavierNormal,
    "xavier_uniform": XavierUniform,
    "he_normal": HeNormal,
    "he_uniform": HeUniform,
}
_NAMED.update(
    (kind.__name__.lower(), kind)
    for kind in (
        *_NAMED.values(),
        Identity,
        Sparse,
        Dirac,
        Orthogonal,
        VarianceScaling,
        Uniform,
        Normal,
        TruncatedNormal,
    )
)


def initializer(ms: MindSpore, init: Any, shape: Any = None, dtype: Any = None) -> Tensor:
    """A tensor that `init` fills: an `Initializer`, its name or a number. A tensor of that shape is passed on."""
    lengths = tuple(shape) if isinstance(shape, (tuple, list)) else (shape,)
    if isinstance(init, Tensor):
        if init.shape != lengths:
            raise ValueError(f"the initial tensor has shape {init.shape}, not {lengths}")
        return init
    if not isinstance(init, (numbers.Number, str, Initializer)):
        raise TypeError(f"init is a tensor, a number, a name or an Initializer, not {type(init)}")
    if not all(isinstance(length, int) and length > 0 for length in lengths):
        raise ValueError(f"a shape holds positive ints, and {shape!r} does not")
    if isinstance(init, str):
        if init.lower() not in _NAMED:
            raise ValueError(f"no initializer is named {init!r}")
        init = bind(ms, _NAMED[init.lower()])()
    elif not isinstance(init, Initializer):
        init = bind(ms, Constant)(init)
    return ms.Tensor(shape=lengths, dtype=ms.float32 if dtype is None else dtype, init=init)


def filled(ms: MindSpore, init: Initializer, shape: Sequence[int], dtype: Any) -> Tensor:
    """The elements of `Tensor(shape=shape, dtype=dtype, init=init)`."""
    if not isinstance(dtype, DType) or not callable(init):
        raise TypeError(f"a tensor is filled by an Initializer for a dtype, not by {type(init)} for {type(dtype)}")
    if math.prod(shape) > MAX_ELEMENTS:
        raise MemoryError(f"a tensor of shape {shape} is past the limit of {MAX_ELEMENTS} elements")
    name = str(dtype).lower()
    array = np.zeros(shape, "float32" if name == "bfloat16" else name)
    init(array)
    return ms.Tensor._restore(name, array)
