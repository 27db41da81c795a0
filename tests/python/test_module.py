import copy
import pickle
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
import sporecheck

ms = sporecheck.mindspore("2.7")


def matrix(module):
    return module.Tensor([[1, 5], [4, 2]], module.float32)


def test_several_profiles_live_in_one_process():
    assert matrix(sporecheck.mindspore("2.4")).max(1).asnumpy().tolist() == [5, 4]
    assert matrix(sporecheck.mindspore("2.5", mode="graph")).max(1).tolist() == [5, 4]
    for module in (ms, sporecheck.mindspore("2.4", enable_mint=True)):
        values, indices = matrix(module).max(1)
        assert (values.tolist(), indices.tolist(), str(indices.dtype)) == ([5, 4], [1, 0], "Int64")


def test_a_missing_name_differs_from_one_that_is_not_modelled():
    old = sporecheck.mindspore("2.0")
    assert not any(hasattr(owner, name) for owner, name in [(old, "mint"), (old, "bfloat16"), (matrix(old), "add_")])
    with pytest.raises(NotImplementedError, match="jacfwd is not modelled"):
        ms.jacfwd(matrix(ms))


def test_a_refused_call_raises_the_releases_class_and_changes_nothing():
    x = matrix(ms)
    with pytest.raises(ValueError, match="axis 5"):
        x.sum(5)
    with pytest.raises(TypeError, match="no overload"):
        x.sum("0")
    with pytest.raises(RuntimeError, match="no kernel"):
        x.fill_(0)
    assert x.tolist() == [[1, 5], [4, 2]]


def test_in_place_methods_work_in_place_only_on_ascend():
    for platform, expected in (("cpu", 1), ("ascend", 2)):
        x = matrix(sporecheck.mindspore("2.7", platform=platform))
        x.add_(1)
        assert x[0, 0].item() == expected


@pytest.mark.parametrize(("release", "expected"), [("2.0", 5), ("2.7", 0)])
def test_a_write_through_a_view_reaches_its_base(release, expected):
    x = matrix(sporecheck.mindspore(release))
    x.reshape(4)[1] = 0
    assert x[0, 1].asnumpy() == expected


def test_a_tensor_follows_pythons_protocols():
    x = matrix(ms)
    assert (2 - x).tolist() == [[1, -3], [-2, 0]]
    assert [row.tolist() for row in x] == np.asarray(x).tolist() == [[1, 5], [4, 2]]
    assert repr(x[0]) == "Tensor(shape=[2], dtype=Float32, value= [ 1.00000000e+00,  5.00000000e+00])"
    assert isinstance(x + x, ms.Tensor)
    assert x.dtype is ms.float32
    assert x in {x}
    for twin in (pickle.loads(pickle.dumps(x.astype(ms.bfloat16))), copy.deepcopy(x.astype(ms.bfloat16))):
        assert (type(twin), twin.dtype, twin.float().tolist()) == (ms.Tensor, ms.bfloat16, x.tolist())


@pytest.mark.parametrize("array", [np.arange(6).reshape(2, 3).T, np.arange(6)[::-2], np.arange(3, dtype=">f4")])
def test_an_array_of_any_layout_keeps_its_values(array):
    assert ms.Tensor(array).tolist() == array.tolist()


def test_an_array_of_ml_dtypes_is_bfloat16_from_2_4():
    array = np.array([1.5, -2], ml_dtypes.bfloat16)
    assert (ms.Tensor(array).dtype, ms.Tensor(array).tolist()) == (ms.bfloat16, [1.5, -2])
    with pytest.raises(TypeError, match="ml_dtypes"):
        sporecheck.mindspore("2.3").Tensor(array)


@pytest.mark.parametrize(("release", "expected"), [("2.7", 2), ("2.7.1", 9)])
def test_asnumpy_shares_the_memory_of_data_and_later_of_results(release, expected):
    x = matrix(sporecheck.mindspore(release))
    result = x + 1
    x.asnumpy()[0, 0] = result.asnumpy()[0, 0] = 9
    assert (x[0, 0].item(), result[0, 0].item()) == (9, expected)


