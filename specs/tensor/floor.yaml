api: Tensor.floor
overloads:
  plain: {signature: "()", kernel: floor, dtypes: floats - bfloat16}
