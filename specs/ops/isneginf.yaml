api: ops.isneginf
about: Whether each element is negative infinity.
overloads: {plain: {signature: "(input: tensor)", op: isneginf, dtypes: floats - bfloat16}}
example: ops.isneginf(Tensor([nan, inf, -inf, 1.0], ms.float32))
