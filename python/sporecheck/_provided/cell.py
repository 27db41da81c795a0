"""`nn.Cell`: children, parameters, their names, flags and hooks."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from sporecheck._native import Region
from sporecheck._provided.binding import PerProfile
from sporecheck._provided.context import compiles_cells
from sporecheck._provided.parameter import Parameter, ParameterTuple, require_distinct_names
from sporecheck._tensor import Tensor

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


class Cell(PerProfile):
    """A part of a network. It keeps the cells and parameters that are assigned to it, and a call runs `construct`."""

    training = False
    requires_grad = False
    phase = "train"
    param_prefix = ""
    _precision: Any = None
    _names_are_checked = False
    _numbered = 0

    def __init__(self, auto_prefix: bool = True, flags: dict[str, Any] | None = None) -> None:
        vars(self).update(_params=OrderedDict(), _cells=OrderedDict(), _auto_prefix=auto_prefix)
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

    def __getattr__(self, name: str) -> Any:
        for table in ("_params", "_cells"):
            if name in vars(self).get(table, ()):
                return vars(self)[table][name]
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, Parameter):
            vars(self).pop(name, None)
            self.insert_param_to_cell(name, value)
        elif isinstance(value, Cell):
            vars(self).pop(name, None)
            self.insert_child_to_cell(name, value)
            if self._auto_prefix:
                value.update_parameters_name(f"{name}.")
        elif name in vars(self).get("_params", ()) and isinstance(value, Tensor):
            self._params[name].set_data(value)
        elif name in vars(self).get("_params", ()):
            self.insert_param_to_cell(name, value)
        elif name in vars(self).get("_cells", ()):
            self.insert_child_to_cell(name, value)
        else:
            if isinstance(value, ParameterTuple):
                self._adopt(value)
            elif isinstance(value, (tuple, list)) and value and all(isinstance(item, Parameter) for item in value):
                self._number(value if self._ms._release.has_habit("one-default-name") else ())
                require_distinct_names(value)
            object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        for table in (self._params, self._cells):
            if name in table:
                del table[name]
                return
        object.__delattr__(self, name)

    def _number(self, parameters: Iterable[Parameter]) -> None:
        for parameter in parameters:
            if parameter._is_unnamed:
                self._numbered += 1
                parameter.name = f"Parameter${self._numbered}"

    def _adopt(self, parameters: ParameterTuple) -> None:
        self._number(parameters)
        require_distinct_names(parameters)
        for parameter in parameters:
            self.insert_param_to_cell(parameter.name, parameter, check_name_contain_dot=False)

    def _require_free(self, name: str, table: str, may_have_dots: bool = False) -> None:
        if table not in vars(self):
            raise AttributeError(f"{self.cls_name} must call Cell.__init__ before it is given {name!r}")
        if not name or ("." in name and not may_have_dots):
            raise KeyError(f"{name!r} is empty or has a dot")
        if name not in vars(self)[table] and (name in vars(self) or hasattr(type(self), name)):
            raise KeyError(f"{self.cls_name} already has an attribute {name!r}")

    def insert_param_to_cell(self, param_name: str, param: Any, check_name_contain_dot: bool = True) -> None:
        """Keep `param` under `param_name`, which also becomes its name if it has none."""
        self._require_free(param_name, "_params", not check_name_contain_dot)
        if not isinstance(param, (Parameter, type(None))):
            raise TypeError(f"{param_name!r} is a parameter or None, not {type(param)}")
        if param is not None and param._is_unnamed:
            param.name = param_name
        self._params[param_name] = param

    def insert_child_to_cell(self, child_name: str, child_cell: Any) -> None:
        """Keep `child_cell` under `child_name`, and leave the names of its parameters alone."""
        if not isinstance(child_name, str):
            raise TypeError(f"a child's name is a string, not {type(child_name)}")
        self._require_free(child_name, "_cells")
        if not isinstance(child_cell, (Cell, type(None))):
            raise TypeError(f"{child_name!r} is a cell or None, not {type(child_cell)}")
        self._cells[child_name] = child_cell

    def name_cells(self) -> OrderedDict[str, Cell]:
        """Its children, each under its first name."""
        first: dict[int, tuple[str, Cell]] = {}
        for name, cell in self._cells.items():
            if cell is not None:
                first.setdefault(id(cell), (name, cell))
        return OrderedDict(first.values())

    def cells(self) -> Iterable[Cell]:
        """Its children."""
        return self.name_cells().values()

    def cells_and_names(self, cells: set[Cell] | None = None, name_prefix: str = "") -> Iterator[tuple[str, Cell]]:
        """Itself and every cell below it, once, with the path to it. Empty containers are left out."""
        seen = cells or set()
        if self not in seen:
            seen.add(self)
            yield name_prefix, self
            for name, cell in self._cells.items():
                if cell:
                    yield from cell.cells_and_names(seen, _joined(name_prefix, name))

    def parameters_and_names(self, name_prefix: str = "", expand: bool = True) -> Iterator[tuple[str, Parameter]]:
        """Every parameter, once, with the path to it."""
        seen = {id(None)}
        for path, cell in self.cells_and_names(name_prefix=name_prefix) if expand else [(name_prefix, self)]:
            for name, parameter in cell._params.items():
                if id(parameter) not in seen:
                    seen.add(id(parameter))
                    yield _joined(path, name), parameter

    def get_parameters(self, expand: bool = True) -> Iterator[Parameter]:
        """Every parameter, once."""
        return (parameter for _, parameter in self.parameters_and_names(expand=expand))

    def trainable_params(self, recurse: bool = True) -> list[Parameter]:
        """The parameters that require a gradient."""
        return [parameter for parameter in self.get_parameters(recurse) if parameter.requires_grad]

    def untrainable_params(self, recurse: bool = True) -> list[Parameter]:
        """The parameters that require no gradient."""
        return [parameter for parameter in self.get_parameters(recurse) if not parameter.requires_grad]

    def parameters_dict(self, recurse: bool = True) -> OrderedDict[str, Parameter]:
        """Every parameter by its name."""
        return OrderedDict((parameter.name, parameter) for parameter in self.get_parameters(recurse))

    def init_parameters_data(self, auto_parallel_mode: bool = False) -> dict[Parameter, Parameter]:
        """Map each parameter to itself, since all have their elements already."""
        return {parameter: parameter for parameter in self.get_parameters()}

    def update_parameters_name(self, prefix: str = "", recurse: bool = True) -> None:
        """Name each parameter by `prefix` and the path to it."""
        for path, parameter in self.parameters_and_names(expand=recurse):
            parameter.name = prefix + path

    def update_cell_prefix(self) -> None:
        """Set the `param_prefix` of each cell to the path to it."""
        for path, cell in self.cells_and_names():
            cell.param_prefix = path

    def check_names(self) -> None:
        """Refuse two parameters of one name."""
        require_distinct_names(self.get_parameters())

    def check_names_and_refresh_name(self) -> None:
        """Name all parameters by their paths, if two share a name."""
        if len(self.parameters_dict()) < len(list(self.get_parameters())):
            self.update_parameters_name()
            self.check_names()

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


def _joined(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name
