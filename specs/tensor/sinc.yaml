api: Tensor.sinc
accuracy: 4 ulp
overloads: {plain: {signature: "()", op: sinc, dtypes: all - bfloat16}}
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).sinc()
- Tensor([1, 2, 4], ms.int32).sinc()
