api: Tensor.frac
about: The fractional part of each element.
accuracy: equal
gradient: true
overloads: {plain: {signature: "()", op: frac, dtypes: bool + signed + uint8 + floats - bfloat16, cast: {bool: int64}}}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).frac()
- Tensor([True]).frac()
