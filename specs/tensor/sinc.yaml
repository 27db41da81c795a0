api: Tensor.sinc
about: sin(πx) / (πx) of each element, which is 1 at 0.
accuracy: 4 ulp
gradient: true
overloads: {plain: {signature: "()", op: sinc, dtypes: all - bfloat16}}
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).sinc()
- Tensor([1, 2, 4], ms.int32).sinc()
