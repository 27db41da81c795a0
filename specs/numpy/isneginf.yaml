api: numpy.isneginf
about: Whether each element is negative infinity.
like: numpy.isposinf
op: isneginf
example: mnp.isneginf(Tensor([1, inf, -inf], ms.float32))
