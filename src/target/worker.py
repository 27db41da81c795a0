"""Runs calls on a module shaped like `mindspore`, for sporecheck. It knows no operation, and needs only NumPy."""

from __future__ import annotations

import base64
import contextlib
import ctypes
import gc
import importlib
import importlib.machinery
import json
import math
import os
import signal
import socket
import sys
import traceback
import types
from typing import Any

# What the module prints must not get among the replies, nor may it read the requests.
REQUESTS = os.dup(0)
REPLIES = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

DTYPES = {"bool", "bfloat16", "float16", "float32", "float64", "complex64", "complex128"}
DTYPES |= {f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)}
# The exit status of a fork that found no more requests.
FINISHED = 86
# A tensor with more elements travels as bytes.
MAX_SPELLED = 1024


def send(**fields: Any) -> None:
    REPLIES.write(json.dumps(fields) + "\n")
    REPLIES.flush()


def number(value: Any) -> Any:
    if isinstance(value, complex):
        return [number(value.real), number(value.imag)]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def contents(dtype: str, shape: Any, array: Any) -> dict[str, Any]:
    fields: dict[str, Any] = {"dtype": dtype, "shape": [int(n) for n in shape]}
    if array.size <= MAX_SPELLED or dtype not in DTYPES:
        return {**fields, "data": [number(x) for x in array.ravel().tolist()]}
    # NumPy has no bfloat16, which is the upper half of a float32.
    stored = (
        (array.astype("float32").view("uint32") >> 16).astype("uint16") if dtype == "bfloat16" else array.astype(dtype)
    )
    return {**fields, "bytes": base64.b64encode(stored.tobytes()).decode()}


def array_of(fields: dict[str, Any], np: Any) -> Any:
    raw = bytearray(base64.b64decode(fields["bytes"]))
    if fields["dtype"] == "bfloat16":
        return (np.frombuffer(raw, "uint16").astype("uint32") << 16).view("float32").reshape(fields["shape"])
    return np.frombuffer(raw, fields["dtype"]).reshape(fields["shape"])


def encode(value: Any, names: dict[str, Any]) -> Any:
    np = names["np"]
    if isinstance(value, (tuple, list)):
        return {"list" if isinstance(value, list) else "tuple": [encode(item, names) for item in value]}
    if type(value).__name__ in ("COOTensor", "CSRTensor"):
        return {"sparse": [encode(part, names) for part in value.to_tuple()]}
    if hasattr(value, "asnumpy") and not isinstance(value, type):
        dtype = str(value.dtype).lower()
        readable = value.astype(names["ms"].float32) if dtype == "bfloat16" else value
        return {"tensor": contents(dtype, value.shape, readable.asnumpy())}
    if isinstance(value, (np.ndarray, np.generic)):
        array = value.astype(np.float32) if value.dtype.name == "bfloat16" else value
        return {
            "array" if isinstance(value, np.ndarray) else "numpy_scalar": contents(array.dtype.name, value.shape, array)
        }
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, int):
        return value if abs(value) < 2**63 else {"int": str(value)}
    if isinstance(value, (float, complex)):
        return {"float" if isinstance(value, float) else "complex": number(value)}
    return {"dtype": str(value).lower()} if str(value).lower() in DTYPES else {"object": type(value).__name__}


def sample_tensor(names: dict[str, Any]) -> Any:
    """What the module's constructor makes, or None if it cannot."""
    with contextlib.suppress(Exception):
        return names["Tensor"]([1.0], names["ms"].float32)


def has(api: str, names: dict[str, Any]) -> bool:
    """Whether the name is there, whatever using it would do."""
    first, *rest = api.split(".")
    owner = names["ms"]
    try:
        if first == "Tensor":
            tensor = sample_tensor(names)
            getattr(names["Tensor"] if tensor is None else tensor, rest[0])
            return True
        for part in rest if first == "mindspore" else [first, *rest]:
            owner = (
                getattr(owner, part) if hasattr(owner, part) else importlib.import_module(f"{owner.__name__}.{part}")
            )
    except (AttributeError, ImportError):
        return False
    except Exception:
        pass
    return True


def compiled_library() -> types.ModuleType | None:
    library = sys.modules.get("mindspore._c_expression")
    is_compiled = isinstance(getattr(library, "__loader__", None), importlib.machinery.ExtensionFileLoader)
    return library if is_compiled else None


def is_compiled_mindspore(names: dict[str, Any]) -> bool:
    """Whether `Tensor`, or what it makes, derives from a class of MindSpore's shared library."""
    library = compiled_library()
    if library is None:
        return False

    def derives(kind: Any) -> bool:
        return any(vars(library).get(base.__name__) is base for base in getattr(kind, "__mro__", ()))

    return derives(names["Tensor"]) or derives(type(sample_tensor(names)))


