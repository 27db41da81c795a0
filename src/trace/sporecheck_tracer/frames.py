"""Whose code is running."""

from __future__ import annotations

import os
import sys
from types import FrameType, TracebackType

MINDSPORE = {"mindspore", "sporecheck"}
TOOLS = {"sporecheck_tracer", "numpy", "_pytest", "importlib"}
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep

_owners: dict[object, str] = {}


def caller() -> FrameType:
    """The frame that called the function that asks. A build's own threads have none, and get the tracer's."""
    frame = sys._getframe(1)
    return frame.f_back or frame


def hide_from_tracebacks() -> None:
    """Leaves the tracer's frames out of the traceback that ends the program."""
    report = sys.excepthook

    def excepthook(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        entry = traceback
        while entry is not None:
            later = entry.tb_next
            if later is not None and later.tb_frame.f_globals.get("__package__") == __package__:
                entry.tb_next = later.tb_next
            else:
                entry = later
        report(kind, error, traceback)

    sys.excepthook = excepthook


def owner(frame: FrameType) -> str:
    """`mindspore`, `tool`, or for all other code, installed packages too, `user`."""
    module = frame.f_globals.get("__name__")
    known = _owners.get(module)
    if known is None:
        package, path = str(module).partition(".")[0], str(frame.f_globals.get("__file__"))
        is_standard = path.startswith(STANDARD_LIBRARY) and "-packages" not in path and module != "__main__"
        known = "mindspore" if package in MINDSPORE else "tool" if package in TOOLS or is_standard else "user"
        _owners[module] = known
    return known
