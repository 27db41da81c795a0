"""Compiled code makes no Python calls to watch, so the user's code is kept from being compiled."""

from __future__ import annotations

import functools
import sys
from typing import Any, Callable

from .frames import caller, owner

MODULES = ("mindspore", "mindspore.context", "mindspore.common", "mindspore.common.api")


def run_eagerly(ms: Any, note: Callable[[str], None]) -> None:
    def set_context(original: Any, *args: Any, **settings: Any) -> Any:
        if settings.get("mode") == ms.GRAPH_MODE:
            note("graph mode cannot be watched, so the program ran eagerly")
            settings["mode"] = ms.PYNATIVE_MODE
        return original(*args, **settings)

    def jit(original: Any, *args: Any, **options: Any) -> Any:
        note("code under jit cannot be watched, so it ran eagerly")
        function = args[0] if args else options.get("fn", options.get("function"))
        return function if function is not None else lambda function: function

    for name, replacement in (("set_context", set_context), ("jit", jit), ("ms_function", jit)):
        original = vars(ms).get(name)
        if original is not None:
            replaced = for_users(original, replacement)
            for module in map(sys.modules.get, MODULES):
                if module is not None and vars(module).get(name) is original:
                    setattr(module, name, replaced)


def for_users(original: Any, replacement: Any) -> Any:
    @functools.wraps(original)
    def choose(*args: Any, **kwargs: Any) -> Any:
        if owner(caller()) == "mindspore":
            return original(*args, **kwargs)
        return replacement(original, *args, **kwargs)

    return choose
