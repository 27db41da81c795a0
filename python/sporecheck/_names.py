"""What a name in a module comes to: a spec's API, a provided object, another name of those, or a stand-in."""

from __future__ import annotations

from functools import cached_property

from sporecheck._classes import modelled_class
from sporecheck._native import Function
from sporecheck._provided import PATHS_BY_NAME, is_provided, provide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from sporecheck._module import MindSpore

# The modules whose names have specs.
_SPECIFIED = (
    "ops",
    "nn",
    "numpy",
    "mint",
    "mint.nn",
    "mint.nn.functional",
    "mint.linalg",
    "mint.special",
    "scipy.linalg",
)


def _layer_norm(layer: Any) -> Any:
    return layer._ms.ops.LayerNorm(layer.begin_norm_axis, layer.begin_params_axis, layer.epsilon)


def _conv2d(layer: Any) -> Any:
    window = layer.pad_mode, layer.padding, layer.stride, layer.dilation
    return layer._ms.ops.Conv2D(layer.out_channels, layer.kernel_size, 1, *window, layer.group, layer.data_format)


# The operators inside upstream's layers that projects' subclasses call.
_INNER_OPERATORS = {"nn.LayerNorm": {"layer_norm": _layer_norm}, "nn.Conv2d": {"conv2d": _conv2d}}


def api_at(path: str) -> str:
    """What specs call the object at `path`."""
    return path if path.count(".") == 1 else path.partition(".")[2]


def function(ms: MindSpore, api: str) -> Function:
    """The callable for a modelled API, with what `help` shows."""
    made = Function(ms._release, ms.Tensor, api)
    owner = api.rpartition(".")[0]
    module = "mindspore" if owner == "mindspore" or owner.endswith("Tensor") else f"mindspore.{owner}"
    qualified = api if owner.endswith("Tensor") else made.__name__
    vars(made).update(__doc__=ms._release.docstring(api), __module__=module, __qualname__=qualified)
    return made


def _modelled(ms: MindSpore, path: str, form: str) -> Any:
    api = api_at(path)
    if form != "class":
        return function(ms, api)
    from sporecheck._signatures import constructor

    made: Any = modelled_class(ms._release, ms.Tensor, api)
    made.__doc__, made.__init__ = ms._release.docstring(api), constructor(ms.Tensor, api, made.__init__)
    made._ms, made._upstream_path = ms, path
    for name, make in _INNER_OPERATORS.get(api, {}).items():
        setattr(made, name, cached_property(make))
        vars(made)[name].__set_name__(made, name)
    return made


def _form(ms: MindSpore, path: str) -> str | None:
    form = ms._release.member(api_at(path))
    return None if form in ("absent", "unmodelled") else form


def _known_paths(ms: MindSpore, module: str, name: str) -> Iterator[str]:
    """The paths that end in `name` and have a spec or are provided, the nearest to `module` first."""
    specified = [f"mindspore.{name}", *(f"mindspore.{home}.{name}" for home in _SPECIFIED)]
    known = [
        *PATHS_BY_NAME.get(name, ()),
        *(path for path in specified if path == "mindspore.Tensor" or _form(ms, path)),
    ]
    return iter(sorted(known, key=lambda path: path.split(".")[1] != f"{module}.".split(".")[1]))


def _same_object(ms: MindSpore, module: str, name: str, entry: tuple[str, str]) -> str | None:
    """A known path of the very object that `module.name` is."""
    kind, identity = entry
    # The index tells functions and classes apart. Of other objects it has only the class, so the name must agree too.
    is_told_apart = kind in ("function", "class")
    # What `mint` offers is often defined as `NAME_ext`.
    others = [identity.rpartition(":")[2], name.partition("_ext")[0]] if is_told_apart else []
    for known_name in dict.fromkeys([name, *others]):
        for path in _known_paths(ms, module, known_name):
            # `mindspore.numpy` has its own `int_` and `float_`.
            is_foreign = path.startswith("mindspore.numpy") and not module.startswith("mindspore.numpy")
            if (is_told_apart or not is_foreign) and ms._release.index.attribute(*path.rsplit(".", 1)) == entry:
                return path
    return None


def _plain_operator(ms: MindSpore, scope: str) -> Any:
    """An instance of the class at `scope`, if that is a modelled operator of which all instances are alike."""
    home, _, name = scope.partition(":")
    path = _same_object(ms, home, name, ("class", scope))
    is_plain = path == f"mindspore.ops.{name}" and _form(ms, path) and ms._release.index.parameters(home, name) == []
    return ms._at(f"mindspore.ops.{name}")() if is_plain else None


def resolve(ms: MindSpore, module: str, name: str) -> Any:
    """What `module.name` is in the profile of `ms`."""
    path = f"{module}.{name}"
    if name == "__version__" and module == "mindspore.version":
        return ms.__version__
    # The spec of a sparse tensor's constructor serves its provided class.
    if not name.startswith("__") and not (name.endswith("Tensor") and is_provided(path)) and (form := _form(ms, path)):
        return _modelled(ms, path, form)
    entry = None if name.startswith("__") else ms._release.index.attribute(module, name)
    if entry is None:
        raise AttributeError(f"{module!r} of MindSpore {ms.__version__} has no attribute {name!r}")
    if entry[0] == "module":
        return ms._module(entry[1])
    if is_provided(path):
        return provide(ms, path)
    if same := _same_object(ms, module, name, entry):
        return ms._at(same)
    if entry[0] == "instance" and (operator := _plain_operator(ms, entry[1])):
        return operator
    from sporecheck._unmodelled import stand_in

    return stand_in(ms, path, entry)
