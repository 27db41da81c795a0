"""`jit`, and the hints to the compiler. Nothing is compiled: the code runs as Python, on the graph profile."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from sporecheck._native import Region

_T = TypeVar("_T")


def jit(function: Any = None, *settings: Any, **options: Any) -> Any:
    """Decorate a function, so that the calls inside it follow the graph profile."""
    function = options.get("fn") if function is None else function
    if function is None:
        return jit
    if not callable(function):
        raise TypeError(f"jit takes a function, not {type(function)}")

    # A cell's attributes are not to become the function's.
    @wraps(function, updated=())
    def compiled(*args: Any, **kwargs: Any) -> Any:
        with Region(True, None):
            return function(*args, **kwargs)

    return compiled


def _hint(fn: Any = None, *settings: Any, **options: Any) -> Any:
    """Leave a function or a class as it is, whether or not the decorator is first given options."""
    return _hint if fn is None else fn


def constexpr(fn: Callable[..., Any] | None = None, get_instance: bool = True, *rest: Any, **options: Any) -> Any:
    """Decorate a function of constants, which then does not bind as a method does."""

    def decorate(function: Callable[..., Any]) -> Any:
        constant = _Constant(function)
        return constant if get_instance else lambda: constant

    return decorate if fn is None else decorate(fn)


class _Constant:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.fn = function

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.fn(*args, **kwargs)


def mutable(input_data: _T, dynamic_len: bool = False) -> _T:
    """Return `input_data`, which no compiler will take for a constant."""
    if dynamic_len and not isinstance(input_data, (tuple, list)):
        raise TypeError("only a tuple or a list has a dynamic length")
    return input_data


def _get_cache_prim(cls: _T) -> _T:
    """Return the operator class, whose instances are not worth keeping here."""
    return cls


class JitConfig:
    """Options for the compiler, which change no result."""

    def __init__(self, *settings: Any, **options: Any) -> None:
        self.jit_config_dict = options


ms_function = jit
_primexpr = constexpr
jit_class = ms_class = lazy_inline = no_inline = cell_attr_register = opt_init_args_register = _hint
