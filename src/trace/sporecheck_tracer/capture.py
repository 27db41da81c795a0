"""From Python objects to the JSON of programs and values."""

from __future__ import annotations

import math
import sys
from typing import Any

from .instances import made_of

INTEGERS = {f"{sign}int{bits}": bits // 8 for sign in ("", "u") for bits in (8, 16, 32, 64)}
SIZES = {"bool": 1, "bfloat16": 2, "float16": 2, "float32": 4, "float64": 8, "complex64": 8, "complex128": 16}
SIZES.update(INTEGERS)
PYTHON_TYPES = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}
MAX_OBJECTS = 1 << 16
MAX_DEPTH = 32
# How many items of a sequence tell signatures apart.
SIGNATURE_ITEMS = 16


class Unkeepable(Exception):
    """Says why a call cannot be in a trace."""


class LateError(Exception):
    """An operation failed, which a build tells only to whoever first reads a tensor. The cause is what it raised."""


def number(value: float) -> Any:
    return value if math.isfinite(value) else str(value)


def is_lazy(value: Any) -> bool:
    """Whether reading it would run an initializer, and so change the order of the program's random numbers."""
    return getattr(value, "has_init", False) is True


def form_of(tensor: Any) -> tuple[str, tuple[int, ...]]:
    try:
        return str(tensor.dtype), tuple(tensor.shape)
    except (IndexError, RuntimeError, TypeError, ValueError) as error:
        raise LateError from error


def signature(value: Any, tensors: tuple[type, ...], depth: int = 0) -> tuple[Any, Any]:
    """The kinds, dtypes and ranks in `value`; and its shapes, numbers and strings."""
    kind = type(value)
    if kind is bool or value is None:
        return value, None
    if kind is int or kind is float or kind is str:
        return kind, value
    if issubclass(kind, tensors):
        dtype, shape = form_of(value)
        return (dtype, len(shape), kind.__name__ == "ndarray"), shape
    if kind is slice:
        value = value.start, value.stop, value.step
    elif not isinstance(value, (tuple, list)) or depth > 2:
        return (str(value) if kind.__module__.endswith(".typing") else kind.__name__), None
    parts = [signature(item, tensors, depth + 1) for item in value[:SIGNATURE_ITEMS]]
    return (kind.__name__, frozenset([part[0] for part in parts])), (len(value), *parts)


