api: Tensor.sign
accuracy: 2 ulp
overloads:
  plain: {signature: "()", kernel: sign, dtypes: int32 + int64 + floats + complex - bfloat16}
