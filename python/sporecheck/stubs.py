"""Writes type stubs of one release's `mindspore`, as far as it is modelled, for editors and type checkers."""

from __future__ import annotations

import argparse
import keyword
import re
from collections.abc import Iterator
from inspect import Parameter, Signature
from pathlib import Path

import sporecheck
from sporecheck._provided import PLACES
from sporecheck._signatures import Written, overloads

__all__ = ["write"]

_HEADER = """\
# mypy: ignore-errors
import builtins
from typing import Any, overload

from sporecheck._native import DType
"""
_ANY_OTHER_NAME = "def __getattr__(name: str) -> Any: ..."
_TYPES = {name: f"builtins.{name}" for name in ("int", "float", "bool", "complex", "str", "slice")} | {
    "None": "None",
    "tensor": "Tensor",
    "dtype": "DType",
    "number": "builtins.float",
    "ints": "builtins.int | builtins.tuple[Any, ...] | builtins.list[Any]",
    "tuple": "builtins.tuple[Any, ...]",
    "list": "builtins.list[Any]",
}


def _annotated(parameter: Parameter) -> Parameter:
    written = re.sub(r"\[.*?\]", "", str(parameter.annotation)).split("|")
    types = [_TYPES.get(name.strip(), "Any") for name in written] + ["None"] * (parameter.default is None)
    is_open = "Any" in types or parameter.kind is Parameter.VAR_POSITIONAL
    default = Parameter.empty if parameter.default is Parameter.empty else Written("...")
    return parameter.replace(
        annotation=Written("Any" if is_open else " | ".join(dict.fromkeys(types))), default=default
    )


def _definitions(
    name: str, signatures: list[Signature], about: str, *decorators: str, bound: bool = False
) -> list[str]:
    """A `def` for each distinct signature. With `bound`, each gains a `self`."""
    texts = (str(Signature([*map(_annotated, it.parameters.values())])) for it in signatures)
    distinct = dict.fromkeys(f"(self, {text[1:]}" if bound else text for text in texts)
    above = ["@overload"] * (len(distinct) > 1) + list(decorators)
    returned = "None" if name == "__init__" else "Any"
    return [line for text in distinct for line in (*above, f"def {name}{text} -> {returned}:", f"    {about!r}")]


def _declaration(ms: sporecheck.MindSpore, api: str, form: str) -> list[str]:
    owner, _, name = api.rpartition(".")
    about = ms._release.docstring(api).partition("\n")[0]
    calls, constructors = map(list, zip(*overloads(ms.Tensor, api)))
    if form == "class":
        base, call = ("Primitive", "__call__") if owner == "ops" else ("Cell", "construct")
        body = _definitions("__init__", constructors, about, bound=True) + _definitions(call, calls, about, bound=True)
        return [f"class {name}({base}):", *(f"    {line}" for line in (repr(about), *body))]
    if owner != "Tensor":
        return _definitions(name, calls, about)
    if name == "__init__":
        return _definitions(name, calls, about, bound=True)
    decorators = {"property": ["@property"], "function": ["@staticmethod"]}.get(form, [])
    return _definitions(name, calls, about, *decorators)


def _provided(ms: sporecheck.MindSpore, module: str) -> Iterator[str]:
    for home, names in PLACES.get(module, {}).items():
        for name in names.split():
            if isinstance(getattr(ms._module(module), name, None), type):
                yield f"from sporecheck._provided.{home} import {name} as {name}"


def write(release: str, folder: Path) -> None:
    """Write the stubs of `release` as the package `mindspore` in `folder`."""
    ms = sporecheck.mindspore(release)
    declared: dict[str, list[str]] = {module: [] for module in PLACES if ms._release.index.has_module(module)}
    members = ["def __getattr__(self, name: str) -> Any: ..."]
    for api in ms._release.names():
        (owner, _, name), form = api.rpartition("."), ms._release.member(api)
        module = f"mindspore.{owner}".removesuffix(".mindspore")
        if form in ("unmodelled", "absent") or keyword.iskeyword(name):
            continue
        if owner == "Tensor":
            members += _declaration(ms, api, form)
        elif ms._release.index.has_module(module):
            declared.setdefault(module, []).extend(_declaration(ms, api, form))
    declared["mindspore"] += ["class Tensor:", *(f"    {line}" for line in members)]
    declared["mindspore"] += [f"{name}: DType" for name in ms._release.dtypes() if name != "bool"]
    for module in list(declared):
        while "." in module:
            module, _, child = module.rpartition(".")
            declared.setdefault(module, []).insert(0, f"from . import {child} as {child}")
    for module, lines in declared.items():
        imports = ["from sporecheck._provided.cell import Cell", "from sporecheck._provided.primitive import Primitive"]
        imports += ["from mindspore import Tensor"] * (module != "mindspore")
        relative = dict.fromkeys(line for line in lines if line.startswith("from ."))
        rest = [line for line in lines if line not in relative]
        path = folder.joinpath(*module.split("."), "__init__.pyi")
        path.parent.mkdir(parents=True, exist_ok=True)
        text = "\n".join([_HEADER, *imports, *_provided(ms, module), *relative, *rest, _ANY_OTHER_NAME, ""])
        path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m sporecheck.stubs", description=__doc__)
    parser.add_argument("release", help="such as 2.4")
    parser.add_argument("folder", type=Path, help="where the type checker looks for stubs, such as typings")
    args = parser.parse_args()
    try:
        write(args.release, args.folder)
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
