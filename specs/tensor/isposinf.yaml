api: Tensor.isposinf
overloads:
  plain: {signature: "()", kernel: isposinf, dtypes: floats - bfloat16}
