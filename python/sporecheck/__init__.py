"""The executable record of what each MindSpore release's tensor API does."""

from __future__ import annotations

import warnings

from sporecheck._module import MindSpore, load
from sporecheck._native import FidelityWarning, UndefinedError, __version__

__all__ = ["FidelityWarning", "MindSpore", "UndefinedError", "__version__", "install", "mindspore"]

_unlisted: set[str] = set()


def _load(release: str, platform: str, mode: str, enable_mint: bool) -> MindSpore:
    if not isinstance(release, str):
        raise TypeError(f"write the release as a string, not as {release!r}: the number 2.10 is 2.1")
    module = load(release, platform, mode, bool(enable_mint))
    if module._release.is_unlisted(release) and release not in _unlisted:
        _unlisted.add(release)
        warnings.warn(f"{release} is not listed, so {module.__version__} stands in", FidelityWarning, stacklevel=3)
    return module


def mindspore(release: str, *, platform: str = "cpu", mode: str = "eager", enable_mint: bool = False) -> MindSpore:
    """Return the reference for `release`, shaped like that release's `mindspore` module."""
    return _load(release, platform, mode, enable_mint)


def install(release: str, *, platform: str = "cpu", mode: str = "eager", enable_mint: bool = False) -> MindSpore:
    """Make `import mindspore` give the reference for `release` from now on, and return it.

    Modules that have imported another `mindspore` keep it, and a warning names them.
    """
    from sporecheck._importer import take_over

    module = _load(release, platform, mode, enable_mint)
    left_behind = take_over(module)
    if left_behind:
        named = ", ".join(left_behind[:5]) + (f" and {len(left_behind) - 5} more" if left_behind[5:] else "")
        warnings.warn(
            f"{named} imported another mindspore already and will keep using it, not {module.__version__}; "
            "install each release in a process of its own",
            FidelityWarning,
            stacklevel=2,
        )
    return module
