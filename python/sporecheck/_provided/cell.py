"""`nn.Cell`: calls, hooks and flags."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from sporecheck._native import Region
from sporecheck._provided.context import compiles_cells
from sporecheck._provided.state import Stateful

_Self = TypeVar("_Self", bound="Cell")
_Hook = Callable[..., Any]
_PRECISIONS = {"Float16": "fp16", "Float32": "fp32", "BFloat16": "bf16"}


class HookHandle:
    """What removes a hook again."""

    def __init__(self, hooks: dict[HookHandle, Any], hook: _Hook, with_kwargs: bool) -> None:
        if not callable(hook):
            raise TypeError(f"a hook is a function, not {type(hook)}")
        self._hooks = hooks
        hooks[self] = hook, with_kwargs

    def remove(self) -> None:
        """Stop calling the hook."""
        self._hooks.pop(self, None)


class Cell(Stateful):
    """A part of a network. It keeps the cells and parameters that are assigned to it, and a call runs `construct`."""

    training = False
    requires_grad = False
    phase = "train"
    _precision: Any = None
    _names_are_checked = False

    def __init__(self, auto_prefix: bool = True, flags: dict[str, Any] | None = None) -> None:
        super().__init__(auto_prefix)
        vars(self).update(_flags={}, _hooks_before={}, _hooks_after={})
        self.add_flags(**flags or {})

    def construct(self, *args: Any, **kwargs: Any) -> Any:
        """What a call computes."""
        raise AttributeError(f"{self.cls_name} does not define construct")

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if "_cells" not in vars(self):
            raise AttributeError(f"{self.cls_name} did not call Cell.__init__")
        if not self._names_are_checked:
            if self._ms._release.has_habit("call-mends-names"):
                self.check_names_and_refresh_name()
            self._names_are_checked = True
        with Region(compiles_cells(self._ms), self._precision):
            return self._construct_with_hooks(args, kwargs)

    def _construct_with_hooks(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        for hook, with_kwargs in list(self._hooks_before.values()):
            changed = hook(self, args, kwargs) if with_kwargs else hook(self, args)
            if changed is not None and with_kwargs:
                args, kwargs = changed
            elif changed is not None:
                args = changed if isinstance(changed, tuple) else (changed,)
        output = self.construct(*args, **kwargs)
        for hook, with_kwargs in list(self._hooks_after.values()):
            changed = hook(self, args, kwargs, output) if with_kwargs else hook(self, args, output)
            output = output if changed is None else changed
        return output

    def register_forward_pre_hook(self, hook_fn: _Hook, with_kwargs: bool = False) -> HookHandle:
        """Call `hook_fn(cell, inputs)` before each call. It may return other inputs."""
        return HookHandle(self._hooks_before, hook_fn, with_kwargs)

    def register_forward_hook(self, hook_fn: _Hook, with_kwargs: bool = False) -> HookHandle:
        """Call `hook_fn(cell, inputs, output)` after each call. It may return another output."""
        return HookHandle(self._hooks_after, hook_fn, with_kwargs)

    def apply(self: _Self, fn: Callable[[Cell], object]) -> _Self:
        """Call `fn` on every cell, children first."""
        for cell in self.cells():
            cell.apply(fn)
        fn(self)
        return self

    def get_flags(self) -> dict[str, Any]:
        """The flags that were added."""
        flags: dict[str, Any] = self._flags
        return flags

    def add_flags(self: _Self, **flags: Any) -> _Self:
        """Set flags, which are attributes too."""
        self._flags.update(flags)
        vars(self).update(flags)
        for dtype, flag in _PRECISIONS.items():
            if flags.get(flag):
                self._precision = getattr(self._ms, dtype.lower())
        return self

    def add_flags_recursive(self: _Self, **flags: Any) -> _Self:
        """Set flags here and in every cell below."""
        self.add_flags(**flags)
        for cell in self.cells():
            cell.add_flags_recursive(**flags)
        return self

    def set_train(self: _Self, mode: bool = True) -> _Self:
        """Turn training on or off, here and below."""
        self.phase = "train" if mode else "predict"
        return self.add_flags_recursive(training=mode)

    def set_grad(self: _Self, requires_grad: bool = True) -> _Self:
        """Set `requires_grad`."""
        self.requires_grad = requires_grad
        return self

    def to_float(self: _Self, dst_type: Any) -> _Self:
        """Have every operator here and below cast its floating-point inputs to `dst_type`."""
        if isinstance(dst_type, str) or str(dst_type) not in _PRECISIONS:
            raise ValueError(f"a cell computes in float16, bfloat16 or float32, not {dst_type}")
        return self.add_flags_recursive(**{flag: dtype == str(dst_type) for dtype, flag in _PRECISIONS.items()})

    def recompute(self, **kwargs: Any) -> None:
        """Do nothing: it concerns only the backward pass."""

    def set_inputs(self, *inputs: Any, **kwargs: Any) -> None:
        """Do nothing: inputs of every shape are taken anyway."""

    def set_jit_config(self, jit_config: Any) -> None:
        """Do nothing: no option of the compiler changes a result."""

    @property
    def cls_name(self) -> str:
        """The name of its class."""
        return type(self).__name__

    def extend_repr(self) -> str:
        """What `repr` says of it besides its children."""
        return ""

    def __repr__(self) -> str:
        own = self.extend_repr()
        lines = [*filter(None, [own]), *(f"({name}): {cell!r}" for name, cell in self._cells.items())]
        if self._ms._release.has_habit("repr-in-angle-brackets"):
            inside = "\n".join(["", *lines, ""]).replace("\n", "\n  ") if self._cells else own
            return f"{self.cls_name}<{inside}>"
        if not self._cells and "\n" not in own:
            return f"{self.cls_name}({own})"
        return "\n".join([f"{self.cls_name}(", *lines]).replace("\n", "\n  ") + "\n)"
