api: Tensor.abs
accuracy: 1 ulp
overloads:
  plain: {signature: "()", kernel: abs, dtypes: all - bfloat16 - uint16 - uint32 - uint64}
