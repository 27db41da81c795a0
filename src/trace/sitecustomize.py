"""Python imports this at start-up, so the traced program runs just as `python SCRIPT` would run it."""

import contextlib
import importlib
import os
import sys

import sporecheck_tracer

sys.path.remove(os.path.dirname(__file__))
sporecheck_tracer.start(os.path.dirname(__file__))

# This file hid the interpreter's own, if it has one.
_this = sys.modules.pop("sitecustomize")
with contextlib.suppress(ImportError):
    importlib.import_module("sitecustomize")
sys.modules.setdefault("sitecustomize", _this)
