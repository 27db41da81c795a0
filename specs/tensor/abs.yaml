api: Tensor.abs
about: The absolute value of each element, or the modulus of a complex one.
accuracy: ieee
gradient: true
overloads: {plain: {signature: "()", op: abs, dtypes: all - bfloat16 - uint16 - uint32 - uint64}}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).abs()
- Tensor([3 - 4j], ms.complex64).abs()
