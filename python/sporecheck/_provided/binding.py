"""Gives each profile its own copy of a provided class or function, with the members and parameters of its release."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Any, ClassVar

from sporecheck._provided import path_of
from sporecheck._tensor import Tensor
from sporecheck._unmodelled import members, scope_of

if TYPE_CHECKING:
    from sporecheck._module import MindSpore


class PerProfile:
    """A class that is used only through the subclass that each profile makes of it."""

    _ms: ClassVar[MindSpore]


class _Absent:
    """Hides a method that the release does not have."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type[PerProfile]) -> None:
        raise AttributeError(f"{owner.__name__!r} of MindSpore {owner._ms.__version__} has no attribute {self.name!r}")


def _as_released(function: FunctionType, released: list[str] | None) -> Callable[..., Any]:
    """`function`, made to refuse its last parameters if the release has fewer."""
    own = function.__code__.co_varnames[: function.__code__.co_argcount]
    skipped = own[:1] in (("ms",), ("self",))
    taken = own[: skipped + len([name for name in released or () if name != "self"])]
    if released is None or taken == own:
        return function

    @wraps(function)
    def checked(*args: Any, **kwargs: Any) -> Any:
        if len(args) > len(taken) or kwargs.keys() - taken:
            raise TypeError(f"in this release {function.__qualname__} takes only {', '.join(taken[skipped:])}")
        return function(*args, **kwargs)

    return checked


def _released_members(ms: MindSpore, generic: type, path: str) -> dict[str, Any]:
    """What makes the members of `generic` those of the release's class at `path`."""
    index, scope = ms._release.index, scope_of(ms, path)
    # A Parameter's other members are those of any tensor.
    lineage = [scope] if issubclass(generic, Tensor) else index.lineage(scope)
    upstream = members(ms, path, lineage)
    changes = {name: member for name, member in upstream.items() if not hasattr(generic, name)}
    for name in dir(generic):
        method = getattr(generic, name)
        if not isinstance(method, FunctionType):
            continue
        if name in upstream or name == "__init__":
            released = _as_released(method, index.parameters(scope, name))
            changes.update({} if released is method else {name: released})
        elif not name.startswith("_") and not issubclass(generic, Tensor):
            changes[name] = _Absent(name)
    return {**changes, "_upstream_path": path, "__module__": path.rpartition(".")[0]}


def bind(ms: MindSpore, generic: Any) -> Any:
    """`generic` as `ms` has it. A function is given `ms` if that is the name of its first parameter."""
    if isinstance(generic, FunctionType):
        path = path_of(generic)
        function = _as_released(generic, ms._release.index.parameters(*path.rsplit(".", 1)) if path else None)
        return MethodType(function, ms) if generic.__code__.co_varnames[:1] == ("ms",) else function
    if generic is Tensor:
        return ms.Tensor
    if not (isinstance(generic, type) and issubclass(generic, (PerProfile, Tensor))) or generic is PerProfile:
        return generic
    if generic not in ms._bound:
        namespace = {"_ms": ms, "__module__": "mindspore", "__doc__": generic.__doc__}
        if path := path_of(generic):
            namespace.update(_released_members(ms, generic, path))
        bases = [bind(ms, base) for base in generic.__bases__]
        ms._bound[generic] = type(generic.__name__, (generic, *bases), namespace)
    return ms._bound[generic]
