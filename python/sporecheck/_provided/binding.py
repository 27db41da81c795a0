"""Gives each profile its own copy of a class or a function that needs to know the profile."""

from __future__ import annotations

from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Any, ClassVar

from sporecheck._tensor import Tensor

if TYPE_CHECKING:
    from sporecheck._module import MindSpore


class PerProfile:
    """A class that is used only through the subclass that each profile makes of it."""

    __slots__ = ()
    _ms: ClassVar[MindSpore]


def bind(ms: MindSpore, generic: Any) -> Any:
    """`generic` as `ms` has it. A function is given `ms` if that is the name of its first parameter."""
    if isinstance(generic, FunctionType) and generic.__code__.co_varnames[:1] == ("ms",):
        return MethodType(generic, ms)
    if generic is Tensor:
        return ms.Tensor
    if not (isinstance(generic, type) and issubclass(generic, (PerProfile, Tensor))) or generic is PerProfile:
        return generic
    if generic not in ms._bound:
        bases = [bind(ms, base) for base in generic.__bases__]
        namespace = {"_ms": ms, "__module__": "mindspore", "__doc__": generic.__doc__}
        ms._bound[generic] = type(generic.__name__, (generic, *bases), namespace)
    return ms._bound[generic]
