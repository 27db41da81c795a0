api: numpy.isposinf
about: Whether each element is positive infinity.
signature: "(x: tensor)"
op: isposinf
dtypes: bool + signed + uint8 + floats - bfloat16
example: mnp.isposinf(Tensor([1, inf, -inf], ms.float32))
