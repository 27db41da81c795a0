"""The loops that take a Python function."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import product
from typing import TYPE_CHECKING, Any

from sporecheck._provided.binding import PerProfile

if TYPE_CHECKING:
    from sporecheck._module import MindSpore

_Function = Callable[..., Any]


class ForiLoop(PerProfile):
    """Passes a value through a function once for each number of a range."""

    def __call__(self, lower: Any, upper: Any, loop_func: _Function, init_val: Any, unroll: bool = True) -> Any:
        for number in range(lower, upper):
            init_val = loop_func(number, init_val)
        return init_val


class WhileLoop(PerProfile):
    """Passes a value through a function for as long as it meets a condition."""

    def __call__(self, cond_func: _Function, loop_func: _Function, init_val: Any) -> Any:
        while cond_func(init_val):
            init_val = loop_func(init_val)
        return init_val


class Scan(PerProfile):
    """Carries a value along a sequence, and gives it with the list of what each step put out."""

    def __call__(
        self, loop_func: _Function, init: Any, xs: Iterable[Any] | None, length: int | None = None, unroll: bool = True
    ) -> tuple[Any, list[Any]]:
        outputs = []
        for item in [None] * (length or 0) if xs is None else xs:
            init, output = loop_func(init, item)
            outputs.append(output)
        return init, outputs


def apply_along_axis(ms: MindSpore, func1d: _Function, axis: int, arr: Any, *args: Any, **kwargs: Any) -> Any:
    """`func1d` of each vector along `axis`. The axes of its results take the place of that one."""
    lanes = ms.numpy.moveaxis(arr, axis, -1)
    outer, axis = lanes.shape[:-1], axis % arr.ndim
    results = [func1d(lanes[place] if place else lanes, *args, **kwargs) for place in product(*map(range, outer))]
    inner = results[0].shape
    stacked = ms.numpy.stack(results).reshape(outer + inner)
    own = range(len(outer), stacked.ndim)
    return stacked.transpose((*range(axis), *own, *range(axis, len(outer)))) if inner else stacked


def apply_over_axes(ms: MindSpore, func: _Function, a: Any, axes: int | Iterable[int]) -> Any:
    """`func(a, axis)` for each of `axes` in turn. An axis that it drops is put back at length 1."""
    for axis in [axes] if isinstance(axes, int) else axes:
        result = func(a, axis=axis)
        if a.ndim - result.ndim not in (0, 1):
            raise ValueError("the function must keep the rank, or drop just its axis")
        a = result if result.ndim == a.ndim else ms.numpy.expand_dims(result, axis)
    return a
