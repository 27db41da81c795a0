"""The signatures of the specs, as `inspect` has them."""

from __future__ import annotations

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Any

from sporecheck._tensor import Tensor

_ANYTHING = Signature([Parameter("args", Parameter.VAR_POSITIONAL), Parameter("kwargs", Parameter.VAR_KEYWORD)])


class Written(str):
    """A type as a spec writes it."""

    def __repr__(self) -> str:
        return str(self)


def _signature(described: list[tuple[str, str, str, list[Any]]]) -> Signature:
    parameters = []
    try:
        for name, kind, written, default in described:
            given = default[0] if default and kind != "VAR_POSITIONAL" else Parameter.empty
            parameters.append(Parameter(name, getattr(Parameter, kind), default=given, annotation=Written(written)))
        return Signature(parameters)
    except ValueError:
        # Upstream's compiled functions have parameter lists that Python cannot, such as one with a `from`.
        return _ANYTHING


def overloads(tensor: type[Tensor], api: str) -> list[tuple[Signature, Signature]]:
    """For each overload, the signature of a call and that of a class's constructor."""
    return [(_signature(call), _signature(made)) for call, made in tensor._release.overloads(api, tensor)]


def signature(tensor: type[Tensor], api: str) -> Signature:
    """That of a function or a constructor. Where overloads differ it takes anything, and the docstring lists them."""
    is_class = tensor._release.member(api) == "class"
    first, *others = (overload[is_class] for overload in overloads(tensor, api))
    return first if all(list(other.parameters) == list(first.parameters) for other in others) else _ANYTHING


def constructor(tensor: type[Tensor], api: str, init: Callable[..., None]) -> Callable[..., None]:
    """`init` with the signature of the class `api`, from which projects learn what the release takes."""

    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        init(self, *args, **kwargs)

    parameters = [Parameter("self", Parameter.POSITIONAL_ONLY), *signature(tensor, api).parameters.values()]
    vars(__init__)["__signature__"] = Signature(parameters)
    return __init__
