"""What the operators and the layers that specs describe have in Python: attributes, parameters and a call."""

from __future__ import annotations

from operator import attrgetter
from typing import Any, ClassVar

from sporecheck._native import Instance, Release
from sporecheck._provided.cell import Cell
from sporecheck._provided.primitive import Primitive


class Modelled:
    """Takes its options when it is made, and keeps them as attributes."""

    _origin: ClassVar[tuple[Release, type, str]]

    def _make(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
        """Construct the instance, and return the constructor's arguments by name."""
        instance = Instance(*self._origin, args, kwargs)
        defaults = dict(instance.arguments())
        arguments = {**defaults, **dict(zip(defaults, args)), **kwargs}
        self._instance, self._as_made = instance, {**arguments, **dict(instance.derived())}
        vars(self).update(self._as_made)
        return arguments

    def _run(self, state: dict[str, Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        for name, first in self._as_made.items():
            now = vars(self).get(name, first)
            if now is not first and repr(now) != repr(first):
                state[name] = now
        return self._instance.call(list(state), (*state.values(), *args), kwargs)


class Operator(Modelled, Primitive):
    """An operator class."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        Primitive.__init__(self, self._origin[2].rpartition(".")[2])
        arguments = self._make(args, kwargs)
        seeds = tuple(seed or 0 for name, seed in arguments.items() if name.lower().startswith("seed"))
        self._random_state = hash(seeds) % 2**64 if any(seeds) else None

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self._random_state is None:
            return self._run({}, args, kwargs)
        # With a seed of its own, it draws the same numbers whatever else does.
        release = self._origin[0]
        shared, release.random_state = release.random_state, self._random_state
        try:
            return self._run({}, args, kwargs)
        finally:
            self._random_state, release.random_state = release.random_state, shared


class Layer(Modelled, Cell):
    """A built-in layer."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__()
        arguments = self._make(args, kwargs)
        initializers = self._ms.common.initializer
        self._paths = self._instance.absent()
        vars(self).update(dict.fromkeys(self._paths))
        for path, label, trainable, data, is_random, init, bound, zero_row in self._instance.parameters():
            if is_random:
                default = initializers.Normal() if bound is None else initializers.Uniform(bound)
                data = initializers.initializer(arguments.get(init or "") or default, data.shape, data.dtype)
                if zero_row is not None:
                    data[zero_row] = 0
            self._keep(path, self._ms.Parameter(data, label, trainable))

    def _keep(self, path: str, parameter: Any) -> None:
        child, _, name = path.rpartition(".")
        if child and child not in self._cells:
            self.insert_child_to_cell(child, self._ms.nn.Cell())
        setattr(self._cells[child] if child else self, name, parameter)
        self._paths.append(path)

    def construct(self, *args: Any, **kwargs: Any) -> Any:
        """What the layer's spec says, with the parameters that it has now."""
        state = {path: attrgetter(path)(self) for path in self._paths}
        return self._run({**state, "training": bool(self.training)}, args, kwargs)

    def extend_repr(self) -> str:
        """The arguments that it was made with."""
        return ", ".join(f"{name}={getattr(self, name)}" for name, _ in self._instance.arguments())


class ActivatedLayer(Layer):
    """A layer whose result goes through the cell or the operator that its argument `activation` gives."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        given = self._as_made.pop("activation")
        self.activation = self._ms.nn.get_activation(given) if isinstance(given, str) else given
        if self.activation is not None and not callable(self.activation):
            raise TypeError(f"activation is a name, a cell or an operator, not {type(given)}")
        self.activation_flag = self.activation is not None

    def _run(self, state: dict[str, Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        output = super()._run({**state, "activation": None}, args, kwargs)
        return self.activation(output) if self.activation_flag else output
