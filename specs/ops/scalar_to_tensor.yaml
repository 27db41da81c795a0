api: ops.scalar_to_tensor
overloads:
  main:
    signature: "(input_x: number, dtype: dtype = ms.float32)"
    kernel: cast
