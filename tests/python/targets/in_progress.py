"""A port that claims to be 2.7.0, with the flaws that FLAWS names."""

import os

import numpy as np
from base import ms, replace, rewritten

FLAWS = os.environ.get("FLAWS", "").split()


def __getattr__(name):
    return getattr(ms, name)


def jit(function):
    return function


def in_values(api, change):
    """`change` gets each tensor of the right result, as an array."""

    @replace(api)
    def _(right, *args, **kwargs):
        result = right(*args, **kwargs)
        changed = rewritten(result, change) if isinstance(result, ms.Tensor) else result
        # What is right keeps its storage, as views must.
        return result if np.asarray(changed).tobytes() == np.asarray(result).tobytes() else changed


def off_by(ulps):
    return lambda y: np.where(np.isfinite(y) & (y != 0), y + ulps * np.spacing(y), y) if y.dtype == np.float32 else y


def raising(error, applies=lambda *_: True):
    def wrong(right, *args, **kwargs):
        if applies(*args):
            raise error
        return right(*args, **kwargs)

    return wrong


def remove(name):
    delattr(ms.Tensor, name)


if "like-upstream" in FLAWS:
    in_values("Tensor.exp", off_by(20))

    @replace("Tensor.amax")
    def passes_over_later_nans(right, x, *args, **kwargs):
        result, axis = right(x, *args, **kwargs), kwargs.get("axis", args[0] if args else None)
        if x.dtype != ms.float32 or not x.shape:
            return result
        axes = np.ravel(range(x.ndim) if axis is None else np.asarray(axis)).astype(int)
        is_later = np.indices(x.shape)[axes if axes.size else ...].any(0)
        return right(rewritten(x, lambda a: np.where(np.isnan(a) & is_later, -np.inf, a)), *args, **kwargs)


if "unlike-upstream" in FLAWS:
    replace("Tensor.any")(lambda right, x, *a, **k: ~right(x, *a, **k) if x.dtype == ms.float32 else right(x, *a, **k))
    in_values("Tensor.amax", lambda y: np.where(np.isnan(y), 7, y))

if "small" in FLAWS:
    in_values("Tensor.__getitem__", lambda y: y + 1 if y.dtype == np.float32 and y.shape == (3,) else y)
    in_values("Tensor.__mod__", lambda y: np.where(np.isnan(y), 0, y))
    replace("Tensor.astype")(raising(TypeError("no"), lambda x, *_: x.dtype == ms.float32 and not x.shape))
    replace("Tensor.argmax")(lambda right, *a, **k: ms.Tensor(right(*a, **k).asnumpy().astype(np.int16)))
    in_values("Tensor.atan", lambda y: off_by(8)(y) if y.ndim else y * 3)

if "zeros" in FLAWS:
    in_values("Tensor.__getitem__", lambda y: y * 0 if y.dtype == np.float32 else y)
if "42" in FLAWS:
    in_values("Tensor.__mod__", lambda y: np.full_like(y, 42) if y.dtype == np.float32 else y)
if "raises" in FLAWS:
    replace("Tensor.astype")(raising(TypeError("never"), lambda x, *_: x.dtype == ms.float32))
if "first-index" in FLAWS:
    in_values("Tensor.argmax", np.zeros_like)
if "larger" in FLAWS:
    in_values("Tensor.atan", lambda y: off_by(5000)(y) if y.ndim else y)
if "crashes" in FLAWS:
    replace("Tensor.atan")(lambda right, x, **k: right(x, **k) if x.shape else os.abort())

if "sorts" in FLAWS:
    replace("Tensor.__getitem__")(lambda right, x, i: right(x, sorted(i) if isinstance(i, list) else i))

if "missing" in FLAWS:
    for name in ("acos", "amin", "fill_"):
        remove(name)
    replace("Tensor.asin")(raising(NotImplementedError("later")))

if "only-int8" in FLAWS:

    def Tensor(data, dtype=None):
        if dtype != ms.int8:
            raise TypeError("only int8 so far")
        return ms.Tensor(data, dtype)
