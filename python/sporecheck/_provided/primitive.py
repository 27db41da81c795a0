"""`ops.Primitive`, the base of every operator class."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from sporecheck._provided.binding import PerProfile
from sporecheck._unmodelled import refuse

_Self = TypeVar("_Self", bound="Primitive")


class Primitive(PerProfile):
    """An operator. What says where and how it is to run is noted in `attrs`, and changes no result."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.attrs: dict[str, Any] = {}

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        refuse(f"the operator {self.name}")

    def add_prim_attr(self: _Self, name: str, value: Any) -> _Self:
        """Set an attribute."""
        vars(self)[name] = self.attrs[name] = value
        return self

    def del_prim_attr(self: _Self, name: str) -> _Self:
        """Remove what `add_prim_attr` set."""
        if name in self.attrs:
            del self.attrs[name], vars(self)[name]
        return self

    def init_prim_io_names(self, inputs: list[str], outputs: list[str]) -> None:
        """Name the inputs and the outputs."""
        self.add_prim_attr("input_names", inputs).add_prim_attr("output_names", outputs)

    def set_prim_instance_name(self: _Self, instance_name: str) -> _Self:
        """Name this instance."""
        self.instance_name = instance_name
        return self

    def set_device(self: _Self, device_target: str) -> _Self:
        """Note a device."""
        return self.add_prim_attr("primitive_target", device_target)

    def set_stage(self: _Self, stage: int) -> _Self:
        """Note a stage of a pipeline."""
        return self.add_prim_attr("stage", stage)

    def shard(self: _Self, in_strategy: Any = None, out_strategy: Any = None) -> _Self:
        """Note how several devices would split the work."""
        return self.add_prim_attr("in_strategy", in_strategy).add_prim_attr("out_strategy", out_strategy)

    def recompute(self: _Self, mode: bool = True) -> _Self:
        """Note that the backward pass would compute it again."""
        return self.add_prim_attr("recompute", mode)

    def __repr__(self) -> str:
        return f"Prim[{self.name}]"


def prim_attr_register(fn: Callable[..., None]) -> Callable[..., None]:
    """Decorate an operator's `__init__`, so that each argument becomes an attribute."""

    @wraps(fn)
    def init(self: Primitive, *args: Any, **kwargs: Any) -> None:
        from inspect import signature

        Primitive.__init__(self, type(self).__name__)
        bound = signature(fn).bind(self, *args, **kwargs)
        bound.apply_defaults()
        for name, value in list(bound.arguments.items())[1:]:
            self.add_prim_attr(name, value)
        fn(self, *args, **kwargs)

    return init
