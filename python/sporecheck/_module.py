"""Objects shaped like `mindspore` and its submodules."""

from __future__ import annotations

import sys
from functools import cache
from importlib.machinery import ModuleSpec
from types import ModuleType

from sporecheck._names import api_at, resolve
from sporecheck._native import Release
from sporecheck._tensor import Tensor, tensor_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Profile = tuple[str, str, str, bool]


class Namespace(ModuleType):
    """A module whose names are made when they are first asked for."""

    def __init__(self, name: str, ms: MindSpore) -> None:
        super().__init__(name)
        self.__path__: list[str] = []
        self.__spec__ = ModuleSpec(name, None, is_package=True)
        self._ms = ms

    def __getattr__(self, name: str) -> Any:
        ms = self._ms
        if name == "__all__":
            return ms._release.index.exported(self.__name__)
        member = vars(self)[name] = resolve(ms, self.__name__, name)
        if isinstance(member, type):
            ms._on_growth()
        return member

    def __setattr__(self, name: str, value: Any) -> None:
        # `import` binds a submodule here, where the release may have a function of that name.
        if not (isinstance(value, Namespace) and value.__name__ == f"{self.__name__}.{name}"):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        release, prefix = self._ms._release, api_at(f"{self.__name__}.name").rpartition(".")[0]
        specified = (member for owner, _, member in (api.rpartition(".") for api in release.names()) if owner == prefix)
        own = (name for name in release.index.names(self.__name__) if not name.startswith("__"))
        return sorted({*vars(self), *specified, *own})


class MindSpore(Namespace):
    """The `mindspore` module of one profile."""

    Tensor: type[Tensor]

    def __init__(self, profile: Profile, release: Release) -> None:
        super().__init__("mindspore", self)
        self._profile, self._release = profile, release
        self._modules: dict[str, Namespace] = {"mindspore": self}
        # This profile's subclass of each generic class, and its stand-in for each object that is not modelled.
        self._bound: dict[type, type] = {}
        self._stand_ins: dict[str, Any] = {}
        # Called whenever a module or a class has been made, which a tracer must know.
        self._on_growth: Callable[[], None] = lambda: None
        self._context: dict[str, Any] = {}
        self._seed: int | None = None
        self.__version__ = release.version
        self.Tensor = tensor_class(self)
        vars(self).update((name, dtype) for name, dtype in release.dtypes().items() if name != "bool")

    def _module(self, path: str) -> Namespace:
        if path not in self._modules:
            self._modules.setdefault(path, Namespace(path, self))
            if sys.modules.get("mindspore") is self:
                sys.modules[path] = self._modules[path]
            self._on_growth()
        return self._modules[path]

    def _at(self, path: str) -> Any:
        """What a module's path and a name come to."""
        module, _, name = path.rpartition(".")
        return getattr(self._module(module), name)


@cache
def load(release: str, platform: str, mode: str, enable_mint: bool) -> MindSpore:
    """The one module of a profile, however its release is written, so that its classes stay the same."""
    native = Release(release, platform, mode, enable_mint)
    profile = native.version, platform.lower(), mode, enable_mint
    return MindSpore(profile, native) if profile[:2] == (release, platform) else load(*profile)


def find(profile: Profile, api: str) -> Any:
    """The function that a pickle names."""
    ms, (owner, _, name) = load(*profile), api.partition(".")
    return getattr(ms.Tensor, name) if owner == "Tensor" else ms._at(f"mindspore.{api.removeprefix('mindspore.')}")
