"""The executable record of what each MindSpore release's tensor API does."""

from __future__ import annotations

import sys

from sporecheck._module import MindSpore, load
from sporecheck._native import UndefinedError, __version__

__all__ = ["MindSpore", "UndefinedError", "__version__", "install", "mindspore"]


def mindspore(release: str, *, platform: str = "cpu", mode: str = "eager", enable_mint: bool = False) -> MindSpore:
    """Return the reference for `release`, shaped like that release's `mindspore` module."""
    if not isinstance(release, str):
        raise TypeError(f"write the release as a string, not as {release!r}: the number 2.10 is 2.1")
    return load(release, platform, mode, bool(enable_mint))


def install(release: str, *, platform: str = "cpu", mode: str = "eager", enable_mint: bool = False) -> MindSpore:
    """Make `import mindspore` give the reference for `release` from now on, and return it."""
    module = mindspore(release, platform=platform, mode=mode, enable_mint=enable_mint)
    for name in [name for name in sys.modules if name.partition(".")[0] == "mindspore"]:
        del sys.modules[name]
    sys.modules.update(module._modules)
    return module
