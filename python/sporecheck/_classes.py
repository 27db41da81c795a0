"""Python classes for the specs that have `form: class`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sporecheck._native import Release


def modelled_class(release: Release, tensor: Any, api: str) -> type:
    """Make the class that `api` names: a `Primitive` under `ops`, and elsewhere a `Cell`."""
    from sporecheck._provided import modelled
    from sporecheck._provided.binding import bind

    module, _, name = api.rpartition(".")
    generic = modelled.Operator if module == "ops" else modelled.ActivatedLayer if api == "nn.Dense" else modelled.Layer
    namespace = {"_origin": (release, tensor, api), "__module__": f"mindspore.{module}"}
    return type(name, (bind(tensor._ms, generic),), namespace)
