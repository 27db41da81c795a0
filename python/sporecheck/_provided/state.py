"""The buffers and the `state_dict` of `nn.Cell`, which go by paths and not by the names of parameters."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sporecheck._provided.tree import Tree, joined
from sporecheck._tensor import Tensor


class IncompatibleKeys(NamedTuple):
    """What `load_state_dict` found on one side only."""

    missing_keys: list[str]
    unexpected_keys: list[str]

    def __repr__(self) -> str:
        if not any(self):
            return "<All keys matched successfully>"
        return f"IncompatibleKeys(missing_keys={self.missing_keys}, unexpected_keys={self.unexpected_keys})"


class Stateful(Tree):
    """Also keeps tensors that are no parameters, and gives and takes all of its tensors at once."""

    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        """Keep a tensor that is no parameter. Unless it is `persistent`, `state_dict` leaves it out."""
        self._keep_buffer(name, tensor)
        (self._transient.discard if persistent else self._transient.add)(name)

    def named_buffers(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Tensor]]:
        """Every buffer, with the path to it."""
        seen = {id(None)}
        for path, cell in self.cells_and_names(name_prefix=prefix) if recurse else [(prefix, self)]:
            for name, buffer in cell._buffers.items():
                if id(buffer) not in seen:
                    seen.add(id(buffer if remove_duplicate else None))
                    yield joined(path, name), buffer

    def buffers(self, recurse: bool = True) -> Iterator[Tensor]:
        """Every buffer, once."""
        return (buffer for _, buffer in self.named_buffers(recurse=recurse))

    def state_dict(self, *, destination: Any = None, prefix: str = "", keep_vars: bool = False) -> dict[str, Tensor]:
        """Its parameters and persistent buffers, under every path to them."""
        state: dict[str, Tensor] = OrderedDict() if destination is None else destination
        own = (*self._params.items(), *self._buffers.items())
        state.update((prefix + name, it) for name, it in own if it is not None and name not in self._transient)
        for name, cell in self._cells.items():
            if cell is not None:
                cell.state_dict(destination=state, prefix=f"{prefix}{name}.")
        return state

    def load_state_dict(self, state_dict: Mapping[str, Any], strict: bool = True) -> IncompatibleKeys:
        """Set what `state_dict` would give. If `strict`, both sides must have the same paths."""
        if not isinstance(state_dict, Mapping):
            raise TypeError(f"the state is a mapping, not {type(state_dict)}")
        own, unfit = self.state_dict(), []
        for path in filter(state_dict.__contains__, own):
            if isinstance(state_dict[path], Tensor) and state_dict[path].shape == own[path].shape:
                own[path]._take(state_dict[path].astype(own[path].dtype)._storage(True))
            else:
                unfit.append(path)
        keys = IncompatibleKeys([it for it in own if it not in state_dict], [it for it in state_dict if it not in own])
        if unfit or (strict and any(keys)):
            raise RuntimeError(f"these are not tensors of the right shape: {unfit}" if unfit else str(keys))
        return keys
