"""Each release's `Tensor` class. Its methods come from the specs; only Python's own protocols are here."""

from __future__ import annotations

from sporecheck._native import Function, Release, TensorBase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from sporecheck._module import MindSpore, Profile

_ARITHMETIC = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul", "and", "or", "xor")
_OTHERS = "eq ne lt le gt ge neg pos abs invert round bool int float index len repr str getitem setitem"
_SPECIAL = [f"__{side}{stem}__" for stem in _ARITHMETIC for side in ("", "r", "i")]
_SPECIAL += [f"__{stem}__" for stem in _OTHERS.split()]


class _FromSpecs(type):
    """Looks a name up in the specs when it is first used, which keeps start-up short."""

    _release: Release
    _root: type

    def __getattr__(cls, name: str) -> Any:
        api = f"Tensor.{name}"
        member = cls._release.member(api)
        if member == "absent" or (member == "unmodelled" and name.startswith("_")):
            raise AttributeError(f"'Tensor' of MindSpore {cls._release.version} has no attribute {name!r}")
        function = Function(cls._release, cls._root, api)
        wrapped = {"property": property(function), "function": staticmethod(function)}
        setattr(cls._root, name, wrapped.get(member, function))
        return getattr(cls, name)

    def __dir__(cls) -> list[str]:
        names = (name.partition(".") for name in cls._release.names())
        return sorted({*super().__dir__(), *(member for owner, _, member in names if owner == "Tensor")})


class Tensor(TensorBase):
    """A tensor that behaves as it does in one MindSpore release."""

    _profile: Profile
    _ms: MindSpore

    @classmethod
    def _copy_of(cls, tensor: Tensor) -> Any:
        return cls._restore(*tensor._contents())

    def _assign(self, tensor: Tensor) -> None:
        self[...] = tensor

    def __getattr__(self, name: str) -> Any:
        getattr(type(self), name)
        return object.__getattribute__(self, name)

    def __dir__(self) -> list[str]:
        return dir(type(self))

    def __iter__(self) -> Iterator[Tensor]:
        if not self.shape:
            raise TypeError("a tensor of rank 0 cannot be iterated")
        return (self[position] for position in range(self.shape[0]))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        array = self._contents()[1]
        return array if dtype is None else array.astype(dtype)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._profile, *self._contents())


def _restore(profile: Profile, dtype: str, array: Any) -> TensorBase:
    from sporecheck._module import load

    return load(*profile).Tensor._restore(dtype, array)


def tensor_class(release: Release, profile: Profile) -> type[Tensor]:
    """Make the `Tensor` class of `release`."""
    namespace = {"_release": release, "_profile": profile, "__module__": "mindspore", "__hash__": object.__hash__}
    made: Any = _FromSpecs("Tensor", (Tensor,), namespace)
    made._root = made
    # Python looks special methods up on the class alone, so they cannot wait to be asked for.
    for name in _SPECIAL:
        if release.member(f"Tensor.{name}") != "absent":
            setattr(made, name, Function(release, made, f"Tensor.{name}"))
    result: type[Tensor] = made
    return result