class Capture:
    """One call's program, with copies of its tensors."""

    def __init__(self, ms: Any, max_elements: int, max_bytes: int) -> None:
        self.ms, self.np = ms, sys.modules["numpy"]
        self.max_elements, self.max_bytes = max_elements, max_bytes
        self.steps: list[dict[str, Any]] = []
        # The fields that describe each tensor, and its bytes.
        self.tensors: list[tuple[dict[str, Any], bytes]] = []
        # Each tensor that the call may change: its step or parameter, the object, and what it held.
        self.watched: list[tuple[int | str, Any, tuple[dict[str, Any], bytes]]] = []
        self.terms: dict[int, dict[str, int]] = {}
        self.objects = self.bytes = 0
        # Whether an input is strided, which its copy is not.
        self.has_view = False

    def read(self, value: Any) -> tuple[dict[str, Any], bytes]:
        name, lengths = form_of(value)
        dtype, shape = name.lower(), [int(length) for length in lengths]
        if dtype not in SIZES:
            raise Unkeepable(f"a tensor's dtype is {dtype[:40]}")
        if is_lazy(value) or min(shape, default=0) < 0:
            raise Unkeepable("a tensor has no elements yet")
        count = int(self.np.prod([max(length, 1) for length in shape], dtype=float))
        if count > self.max_elements or count * SIZES[dtype] > self.max_bytes - self.bytes:
            raise Unkeepable("its tensors are past the limit for one call")
        array = value
        if hasattr(value, "asnumpy"):
            try:
                array = (value.astype(self.ms.float32) if dtype == "bfloat16" else value).asnumpy()
            except Exception as error:
                raise LateError from error
        if dtype == "bfloat16":
            array = (array.astype("float32").view("uint32") >> 16).astype("uint16")
        data = array.tobytes()
        if len(data) != (0 if 0 in shape else count) * SIZES[dtype]:
            raise Unkeepable("a tensor's elements do not fill its shape")
        return {"dtype": dtype, "shape": shape}, data

    def keep(self, tensor: tuple[dict[str, Any], bytes]) -> dict[str, Any]:
        self.tensors.append(tensor)
        self.bytes += len(tensor[1])
        return tensor[0]

    def push(self, step: dict[str, Any]) -> dict[str, int]:
        self.steps.append(step)
        return {"step": len(self.steps) - 1}

    def input(self, tensor: Any, path: str | None = None) -> dict[str, int]:
        """The step for a tensor that is an argument, or with `path` a layer's parameter."""
        if path is None and id(tensor) in self.terms:
            return self.terms[id(tensor)]
        contents = self.read(tensor)
        term = self.push({"tensor": self.keep(contents)})
        self.has_view = self.has_view or (hasattr(tensor, "is_contiguous") and not tensor.is_contiguous())
        if path is None and any(kind.__name__ == "Parameter" for kind in type(tensor).__mro__):
            options = {"name": f"p{term['step']}", "requires_grad": bool(tensor.requires_grad)}
            term = self.push({"api": "mindspore.Parameter", "args": [term], "kwargs": options})
        if path is None:
            self.terms[id(tensor)] = term
        self.watched.append((path or term["step"], tensor, contents))
        return term

    def call(self, api: str, args: Any, kwargs: dict[str, Any]) -> dict[str, Any]:
        step: dict[str, Any] = {"api": api, "args": [self.encode(arg, is_argument=True) for arg in args]}
        if kwargs:
            step["kwargs"] = {name: self.encode(arg, is_argument=True) for name, arg in kwargs.items()}
        return step

    def instance(self, instance: Any, with_parameters: bool) -> dict[str, int]:
        made = made_of(instance)
        if made is None or made.obstacle or made.is_altered:
            raise Unkeepable("it is no built-in instance as its constructor left it")
        # An initializer only fills parameters, which are then replaced.
        initializer = getattr(sys.modules.get("mindspore.common.initializer"), "Initializer", ())

        def settled(arg: Any) -> Any:
            return "zeros" if isinstance(arg, initializer) or is_lazy(arg) else arg

        step = self.call(made.api, map(settled, made.args), {name: settled(arg) for name, arg in made.kwargs.items()})
        named = instance.parameters_and_names() if with_parameters and hasattr(instance, "parameters_and_names") else ()
        parameters = {path: self.input(parameter, path) for path, parameter in named}
        return self.push({**step, "new": {"parameters": parameters, "training": getattr(instance, "training", False)}})

    def encode(self, value: Any, is_argument: bool = False, depth: int = 0) -> Any:
        np = self.np
        self.objects += 1
        if self.objects > MAX_OBJECTS or depth > MAX_DEPTH:
            raise Unkeepable("its lists are past the limit for one call")
        if isinstance(value, (np.ndarray, np.generic)):
            return {"array" if isinstance(value, np.ndarray) else "numpy_scalar": self.keep(self.read(value))}
        if value is None or isinstance(value, bool) or (isinstance(value, str) and len(value) <= MAX_OBJECTS):
            return value
        if isinstance(value, int) and abs(value) < 2**127:
            return int(value) if abs(value) < 2**63 else {"int": str(value)}
        if isinstance(value, float):
            return {"float": number(value)}
        if isinstance(value, complex):
            return {"complex": [number(value.real), number(value.imag)]}
        if isinstance(value, (tuple, list, slice)):
            items = (value.start, value.stop, value.step) if isinstance(value, slice) else value
            tag = "slice" if isinstance(value, slice) else "list" if isinstance(value, list) else "tuple"
            return {tag: [self.encode(item, is_argument, depth + 1) for item in items]}
        if value is Ellipsis:
            return {"ellipsis": None}
        # Some calls return the compiled base class, which the worker reads as a tensor too.
        if isinstance(value, self.ms.Tensor) or (not is_argument and hasattr(type(value), "asnumpy")):
            return self.input(value) if is_argument else {"tensor": self.keep(self.read(value))}
        if type(value).__module__ == type(self.ms.float32).__module__ and str(value).lower() in SIZES:
            return {"dtype": str(value).lower()}
        if is_argument:
            if isinstance(value, type) and value in PYTHON_TYPES:
                return {"python_type": PYTHON_TYPES[value]}
            is_numpy_type = isinstance(value, np.dtype) or (isinstance(value, type) and issubclass(value, np.generic))
            if is_numpy_type and np.dtype(value).name in SIZES:
                return {"numpy_dtype": np.dtype(value).name}
            if made_of(value) is not None:
                return self.instance(value, with_parameters=False)
        raise Unkeepable(f"{'an argument' if is_argument else 'its result'} is of type {type(value).__name__}")

    def changes(self) -> list[Any]:
        """The arguments and parameters that no longer hold what they did, with what they hold."""
        changed = []
        for name, tensor, (fields, data) in self.watched:
            now = self.read(tensor)
            if now != (fields, data):
                changed.append([name, {"tensor": self.keep(now)}])
        return changed