def own_traceback(error: BaseException, limit: int) -> str:
    """The end of the traceback, without the frames of the worker and of the call's text."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != "<string>"]
    lines = [*traceback.format_list(frames), f"{type(error).__name__}: {str(error).strip()[: limit // 2]}"]
    return "".join(lines).encode("utf-8", "replace").decode()[-limit:]


def evaluate(request: dict[str, Any], names: dict[str, Any]) -> Any:
    if "has" in request:
        return [has(api, names) for api in request["has"]]
    if "data" in request:
        names = {**names, "data": [array_of(fields, names["np"]) for fields in request["data"]]}
    if "expression" in request:
        # Builds read the module of a function that they differentiate.
        scope = {**names, "__name__": "__main__"}
        exec(request["statements"], scope)
        return eval(request["expression"], scope)
    # The graph compiler reads a function's source, so that has to be a real file.
    module = types.ModuleType(f"case_{os.getpid()}_{request['id']}")
    module.__file__ = path = os.path.abspath(f"{module.__name__}.py")
    with open(path, "w", encoding="utf-8") as file:
        file.write(request["file"])
    vars(module).update(names)
    sys.modules[module.__name__] = module
    exec(compile(request["file"], path, "exec"), vars(module))
    return module.result


def serve(names: dict[str, Any], fork: int | None) -> None:
    ms = names["ms"]
    device = {"cpu": "CPU", "ascend": "Ascend"}[os.environ["SPORECHECK_PLATFORM"]]
    if hasattr(ms, "set_context"):
        try:
            ms.set_context(device_target=device)
        except Exception as error:
            send(protocol=1, problem=f"it cannot run on {device}: {first_line(error)}")
            return
        # Without the first, a kernel's error arrives during some later call. A port may know neither.
        for setting in ({"pynative_synchronize": True}, {"runtime_num_threads": 1}):
            with contextlib.suppress(Exception):
                ms.set_context(**setting)
    version = str(getattr(ms, "__version__", "")) or None
    send(protocol=1, version=version, fork=fork, compiled=is_compiled_mindspore(names))
    for line in open(REQUESTS, encoding="utf-8", closefd=False):  # noqa: SIM115
        request = json.loads(line)
        try:
            send(id=request["id"], value=encode(evaluate(request, names), names))
        except Exception as error:
            frames = own_traceback(error, request["traceback"]) if "traceback" in request else None
            send(id=request["id"], error=type(error).__name__, message=first_line(error), traceback=frames)


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0][:300].encode("utf-8", "replace").decode()


def load(module: str) -> dict[str, Any]:
    ms = importlib.import_module(module)
    names = {"ms": ms, "Tensor": ms.Tensor, "np": importlib.import_module("numpy"), "nan": math.nan, "inf": math.inf}
    for name, part in (("ops", "ops"), ("mint", "mint"), ("nn", "nn"), ("mnp", "numpy")):
        with contextlib.suppress(ImportError):
            names[name] = getattr(ms, part, None) or importlib.import_module(f"{module}.{part}")
    return names


def keep_to_one_core() -> None:
    """A build hands each call between threads that spin as they wait, so it is quicker on one core than on two."""
    current = ctypes.CDLL(None).sched_getcpu()
    for core in sorted(os.sched_getaffinity(0), key=lambda core: core != current):
        # The name is a lock that ends with this process, so that no two workers take one core. Nothing listens on it.
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as claim:
            claim.bind(f"\0sporecheck-core-{core}")
            os.sched_setaffinity(0, {core})
            claim.detach()
            return


def main(module: str, scratch: str) -> None:
    sys.path[:] = [os.path.abspath(entry) for entry in sys.path]
    try:
        names = load(module)
    except Exception as error:
        send(protocol=1, problem=f"it cannot load the module {module}: {type(error).__name__}: {first_line(error)}")
        return
    os.chdir(scratch)
    # A fork gives a fresh process without another import, but only Linux makes that safe.
    if sys.platform != "linux":
        return serve(names, None)
    if compiled_library() and os.environ["SPORECHECK_PLATFORM"] == "cpu":
        keep_to_one_core()
    # No fork then copies the module's objects just to search them for cycles.
    gc.freeze()
    while True:
        fork = os.fork()
        if fork == 0:
            status = 1
            try:
                serve(names, os.getpid())
                status = FINISHED
            finally:
                os._exit(status)
        status = os.waitstatus_to_exitcode(os.waitpid(fork, 0)[1])
        if status == FINISHED:
            os._exit(0)
        send(ended=f"exit status {status}" if status >= 0 else signal.strsignal(-status))


main(*sys.argv[1:])
