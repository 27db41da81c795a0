"""Stand-ins for what a release has and sporecheck does not model. They can be named and passed on, and not used."""

from __future__ import annotations

from abc import ABCMeta

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, NoReturn

    from sporecheck._module import MindSpore

ENDING = "is not modelled by sporecheck"
# The provided classes that a stand-in derives from, where the real class does.
_BASES = ("mindspore.nn.LossBase", "mindspore.nn.Cell", "mindspore.ops.Primitive")
_PROTOCOLS = (
    "call bool int float index str len iter contains getitem setitem enter exit lt le gt ge neg "
    "add sub mul truediv floordiv mod pow and or radd rsub rmul rtruediv rfloordiv rmod rpow rand ror"
)


def refuse(what: str) -> NoReturn:
    """Say that `what` is not modelled."""
    raise NotImplementedError(f"{what.removeprefix('mindspore.')} {ENDING}")


def refusing(path: str) -> Callable[..., NoReturn]:
    """A function that stands in for the one at `path`."""

    def stand_in(*args: Any, **kwargs: Any) -> NoReturn:
        refuse(path)

    stand_in.__name__ = stand_in.__qualname__ = path.rpartition(".")[2]
    stand_in.__module__, stand_in.__doc__ = "mindspore", f"{path} {ENDING}."
    return stand_in


class UnmodelledValue:
    """A constant or an instance. Its value is not known, so it is equal to itself and cannot be compared otherwise."""

    def __init__(self, ms: MindSpore, path: str, scope: str) -> None:
        self._ms, self._path, self._scope = ms, path, scope

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        refuse(self._path)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        entry = self._scope and self._ms._release.index.attribute(self._scope, name)
        return refusing(f"{self._path}.{name}") if entry and entry[0] == "function" else self._refuse()

    def setter(self, function: Callable[[Any, Any], None]) -> property:
        """Let a subclass replace the setter of a property."""
        return property(self._refuse, function)

    def __eq__(self, other: object) -> bool:
        # Two members of one enumeration differ.
        is_sibling = isinstance(other, UnmodelledValue) and other._scope == self._scope != ""
        return other is self or (not is_sibling and self._refuse())

    def __hash__(self) -> int:
        return id(self)

    def __deepcopy__(self, memo: object) -> UnmodelledValue:
        return self

    def __repr__(self) -> str:
        return f"<{self._path}, which {ENDING}>"


for _protocol in _PROTOCOLS.split():
    setattr(UnmodelledValue, f"__{_protocol}__", UnmodelledValue._refuse)


class UnmodelledMember:
    """A property or a constant of a class. An instance that is given a value for it keeps that."""

    def __init__(self, value: UnmodelledValue) -> None:
        self.value = value

    def __get__(self, instance: object, owner: type | None = None) -> UnmodelledValue:
        return self.value if instance is None else self.value._refuse()


def members(ms: MindSpore, path: str, scopes: Iterable[str]) -> dict[str, Any]:
    """A stand-in for each public member that the classes at `scopes` define in Python."""
    index = ms._release.index
    found: dict[str, Any] = {}
    for scope in scopes:
        if not scope.startswith("mindspore.") or scope.startswith("mindspore._c_expression"):
            continue
        for name in index.names(scope):
            if not name.startswith("_") and name not in found and (entry := index.attribute(scope, name)):
                found[name] = member(ms, f"{path}.{name}", entry)
    return found


def member(ms: MindSpore, path: str, entry: tuple[str, str]) -> Any:
    """What a class holds in place of a member that is not modelled."""
    if entry[0] in ("function", "opaque"):
        return refusing(path)
    return UnmodelledMember(UnmodelledValue(ms, path, entry[1] if entry[0] == "instance" else ""))


def scope_of(ms: MindSpore, path: str) -> str:
    """Where the class at `path` is defined."""
    entry = ms._release.index.attribute(*path.rsplit(".", 1))
    return entry[1] if entry else ""


def _unmodelled_class(ms: MindSpore, path: str, scope: str) -> type:
    lineage = ms._release.index.lineage(scope)
    base_path = next((base for base in _BASES if scope_of(ms, base) in lineage), None)
    base: Any = ms._at(base_path) if base_path else Exception if "builtins:Exception" in lineage else object
    own_scopes = lineage[: lineage.index(scope_of(ms, base_path))] if base_path else lineage
    module, _, name = path.rpartition(".")

    def derives(cls: type, other: type) -> Any:
        paths = (vars(kind).get("_upstream_path") for kind in other.__mro__)
        is_below = cls is made and any(scope in ms._release.index.lineage(scope_of(ms, it)) for it in paths if it)
        return is_below or NotImplemented

    def prepare(self: Any, *args: Any, **kwargs: Any) -> None:
        base.__init__(self, *[name][: base is not object])

    namespace = members(ms, path, own_scopes)
    namespace.update(__module__=module, __doc__=f"{path} {ENDING}.", __subclasshook__=classmethod(derives))
    if base is not Exception:
        # Programs make operators long before they call them, and nothing can be read from one meanwhile.
        is_operator = base_path == "mindspore.ops.Primitive" or name == "GradOperation"
        namespace.update(__init__=prepare if is_operator else refusing(path), __call__=refusing(path))
    if name == "GradOperation":
        options = ("get_all", "get_by_list", "sens_param")
        namespace.update({it: UnmodelledMember(UnmodelledValue(ms, f"{path}.{it}", "")) for it in options})
    made = ABCMeta(name, (base,), {**namespace, "_upstream_path": path})
    return made


def stand_in(ms: MindSpore, path: str, entry: tuple[str, str]) -> Any:
    """What stands in for the object at `path`. All names of a function or a class get the same one."""
    kind, identity = entry
    if kind not in ("function", "class", "opaque"):
        return UnmodelledValue(ms, path, identity)
    key = identity or path
    if key not in ms._stand_ins:
        # A message names it by its shortest path, whichever was used first.
        name = path.rpartition(".")[2]
        homes = (f"mindspore{home}" for home in ("", ".nn", ".ops") if identity)
        path = next((f"{home}.{name}" for home in homes if ms._release.index.attribute(home, name) == entry), path)
        ms._stand_ins[key] = refusing(path) if kind == "function" else _unmodelled_class(ms, path, identity)
    return ms._stand_ins[key]
