"""Puts the recorder between the user's code and MindSpore.

MindSpore itself still gets its own functions when it looks them up: it compiles some of them from their source, and
knows others by their identity.
"""

from __future__ import annotations

import functools
import inspect
import sys
from types import FrameType, ModuleType
from typing import Any, Callable

from .eager import run_eagerly
from .frames import caller, owner
from .instances import KEY, Made, made_of, state_of
from .recorder import Call, Recorder

__tracebackhide__ = True

ARITHMETIC = (
    "add",
    "sub",
    "mul",
    "truediv",
    "floordiv",
    "mod",
    "pow",
    "matmul",
    "and",
    "or",
    "xor",
    "lshift",
    "rshift",
)
OTHERS = "eq ne lt le gt ge neg pos abs invert round bool int float index len repr str getitem setitem contains"
SPECIAL = {f"__{side}{stem}__" for stem in ARITHMETIC for side in ("", "r", "i")}
SPECIAL |= {f"__{stem}__" for stem in OTHERS.split()}
# The properties that compute something. The others describe the tensor, which a trace holds anyway.
PROPERTIES = {"T", "H", "mT", "mH", "itemsize", "nbytes"}
FAMILIES = ("ops", "mint", "numpy")
CONSTRUCTORS = {"tensor", "from_numpy"}
CLASS_HOMES = ("nn", "ops", "ops.operations", "mint.nn")
# What a user's class derives from, or what only passes a call on.
NOT_APIS = {"Cell", "LossBase", "SequentialCell", "CellList", "CellDict"}
NOT_APIS |= {"Primitive", "PrimitiveWithInfer", "PrimitiveWithCheck"}


class Watched:
    """A class's member that is `watcher` wherever `is_wanted`, and `original` elsewhere."""

    def __init__(self, original: Any, watcher: Any, is_wanted: Callable[[Any, FrameType], bool]) -> None:
        self.original, self.watcher, self.is_wanted = original, watcher, is_wanted

    def __get__(self, instance: Any, kind: Any = None) -> Any:
        return (self.watcher if self.is_wanted(instance, caller()) else self.original).__get__(instance, kind)


def in_user_code(instance: Any, frame: FrameType) -> bool:
    return owner(frame) == "user"


def member(kind: type, name: str) -> Any:
    """What `kind` has or inherits under `name`, as MindSpore defined it."""
    found = next((vars(base)[name] for base in kind.__mro__[:-1] if name in vars(base)), None)
    return found.original if isinstance(found, Watched) else found


def calling_line(frame: FrameType | None) -> FrameType | None:
    """The user's frame that led here, unless that was by way of a call that is watched as a whole."""
    while frame is not None and frame.f_code is not Recorder.run.__code__:
        if owner(frame) == "user":
            return frame
        frame = frame.f_back
    return None


