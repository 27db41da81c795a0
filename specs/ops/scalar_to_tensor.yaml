api: ops.scalar_to_tensor
overloads:
  main:
    signature: "(input_x: number, dtype: dtype = ms.float32)"
    kernel: cast
examples:
  - "ops.scalar_to_tensor(2)"
