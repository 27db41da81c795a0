"""The parts of `mindspore` that no spec describes, as they keep books and leave tensors to the specs.

Each module here is imported when one of its names is first used. A name is given only in the releases that the package
index has it in, and its other paths there lead to the same object.
"""

from __future__ import annotations

import math
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sporecheck._module import MindSpore

# By the upstream module that offers them: the module here, and the names.
PLACES = {
    "mindspore": {
        "parameter": "Parameter ParameterTuple",
        "sparse": "COOTensor CSRTensor",
        "checkpoints": "save_checkpoint load_checkpoint load_param_into_net",
        "context": "set_context get_context set_device set_seed get_seed ParallelMode get_auto_parallel_context",
        "mapping": "vmap",
        "compiling": "jit ms_function jit_class ms_class lazy_inline no_inline mutable JitConfig",
    },
    "mindspore._extends": {"compiling": "cell_attr_register"},
    "mindspore._checkparam": {
        "checks": "check_bool check_string check_value_type check_is_int check_is_float check_int check_int_range "
        "check_float_range check_equal_int check_positive_int check_non_negative_int check_positive_float "
        "check_non_negative_float twice triple EQ NE LT LE GT GE INC_NEITHER INC_LEFT INC_RIGHT INC_BOTH"
    },
    "mindspore.log": {"log": "debug info warning error critical _LogActionOnce"},
    "mindspore.common.api": {"context": "_pynative_executor"},
    "mindspore.device_context.cpu.op_tuning": {"context": "threads_num"},
    "mindspore.runtime": {"context": "launch_blocking synchronize"},
    "mindspore.common.dtype": {"dtypes": "Type dtype_to_nptype dtype_to_pytype pytype_to_dtype type_size_in_bytes"},
    "mindspore.common.initializer": {
        "initializers": "initializer Initializer Zero One Constant Identity Dirac Sparse Orthogonal Uniform Normal "
        "TruncatedNormal XavierUniform XavierNormal HeUniform HeNormal VarianceScaling "
        "_calculate_fan_in_and_fan_out _calculate_correct_fan _calculate_gain _assignment"
    },
    "mindspore.nn": {
        "cell": "Cell",
        "recurrent": "RNN GRU LSTM",
        "containers": "SequentialCell CellList CellDict",
        "layers": "LossBase get_activation",
        "wrappers": "WithLossCell WithEvalCell ParameterUpdate TimeDistributed Conv2dBnAct DenseBnAct",
        "attention": "MultiheadAttention",
        "transformers": "TransformerEncoderLayer TransformerDecoderLayer TransformerEncoder TransformerDecoder "
        "Transformer",
    },
    "mindspore.nn.optim.optimizer": {"compiling": "opt_init_args_register"},
    "mindspore.numpy": {"loops": "apply_along_axis apply_over_axes"},
    "mindspore.ops": {
        "primitive": "Primitive prim_attr_register",
        "compiling": "constexpr",
        "loops": "ForiLoop WhileLoop Scan",
        "composites": "MultitypeFuncGraph Map HyperMap Partial partial Depend depend Print print_ is_tensor",
    },
    "mindspore.ops._primitive_cache": {"compiling": "_get_cache_prim"},
    "mindspore.ops.primitive": {"compiling": "_primexpr"},
    "mindspore.parallel._utils": {"context": "_get_parallel_mode _is_sharding_propagation"},
    "mindspore.parallel._transformer.layers": {
        "checks": "_args_type_validator_check _valid_type_checks _valid_value_checks"
    },
    "mindspore.train": {
        "metrics": "names get_metric_fn",
        "metrics.base": "Metric rearrange_inputs MAE MSE Loss Dice Perplexity CosineSimilarity BleuScore",
        "metrics.classes": "Accuracy Precision Recall Fbeta F1 TopKCategoricalAccuracy Top1CategoricalAccuracy "
        "Top5CategoricalAccuracy ConfusionMatrix ConfusionMatrixMetric ROC auc",
        "metrics.surfaces": "MeanSurfaceDistance RootMeanSquareDistance HausdorffDistance",
    },
}
_HOMES = {
    f"{offered}.{name}": home for offered, homes in PLACES.items() for home in homes for name in homes[home].split()
}

_CONSTANTS = {"mindspore.GRAPH_MODE": 0, "mindspore.PYNATIVE_MODE": 1}
_NUMPY = {"pi": math.pi, "nan": math.nan, "inf": math.inf, "PINF": math.inf, "NINF": -math.inf}
_NUMBERS = {**_CONSTANTS, **{f"mindspore.numpy.{name}": value for name, value in _NUMPY.items()}}

# Each dtype with its other names, and the tuples of dtypes.
_ALIASES = (
    "bool bool_, int8 byte, int16 short, int32 intc int, int64 intp long, uint8 ubyte, uint16 ushort, uint32 uintc, "
    "uint64 uintp, float16 half, bfloat16, float32 single float, float64 double, complex64 cfloat, complex128 cdouble"
)
_DTYPES = {f"mindspore.common.dtype.{name}": row.split()[0] for row in _ALIASES.split(",") for name in row.split()}
_DTYPES.update({"mindspore.numpy.int_": "int32", "mindspore.numpy.uint": "uint32", "mindspore.numpy.float_": "float32"})
_GROUPS = {
    "mindspore.common.dtype.int_type": "int8 int16 int32 int64",
    "mindspore.common.dtype.uint_type": "uint8 uint16 uint32 uint64",
    "mindspore.common.dtype.float_type": "float16 float32 float64 bfloat16",
    "mindspore.common.dtype.complex_type": "complex64 complex128",
}
_GROUPS["mindspore.common.dtype.number_type"] = " ".join(_GROUPS.values())

PATHS_BY_NAME: dict[str, list[str]] = {}
for _path in (*_HOMES, *_NUMBERS, *_DTYPES, *_GROUPS):
    PATHS_BY_NAME.setdefault(_path.rpartition(".")[2], []).append(_path)


def is_provided(path: str) -> bool:
    """Whether `provide` has the object at `path`."""
    return path in PATHS_BY_NAME.get(path.rpartition(".")[2], ())


def path_of(generic: Any) -> str | None:
    """Where upstream offers a class or a function of this package."""
    paths = PATHS_BY_NAME.get(generic.__name__, ())
    return next((path for path in paths if generic.__module__ == f"{__name__}.{_HOMES.get(path)}"), None)


def provide(ms: MindSpore, path: str) -> Any:
    """What the object at `path` is in the profile of `ms`."""
    if path in _NUMBERS:
        return _NUMBERS[path]
    dtypes = ms._release.dtypes()
    if path in _DTYPES:
        return dtypes[_DTYPES[path]]
    if path in _GROUPS:
        return tuple(dtypes[name] for name in _GROUPS[path].split() if name in dtypes)
    from sporecheck._provided.binding import bind

    return bind(ms, getattr(import_module(f"{__name__}.{_HOMES[path]}"), path.rpartition(".")[2]))
