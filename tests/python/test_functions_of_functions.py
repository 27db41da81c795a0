"""`vmap` and the loops, which take a Python function."""

import numpy as np
import pytest
import sporecheck

ms = sporecheck.mindspore("2.7")
GRID = np.arange(24, dtype=np.float32).reshape(2, 3, 4)


def test_vmap_takes_and_puts_its_axis_where_it_is_told():
    scaled_sums = ms.vmap(lambda x, scale: (x * scale).sum(0), in_axes=(1, None), out_axes=1)
    result = scaled_sums(ms.Tensor(GRID), ms.Tensor(2.0))
    assert result.dtype == ms.float32
    np.testing.assert_array_equal(result.asnumpy(), 2 * GRID.sum(0).T)


def test_vmap_writes_through_to_a_parameter():
    total = ms.Parameter(ms.ops.ones((2, 3)))
    ms.vmap(ms.ops.assign_add)(total, ms.Tensor(GRID[..., 0]))
    np.testing.assert_array_equal(total.asnumpy(), 1 + GRID[..., 0])


def test_vmap_refuses_axes_of_two_lengths():
    with pytest.raises(RuntimeError, match=r"\[2, 3\]"):
        ms.vmap(ms.ops.add, in_axes=(0, 1))(ms.Tensor(GRID), ms.Tensor(GRID))


def test_loops_carry_their_value():
    assert ms.ops.ForiLoop()(1, 5, lambda number, total: total + number, 0) == 10
    assert ms.ops.WhileLoop()(lambda x: x < 9, lambda x: x * 2, 1) == 16
    assert ms.ops.Scan()(lambda total, x: (total + x, total), 0, [1, 2, 3]) == (6, [0, 1, 3])


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_a_function_is_applied_along_an_axis_as_in_numpy(axis):
    result = ms.numpy.apply_along_axis(ms.numpy.diag, axis, ms.Tensor(GRID))
    np.testing.assert_array_equal(result.asnumpy(), np.apply_along_axis(np.diag, axis, GRID))


def test_a_function_is_applied_over_axes_as_in_numpy():
    result = ms.numpy.apply_over_axes(ms.numpy.sum, ms.Tensor(GRID), [0, 2])
    np.testing.assert_array_equal(result.asnumpy(), np.apply_over_axes(np.sum, GRID, [0, 2]))
