"""A port with one plausible slip in each of many APIs. A default run must find them all."""

import numpy as np
from base import ms, replace, rewritten

F32, F64 = ms.float32, ms.float64


def __getattr__(name):
    return getattr(ms, name)


def slip_in_values(api, change, dtype=F32):
    """`change` gets the right result and the input, as arrays."""

    @replace(api)
    def _(right, x, *args, **kwargs):
        result = right(x, *args, **kwargs)
        applies = result.dtype == x.dtype == dtype
        return rewritten(result, lambda array: change(array, x.asnumpy())) if applies else result


def slip_in_result(api, change):
    replace(api)(lambda right, *args, **kwargs: change(right(*args, **kwargs)))


def through(api, wide, narrow):
    """Computes `wide` inputs in `narrow`."""

    @replace(api)
    def _(right, x, *args, **kwargs):
        result = right(x, *args, **kwargs)
        if x.dtype != wide or result.dtype != wide:
            return result
        operands = [arg.astype(narrow) if getattr(arg, "dtype", None) == wide else arg for arg in args]
        return right(x.astype(narrow), *operands, **kwargs).astype(wide)


def ulps_off(count):
    return lambda y, _: np.where(np.isfinite(y) & (y != 0), y + count * np.spacing(y), y)


def refusing(api, is_refused):
    @replace(api)
    def _(right, *args, **kwargs):
        if is_refused(*args, **kwargs):
            raise TypeError("not supported")
        return right(*args, **kwargs)


def copied(tensor):
    return rewritten(tensor, np.copy)


# Accuracy
slip_in_values("Tensor.atan", ulps_off(8))
slip_in_values("Tensor.sqrt", ulps_off(3), F64)
slip_in_values("Tensor.square", ulps_off(1))
through("Tensor.cos", F64, F32)
through("Tensor.mean", F64, F32)
through("Tensor.matmul", F64, F32)
through("Tensor.cumsum", F32, ms.float16)
slip_in_values("Tensor.atanh", lambda y, x: np.log((1 + x) / (1 - x)) / 2, F64)
slip_in_values("Tensor.acos", lambda y, x: np.pi / 2 - np.arcsin(x).astype(np.float32).astype(np.float64), F64)
slip_in_values("Tensor.asinh", lambda y, x: np.where(np.abs(x) > 1e155, np.inf * x, y), F64)

# NaN, infinities and the sign of zero
slip_in_values("Tensor.floor", lambda y, _: np.where(np.isnan(y), 0, y))
slip_in_values("Tensor.neg", lambda _, x: 0 - x)
slip_in_values("Tensor.ceil", lambda y, _: y + 0.0)
slip_in_values("Tensor.abs", lambda _, x: np.where(x < 0, -x, x))
slip_in_values("Tensor.reciprocal", lambda y, _: np.where(np.isinf(y), np.finfo(np.float32).max, y), F64)
replace("Tensor.isfinite")(
    lambda right, x: rewritten(right(x), lambda y: y | x.isnan().asnumpy() if x.dtype == F32 else y)
)

# Ties and rounding
slip_in_values("Tensor.round", lambda y, x: np.where(np.abs(x) % 1 == 0.5, np.trunc(x + np.sign(x) / 2), y))
slip_in_values("Tensor.trunc", lambda _, x: np.floor(x))
replace("Tensor.greater")(lambda _, x, other: x.greater_equal(other))
replace("Tensor.remainder")(lambda right, x, *a, **k: x.fmod(*a) if a and x.dtype == ms.int32 else right(x, *a, **k))


# Integers
@replace("Tensor.add")
def saturates(right, x, *args, **kwargs):
    result = right(x, *args, **kwargs)
    if result.dtype != ms.int8 or kwargs or getattr(args[0], "dtype", None) != ms.int8:
        return result
    return rewritten(result, lambda _: np.clip(x.asnumpy().astype(int) + args[0].asnumpy(), -128, 127))


through("Tensor.sub", ms.int64, ms.int32)
slip_in_values("Tensor.flip", lambda y, _: y.astype(np.float32), ms.int32)

# Result types
slip_in_result("Tensor.argmax", lambda y: y.astype(ms.int32))
slip_in_result("Tensor.argsort", lambda y: y.astype(ms.int64))
slip_in_result("Tensor.less", lambda y: y.astype(ms.uint8))
replace("Tensor.sum")(
    lambda right, x, *a, **k: right(x, *a, **k).astype(x.dtype) if x.dtype == ms.int16 else right(x, *a, **k)
)
replace("Tensor.mul")(lambda right, x, other: right(x, other).astype(x.dtype))

# Shapes and structure
slip_in_result("Tensor.prod", lambda y: y if y.shape else y.reshape(1))
slip_in_result("Tensor.tan", lambda y: y if y.shape else y.reshape(1))
slip_in_result("Tensor.split", list)
slip_in_result("Tensor.topk", lambda pair: (pair[1], pair[0]))
replace("Tensor.any")(lambda right, x, *a, **k: right(x, *a, **{n: v for n, v in k.items() if n != "keep_dims"}))

# Axes and arguments
replace("Tensor.unsqueeze")(
    lambda right, x, *a, **k: right(x, *[-2 if axis == -1 and x.shape else axis for axis in a], **k)
)
replace("Tensor.chunk")(lambda right, x, *a, **k: right(x, *a[:1], *[0 if axis == -1 else axis for axis in a[1:]], **k))
replace("Tensor.triu")(lambda right, x, *a, **k: right(x, *[-diagonal for diagonal in a], **k))
replace("Tensor.std")(lambda right, x, *a, **k: right(x, *a, **k) if a or k else right(x, ddof=1))
refusing("Tensor.sort", lambda *_, **keywords: "dim" in keywords)
refusing("Tensor.expand_as", lambda *_, **keywords: "x" in keywords)
refusing("Tensor.sinh", lambda x, **_: 0 in x.shape)
refusing("Tensor.tile", lambda x, *_, **__: x.dtype == ms.uint8)

# The wrong overload
replace("Tensor.max")(lambda right, x, *a, **k: right(x, axis=a[0]) if len(a) == 1 and not k else right(x, *a, **k))
replace("ops.cat")(lambda right, tensors, *_, **__: right(tensors))

# Aliasing
slip_in_result("Tensor.reshape", copied)
slip_in_result("Tensor.narrow", copied)


@replace("Tensor.mul_")
def really_in_place(right, x, *args, **kwargs):
    result = right(x, *args, **kwargs)
    if (result.shape, result.dtype) == (x.shape, F32) and x.shape:
        x[:] = result
    return result
