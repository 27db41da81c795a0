api: Tensor.reciprocal
about: 1 divided by each element.
accuracy: 1 ulp
gradient: true
overloads: {plain: {signature: "()", op: reciprocal, dtypes: all - bfloat16}}
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).reciprocal()
- Tensor([1, 2, 4], ms.int32).reciprocal()
