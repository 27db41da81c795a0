api: Tensor.isinf
overloads:
  plain: {signature: "()", kernel: isinf, dtypes: floats - bfloat16}
