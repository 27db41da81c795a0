import ast
import inspect
import pydoc
import subprocess
import sys
import warnings

import numpy as np
import pytest
import sporecheck
from sporecheck import stubs
from sporecheck._provided import PATHS_BY_NAME

ms = sporecheck.mindspore("2.7")


def output(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)


@pytest.mark.parametrize("release", ["2.0", "2.3", "2.10"])
def test_every_name_of_the_main_modules_can_be_had(release):
    module = sporecheck.mindspore(release)
    for owner in (module, module.nn, module.ops.functional, module.common.dtype, module.dataset, module.train):
        assert len([getattr(owner, name) for name in owner.__all__]) > 20


def test_each_provided_name_is_in_some_release():
    modules = [sporecheck.mindspore(release) for release in ("2.0", "2.7")]
    for path in (path for paths in PATHS_BY_NAME.values() for path in paths):
        owner, _, name = path.rpartition(".")
        found = [repr(getattr(it._module(owner), name)) for it in modules if hasattr(it._module(owner), name)]
        assert found and "not modelled" not in "".join(found), path


@pytest.mark.parametrize("release", ["2.0", "2.3", "2.7"])
def test_every_path_of_an_object_gives_that_object(release):
    it = sporecheck.mindspore(release)
    assert it.ops.function.math_func.cos is it.ops.functional.cos is it.ops.cos
    assert it.ops.operations.ReduceSum is it.ops.ReduceSum
    assert it.nn.cell.Cell is it.nn.Cell and it.common.parameter.Parameter is it.Parameter
    assert it.train.serialization.load_checkpoint is it.load_checkpoint
    assert it.nn.optim.adam.Adam is it.nn.Adam
    assert it.common.dtype.half is it.half is it.numpy.float16 is it.float16
    assert (it.numpy.int_, it.numpy.pi, it.context.GRAPH_MODE) == (it.int32, np.pi, 0)


def test_imports_find_what_the_release_has():
    script = """
import sporecheck; sporecheck.install("2.4")
import mindspore.common.mutable, mindspore.dataset.vision.utils, mindspore._c_expression
from mindspore.common import mutable
from mindspore.numpy import *
try:
    import mindspore.runtime
except ModuleNotFoundError:
    print(mutable(1), negative(mindspore.Tensor([0, 1])), mindspore.numpy.pi)
"""
    assert output(script).stdout == f"1 [ 0 -1] {np.pi}\n"


def test_start_up_imports_little():
    script = "import sys, sporecheck; sporecheck.install('2.7').ops.add; print({'numpy', 'inspect'} & {*sys.modules})"
    assert output(script).stdout == "set()\n"


def test_an_unmodelled_class_can_be_subclassed_and_tested_for():
    class Mine(ms.nn.Adam):
        pass

    assert issubclass(Mine, ms.nn.Optimizer) and issubclass(Mine, ms.nn.Cell)
    assert not isinstance(ms.nn.Cell(), ms.nn.Adam) and not issubclass(ms.nn.Adam, Mine)
    assert isinstance(ms.ops.AllReduce(), ms.ops.Primitive)


@pytest.mark.parametrize(
    ("use", "name"),
    [
        (lambda: ms.nn.Adam([]), "nn.Adam"),
        (lambda: ms.grad(print), "grad"),
        (lambda: ms.ops.GradOperation()(print), "ops.GradOperation"),
        (lambda: ms.ops.AllReduce()(ms.Tensor(1)), "ops.AllReduce"),
        (lambda: sporecheck.mindspore("2.5").Tensor(1).grad_fn, "Tensor.grad_fn"),
        (lambda: ms.ops.ReduceOp.SUM == "sum", "ops.ReduceOp.SUM"),
        (lambda: bool(ms.dataset.vision.Inter.BICUBIC), "dataset.vision.Inter.BICUBIC"),
        (lambda: ms.Tensor(1).astype(ms.qint4x2), "qint4x2"),
        (lambda: ms.Tensor(shape=[None], dtype=ms.int8), "a tensor of unknown shape"),
    ],
)
def test_using_what_is_unmodelled_names_it(use, name):
    with pytest.raises(NotImplementedError, match=f"^{name} is not modelled by sporecheck$"):
        use()


