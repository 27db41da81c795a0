api: Tensor.isfinite
about: Whether each element is neither infinite nor NaN.
overloads: {plain: {signature: "()", op: isfinite, dtypes: real + bool - bfloat16}}
examples:
- Tensor([nan, inf, -inf, 1.0], ms.float32).isfinite()
- Tensor([1, 2, 4], ms.int32).isfinite()
