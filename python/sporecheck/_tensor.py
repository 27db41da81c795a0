"""Each release's `Tensor` class. Its methods come from the specs; only Python's own protocols are here."""

from __future__ import annotations

from sporecheck._names import function
from sporecheck._native import Function, Release, TensorBase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from sporecheck._module import MindSpore, Profile

_ARITHMETIC = "add sub mul truediv floordiv mod pow matmul and or xor lshift rshift"
_OTHERS = "eq ne lt le gt ge neg pos abs invert round bool int float index len repr str getitem setitem contains"
_SPECIAL = [f"__{side}{stem}__" for stem in _ARITHMETIC.split() for side in ("", "r", "i")]
_SPECIAL += [f"__{stem}__" for stem in _OTHERS.split()]


class _FromSpecs:
    """A member that is looked up in the specs when it is first used, which keeps start-up short.

    A `__getattr__` could do that too, but would slow every call of a method.
    """

    __slots__ = ("ms", "name")

    def __init__(self, ms: MindSpore, name: str) -> None:
        self.ms, self.name = ms, name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        ms, name, api = self.ms, self.name, f"Tensor.{self.name}"
        form = ms._release.member(api)
        if form == "absent" or (form == "unmodelled" and name.startswith("_")):
            raise AttributeError(f"'Tensor' of MindSpore {ms.__version__} has no attribute {name!r}")
        made: Any
        if form == "unmodelled" and name in vars(_Keeping):
            made = vars(_Keeping)[name]
        elif form == "unmodelled":
            from sporecheck._unmodelled import member, scope_of

            made = member(ms, api, ms._release.index.attribute(scope_of(ms, "mindspore.Tensor"), name) or ("value", ""))
        else:
            made = function(ms, api)
            made = property(made) if form == "property" else staticmethod(made) if form == "function" else made
        if vars(ms.Tensor).get(name) is self:
            setattr(ms.Tensor, name, made)
        return made.__get__(instance, owner) if hasattr(type(made), "__get__") else made


class _Listing(type):
    _ms: MindSpore

    def __dir__(cls) -> list[str]:
        pending = {name for name, member in vars(cls._ms.Tensor).items() if isinstance(member, _FromSpecs)}
        names = (name.partition(".") for name in cls._ms._release.names())
        return sorted({*super().__dir__()} - pending | {member for owner, _, member in names if owner == "Tensor"})


class Tensor(TensorBase):
    """A tensor that behaves as it does in one MindSpore release."""

    _ms: MindSpore
    _release: Release
    _profile: Profile

    if TYPE_CHECKING:
        # Each release's subclass gets its members from the specs.
        def __getattr__(self, name: str) -> Any: ...

    def __dir__(self) -> list[str]:
        return dir(type(self))

    def __iter__(self) -> Iterator[Tensor]:
        if not self.shape:
            raise TypeError("a tensor of rank 0 cannot be iterated")
        return (self[position] for position in range(self.shape[0]))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        shares = not copy and self._release.member("Tensor.__array__") != "absent"
        array = self._array(self._release) if shares else self._contents()[1]
        return array if dtype is None else array.astype(dtype, copy=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._profile, *self._contents())

    @classmethod
    def _filled(cls, input_data: Any, dtype: Any, shape: Any, init: Any) -> Tensor:
        from sporecheck._provided.initializers import filled

        if input_data is not None or dtype is None or shape is None:
            raise ValueError("a tensor with `init` needs a shape and a dtype, and no data")
        return filled(cls._ms, init, shape, dtype)


class _Keeping(Tensor):
    """The members that keep a tensor's books. A release gets those that it has, unless a spec models them."""

    @classmethod
    def convert_bytes_to_tensor(cls, data: bytes, shape: tuple[int, ...], dtype: Any) -> TensorBase:
        """The tensor whose elements `get_bytes` gave as `data`."""
        import numpy as np

        name = str(dtype).lower()
        stored = np.ndarray(shape, {"bfloat16": "uint16", "bool": "uint8"}.get(name, name), data)
        return cls._restore(name, (stored.astype("uint32") << 16).view("float32") if name == "bfloat16" else stored)

    def is_init(self) -> bool:
        """What `set_init_flag` last set."""
        return bool(vars(self).get("_init_flag"))

    def set_init_flag(self, flag: bool) -> None:
        """Set a flag that changes nothing else."""
        self._init_flag = flag

    def offload(self, path: str) -> bool:
        """Write the elements to the file `path`, unless that is empty. They stay in memory too."""
        if path:
            with open(path, "wb") as file:
                file.write(_Keeping.get_bytes(self))
            self._offloaded_to = path
        return bool(path)

    def offload_file_path(self) -> str:
        """Where `offload` last wrote, or an empty string."""
        return str(vars(self).get("_offloaded_to", ""))

    @property
    def has_init(self) -> bool:
        """Whether it was made with an initializer, and `init_data` has yet to be called."""
        return self.init is not None

    def init_data(self) -> Tensor:
        """Forget the initializer, which has filled the tensor already."""
        if self.init is None:
            raise TypeError("only a tensor that was made with `init` has data to initialize")
        self.init = None
        return self

    def flush_from_cache(self) -> None:
        """Do nothing, as the CPU keeps no cache of a tensor."""

    def get_bytes(self) -> bytes:
        """The elements in row-major order."""
        dtype, array = self._contents()
        return bytes(
            (array.view("uint32") >> 16).astype("uint16").tobytes() if dtype == "bfloat16" else array.tobytes()
        )

    def set_dtype(self, dtype: Any) -> Any:
        """Convert the elements, and return `dtype`."""
        self._take(self.astype(dtype)._storage(False))
        return dtype

    def assign_value(self, value: Tensor) -> Tensor:
        """Take the elements of `value`, with their shape and dtype."""
        if not isinstance(value, Tensor):
            raise TypeError(f"a tensor takes the value of a tensor, not of {type(value)}")
        self._take(value._storage(not self._release.has_habit("set-data-shares")))
        return self


def _restore(profile: Profile, dtype: str, array: Any) -> TensorBase:
    from sporecheck._module import load

    return load(*profile).Tensor._restore(dtype, array)


def tensor_class(ms: MindSpore) -> type[Tensor]:
    """Make the `Tensor` class of a profile."""
    release = ms._release
    namespace = {"_ms": ms, "_release": release, "_profile": ms._profile, "_upstream_path": "mindspore.Tensor"}
    namespace.update(__module__="mindspore.common.tensor", __doc__=Tensor.__doc__, __hash__=object.__hash__)
    pending = set(release.tensor_members()).difference(_SPECIAL, dir(Tensor))
    made: Any = _Listing("Tensor", (Tensor,), {**{name: _FromSpecs(ms, name) for name in pending}, **namespace})
    # Python looks special methods up on the class alone, so they cannot wait to be asked for.
    for name in _SPECIAL:
        if release.member(f"Tensor.{name}") != "absent":
            setattr(made, name, Function(release, made, f"Tensor.{name}"))
    result: type[Tensor] = made
    return result
