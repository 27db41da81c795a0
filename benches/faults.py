"""Faults that a port might have, each of which can be put around any API of the reference.

As a module for `sporecheck run --module faults`, it is the reference with the mutants that MUTANTS names as JSON.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Any, Callable

import numpy as np
import sporecheck

RELEASE = "2.7"
ms: Any = sporecheck.mindspore(RELEASE)

Args = tuple[Any, ...]
Keywords = dict[str, Any]
Right = Callable[..., Any]
# It gets the right function, a call's arguments, and the choice that narrows it.
Fault = Callable[[Right, Args, Keywords, Any], Any]

FLOATS = ["float16", "float32", "float64"]
DTYPES = [*FLOATS, "bool", "int8", "int16", "int32", "int64", "uint8", "uint32", "complex64"]
RANKS = [0, 1, 2, 3, 4]
# Stands for each position and keyword that the API's calls use.
ARGUMENTS = "arguments"

FAULTS: dict[str, tuple[Fault, Any]] = {}


def fault(choices: Any = (None,)) -> Callable[[Fault], Fault]:
    def register(function: Fault) -> Fault:
        FAULTS[function.__name__] = (function, choices)
        return function

    return register


def __getattr__(name: str) -> Any:
    return getattr(ms, name)


# These go around the APIs, any of which may be a mutant.
def array(tensor: Any) -> Any:
    return tensor._contents()[1]


def dtype(tensor: Any) -> Any:
    return tensor._contents()[0]


def make(values: Any, name: str) -> Any:
    return ms.Tensor._restore(name, np.asarray(values))


def tensors(args: Args, keywords: Keywords) -> list[Any]:
    flat = [item for arg in (*args, *keywords.values()) for item in (arg if isinstance(arg, (tuple, list)) else [arg])]
    return [item for item in flat if isinstance(item, ms.Tensor)]


def first(args: Args, keywords: Keywords, test: Callable[[Any], bool]) -> bool:
    return any(test(tensor) for tensor in tensors(args, keywords)[:1])


def each_tensor(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, (tuple, list)):
        return type(value)(each_tensor(item, change) for item in value)
    return change(value) if isinstance(value, ms.Tensor) else value


def rewritten(result: Any, change: Callable[[Any], Any], applies: bool = True) -> Any:
    """`result` with `change` applied to the elements of its tensors. One that it leaves alone keeps its storage."""

    def one(tensor: Any) -> Any:
        old = array(tensor)
        with np.errstate(all="ignore"):
            new = np.asarray(change(old.copy())).astype(old.dtype)
        return tensor if (new.shape, new.tobytes()) == (old.shape, old.tobytes()) else make(new, dtype(tensor))

    return each_tensor(result, one) if applies else result


def wrong(values: Any) -> Any:
    return ~values if values.dtype == bool else values * 1.5 + 1 if values.dtype.kind in "fc" else values + 1


def argument(args: Args, keywords: Keywords, which: Any) -> Any:
    return keywords.get(which) if isinstance(which, str) else dict(enumerate(args)).get(which)


def with_argument(right: Right, args: Args, keywords: Keywords, which: Any, change: Callable[[Any], Any]) -> Any:
    """Calls `right` with `change` made to the argument at a position or keyword."""
    changed = [change(arg) if position == which else arg for position, arg in enumerate(args)]
    return right(*changed, **{name: change(arg) if name == which else arg for name, arg in keywords.items()})


def each_int(value: Any, change: Callable[[int], int]) -> Any:
    if isinstance(value, (tuple, list)):
        return type(value)(each_int(item, change) for item in value)
    return change(value) if type(value) is int else value


def refusing(right: Right, args: Args, keywords: Keywords, is_refused: bool) -> Any:
    if is_refused:
        raise TypeError("not supported")
    return right(*args, **keywords)


@fault(ARGUMENTS)
def int_is_off_by_one(right: Right, args: Args, keywords: Keywords, which: Any) -> Any:
    return with_argument(right, args, keywords, which, lambda arg: each_int(arg, lambda n: n - (n > 0)))


@fault(ARGUMENTS)
def negative_int_is_off_by_one(right: Right, args: Args, keywords: Keywords, which: Any) -> Any:
    return with_argument(right, args, keywords, which, lambda arg: each_int(arg, lambda n: n + (n < 0)))


@fault(ARGUMENTS)
def sequence_is_sorted(right: Right, args: Args, keywords: Keywords, which: Any) -> Any:
    def change(arg: Any) -> Any:
        is_ints = isinstance(arg, (tuple, list)) and all(type(item) is int for item in arg)
        return type(arg)(sorted(arg)) if is_ints else arg

    return with_argument(right, args, keywords, which, change)


@fault(ARGUMENTS)
def flag_is_always_false(right: Right, args: Args, keywords: Keywords, which: Any) -> Any:
    return with_argument(right, args, keywords, which, lambda arg: False if arg is True else arg)


@fault(ARGUMENTS)
def float_is_truncated(right: Right, args: Args, keywords: Keywords, which: Any) -> Any:
    return with_argument(right, args, keywords, which, lambda arg: arg // 1 if type(arg) is float else arg)


@fault(ARGUMENTS)
def negative_index_is_clamped(right: Right, args: Args, keywords: Keywords, which: Any) -> Any:
    def change(arg: Any) -> Any:
        return rewritten(arg, lambda values: np.maximum(values, 0) if values.dtype.kind == "i" else values)

    return with_argument(right, args, keywords, which or None, change)


@fault(ARGUMENTS)
def argument_is_ignored(right: Right, args: Args, keywords: Keywords, which: Any) -> Any:
    kept = args[:-1] if which == len(args) - 1 and which else args
    return right(*kept, **{name: arg for name, arg in keywords.items() if name != which})


@fault(ARGUMENTS)
def list_is_refused(right: Right, args: Args, keywords: Keywords, which: Any) -> Any:
    return refusing(right, args, keywords, isinstance(argument(args, keywords, which), list))


@fault(ARGUMENTS)
def tensor_of_rank_0_is_refused(right: Right, args: Args, keywords: Keywords, which: Any) -> Any:
    arg = argument(args, keywords, which)
    return refusing(right, args, keywords, isinstance(arg, ms.Tensor) and array(arg).ndim == 0)


@fault(DTYPES)
def dtype_is_wrong_for(right: Right, args: Args, keywords: Keywords, name: str) -> Any:
    def recast(tensor: Any) -> Any:
        return make(array(tensor), "float64" if dtype(tensor) == "float32" else "float32")

    result = right(*args, **keywords)
    return each_tensor(result, recast) if first(args, keywords, lambda x: dtype(x) == name) else result


@fault(DTYPES)
def values_are_wrong_for(right: Right, args: Args, keywords: Keywords, name: str) -> Any:
    return rewritten(right(*args, **keywords), wrong, first(args, keywords, lambda x: dtype(x) == name))


@fault(DTYPES)
def dtype_is_refused(right: Right, args: Args, keywords: Keywords, name: str) -> Any:
    return refusing(right, args, keywords, first(args, keywords, lambda x: dtype(x) == name))


@fault(DTYPES)
def later_tensor_takes_the_dtype_of(right: Right, args: Args, keywords: Keywords, name: str) -> Any:
    applies = first(args, keywords, lambda x: dtype(x) == name) and not keywords
    later = each_tensor(args[1:], lambda tensor: make(array(tensor), name)) if applies else args[1:]
    return right(*args[:1], *later, **keywords)


@fault(RANKS)
def values_are_wrong_at_rank(right: Right, args: Args, keywords: Keywords, rank: int) -> Any:
    return rewritten(right(*args, **keywords), wrong, first(args, keywords, lambda x: array(x).ndim == rank))


@fault([8, 16, 32])
def tail_is_wrong_past(right: Right, args: Args, keywords: Keywords, length: int) -> Any:
    def change(values: Any) -> Any:
        values.reshape(-1)[length:] = wrong(values.reshape(-1)[length:])
        return values

    return rewritten(right(*args, **keywords), change)


@fault(FLOATS)
def nan_is_lost(right: Right, args: Args, keywords: Keywords, name: str) -> Any:
    return rewritten(right(*args, **keywords), lambda y: np.where(np.isnan(y), 0, y) if y.dtype == name else y)


@fault(FLOATS)
def infinity_is_clamped(right: Right, args: Args, keywords: Keywords, name: str) -> Any:
    return rewritten(right(*args, **keywords), lambda y: np.nan_to_num(y, nan=np.nan) if y.dtype == name else y)


@fault([("float64", "float16"), ("float32", "float16"), ("int64", "int32"), ("int32", "int16")])
def result_passes_through(right: Right, args: Args, keywords: Keywords, pair: tuple[str, str]) -> Any:
    return rewritten(right(*args, **keywords), lambda y: y.astype(pair[1]) if y.dtype == pair[0] else y)


@fault()
def imaginary_part_is_lost(right: Right, args: Args, keywords: Keywords, _: None) -> Any:
    return rewritten(right(*args, **keywords), np.real)


@fault()
def view_is_a_copy(right: Right, args: Args, keywords: Keywords, _: None) -> Any:
    return each_tensor(right(*args, **keywords), lambda tensor: make(array(tensor), dtype(tensor)))


@fault()
def input_is_overwritten(right: Right, args: Args, keywords: Keywords, _: None) -> Any:
    result = right(*args, **keywords)
    for x in tensors(args, keywords)[:1]:
        if isinstance(result, ms.Tensor) and (dtype(x), array(x).shape) == (dtype(result), array(result).shape):
            COPY_INTO(x, result)
    return result


@fault()
def strides_are_ignored(right: Right, args: Args, keywords: Keywords, _: None) -> Any:
    def as_stored(x: Any) -> Any:
        return x if IS_CONTIGUOUS(x) else make(array(x).T.reshape(array(x).shape), dtype(x))

    return right(*each_tensor(args, as_stored), **keywords)


@fault()
def operands_are_swapped(right: Right, args: Args, keywords: Keywords, _: None) -> Any:
    are_tensors = len(args) > 1 and all(isinstance(arg, ms.Tensor) for arg in args[:2])
    return right(*(args[1::-1] + args[2:] if are_tensors else args), **keywords)


@fault()
def first_operand_does_not_broadcast(right: Right, args: Args, keywords: Keywords, _: None) -> Any:
    ranks = [array(tensor).ndim for tensor in tensors(args, keywords)[:2]]
    return refusing(right, args, keywords, len(ranks) == 2 and ranks[0] < ranks[1])


@fault()
def empty_input_is_refused(right: Right, args: Args, keywords: Keywords, _: None) -> Any:
    return refusing(right, args, keywords, first(args, keywords, lambda x: array(x).size == 0))


@fault()
def axes_of_length_1_are_dropped(right: Right, args: Args, keywords: Keywords, _: None) -> Any:
    return rewritten(right(*args, **keywords), np.squeeze)


@fault()
def rank_0_becomes_rank_1(right: Right, args: Args, keywords: Keywords, _: None) -> Any:
    return rewritten(right(*args, **keywords), np.atleast_1d)


@fault(["ValueError", "IndexError", "TypeError"])
def refusal_is_swallowed(right: Right, args: Args, keywords: Keywords, name: str) -> Any:
    try:
        return right(*args, **keywords)
    except Exception as error:
        if type(error).__name__ != name:
            raise
        return make([0.0], "float32")


COPY_INTO, IS_CONTIGUOUS = ms.Tensor.copy_, ms.Tensor.is_contiguous


@contextmanager
def planted(api: str, wrapper: Callable[[Right, Args, Keywords], Any]) -> Iterator[None]:
    """Puts `wrapper` around `api` for the length of a block."""
    *path, name = api.removeprefix("mindspore.").split(".")
    owner = reduce(getattr, path, ms)
    right = getattr(owner, name)
    setattr(owner, name, lambda *args, **keywords: wrapper(right, args, keywords))
    yield
    setattr(owner, name, right)


def mutant(name: str, choice: Any) -> Callable[[Right, Args, Keywords], Any]:
    return lambda right, args, keywords: FAULTS[name][0](right, args, keywords, choice)


_PLANTED = [planted(api, mutant(*how)) for api, how in json.loads(os.environ.get("MUTANTS", "{}")).items()]
for _each in _PLANTED:
    _each.__enter__()