class Watch:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.done: set[Any] = set()
        self.functions: dict[tuple[str, int], Any] = {}
        # The operator instances that are APIs themselves, as `ops.cast` is in some releases.
        self.named_operators: dict[int, str] = {}
        self.cell: Any = ()

    def is_new(self, key: Any) -> bool:
        is_new = key not in self.done
        self.done.add(key)
        return is_new

    def refresh(self) -> None:
        """Watches what has been imported since the last time."""
        ms: Any = sys.modules["mindspore"]
        if not hasattr(ms, "Tensor"):
            return
        if self.is_new(ms):
            stub = getattr(sys.modules.get("mindspore.common._stub_tensor"), "StubTensor", ms.Tensor)
            self.recorder.begin(ms, (ms.Tensor, stub))
            run_eagerly(ms, self.recorder.note)
            self.watch_tensor(ms.Tensor, stub)
        self.watch_classes()
        for name, module in list(sys.modules.items()):
            package, family = [*name.split("."), ""][:2]
            if package == "mindspore" and family in ("", *FAMILIES) and self.is_new(id(module)):
                self.watch_module(module)

    def watcher(self, api: str, original: Any, form: str = "call") -> Any:
        run = self.recorder.run

        @functools.wraps(original)
        def watcher(*args: Any, **kwargs: Any) -> Any:
            frame = caller()
            if owner(frame) != "user":
                return original(*args, **kwargs)
            return run(Call(frame, api, args, kwargs, form), original)

        return watcher

    def watch_tensor(self, tensor: Any, stub: Any) -> None:
        names = [name for name in dir(tensor) if name in SPECIAL or not name.startswith("_")]
        for kind in {tensor, stub}:
            for name in names:
                # Asking first lets a class make its members on demand.
                original: Any = member(kind, name) if hasattr(kind, name) else None
                api = f"Tensor.{name}"
                watcher: Any
                if hasattr(original, "__set__"):
                    if name not in PROPERTIES:
                        continue
                    watcher = property(self.watcher(api, original.__get__, "read"))
                elif isinstance(original, staticmethod) or inspect.isbuiltin(original):
                    original = staticmethod(getattr(kind, name))
                    watcher = staticmethod(self.watcher(api, original.__func__))
                elif callable(original) and hasattr(original, "__get__"):
                    watcher = self.watcher(api, getattr(kind, name))
                else:
                    continue
                setattr(kind, name, Watched(original, watcher, in_user_code))
        original = member(tensor, "__init__")
        if original is not None:
            watcher = self.watcher("Tensor.__init__", original, "init")
            tensor.__init__ = Watched(
                original, watcher, lambda it, frame: type(it) is tensor and owner(frame) == "user"
            )

    def watch_module(self, module: ModuleType) -> None:
        base: Any = type(module)

        def look_up(module: ModuleType, name: str) -> Any:
            try:
                value = base.__getattribute__(module, name)
            except AttributeError:
                if not hasattr(base, "__getattr__"):
                    raise
                value = base.__getattr__(module, name)
            if name[:1] == "_" or owner(caller()) == "mindspore" or not inspect.isroutine(value):
                return value
            return self.function(module, name, value)

        module.__class__ = type(base.__name__, (base,), {"__getattribute__": look_up, "__module__": base.__module__})

    def function(self, module: ModuleType, name: str, original: Any) -> Any:
        """The watcher of a function, which goes by the shortest name that it has."""
        path = module.__name__.split(".")[1:]
        home = str(getattr(original, "__module__", None) or "mindspore")
        if not home.startswith(("mindspore", "sporecheck")) or (not path and name not in CONSTRUCTORS):
            return original
        if path and vars(sys.modules[f"mindspore.{path[0]}"]).get(name) is original:
            path = path[:1]
        api = ".".join([*(path or ["mindspore"]), name])
        key = api, id(original)
        return self.functions.get(key) or self.functions.setdefault(key, self.watcher(api, original))

    def watch_classes(self) -> None:
        self.cell = getattr(sys.modules.get("mindspore.nn"), "__dict__", {}).get("Cell", ())
        operator = getattr(sys.modules.get("mindspore.ops.primitive"), "Primitive", ())
        if self.cell and self.is_new(self.cell):
            original = member(self.cell, "__call__")
            self.cell.__call__ = Watched(original, self.layer_watcher(original, "call"), is_built_in_layer)
        if operator:
            self.watch_operators(operator)
        for home in (*CLASS_HOMES, "ops.functional"):
            for name, value in list(getattr(sys.modules.get(f"mindspore.{home}"), "__dict__", {}).items()):
                if name.startswith("_") or name in NOT_APIS:
                    continue
                if isinstance(value, operator):
                    self.named_operators.setdefault(id(value), f"{home}.{name}")
                elif isinstance(value, type) and issubclass(value, (self.cell, operator)) and self.is_new(value):
                    self.watch_class(f"{home}.{value.__name__ if home_has(home, value) else name}", value)

    def watch_class(self, api: str, kind: Any) -> None:
        original = member(kind, "__init__")

        @functools.wraps(original)
        def init(*args: Any, **kwargs: Any) -> None:
            made = Made(api, kind, args[1:], kwargs)
            original(*args, **kwargs)
            self.describe(args[0], made, caller())

        kind.__init__ = Watched(original, init, lambda it, frame: it is not None or owner(frame) == "user")
        call = vars(kind).get("__call__")
        if inspect.isfunction(call) and issubclass(kind, self.cell):
            kind.__call__ = Watched(call, self.layer_watcher(call, "call"), is_built_in_layer)
        construct = member(kind, "construct")
        if construct is not None:
            kind.construct = Watched(construct, self.layer_watcher(construct, "construct", kind), in_user_code)

    def describe(self, instance: Any, made: Made, frame: FrameType) -> None:
        recorder = self.recorder
        if owner(frame) == "user":
            made.place = frame.f_code.co_filename, frame.f_lineno
        try:
            made.signature = recorder.signature(made.args, made.kwargs)
            if isinstance(instance, self.cell):
                recorder.bookkeeping = recorder.bookkeeping or set(vars(self.cell()))
                made.obstacle = self.obstacle(made)
                made.state = {} if made.obstacle else state_of(instance, recorder.bookkeeping)
        except Exception as failure:
            made.obstacle = f"it could not be read: {type(failure).__name__}"
        vars(instance)[KEY] = made

    def obstacle(self, made: Made) -> str | None:
        if ".optim" in made.kind.__module__:
            return "optimizers are not replayed"
        for arg in (*made.args, *made.kwargs.values()):
            inner = made_of(arg)
            if isinstance(arg, self.cell) and (inner is None or inner.obstacle or type(arg) is not inner.kind):
                return "it wraps another Cell, whose calls are watched"
            if ".wrap" in made.kind.__module__ and callable(arg):
                return "it wraps another Cell, whose calls are watched"
        return None

    def layer_watcher(self, original: Any, form: str, kind: type | None = None) -> Any:
        recorder = self.recorder

        @functools.wraps(original)
        def watcher(*args: Any, **kwargs: Any) -> Any:
            layer, frame = args[0], caller()
            made = made_of(layer)
            if made is None or kind not in (None, made.kind):
                return original(*args, **kwargs)
            # A container calls the user's layers on the user's behalf.
            line = calling_line(frame) if made.place is not None or owner(frame) == "user" else None
            if line is None:
                return original(*args, **kwargs)
            call = Call(line, made.api, args[1:], kwargs, form, layer)
            if made.obstacle is not None:
                recorder.count_only(call, made.obstacle)
                return original(*args, **kwargs)
            return recorder.run(call, original.__get__(layer))

        return watcher

    def watch_operators(self, root: Any) -> None:
        pending = [root]
        while pending:
            kind = pending.pop()
            pending += kind.__subclasses__()
            # A class of the drop-in inherits its call from one that all releases have in common.
            is_drop_ins = "_upstream_path" in vars(kind) and self.is_new((kind, "__call__"))
            original = member(kind, "__call__") if is_drop_ins else vars(kind).get("__call__")
            if inspect.isfunction(original) and kind.__module__.startswith("mindspore."):
                kind.__call__ = Watched(original, self.operator_watcher(original), in_user_code)
        if not self.is_new(root):
            return
        original_add = member(root, "add_prim_attr")

        def add_prim_attr(operator: Any, *args: Any, **kwargs: Any) -> Any:
            made = made_of(operator)
            if made is not None:
                made.is_altered = True
            return original_add(operator, *args, **kwargs)

        root.add_prim_attr = Watched(original_add, add_prim_attr, in_user_code)

    def operator_watcher(self, original: Any) -> Any:
        @functools.wraps(original)
        def watcher(*args: Any, **kwargs: Any) -> Any:
            operator, frame = args[0], caller()
            made, name = made_of(operator), self.named_operators.get(id(operator))
            if owner(frame) != "user":
                return original(*args, **kwargs)
            api = name or (made.api if made else f"ops.{type(operator).__name__}")
            call = Call(frame, api, args[1:], kwargs, "call", None if name else operator)
            return self.recorder.run(call, original.__get__(operator))

        return watcher


def home_has(home: str, kind: type) -> bool:
    return vars(sys.modules[f"mindspore.{home}"]).get(kind.__name__) is kind


def is_built_in_layer(layer: Any, frame: FrameType) -> bool:
    """Whether calling `layer` runs a built-in `construct`. A subclass's own is the user's code."""
    made = made_of(layer)
    if made is None or "construct" in vars(layer):
        return False
    return type(layer) is made.kind or member(type(layer), "construct") is member(made.kind, "construct")