def test_maps_and_dispatch_pass_calls_on():
    add = ms.ops.MultitypeFuncGraph("add")
    add.register("Number", "Number")(lambda x, y: x + y)
    add.register("Number", "Tensor")(lambda x, y: x - y.item())
    assert ms.ops.HyperMap()(ms.ops.partial(add, 10), (1, [ms.Tensor(2)])) == (11, (8,))
    with pytest.raises(ValueError, match="str"):
        ms.ops.Map(add)([1], ["2"])


def test_dtypes_convert_to_and_from_other_types():
    assert (ms.dtype_to_nptype(ms.uint8), ms.dtype_to_pytype(ms.bfloat16)) == (np.uint8, float)
    assert [ms.pytype_to_dtype(kind) for kind in (int, np.dtype("f2"))] == [ms.int64, ms.float16]
    assert isinstance(ms.int8, ms.Type) and ms.int8 in ms.dtype.int_type


def test_a_second_install_names_the_code_that_keeps_the_first():
    script = """
import sporecheck
sporecheck.install("2.2"); sporecheck.install("2.4")
from mindspore import ops
sporecheck.install("2.7")
import mindspore.ops
print(mindspore.__version__, mindspore.ops is ops)
"""
    done = output(script)
    assert done.stdout == "2.7.0 False\n"
    assert done.stderr.count("FidelityWarning: __main__ imported another mindspore") == 1


def test_an_unlisted_patch_warns_once():
    with pytest.warns(sporecheck.FidelityWarning, match=r"2\.4\.7 is not listed") as caught:
        modules = [sporecheck.mindspore(release) for release in ("2.4.7", "2.4.7", "2.4.1")]
    assert len(caught) == 1 and modules[0] is modules[2]


def test_a_call_that_rests_on_an_undated_change_warns_once(tmp_path):
    (tmp_path / "flip.yaml").write_text(
        'api: ops.mine\nsignature: "(x: tensor, axis: ints)"\nop: flip\ndtypes: floats\n'
        "changes: [{release: 2.5, after: 2.0, summary: It takes integers., dtypes: real}]\n"
    )
    script = f"""
import contextlib, os, warnings, sporecheck
os.environ["SPORECHECK_SPECS"] = {str(tmp_path)!r}
warnings.simplefilter("always")
for release in ("2.0", "2.2", "2.5"):
    ms = sporecheck.mindspore(release)
    for dtype in (ms.float32, ms.int32, ms.int8):
        with contextlib.suppress(TypeError), warnings.catch_warnings(record=True) as caught:
            ms.ops.mine(ms.Tensor([1], dtype), (0,))
        for warning in caught:
            print(release, dtype, "It takes integers." in str(warning.message))
"""
    assert output(script).stdout == "2.2 Int32 True\n"


def test_help_and_inspect_show_the_releases_signature():
    old = sporecheck.mindspore("2.0")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert list(inspect.signature(old.Tensor(1).clamp).parameters) == ["min", "max"]
    assert inspect.signature(ms.ops.ReduceSum).parameters["keep_dims"].default is False
    assert "keep_dims" in inspect.signature(ms.ops.ReduceSum().__init__).parameters
    text = pydoc.plain(pydoc.render_doc(ms.ops.cos))
    assert "cos(input: tensor" in text and "cosine" in text


def test_stubs_declare_what_a_release_has(tmp_path):
    stubs.write("2.0", tmp_path)
    files = {path.parent.name: ast.parse(path.read_text(encoding="utf-8")) for path in tmp_path.rglob("*.pyi")}
    declared = {name: {getattr(node, "name", None) for node in ast.walk(tree)} for name, tree in files.items()}
    assert {"Tensor", "max", "Parameter"} <= declared["mindspore"] and "add_" not in declared["mindspore"]
    assert {"cos", "ReduceSum"} <= declared["ops"] and "mint" not in declared
