"""The settings of a process. Only the mode and the seed change a result: the profile says the platform."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sporecheck._unmodelled import refuse

if TYPE_CHECKING:
    from sporecheck._module import MindSpore

_GRAPH_MODE, _PYNATIVE_MODE = 0, 1


class ParallelMode:
    """The ways to spread a network over devices."""

    STAND_ALONE = "stand_alone"
    DATA_PARALLEL = "data_parallel"
    HYBRID_PARALLEL = "hybrid_parallel"
    SEMI_AUTO_PARALLEL = "semi_auto_parallel"
    AUTO_PARALLEL = "auto_parallel"


_ONE_DEVICE = {
    "parallel_mode": ParallelMode.STAND_ALONE,
    "device_num": 1,
    "global_rank": 0,
    "pipeline_stages": 1,
    "gradients_mean": False,
    "full_batch": False,
    "enable_parallel_optimizer": False,
}


def set_context(ms: MindSpore, **settings: Any) -> None:
    """Keep `settings`. With `mode=GRAPH_MODE`, the calls inside every cell follow the graph profile."""
    mode = settings.get("mode", _PYNATIVE_MODE)
    if not isinstance(mode, int):
        raise TypeError(f"mode is an int, not {type(mode)}")
    if mode not in (_GRAPH_MODE, _PYNATIVE_MODE):
        raise ValueError(f"mode is GRAPH_MODE or PYNATIVE_MODE, not {mode}")
    ms._context.update(settings)


def set_device(ms: MindSpore, device_target: str, device_id: int | None = None) -> None:
    """Keep the number of the device."""
    set_context(ms, device_id=device_id or 0)


def compiles_cells(ms: MindSpore) -> bool:
    """Whether `set_context` has turned graph mode on."""
    return ms._context.get("mode") == _GRAPH_MODE


def get_context(ms: MindSpore, attr_key: str) -> Any:
    """What `set_context` was given, or the profile's own mode or device."""
    _, platform, mode, _ = ms._profile
    known = {"mode": _GRAPH_MODE if mode == "graph" else _PYNATIVE_MODE, "device_id": 0, **ms._context}
    known["device_target"] = {"cpu": "CPU", "ascend": "Ascend"}[platform]
    return known[attr_key] if attr_key in known else refuse(f"the default of the setting {attr_key!r}")


def get_auto_parallel_context(attr_key: str) -> Any:
    """A setting of a process that has one device."""
    return _ONE_DEVICE[attr_key] if attr_key in _ONE_DEVICE else refuse(f"the parallel setting {attr_key!r}")


def _get_parallel_mode() -> str:
    return ParallelMode.STAND_ALONE


def _is_sharding_propagation() -> bool:
    return False


def set_seed(ms: MindSpore, seed: int) -> None:
    """Make the initializers, the random operators and NumPy's global generator repeat their numbers."""
    import numpy as np

    if not isinstance(seed, int) or isinstance(seed, bool):
        raise TypeError(f"a seed is an int, not {type(seed)}")
    np.random.seed(seed)
    ms._release.seed(seed)
    ms._seed = seed


def get_seed(ms: MindSpore) -> int | None:
    """What `set_seed` was last given."""
    return ms._seed


def synchronize() -> None:
    """Do nothing, as every call has ended when it returns."""


def launch_blocking() -> None:
    """Do nothing, as every call has ended when it returns."""


def threads_num(num: int) -> None:
    """Do nothing, as no result depends on the number of threads."""


class _Executor:
    sync = staticmethod(synchronize)

    def __getattr__(self, name: str) -> Any:
        return object.__getattribute__(self, name) if name.startswith("_") else refuse(f"_pynative_executor.{name}")


_pynative_executor = _Executor()
