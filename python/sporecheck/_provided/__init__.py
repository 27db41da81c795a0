"""The parts of `mindspore` that no spec describes, as they keep books and compute nothing.

Each module here is imported when one of its names is first used.
"""

from __future__ import annotations

from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sporecheck._module import MindSpore

# By the upstream module that offers them: the module here, and the names.
_PLACES = {
    "mindspore": {"parameter": "Parameter ParameterTuple"},
    "mindspore.nn": {
        "cell": "Cell",
        "containers": "SequentialCell CellList CellDict",
        "layers": "LossBase get_activation",
    },
    "mindspore.common.initializer": {
        "initializers": "initializer Initializer Zero One Constant Identity Dirac Sparse Orthogonal Uniform Normal "
        "TruncatedNormal XavierUniform XavierNormal HeUniform HeNormal VarianceScaling "
        "_calculate_fan_in_and_fan_out _calculate_correct_fan _calculate_gain _assignment"
    },
}
PATHS = {
    f"{offered}.{name}": module
    for offered, modules in _PLACES.items()
    for module, names in modules.items()
    for name in names.split()
}


def provide(ms: MindSpore, path: str) -> Any:
    """What one of `PATHS` is in the profile of `ms`."""
    from sporecheck._provided.binding import bind

    return bind(ms, getattr(import_module(f"{__name__}.{PATHS[path]}"), path.rpartition(".")[2]))
