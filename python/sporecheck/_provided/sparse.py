"""`COOTensor` and `CSRTensor`. Their methods and properties come from the specs."""

from __future__ import annotations

from types import MethodType
from typing import Any, ClassVar

from sporecheck._native import Function, Sparse
from sporecheck._provided.binding import PerProfile


class _SparseTensor(PerProfile):
    _class: ClassVar[str]
    _sparse: Sparse

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._sparse = self._function(f"mindspore.{self._class}")(*args, **kwargs)._sparse

    @classmethod
    def _holding(cls, sparse: Sparse) -> _SparseTensor:
        made = object.__new__(cls)
        made._sparse = sparse
        return made

    def _function(self, api: str) -> Function:
        return Function(self._ms._release, self._ms.Tensor, api)

    def __getattribute__(self, name: str) -> Any:
        if not name.startswith("_"):
            api = f"{self._class}.{name}"
            form = self._ms._release.member(api)
            if form in ("method", "property"):
                member = MethodType(self._function(api), self)
                return member() if form == "property" else member
        return super().__getattribute__(name)

    def __repr__(self) -> str:
        return str(self._function(f"{self._class}.__repr__")(self))

    def __neg__(self) -> Any:
        return self._function(f"{self._class}.__neg__")(self)


class COOTensor(_SparseTensor):
    """A sparse matrix that keeps a row and a column for each value."""

    _class = "COOTensor"


class CSRTensor(_SparseTensor):
    """A sparse tensor that keeps a column for each value, and where each row's values start."""

    _class = "CSRTensor"
