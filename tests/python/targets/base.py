"""What the tests' targets are made from: the reference for 2.7, or with TARGET_BASE=mindspore a real build."""

import os

import numpy as np

if os.environ.get("TARGET_BASE") == "mindspore":
    import mindspore as ms

else:
    import sporecheck

    ms = sporecheck.mindspore("2.7", mode=os.environ.get("SPORECHECK_MODE", "eager"))

REPLACED = {}


def replace(api):
    """Puts a function in the place of `api`. It gets the right one as its first argument."""
    namespace, name = api.split(".")
    owner = getattr(ms, namespace)
    right = getattr(owner, name)

    def install(wrong):
        setattr(owner, name, lambda *args, **kwargs: wrong(right, *args, **kwargs))
        REPLACED[api] = wrong
        return wrong

    return install


def rewritten(tensor, change):
    """`tensor` with `change` applied to its elements."""
    if tensor.dtype == ms.bfloat16 or 0 in tensor.shape:
        return tensor
    array = tensor.asnumpy()
    with np.errstate(all="ignore"):
        return ms.Tensor(np.asarray(change(array)).astype(array.dtype))
