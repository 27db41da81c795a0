"""`vmap`, as a loop: the function is called on each slice, and the results are stacked."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from sporecheck._native import Region
from sporecheck._provided.parameter import Parameter
from sporecheck._tensor import Tensor
from sporecheck._unmodelled import refuse

if TYPE_CHECKING:
    from sporecheck._module import MindSpore


def _one_each(axes: Any, count: int) -> list[Any]:
    each = list(axes) if isinstance(axes, (tuple, list)) else [axes] * count
    if len(each) != count:
        raise RuntimeError(f"vmap has {len(each)} axes for {count} values")
    return each


def _over(tree: Any, axes: Any, leaf: Callable[[Any, int | None], Any]) -> Any:
    """`tree` with `leaf` of each item and its axis. One axis stands for all that is below its place."""
    if not isinstance(tree, (tuple, list)):
        if axes is not None and not isinstance(axes, int):
            raise TypeError(f"an axis of vmap is an int or None, not {type(axes)}")
        return leaf(tree, axes)
    return type(tree)(_over(item, axis, leaf) for item, axis in zip(tree, _one_each(axes, len(tree))))


def _stacked(ms: MindSpore, parts: list[Any], axis: int) -> Any:
    if not all(isinstance(part, Tensor) for part in parts):
        refuse("vmap of a result that is no tensor")
    dtypes, arrays = zip(*(part._contents() for part in parts))
    if not -arrays[0].ndim - 1 <= axis <= arrays[0].ndim:
        raise RuntimeError(f"vmap cannot put its axis at {axis} in a result of rank {arrays[0].ndim}")
    return ms.Tensor._restore(dtypes[0], np.stack(arrays, axis))


def _sliced(ms: MindSpore, whole: Any, axis: int) -> list[Any]:
    if not isinstance(whole, Tensor) or not -whole.ndim <= axis < whole.ndim:
        raise RuntimeError(f"vmap cannot go along axis {axis} of {whole!r}")
    dtype, array = whole._contents()
    parts = [ms.Tensor._restore(dtype, np.asarray(part)) for part in np.moveaxis(array, axis, 0)]
    return [ms.Parameter(part, whole.name) for part in parts] if isinstance(whole, Parameter) else parts


def vmap(ms: MindSpore, fn: Any, in_axes: Any = 0, out_axes: Any = 0) -> Callable[..., Any]:
    """`fn` over a further axis of its arguments. For a `CellList`, each cell gets one slice."""
    cells = list(fn) if isinstance(fn, ms.nn.CellList) else None

    def mapped(*args: Any) -> Any:
        slices: dict[tuple[int, int], tuple[Any, list[Any]]] = {}
        _over(
            args,
            in_axes,
            lambda it, axis: axis is None or slices.setdefault((id(it), axis), (it, _sliced(ms, it, axis))),
        )
        counts = {len(parts) for _, parts in slices.values()} | ({len(cells)} if cells else set())
        if len(counts) != 1:
            raise RuntimeError(f"vmap needs mapped axes of one length, and has {sorted(counts)}")
        if counts == {0}:
            refuse("vmap over an empty axis")

        def run(place: int) -> Any:
            own = _over(args, in_axes, lambda it, axis: it if axis is None else slices[id(it), axis][1][place])
            return (cells[place] if cells else fn)(*own)

        with Region(True, None):
            results = [run(place) for place in range(counts.pop())]
        for (_, axis), (whole, parts) in slices.items():
            if isinstance(whole, Parameter):
                whole._take(_stacked(ms, parts, axis)._storage(False))
        return _gathered(ms, results, out_axes)

    return mapped


def _gathered(ms: MindSpore, results: list[Any], axes: Any) -> Any:
    first = results[0]
    if isinstance(first, (tuple, list)):
        each = _one_each(axes, len(first))
        return tuple(_gathered(ms, list(items), axis) for items, axis in zip(zip(*results), each))
    (axis,) = _one_each(axes, 1)
    return first if axis is None else _stacked(ms, results, axis)
