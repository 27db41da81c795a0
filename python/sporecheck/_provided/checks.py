"""The checks of `mindspore._checkparam` that projects use on their own arguments. Each returns what it has checked."""

from __future__ import annotations

import inspect
import math
import operator
from collections.abc import Callable
from functools import wraps
from typing import Any

EQ, NE, LT, LE, GT, GE, INC_NEITHER, INC_LEFT, INC_RIGHT, INC_BOTH = range(1, 11)
_RELATIONS = {EQ: operator.eq, NE: operator.ne, LT: operator.lt, LE: operator.le, GT: operator.gt, GE: operator.ge}
_RANGES = {INC_NEITHER: (GT, LT), INC_LEFT: (GE, LT), INC_RIGHT: (GT, LE), INC_BOTH: (GE, LE)}


def _named(arg_name: str | None, prim_name: str | None) -> str:
    return (arg_name or "the argument") + (f" of {prim_name}" if prim_name else "")


def check_value_type(arg_name: str | None, arg_value: Any, valid_types: Any, prim_name: str | None = None) -> Any:
    """Refuse a value of another type. A bool is not taken for an int."""
    types = tuple(valid_types) if isinstance(valid_types, (tuple, list)) else (valid_types,)
    if not isinstance(arg_value, types) or (isinstance(arg_value, bool) and bool not in types):
        raise TypeError(f"{_named(arg_name, prim_name)} must be one of {types}, not {type(arg_value)}")
    return arg_value


def _number(kind: type, value: Any, limits: dict[int, Any], arg_name: str | None, prim_name: str | None) -> Any:
    check_value_type(arg_name, value, kind, prim_name)
    if not (math.isfinite(value) and all(_RELATIONS[relation](value, limit) for relation, limit in limits.items())):
        wanted = " and ".join(f"{_RELATIONS[relation].__name__} {limit}" for relation, limit in limits.items())
        raise ValueError(f"{_named(arg_name, prim_name)} is {value}, and must be {wanted or 'finite'}")
    return value


def _bounded(kind: type, limits: dict[int, int]) -> Any:
    def check(arg_value: Any, arg_name: str | None = None, prim_name: str | None = None) -> Any:
        return _number(kind, arg_value, limits, arg_name, prim_name)

    return check


def _ranged(kind: type) -> Any:
    def check(
        arg_value: Any, lower_limit: Any, upper_limit: Any, rel: int, arg_name: Any = None, prim_name: Any = None
    ) -> Any:
        return _number(kind, arg_value, dict(zip(_RANGES[rel], (lower_limit, upper_limit))), arg_name, prim_name)

    return check


check_is_int, check_is_float = _bounded(int, {}), _bounded(float, {})
check_positive_int, check_positive_float = _bounded(int, {GT: 0}), _bounded(float, {GT: 0})
check_non_negative_int, check_non_negative_float = _bounded(int, {GE: 0}), _bounded(float, {GE: 0})
check_int_range, check_float_range = _ranged(int), _ranged(float)


def check_int(arg_value: Any, value: int, rel: int, arg_name: str | None = None, prim_name: str | None = None) -> Any:
    """Refuse all but an int that stands in the relation `rel` to `value`."""
    return _number(int, arg_value, {rel: value}, arg_name, prim_name)


def check_equal_int(arg_value: Any, value: int, arg_name: str | None = None, prim_name: str | None = None) -> Any:
    """Refuse all but the int `value`."""
    return check_int(arg_value, value, EQ, arg_name, prim_name)


def check_bool(arg_value: Any, arg_name: str | None = None, prim_name: str | None = None) -> Any:
    """Refuse all but a bool."""
    return check_value_type(arg_name, arg_value, bool, prim_name)


def check_string(arg_value: Any, valid_values: Any, arg_name: str | None = None, prim_name: str | None = None) -> Any:
    """Refuse all but one of these strings."""
    if not (isinstance(arg_value, str) and arg_value in valid_values):
        raise ValueError(f"{_named(arg_name, prim_name)} must be one of {valid_values}, not {arg_value!r}")
    return arg_value


def _repeated(count: int) -> Any:
    def expand(item: Any) -> tuple[int, ...]:
        items = (item,) * count if isinstance(item, int) else item
        if not isinstance(items, tuple) or len(items) != count:
            raise TypeError(f"{item!r} is neither an int nor a tuple of {count}")
        return tuple(map(check_positive_int, items))

    return expand


twice, triple = _repeated(2), _repeated(3)


def _valid_value_checks(types: Any, class_name: str) -> Callable[[Any, str], None]:
    def check(value: Any, name: str) -> None:
        if value not in types:
            raise TypeError(f"{_named(name, class_name)} must be one of {types}, not {value}")

    return check


def _valid_type_checks(types: Any, class_name: str) -> Callable[[Any, str], None]:
    return lambda value, name: _valid_value_checks(types, class_name)(type(value), name)


def _args_type_validator_check(*by_position: Any, **by_name: Any) -> Callable[..., Any]:
    """Decorate a function, so that each argument that it is given first passes its check."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        signature = inspect.signature(function)
        checks = signature.bind_partial(*by_position, **by_name).arguments

        @wraps(function)
        def checked(*args: Any, **kwargs: Any) -> Any:
            for name, value in signature.bind(*args, **kwargs).arguments.items():
                if name in checks:
                    checks[name](value, name)
            return function(*args, **kwargs)

        return checked

    return decorate
