"""Python classes for the specs that have `form: class`."""

from __future__ import annotations

from sporecheck._native import Instance, Release

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Modelled:
    """An operator or a layer. It takes its options when it is made, and its inputs when it is called."""

    _origin: tuple[Release, type, str]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._instance = Instance(*self._origin, args, kwargs)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._instance(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return self._instance.read(name)

    def __setattr__(self, name: str, value: Any) -> None:
        instance = vars(self).get("_instance")
        if instance and name in instance.parameter_names():
            instance.set_parameter(name, value)
        elif instance and instance.has_attribute(name):
            raise NotImplementedError(f"changing {self._origin[2]}.{name} is not modelled by sporecheck")
        else:
            super().__setattr__(name, value)


def modelled_class(release: Release, tensor: type, api: str) -> type[Modelled]:
    """Make the class that `api` names."""
    module, _, name = api.rpartition(".")
    return type(name, (Modelled,), {"_origin": (release, tensor, api), "__module__": f"mindspore.{module}"})
