"""Conversions between dtypes and the types of NumPy and Python."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from sporecheck._native import DType
from sporecheck._unmodelled import refuse

if TYPE_CHECKING:
    from sporecheck._module import MindSpore

Type = DType
_PYTHON = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}
_OTHERS = {str: "string", np.str_: "string", list: "list_", tuple: "tuple_", type(None): "type_none"}


def _numpy(dtype: DType) -> np.dtype[Any]:
    """The dtype of NumPy with the same kind and size."""
    if not isinstance(dtype, DType):
        raise KeyError(dtype)
    return np.dtype(str(dtype).lower().replace("bfloat", "float"))


def dtype_to_nptype(type_: DType) -> Any:
    """NumPy's scalar type for a dtype."""
    return refuse("NumPy's type for bfloat16") if type_ == DType("bfloat16") else _numpy(type_).type


def dtype_to_pytype(type_: DType) -> type:
    """Python's type for the elements of a dtype."""
    return type(_numpy(type_).type().item())


def type_size_in_bytes(dtype: DType) -> int:
    """The size of one element."""
    if not isinstance(dtype, DType):
        raise TypeError(f"{dtype!r} is no dtype")
    return _numpy(dtype).itemsize


def pytype_to_dtype(ms: MindSpore, obj: Any) -> Any:
    """The dtype for a type of Python or NumPy."""
    kind = obj.type if isinstance(obj, np.dtype) else obj
    if isinstance(kind, DType):
        return kind
    if not isinstance(kind, type):
        raise TypeError(f"{obj!r} is no type")
    if kind in _OTHERS:
        return getattr(ms.dtype, _OTHERS[kind])
    is_real = issubclass(kind, (np.bool_, np.integer, np.floating))
    dtype = ms._release.dtypes().get(np.dtype(kind).name if is_real else _PYTHON.get(kind, ""))
    if dtype is None:
        raise NotImplementedError(f"{kind} has no dtype")
    return dtype