def test_an_array_outlives_its_tensor_and_a_tensor_its_array():
    array, tensor = matrix(ms).asnumpy(), ms.from_numpy(np.arange(4.0))
    others = [ms.ops.zeros(4).asnumpy() for _ in range(100)]
    assert (array.tolist(), tensor.tolist(), others[0].sum()) == ([[1, 5], [4, 2]], [0, 1, 2, 3], 0)


def test_from_numpy_shares_memory_both_ways_and_the_constructor_does_not():
    array = np.zeros(2, np.float32)
    shared, copied = ms.Tensor.from_numpy(array), ms.Tensor(array)
    array[0], shared[1] = 1, 2
    assert (array.tolist(), (shared + 0).tolist(), copied.tolist()) == ([1, 2], [1, 2], [0, 0])


@pytest.mark.parametrize("array", [np.frombuffer(bytes(8), "i4"), np.zeros(4, "i4")[::2], np.zeros(2, bool)])
def test_from_numpy_copies_what_it_cannot_safely_share(array):
    tensor = ms.Tensor.from_numpy(array)
    tensor[0] = 1
    assert (array.tolist(), tensor.tolist()) == ([0, 0], [1, 0])


def test_limits_are_errors():
    loop = []
    loop.append(loop)
    for call in (lambda: ms.ops.ones((10**6, 10**6)), lambda: ms.Tensor(loop), lambda: ms.Tensor([[0] * 9999] * 9999)):
        with pytest.raises(MemoryError):
            call()


@pytest.mark.parametrize(("release", "error"), [("2.11", ValueError), (2.10, TypeError)])
def test_a_wrong_release_is_refused(release, error):
    with pytest.raises(error, match=r"2\.10"):
        sporecheck.mindspore(release)


def test_install_runs_an_existing_script_unchanged():
    script = """
import sporecheck; sporecheck.install("2.4")
import mindspore
import mindspore.numpy as mnp
import mindspore.ops.functional as F
from mindspore import Tensor, context, dtype as mstype, nn, ops
from mindspore.common.tensor import Tensor as Same
context.set_context(mode=context.PYNATIVE_MODE)
x = Tensor([[1, 5], [4, 2]], mstype.float32)
print(mindspore.__version__, Same is Tensor, mnp.negative(ops.abs(F.neg(x))).max(1))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "2.4.0 True [-1. -2.]\n"


def test_the_command_does_not_import_numpy():
    script = "import sys, sporecheck.__main__; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_an_operator_is_an_instance_of_its_class():
    total = ms.ops.ReduceSum(keep_dims=True)
    assert isinstance(total, ms.ops.operations.ReduceSum) and total.keep_dims is True
    assert total(matrix(ms), 1).tolist() == [[6], [6]]
    with pytest.raises(TypeError, match="axis"):
        ms.ops.ReduceSum(axis=1)
    assert total.shard(((1, 1),)).in_strategy == ((1, 1),)
    total.keep_dims = False
    with pytest.raises(NotImplementedError, match="keep_dims"):
        total(matrix(ms), 1)


def test_a_batch_of_real_images_fits():
    batch = np.zeros((16, 3, 640, 640), np.float32)
    batch[-1, -1, -1, -1] = 2
    assert (ms.Tensor(batch) + 1).asnumpy()[-1, -1, -1, -2:].tolist() == [1, 3]


def test_any_byte_but_zero_is_true():
    flags = ms.Tensor(np.array([255, 2, 0], np.uint8).view(np.bool_))
    assert flags.astype(ms.int32).tolist() == [1, 1, 0]
    assert flags.asnumpy().view(np.uint8).tolist() == [1, 1, 0]
    assert (~flags).tolist() == [False, False, True]


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_the_child_of_a_fork_can_make_large_calls():
    script = """
import os, signal, sporecheck
ops = sporecheck.mindspore("2.7").ops
def work():
    return float(((ops.ones((300, 300)) + 1) @ ops.ones((300, 100))).sum() + ops.ones((300, 300)).sum())
expected = work()
if os.fork() == 0:
    signal.alarm(60)
    os._exit(work() != expected)
raise SystemExit(os.wait()[1] != 0)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
