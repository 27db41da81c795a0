"""Usage: OUTPUT [SOURCE]. Imports every module of MindSpore, and writes what each scope holds to OUTPUT as JSON.

With SOURCE, the package in that folder is imported, with blanks for what only a build has.
docs/surface.md has the format.
"""

from __future__ import annotations

import dis
import enum
import importlib
import importlib.abc
import importlib.machinery
import inspect
import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

ROOT = "mindspore"
ITSELF = "."
BUILT_MODULES = re.compile(rf"{ROOT}\.((_c_\w+|_akg|_mindspore_offline_debug)(\.\w+)*|[\w.]+_pb2)")
DTYPE = re.compile(r"bool_|(u?int|b?float|complex)\d+")
# What Python gives every module or class.
MACHINERY = re.compile(
    r"__(abstractmethods|annotations|builtins|cached|dict|doc|file|loader|module|name|package|path|pybind11\w+|slots"
    r"|slotnames|spec|warningregistry|weakref)__|_abc_impl|_pybind11_conduit_v1_"
)
# These methods set the attribute that their first argument names.
SETTERS = {"add_prim_attr", "_set_prim_arg", "_set_prim_arg_with_handler", "insert_param_to_cell", "__setattr__"}


class BlankType(type):
    """A compiled class, function or constant, as the source cannot tell which."""

    def __int__(cls) -> int:
        return 0

    def __instancecheck__(cls, value: object) -> bool:
        is_enumerator = is_blank(cls) and any(value is member for member in vars(cls).values())
        return is_enumerator or super().__instancecheck__(value)

    def __getattr__(cls, name: str) -> Any:
        if name == "__members__" and is_blank(cls):
            return Blank()
        if name.startswith("__") or not is_blank(cls):
            raise AttributeError(name)
        setattr(cls, name, BlankType(name, (Blank,), {"__module__": cls.__module__}))
        return getattr(cls, name)


