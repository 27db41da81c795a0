api: Tensor.square
about: Each element times itself.
accuracy: ieee
gradient: true
overloads: {plain: {signature: "()", op: square, dtypes: all - bool - bfloat16}}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).square()
- Tensor([16], ms.int8).square()
