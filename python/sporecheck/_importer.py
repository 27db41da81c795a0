"""Lets `import` find the modules of one profile."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType

from sporecheck._native import Function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sporecheck._module import MindSpore


def _is_mindspore(name: object) -> bool:
    return str(name).partition(".")[0] == "mindspore"


class Importer:
    """The finder and the loader of every module that the release has."""

    def __init__(self, ms: MindSpore) -> None:
        self.ms = ms

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not (_is_mindspore(name) and self.ms._release.index.has_module(name)):
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self.ms._module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Do nothing: a module's names are made when they are asked for."""


def _uses_mindspore(module: object) -> bool:
    def origin(value: object) -> object:
        if issubclass(type(value), ModuleType):
            return vars(value).get("__name__")
        return issubclass(type(value), (type, Function, FunctionType)) and getattr(value, "__module__", None)

    return any(_is_mindspore(origin(value)) for value in list(getattr(module, "__dict__", {}).values()))


def take_over(ms: MindSpore) -> list[str]:
    """Make `ms` what `import mindspore` gives. Returns the modules that hold parts of the one that it replaces."""
    replaced = sys.modules.get("mindspore")
    if replaced is ms:
        return []
    for name in list(filter(_is_mindspore, sys.modules)):
        del sys.modules[name]
    others = [(name, module) for name, module in sys.modules.items() if name.partition(".")[0] != "sporecheck"]
    left_behind = sorted(name for name, module in others if replaced and _uses_mindspore(module))
    sys.meta_path[:] = [Importer(ms), *(finder for finder in sys.meta_path if not isinstance(finder, Importer))]
    sys.modules.update(ms._modules)
    return left_behind
