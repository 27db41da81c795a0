"""Runs calls on a module shaped like `mindspore`, for sporecheck. It knows no operation, and needs only NumPy."""

from __future__ import annotations

import contextlib
import importlib
import json
import math
import os
import signal
import sys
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


def send(**fields: Any) -> None:
    REPLIES.write(json.dumps(fields) + "\n")
    REPLIES.flush()


def number(value: Any) -> Any:
    if isinstance(value, complex):
        return [number(value.real), number(value.imag)]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def contents(dtype: str, shape: Any, array: Any) -> dict[str, Any]:
    return {"dtype": dtype, "shape": [int(n) for n in shape], "data": [number(x) for x in array.ravel().tolist()]}


def encode(value: Any, names: dict[str, Any]) -> Any:
    np = names["np"]
    if isinstance(value, (tuple, list)):
        return {"list" if isinstance(value, list) else "tuple": [encode(item, names) for item in value]}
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


def evaluate(request: dict[str, Any], names: dict[str, Any]) -> Any:
    if "source" in request:
        # Builds read the module of a function that they differentiate.
        scope = {**names, "__name__": "__main__"}
        statements, _, expression = request["source"].rpartition("; ")
        exec(statements, scope)
        return eval(expression, scope)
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
    send(protocol=1, version=str(getattr(ms, "__version__", "")) or None, fork=fork)
    for line in open(REQUESTS, encoding="utf-8", closefd=False):  # noqa: SIM115
        request = json.loads(line)
        try:
            send(id=request["id"], value=encode(evaluate(request, names), names))
        except Exception as error:
            send(id=request["id"], error=type(error).__name__, message=first_line(error))


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0][:300].encode("utf-8", "replace").decode()


def load(module: str) -> dict[str, Any]:
    ms = importlib.import_module(module)
    names = {"ms": ms, "Tensor": ms.Tensor, "np": importlib.import_module("numpy"), "nan": math.nan, "inf": math.inf}
    for name, part in (("ops", "ops"), ("mint", "mint"), ("mnp", "numpy")):
        with contextlib.suppress(ImportError):
            names[name] = getattr(ms, part, None) or importlib.import_module(f"{module}.{part}")
    return names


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