class Blank(metaclass=BlankType):
    """Stands for anything compiled: it takes any call and has any attribute."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return Blank()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Blank()

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __contains__(self, name: str) -> bool:
        return not name.startswith("__")

    def __getitem__(self, key: object) -> Any:
        return Blank()

    # An operator looks here for the attributes that it lacks, which include its compiled methods.
    get_attr_dict = __call__


def is_blank(cls: type) -> bool:
    return isinstance(cls, BlankType) and (cls is Blank or BUILT_MODULES.fullmatch(cls.__module__) is not None)


class BlankModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        setattr(self, name, BlankType(name, (Blank,), {"__module__": self.__name__}))
        return getattr(self, name)


class BlankImporter(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if BUILT_MODULES.fullmatch(name) else None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return BlankModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def module_of(value: object) -> str:
    return str(getattr(value, "__module__", ""))


def is_ours(module: str) -> bool:
    return module.partition(".")[0] == ROOT


def module_names(folder: Path) -> list[str]:
    """What can be named in an import, folders without an `__init__.py` included."""
    names: set[str] = set()
    for path in folder.rglob("*"):
        name = inspect.getmodulename(path.name)
        # A plain `.so` is a shared library.
        if name is not None and path.suffixes not in ([".so"], [".pyc"]):
            parts = (ROOT, *path.relative_to(folder).parent.parts, *([] if name == "__init__" else [name]))
            if all(part.isidentifier() for part in parts):
                names.update(".".join(parts[: end + 1]) for end in range(len(parts)))
    return sorted(names)


def import_all(names: list[str]) -> dict[str, dict[str, Any]]:
    """The namespace of each module as it is once imported, before later imports add their submodules to it."""
    namespaces: dict[str, dict[str, Any]] = {}
    for name in names:
        if name in namespaces or name.rpartition(".")[0] not in {"", *namespaces} or name.endswith(".__main__"):
            continue
        try:
            importlib.import_module(name)
        except (Exception, SystemExit) as error:
            print(f"{name} does not import: {error!r}", file=sys.stderr)
        for loaded in sys.modules.keys() - namespaces.keys():
            if is_ours(loaded):
                namespaces[loaded] = dict(vars(sys.modules[loaded]))
    return namespaces


def unwrapped(function: Any) -> Any:
    """The function under its decorators, also those that do not say what they wrap."""
    function = inspect.unwrap(function)
    code = getattr(function, "__code__", None)
    if code is None or code.co_argcount > 1 or not code.co_flags & inspect.CO_VARARGS:
        return function
    enclosed = inspect.getclosurevars(function).nonlocals.values()
    inner = [value for value in enclosed if isinstance(value, FunctionType) and value is not function]
    return unwrapped(inner[0]) if len(inner) == 1 else function


def fields(function: Any) -> Iterator[str]:
    """The attributes that a method sets on `self`."""
    code = getattr(unwrapped(function), "__code__", None)
    steps = list(dis.get_instructions(code)) if code else []
    for before, step in zip(steps, steps[1:]):
        is_stored = step.opname == "STORE_ATTR" and before.argval == "self"
        is_named = step.opname == "LOAD_CONST" and isinstance(before.argval, str) and before.argval in SETTERS
        if (is_stored or is_named) and isinstance(step.argval, str) and step.argval.isidentifier():
            yield step.argval


class Describer:
    def __init__(self, namespaces: dict[str, dict[str, Any]]) -> None:
        self.namespaces = namespaces
        self.scopes: dict[str, dict[str, str]] = {}
        self.homes: dict[int, str] = {}
        dtypes = namespaces.get(f"{ROOT}.common.dtype", {}).items()
        self.dtypes = {id(value): name for name, value in dtypes if DTYPE.fullmatch(name)}

    def home(self, value: Any, found_at: str) -> str:
        """Where a function or a class is defined, or else where it was first found."""
        module, name = module_of(value), getattr(value, "__name__", "")
        is_there = self.namespaces.get(module, {}).get(name) is value
        return self.homes.setdefault(id(value), f"{module}:{name}" if is_there else found_at)

    def default(self, value: Any) -> str:
        if isinstance(value, enum.Enum):
            return f"{type(value).__name__}.{value.name}"
        if type(value) in (tuple, list):
            return f"({', '.join(self.default(item) for item in value)})"
        if value is None or type(value) in (bool, int, float, str):
            return repr(value)
        return f"{ROOT}.{self.dtypes[id(value)]}" if id(value) in self.dtypes else "?"

    def function(self, word: str, function: Any, skipped: int = 0) -> str:
        try:
            parameters = list(inspect.signature(unwrapped(function)).parameters.values())
        except (TypeError, ValueError):
            return "compiled"
        parts: list[str] = []
        for index, parameter in enumerate(parameters):
            if index < skipped and parameter.kind != parameter.VAR_POSITIONAL:
                continue
            if parameter.kind == parameter.KEYWORD_ONLY and not any(part.startswith("*") for part in parts):
                parts.append("*")
            stars = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}.get(parameter.kind.name, "")
            default = "" if parameter.default is parameter.empty else f"={self.default(parameter.default)}"
            parts.append(stars + parameter.name + default)
        return "\t".join([word, *parts])

    def entry(self, value: Any, place: str, in_class: bool) -> str:
        if isinstance(value, ModuleType):
            return f"module\t{value.__name__}" if is_ours(value.__name__) else "foreign"
        if isinstance(value, type):
            if is_blank(value):
                return "blank"
            return f"class\t{self.class_scope(value, place)}" if is_ours(module_of(value)) else "foreign"
        if isinstance(value, (staticmethod, classmethod)):
            return self.function("def", value.__func__, skipped=isinstance(value, classmethod))
        if inspect.isdatadescriptor(value):
            return "property"
        if isinstance(value, Blank) and is_blank(type(value)):
            return "value"
        if inspect.isroutine(value) or isinstance(inspect.getattr_static(value, "__wrapped__", None), FunctionType):
            if in_class:
                return self.function("method", value)
            if isinstance(value, FunctionType) and not is_ours(module_of(value)):
                return "foreign"
            home = self.home(value, place)
            return self.function("def", value) if home == place else f"alias\t{home}"
        cls = type(value)
        if is_ours(module_of(cls)):
            return f"value\t{self.class_scope(cls, f'{cls.__module__}:{cls.__qualname__}')}"
        return "foreign" if module_of(cls) in ("typing", "__future__") else "value"

    def class_scope(self, cls: type, found_at: str) -> str:
        scope = self.home(cls, found_at)
        if scope in self.scopes:
            return scope
        members = self.scopes[scope] = {ITSELF: "blank"}
        if is_blank(cls):
            return scope
        bases = [base for base in cls.__mro__[1:] if module_of(base) not in (__name__, "pybind11_builtins")]
        named = [self.class_scope(base, f"{base.__module__}:{base.__qualname__}") for base in bases]
        members[ITSELF] = "\t".join(["class", *named])
        own = {name: value for name, value in vars(cls).items() if not MACHINERY.fullmatch(name)}
        # Some classes copy the methods of a compiled one.
        own = {name: value for name, value in own.items() if name not in vars(Blank) or value is not vars(Blank)[name]}
        if not is_ours(module_of(cls)):
            members.update(dict.fromkeys(own, "foreign"))
            return scope
        for value in own.values():
            method = value.fset if isinstance(value, property) else value
            members.update(dict.fromkeys(fields(method) if isinstance(method, FunctionType) else (), "field"))
        if isinstance(own.get("__init__"), FunctionType) and any(base.__name__ == "Primitive" for base in bases):
            # An operator keeps each argument of its constructor as an attribute.
            members.update(dict.fromkeys(list(inspect.signature(unwrapped(own["__init__"])).parameters)[1:], "field"))
        if isinstance(cls, enum.EnumMeta):
            own.update(cls.__members__)
        members.update({name: self.entry(value, f"{scope}.{name}", True) for name, value in own.items()})
        return scope

    def add_module(self, module: str) -> None:
        namespace = self.namespaces.get(module)
        names = self.scopes[module] = {ITSELF: "unread" if namespace is None else "module"}
        if isinstance(sys.modules.get(module), BlankModule):
            names[ITSELF] = "blank"
            return
        for name, value in sorted((namespace or {}).items()):
            if name == "__all__":
                names[name] = "\t".join(["names", *sorted({item for item in value if isinstance(item, str)})])
            elif name.isidentifier() and not MACHINERY.fullmatch(name):
                names[name] = self.entry(value, f"{module}:{name}", False)


def main(output: str, source: str | None = None) -> None:
    if source is not None:
        sys.path.insert(0, source)
        sys.meta_path.insert(0, BlankImporter())
    sys.dont_write_bytecode = True
    del sys.argv[1:]
    package = importlib.import_module(ROOT)
    names = module_names(Path(package.__path__[0])) + ([f"{ROOT}._akg"] if source else [])
    describer = Describer(import_all(names))
    for module in sorted({*names, *describer.namespaces}):
        describer.add_module(module)
    # MindSpore logs to both standard streams, so the answer goes to a file.
    with open(output, "w", encoding="utf-8") as file:
        json.dump({"version": package.__version__, "scopes": describer.scopes}, file)
    # Some of the modules start threads that never end.
    os._exit(0)


main(*sys.argv[1:])
