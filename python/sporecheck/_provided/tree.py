"""The half of `nn.Cell` that keeps children, parameters and buffers, and names them."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from typing import Any

from sporecheck._provided.binding import PerProfile
from sporecheck._provided.parameter import Parameter, ParameterTuple, require_distinct_names
from sporecheck._tensor import Tensor

_TABLES = ("_params", "_cells", "_buffers")


class Tree(PerProfile):
    """Keeps the cells and the parameters that are assigned to it."""

    param_prefix = ""
    _numbered = 0

    def __init__(self, auto_prefix: bool) -> None:
        vars(self).update({table: OrderedDict() for table in _TABLES}, _auto_prefix=auto_prefix, _transient=set())

    def __getattr__(self, name: str) -> Any:
        for table in _TABLES:
            if name in vars(self).get(table, ()):
                return vars(self)[table][name]
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, Parameter):
            vars(self).pop(name, None)
            self.insert_param_to_cell(name, value)
        elif isinstance(value, Tree):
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
        elif name in vars(self).get("_buffers", ()):
            self._keep_buffer(name, value)
        else:
            if isinstance(value, ParameterTuple):
                self._adopt(value)
            elif isinstance(value, (tuple, list)) and value and all(isinstance(item, Parameter) for item in value):
                self._number(value if self._ms._release.has_habit("one-default-name") else ())
                require_distinct_names(value)
            object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        for table in map(vars(self).__getitem__, _TABLES):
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
            raise AttributeError(f"{type(self).__name__} must call Cell.__init__ before it is given {name!r}")
        if not name or ("." in name and not may_have_dots):
            raise KeyError(f"{name!r} is empty or has a dot")
        if name not in vars(self)[table] and (name in vars(self) or hasattr(type(self), name)):
            raise KeyError(f"{type(self).__name__} already has an attribute {name!r}")

    def _keep_buffer(self, name: str, tensor: Any) -> None:
        self._require_free(name, "_buffers")
        if not isinstance(tensor, (Tensor, type(None))):
            raise TypeError(f"{name!r} is a tensor or None, not {type(tensor)}")
        self._buffers[name] = tensor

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
        if not isinstance(child_cell, (Tree, type(None))):
            raise TypeError(f"{child_name!r} is a cell or None, not {type(child_cell)}")
        self._cells[child_name] = child_cell

    def name_cells(self) -> OrderedDict[str, Any]:
        """Its children, each under its first name."""
        first: dict[int, tuple[str, Any]] = {}
        for name, cell in self._cells.items():
            if cell is not None:
                first.setdefault(id(cell), (name, cell))
        return OrderedDict(first.values())

    def cells(self) -> Iterable[Any]:
        """Its children."""
        return self.name_cells().values()

    def cells_and_names(self, cells: set[Any] | None = None, name_prefix: str = "") -> Iterator[tuple[str, Any]]:
        """Itself and every cell below it, once, with the path to it. Empty containers are left out."""
        seen = cells or set()
        if self not in seen:
            seen.add(self)
            yield name_prefix, self
            for name, cell in self._cells.items():
                if cell:
                    yield from cell.cells_and_names(seen, joined(name_prefix, name))

    def parameters_and_names(self, name_prefix: str = "", expand: bool = True) -> Iterator[tuple[str, Parameter]]:
        """Every parameter, once, with the path to it."""
        seen = {id(None)}
        for path, cell in self.cells_and_names(name_prefix=name_prefix) if expand else [(name_prefix, self)]:
            for name, parameter in cell._params.items():
                if id(parameter) not in seen:
                    seen.add(id(parameter))
                    yield joined(path, name), parameter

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


def joined(path: str, name: str) -> str:
    """The path to `name` in the cell at `path`."""
    return f"{path}.{name}" if path else name
