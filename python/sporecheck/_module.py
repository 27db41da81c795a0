"""Objects shaped like `mindspore` and its submodules."""

from __future__ import annotations

from functools import cache
from importlib.machinery import ModuleSpec
from types import ModuleType

from sporecheck._classes import modelled_class
from sporecheck._native import Function, Release
from sporecheck._provided import PATHS, provide
from sporecheck._tensor import Tensor, tensor_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Profile = tuple[str, str, str, bool]

_SUBMODULES = ("ops", "nn", "numpy", "mint", "mint.nn", "mint.nn.functional")
_DTYPE_ALIASES = {
    "bool_": "bool",
    "bool": "bool",
    "byte": "int8",
    "short": "int16",
    "intc": "int32",
    "intp": "int64",
    "ubyte": "uint8",
    "half": "float16",
    "single": "float32",
    "double": "float64",
}


class Namespace(ModuleType):
    """A module whose functions come from the specs."""

    def __init__(self, name: str, prefix: str, release: Release, tensor: type[Tensor]) -> None:
        super().__init__(name)
        self.__path__: list[str] = []
        self.__spec__ = ModuleSpec(name, None, is_package=True)
        self._prefix, self._release, self._tensor = prefix, release, tensor

    def __getattr__(self, name: str) -> Any:
        api = f"{self._prefix}.{name}"
        if f"{self.__name__}.{name}" in PATHS:
            setattr(self, name, provide(self._tensor._ms, f"{self.__name__}.{name}"))
            return vars(self)[name]
        if name.startswith("__") or self._release.member(api) == "absent":
            raise AttributeError(f"{self.__name__!r} of MindSpore {self._release.version} has no attribute {name!r}")
        make = modelled_class if self._release.member(api) == "class" else Function
        member = make(self._release, self._tensor, api)
        setattr(self, name, member)
        return member

    def __dir__(self) -> list[str]:
        names = (name.rpartition(".") for name in self._release.names())
        return sorted({*vars(self), *(member for owner, _, member in names if owner == self._prefix)})


class MindSpore(Namespace):
    """The `mindspore` module of one profile."""

    Tensor: type[Tensor]

    def __init__(self, profile: Profile) -> None:
        release = Release(*profile)
        self.Tensor = tensor_class(release, profile)
        super().__init__("mindspore", "mindspore", release, self.Tensor)
        self.__version__ = release.version
        self._profile = profile
        self._bound: dict[type, type] = {}
        self.Tensor._ms = self
        self._modules: dict[str, ModuleType] = {"mindspore": self}
        for name in _SUBMODULES:
            if release.member(f"mindspore.{name.partition('.')[0]}") != "absent":
                self._add(name, Namespace(f"mindspore.{name}", name, release, self.Tensor))
        dtypes = release.dtypes()
        aliases = {name: dtypes[same] for name, same in _DTYPE_ALIASES.items()}
        del dtypes["bool"]
        dtypes.update(
            (name, dtype) for name, dtype in aliases.items() if release.member(f"mindspore.{name}") != "absent"
        )
        vars(self).update(dtypes, GRAPH_MODE=0, PYNATIVE_MODE=1)
        vars(self._modules["mindspore.numpy"]).update(dtypes, nan=float("nan"), inf=float("inf"), newaxis=None)
        self._modules["mindspore.ops.functional"] = vars(self.ops)["functional"] = self.ops
        self._modules["mindspore.ops.operations"] = vars(self.ops)["operations"] = self.ops
        self._add("dtype", ModuleType("mindspore.dtype"), **dtypes)
        self._add("common", ModuleType("mindspore.common"), Tensor=self.Tensor, __path__=[])
        initializers = Namespace("mindspore.common.initializer", "common.initializer", release, self.Tensor)
        self._add("common.initializer", initializers)
        self._add("common.dtype", self.dtype)
        self._add("common.tensor", ModuleType("mindspore.common.tensor"), Tensor=self.Tensor)
        self._add(
            "context", ModuleType("mindspore.context"), set_context=self.set_context, GRAPH_MODE=0, PYNATIVE_MODE=1
        )

    def _add(self, name: str, module: ModuleType, **members: Any) -> None:
        parent, _, last = f"mindspore.{name}".rpartition(".")
        vars(module).update(members)
        setattr(self._modules[parent], last, module)
        self._modules[f"mindspore.{name}"] = module

    def set_context(self, **settings: Any) -> None:
        """Do nothing: the profile, which is chosen once, says the platform and the mode."""


@cache
def load(release: str, platform: str, mode: str, enable_mint: bool) -> MindSpore:
    """The one module of a profile, so that its classes stay the same."""
    return MindSpore((release, platform, mode, enable_mint))
