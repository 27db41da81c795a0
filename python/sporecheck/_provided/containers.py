"""The cells that hold other cells in order or by key."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from itertools import islice
from typing import Any

from sporecheck._provided.cell import Cell


def _require_cell(cell: object) -> None:
    if not isinstance(cell, Cell):
        raise TypeError(f"a container holds cells, not {type(cell)}")


class _Container(Cell):
    _cells: OrderedDict[str, Cell]

    def __len__(self) -> int:
        return len(self._cells)

    def _own_path(self) -> list[str]:
        """The path to the container, as upstream guesses it from the first two children that have parameters.

        The guess can be too long, and checkpoints hold the names that follow from it.
        """
        firsts = ((key, next(cell.get_parameters(), None)) for key, cell in self._cells.items())
        named = list(islice(((key, first.name.split(".")) for key, first in firsts if first is not None), 2))
        if not named:
            return []
        (key, path), *others = named
        places = [place for place, segment in enumerate(path) if segment == key]
        agreed = [place for place in places for other_key, other in others if other[place : place + 1] == [other_key]]
        return path[: (agreed or places[-1:] or [0])[0]]

    def _put(self, key: str, cell: Cell, path: list[str] | None = None) -> None:
        _require_cell(cell)
        if self._auto_prefix:
            cell.update_parameters_name(".".join([*(self._own_path() if path is None else path), key, ""]))
        self._cells[key] = cell


class _Sequence(_Container):
    def __iter__(self) -> Iterator[Cell]:
        return iter(self._cells.values())

    def _position(self, index: int, count: int) -> int:
        if not isinstance(index, int):
            raise TypeError(f"an index of {self.cls_name} is an int, not {type(index)}")
        if not -len(self) <= index < count:
            raise IndexError(f"index {index} is outside a {self.cls_name} of {len(self)} cells")
        return index + len(self) if index < 0 else index

    def _key(self, index: int) -> str:
        return list(self._cells)[self._position(index, len(self))]

    def __setitem__(self, index: int, cell: Cell) -> None:
        self._put(self._key(index), cell)

    def __delitem__(self, index: int | slice) -> None:
        for key in list(self._cells)[index] if isinstance(index, slice) else [self._key(index)]:
            del self._cells[key]
        self._renumber(list(self._cells.items()), self._own_path())

    def _renumber(self, children: list[tuple[str, Cell]], path: list[str]) -> None:
        """Hold `children`, with each key that is a number made its position."""
        self._cells.clear()
        for position, (key, cell) in enumerate(children):
            new_key = str(position) if key.isdigit() else key
            self._cells[new_key] = cell
            if self._auto_prefix and new_key != key:
                for parameter in cell.get_parameters():
                    parameter.name = ".".join([*path, new_key, *parameter.name.split(".")[len(path) + 1 :]])

    def append(self, cell: Cell) -> None:
        """Add `cell` at the end."""
        self._put(str(len(self)), cell)

    def set_grad(self, flag: bool = True) -> Any:
        """Set `requires_grad` here and in each child."""
        self.requires_grad = flag
        for cell in self:
            cell.set_grad(flag)


class SequentialCell(_Sequence):
    """Calls its cells in turn, each on the result of the one before."""

    def __init__(self, *args: Any) -> None:
        super().__init__()
        cells = args[0] if len(args) == 1 and not isinstance(args[0], Cell) else list(args)
        if not isinstance(cells, (list, OrderedDict)):
            raise TypeError(f"SequentialCell takes cells, a list or an OrderedDict, not {type(cells)}")
        for key, cell in cells.items() if isinstance(cells, OrderedDict) else enumerate(cells):
            self.insert_child_to_cell(str(key), cell)
            cell.update_parameters_name(f"{key}.")

    @property
    def cell_list(self) -> list[Cell]:
        """The cells that a call runs."""
        # Code that swaps a child sets this too, and upstream then runs what it is given.
        given: list[Cell] = vars(self).get("_given_cells", list(self))
        return given

    @cell_list.setter
    def cell_list(self, cells: list[Cell]) -> None:
        vars(self).pop("_given_cells", None)
        if cells != list(self):
            self._given_cells = cells

    def __getitem__(self, index: int | slice) -> Cell:
        if isinstance(index, slice):
            return type(self)(OrderedDict(list(self._cells.items())[index]))
        return self._cells[self._key(index)]

    def construct(self, input_data: Any) -> Any:
        for cell in self.cell_list:
            input_data = cell(input_data)
        return input_data


class CellList(_Sequence):
    """A list of cells, whose parameters count as its owner's."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(kwargs.get("auto_prefix", True))
        if len(args) == 1:
            self.extend(args[0])

    def __getitem__(self, index: int | slice) -> Cell:
        if isinstance(index, slice):
            part: Cell = self._ms.nn.CellList(list(self)[index])
            return part
        return self._cells[self._key(index)]

    def extend(self, cells: list[Cell]) -> CellList:
        """Add a list of cells at the end."""
        if not isinstance(cells, list) or any(isinstance(cell, CellDict) for cell in cells):
            raise TypeError("a CellList is extended by a list of cells, none of them a CellDict")
        path = self._own_path()
        for cell in cells:
            self._put(str(len(self)), cell, path)
        return self

    __iadd__ = extend

    def insert(self, index: int, cell: Cell) -> None:
        """Add `cell` before the one at `index`."""
        position, path, children = self._position(index, len(self) + 1), self._own_path(), list(self._cells.items())
        self._put(str(position), cell, path)
        self._renumber([*children[:position], (str(position), cell), *children[position:]], path)

    def construct(self, *inputs: Any) -> Any:
        raise NotImplementedError("a CellList cannot be called")


class CellDict(_Container):
    """A dictionary of cells, whose parameters count as its owner's."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__()
        if len(args) == 1:
            self.update(args[0])

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[str]:
        return iter(self._cells)

    def __getitem__(self, key: str) -> Cell:
        return self._cells[key]

    def __setitem__(self, key: str, cell: Cell) -> None:
        if not isinstance(key, str) or isinstance(cell, _Container):
            raise TypeError("a CellDict maps strings to cells that are not containers")
        self._require_free(key, "_cells")
        self._put(key, cell)

    def __delitem__(self, key: str) -> None:
        del self._cells[key]

    def update(self, cells: Mapping[str, Cell] | Iterable[tuple[str, Cell]]) -> None:
        """Add the cells of a mapping, or pairs of a key and a cell."""
        for key, cell in cells.items() if isinstance(cells, (Mapping, CellDict)) else cells:
            self[key] = cell

    def pop(self, key: str) -> Cell:
        """Remove the cell under `key`, and return it."""
        return self._cells.pop(key)

    def clear(self) -> None:
        """Remove every cell."""
        self._cells.clear()

    def keys(self) -> KeysView[str]:
        """The keys, in order."""
        return self._cells.keys()

    def values(self) -> ValuesView[Cell]:
        """The cells, in order."""
        return self._cells.values()

    def items(self) -> ItemsView[str, Cell]:
        """Each key with its cell, in order."""
        return self._cells.items()

    def construct(self, *inputs: Any) -> Any:
        raise NotImplementedError("a CellDict cannot be called")
