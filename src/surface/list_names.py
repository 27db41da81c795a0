"""Usage: OUTPUT MODULE... Writes the names in each module, and those of a Tensor, to OUTPUT as JSON."""

import __future__

import importlib
import json
import pkgutil
import sys
from types import ModuleType


def names_of(module_name: str) -> "list[str]":
    try:
        module = importlib.import_module(module_name)
    except ModuleNotFoundError as error:
        if error.name and module_name.startswith(error.name):
            return []
        raise

    def belongs(name: str) -> bool:
        value = getattr(module, name, None)
        if isinstance(value, ModuleType):
            return value.__name__.startswith("mindspore")
        return not isinstance(value, type(__future__.division))

    submodules = [info.name for info in pkgutil.iter_modules(getattr(module, "__path__", []))]
    return [name for name in dir(module) if belongs(name)] + submodules


def main(output: str, *modules: str) -> None:
    mindspore = importlib.import_module("mindspore")
    listing = {"modules": [names_of(module) for module in modules], "tensor": dir(mindspore.Tensor([0.0]))}
    # MindSpore logs to both standard streams, so the answer goes to a file.
    with open(output, "w", encoding="utf-8") as file:
        json.dump(listing, file)


main(*sys.argv[1:])
