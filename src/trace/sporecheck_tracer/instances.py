"""What is known of an instance of a built-in layer or operator class."""

from __future__ import annotations

from typing import Any

KEY = "_sporecheck_made"
# What a subclass may replace and still compute as its built-in class does.
HARMLESS = {"__init__", "construct", "extend_repr", "__repr__", "__str__"}


class Made:
    """How an instance was made. It lives in the instance, so that a deep copy has it too."""

    def __init__(self, api: str, kind: type, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.api, self.kind = api, kind
        self.args = tuple(list(arg) if type(arg) is list else arg for arg in args)
        self.kwargs = {name: list(arg) if type(arg) is list else arg for name, arg in kwargs.items()}
        # The file and line, if the user's code made it.
        self.place: tuple[str, int] | None = None
        # Why a call of it is not one step of a program. The layers inside it are then watched.
        self.obstacle: str | None = None
        self.state: dict[str, Any] = {}
        self.is_altered = False
        self.signature: Any = None

    def __deepcopy__(self, memo: Any) -> Made:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle must load where there is no tracer."""
        return type(None), ()


def made_of(instance: Any) -> Made | None:
    made: Made | None = getattr(instance, "__dict__", {}).get(KEY)
    return made


def is_plain(value: Any) -> bool:
    if isinstance(value, (tuple, list)):
        return all(map(is_plain, value))
    return value is None or isinstance(value, (bool, int, float, str))


def state_of(layer: Any, bookkeeping: set[str]) -> dict[str, Any]:
    """What decides a layer's result, besides its inputs, its parameters' values and its training flag."""
    state: dict[str, Any] = {}
    for name, value in vars(layer).items():
        made = made_of(value)
        if name not in bookkeeping and name != KEY:
            state[name] = repr(value) if is_plain(value) else type(value).__name__
            if made is not None:
                options = getattr(value, "init_attrs", {}).items()
                state[name] = made.api, made.is_altered, repr([option for option in options if is_plain(option)])
    for name, parameter in layer.parameters_and_names(expand=False):
        state[name] = str(parameter.dtype), parameter.shape
    for name, child in layer.name_cells().items():
        state[name] = type(child), child.training == layer.training
        state.update({f"{name}.{key}": value for key, value in state_of(child, bookkeeping).items()})
    return state


def excuse_own_changes(layer: Any, made: Made, bookkeeping: set[str]) -> None:
    """Forgets the attributes that a call has just changed: a new instance will set them too."""
    state = state_of(layer, bookkeeping)
    made.state = {name: value for name, value in made.state.items() if state.get(name) == value}


def alteration(layer: Any, made: Made, bookkeeping: set[str]) -> str | None:
    """Why a new instance would not stand for `layer`, if it would not."""
    state = state_of(layer, bookkeeping)
    changed = next((name for name, value in made.state.items() if state.get(name) != value), None)
    if changed is not None:
        return f"its `{changed}` was changed after it was made"
    for kind in type(layer).__mro__[: type(layer).__mro__.index(made.kind)]:
        for name, value in vars(kind).items():
            if callable(value) and name not in HARMLESS and hasattr(made.kind, name):
                return f"a subclass replaces its `{name}`"
    return None
