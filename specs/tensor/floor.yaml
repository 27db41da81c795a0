api: Tensor.floor
about: Each element rounded down.
gradient: true
overloads: {plain: {signature: "()", op: floor, dtypes: floats - bfloat16}}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).floor()
- Tensor([1, 2, 4], ms.int32).floor()
