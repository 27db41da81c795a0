"""`Parameter` and `ParameterTuple`."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count
from typing import Any

import numpy as np

from sporecheck._native import Made
from sporecheck._provided.initializers import initializer
from sporecheck._tensor import Tensor

_UNNAMED = "Parameter"
# From narrow to wide, for the releases in which `set_data` never narrows.
_WIDTHS = "Bool UInt8 Int8 Int16 Int32 Int64 Float16 Float32 Float64 BFloat16 Complex64 Complex128"
_LONGEST_NAME = 1024
_serials = count()


class Parameter(Tensor):
    """A named tensor that a cell keeps and a checkpoint stores."""

    def __new__(cls, default_input: Any, *args: Any, **kwargs: Any) -> Parameter:
        ms = cls._ms
        if isinstance(default_input, Made):
            return super().__new__(cls, default_input)
        if isinstance(default_input, bool):
            raise ValueError("a parameter cannot be made from a bool")
        if isinstance(default_input, Tensor):
            default_input.init = None
            return super().__new__(cls, default_input._storage(True))
        if isinstance(default_input, (int, float)):
            return super().__new__(cls, default_input, ms.int32 if isinstance(default_input, int) else ms.float32)
        if not isinstance(default_input, (list, np.ndarray)):
            raise TypeError(f"a parameter is made from a tensor, an array or a number, not {type(default_input)}")
        return super().__new__(cls, default_input)

    def __init__(
        self,
        default_input: Any,
        name: str | None = None,
        requires_grad: bool = True,
        layerwise_parallel: bool = False,
        parallel_optimizer: bool = True,
        storage_format: str = "",
        device: str | None = None,
    ) -> None:
        if device not in (None, "CPU"):
            raise ValueError(f"a parameter's device is None or 'CPU', not {device!r}")
        self._rename(name)
        self.requires_grad = requires_grad
        self.layerwise_parallel, self.parallel_optimizer = layerwise_parallel, parallel_optimizer
        self.is_init = self.sliced = self.unique = self.cache_enable = False
        self.inited_param = self.init_mode = None

    def _rename(self, name: str | None) -> None:
        if not isinstance(name, (str, type(None))) or len(name or "") > _LONGEST_NAME:
            raise ValueError(f"a parameter's name is None or a string of at most {_LONGEST_NAME} characters")
        self._name = (name or "").strip()
        if not self._name:
            self._name = _UNNAMED if self._release.has_habit("one-default-name") else f"{_UNNAMED}#{next(_serials)}"

    @property
    def name(self) -> str:
        """What checkpoints call it. A cell puts the path to it in front."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._rename(name)

    @property
    def _is_unnamed(self) -> bool:
        if self._release.has_habit("one-default-name"):
            return self._name == _UNNAMED
        return self._name.startswith(f"{_UNNAMED}#")

    @property
    def requires_grad(self) -> bool:
        """Whether it is among a cell's `trainable_params`."""
        return self._trainable

    @requires_grad.setter
    def requires_grad(self, value: bool) -> None:
        if not isinstance(value, bool):
            raise TypeError(f"requires_grad is a bool, not {type(value)}")
        self._trainable = value

    @property
    def data(self) -> Parameter:
        """The parameter itself."""
        return self

    def value(self) -> Tensor:
        """Its elements, as a plain tensor."""
        return self._ms.Tensor(self._storage(True))

    def init_data(self, layout: Any = None, set_sliced: bool = False) -> Parameter:
        """Return the parameter, which has had its elements since it was made."""
        return self

    def set_data(self, data: Any, slice_shape: bool = False) -> Parameter:
        """Take the elements of `data`, and keep the dtype."""
        if not isinstance(data, (Tensor, int, float)):
            raise TypeError(f"a parameter is set from a tensor, an int or a float, not {type(data)}")
        if isinstance(data, float) and str(self.dtype).startswith("Int"):
            raise TypeError(f"a parameter of {self.dtype} cannot be set from a float")
        if not isinstance(data, Tensor):
            data = self._ms.Tensor(data, self.dtype)
        if data.shape != self.shape and not slice_shape and self._release.has_habit("set-data-keeps-shape"):
            raise ValueError(f"{self.name} has shape {self.shape}, and cannot be set to {data.shape}")
        if data.dtype != self.dtype:
            widths = {name: width for width, name in enumerate(_WIDTHS.split())}
            if self._release.has_habit("set-data-never-narrows") and widths[str(self.dtype)] < widths[str(data.dtype)]:
                raise TypeError(f"{self.name} is {self.dtype}, and cannot be set to the wider {data.dtype}")
            data = data.astype(self.dtype)
        self.assign_value(data)
        self.sliced = slice_shape
        return self

    def clone(self, init: Any = "same") -> Parameter:
        """A parameter like this one, with the same elements or with those that `init` gives."""
        data = self if isinstance(init, str) and init == "same" else initializer(self._ms, init, self.shape, self.dtype)
        twin: Parameter = self._ms.Parameter(data, self.name, self.requires_grad, self.layerwise_parallel)
        return twin

    def copy(self) -> Parameter:
        """A parameter with the same name and elements."""
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.value(), self.name, self.requires_grad, self.layerwise_parallel)

    def __repr__(self) -> str:
        described = f"name={self.name}, shape={self.shape}, dtype={self.dtype}, requires_grad={self.requires_grad}"
        return f"Parameter ({described})"

    __str__ = __repr__


def _restore(data: Tensor, *settings: Any) -> Any:
    return data._ms.Parameter(data, *settings)


class ParameterTuple(tuple[Parameter, ...]):
    """Parameters with distinct names. A cell that is given one counts them among its own."""

    def __new__(cls, iterable: Iterable[Parameter]) -> ParameterTuple:
        made = super().__new__(cls, iterable)
        for item in made:
            if not isinstance(item, Parameter):
                raise TypeError(f"a ParameterTuple holds parameters, not {type(item)}")
        require_distinct_names(made)
        return made

    def clone(self, prefix: str, init: Any = "same") -> ParameterTuple:
        """Clone each parameter, and put `prefix` before its name."""
        twins = [parameter.clone(init) for parameter in self]
        for twin in twins:
            twin.name = f"{prefix}.{twin.name}"
        return ParameterTuple(twins)


def require_distinct_names(parameters: Iterable[Parameter]) -> None:
    """Refuse two parameters of one name. The same parameter may come twice."""
    named: dict[str, Parameter] = {}
    for parameter in parameters:
        if named.setdefault(parameter.name, parameter) is not parameter:
            raise ValueError(f"two parameters are named {parameter.name!r}")
