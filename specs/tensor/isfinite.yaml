api: Tensor.isfinite
overloads:
  plain: {signature: "()", kernel: isfinite, dtypes: real + bool - bfloat16}
