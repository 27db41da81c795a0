"""The parts of `ops` that pass calls and values on."""

from __future__ import annotations

import functools
import numbers
from collections.abc import Callable
from typing import Any

from sporecheck._provided.primitive import Primitive
from sporecheck._tensor import Tensor
from sporecheck._unmodelled import refuse

_Function = Callable[..., Any]
_TYPES: dict[str, type] = {
    "Tensor": Tensor,
    "Number": numbers.Number,
    "Bool": bool,
    "String": str,
    "Tuple": tuple,
    "List": list,
    "Dictionary": dict,
    "Slice": slice,
    "None": type(None),
}
# Nothing here is of these types.
_OTHER_TYPES = ("RowTensor", "MapTensor")


def _fits(value: Any, name: Any) -> bool:
    if name == "Function":
        return callable(value)
    if name in (*_OTHER_TYPES, "COOTensor", "CSRTensor"):
        return bool(type(value).__name__ == name)
    return isinstance(value, _TYPES[name]) if name in _TYPES else refuse(f"choosing a function by the type {name!r}")


class MultitypeFuncGraph:
    """A function that chooses among those registered by the types of its arguments."""

    def __init__(self, name: str, read_value: bool = False) -> None:
        self.name = name
        self.entries: list[tuple[tuple[Any, ...], _Function]] = []

    def register(self, *type_names: Any) -> Callable[[_Function], _Function]:
        """Decorate the function for arguments of these types, such as "Tensor" and "Number"."""

        def add(fn: _Function) -> _Function:
            self.entries.append((type_names, fn))
            return fn

        return add

    def __call__(self, *args: Any) -> Any:
        for names, fn in self.entries:
            if len(self.entries) == 1 or (len(names) == len(args) and all(map(_fits, args, names))):
                return fn(*args)
        raise ValueError(f"{self.name} has no function for {', '.join(type(arg).__name__ for arg in args)}")


class Map:
    """Calls a function on the items of sequences. Unless it was made with one, that is the first argument."""

    def __init__(self, ops: _Function | None = None, reverse: bool = False) -> None:
        self.ops = ops

    def __call__(self, *args: Any) -> Any:
        return self._over(*args) if self.ops is None else self._over(self.ops, *args)

    def _over(self, fn: _Function, *sequences: Any) -> Any:
        return tuple(map(fn, *sequences))


class HyperMap(Map):
    """As `Map`, through nested sequences."""

    def _over(self, fn: _Function, *sequences: Any) -> Any:
        if not isinstance(sequences[0], (tuple, list)):
            return fn(*sequences)
        return tuple(self._over(fn, *items) for items in zip(*sequences))


def partial(func: _Function, *args: Any) -> _Function:
    """`func` with its first arguments given."""
    return functools.partial(func, *args)


def depend(value: Any, expr: Any) -> Any:
    """`value`, once `expr` has been computed."""
    return value


def is_tensor(obj: object) -> bool:
    """Whether `obj` is a tensor."""
    return isinstance(obj, Tensor)


def print_(*input_x: Any) -> None:
    """Print each argument on a line of its own."""
    for value in input_x:
        print(repr(value) if isinstance(value, Tensor) else value)


class _Plain(Primitive):
    def __init__(self) -> None:
        super().__init__(type(self).__name__)


class Partial(_Plain):
    """`partial`, as an operator."""

    def __call__(self, *args: Any) -> Any:
        return partial(*args)


class Depend(_Plain):
    """`depend`, as an operator."""

    def __call__(self, value: Any, expr: Any) -> Any:
        return value


class Print(_Plain):
    """`print_`, as an operator."""

    def __call__(self, *args: Any) -> None:
        print_(*args)
