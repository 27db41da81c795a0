"""`nn.RNN`, `nn.GRU` and `nn.LSTM`, which run the modelled cells along a sequence."""

from __future__ import annotations

from typing import Any, ClassVar

from sporecheck._provided.cell import Cell

_TENSORS = {"weight_ih": "w_ih_list", "weight_hh": "w_hh_list", "bias_ih": "b_ih_list", "bias_hh": "b_hh_list"}


class _Recurrent(Cell):
    """A stack of cells, each of which runs forwards and may have a twin that runs backwards."""

    _cell_class: ClassVar[str]
    _state_count: ClassVar[int] = 1

    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        has_bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        **of_cells: Any,
    ) -> None:
        super().__init__()
        if not isinstance(dropout, float) or not isinstance(batch_first, bool) or not isinstance(bidirectional, bool):
            raise TypeError("dropout is a float, and batch_first and bidirectional are bools")
        if num_layers < 1 or not 0 <= dropout < 1:
            raise ValueError("there is at least one layer, and dropout is from 0 to below 1")
        self.hidden_size, self.num_layers, self.has_bias = hidden_size, num_layers, has_bias
        self.batch_first, self.dropout, self.bidirectional = batch_first, dropout, bidirectional
        self.dropout_op = self._ms.nn.Dropout(p=dropout) if dropout else None
        suffixes, make = ("", "_reverse")[: 1 + bidirectional], getattr(self._ms.nn, self._cell_class)
        # The cells are no children: their parameters are this layer's own, under other names.
        self._steps = {
            f"_l{layer}{suffix}": make(
                hidden_size * len(suffixes) if layer else input_size, hidden_size, has_bias, **of_cells
            )
            for layer in range(num_layers)
            for suffix in suffixes
        }
        for name, listed in _TENSORS.items():
            owned = {suffix: cell._params[name] for suffix, cell in self._steps.items() if name in cell._params}
            for suffix, parameter in owned.items():
                parameter.name = name + suffix
            setattr(self, listed, self._ms.ParameterTuple(owned.values()))

    def _sweep(self, place: int, x: Any, state: list[Any], times: range, seq_length: Any) -> tuple[Any, list[Any]]:
        """One cell's outputs at each time, and its last state. Past its length, a sequence leaves the state alone."""
        ops, outputs, cell = self._ms.ops, {}, list(self._steps.values())[place]
        # A program may have replaced the lists.
        weights = {name: getattr(self, _TENSORS[name])[place].astype(x.dtype) for name in cell._params}
        for time in times:
            new = cell._run(dict(weights), (x[time], tuple(state) if self._state_count > 1 else state[0]), {})
            new = list(new) if self._state_count > 1 else [new]
            outputs[time] = new[0]
            if seq_length is not None:
                is_running = (seq_length > time).reshape(-1, 1).broadcast_to(new[0].shape)
                outputs[time] = ops.select(is_running, new[0], ops.zeros_like(new[0]))
                new = [ops.select(is_running, now, before) for now, before in zip(new, state)]
            state = new
        return ops.stack([outputs[time] for time in sorted(outputs)]), state

    def construct(self, x: Any, hx: Any = None, seq_length: Any = None) -> tuple[Any, Any]:
        """The outputs of the last layer at each time, and the last state of every cell."""
        ops, cells = self._ms.ops, list(self._steps.values())
        x = x.transpose(1, 0, 2) if self.batch_first else x
        if hx is None:
            first = [ops.zeros((len(cells), x.shape[1], self.hidden_size), x.dtype)] * self._state_count
        elif isinstance(hx, tuple) == (self._state_count > 1):
            first = list(hx) if isinstance(hx, tuple) else [hx]
        else:
            raise TypeError("the state is a pair of tensors for an LSTM, and otherwise one tensor")
        directions = [range(x.shape[0]), range(x.shape[0])[::-1]][: 1 + self.bidirectional]
        last: list[list[Any]] = []
        for layer in range(self.num_layers):
            x = self.dropout_op(x) if layer and self.dropout_op is not None else x
            outputs = []
            for times in directions:
                output, state = self._sweep(len(last), x, [it[len(last)] for it in first], times, seq_length)
                outputs.append(output)
                last.append(state)
            x = ops.concat(outputs, 2)
        states = tuple(ops.stack(parts) for parts in zip(*last))
        return x.transpose(1, 0, 2) if self.batch_first else x, states if self._state_count > 1 else states[0]


class RNN(_Recurrent):
    """Layers of `RNNCell`."""

    _cell_class = "RNNCell"


class GRU(_Recurrent):
    """Layers of `GRUCell`."""

    _cell_class = "GRUCell"


class LSTM(_Recurrent):
    """Layers of `LSTMCell`."""

    _cell_class = "LSTMCell"
    _state_count = 2
