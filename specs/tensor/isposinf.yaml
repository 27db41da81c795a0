api: Tensor.isposinf
about: Whether each element is positive infinity.
overloads: {plain: {signature: "()", op: isposinf, dtypes: floats - bfloat16}}
examples:
- Tensor([nan, inf, -inf, 1.0], ms.float32).isposinf()
- Tensor([1, 2, 4], ms.int32).isposinf()
