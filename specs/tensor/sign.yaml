api: Tensor.sign
about: -1, 0 or 1, as each element is negative, zero or positive.
accuracy: ieee
gradient: true
overloads: {plain: {signature: "()", op: sign, dtypes: int32 + int64 + floats + complex - bfloat16}}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).sign()
- Tensor([3 - 4j], ms.complex64).sign()
