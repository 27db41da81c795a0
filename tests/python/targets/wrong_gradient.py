"""A real build whose `Tensor.sqrt` has the right value, and a gradient that is 1% too large."""

from base import ms, replace


def __getattr__(name):
    return getattr(ms, name)


@replace("Tensor.sqrt")
def _(right, x):
    result = right(x)
    return result + 0.01 * (result - ms.ops.stop_gradient(result))
