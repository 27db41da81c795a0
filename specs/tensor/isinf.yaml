api: Tensor.isinf
about: Whether each element is infinite.
overloads: {plain: {signature: "()", op: isinf, dtypes: floats - bfloat16}}
examples:
- Tensor([nan, inf, -inf, 1.0], ms.float32).isinf()
- Tensor([1, 2, 4], ms.int32).isinf()
