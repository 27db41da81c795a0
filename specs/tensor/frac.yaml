api: Tensor.frac
accuracy: equal
overloads:
  plain:
    signature: "()"
    kernel: frac
    dtypes: bool + signed + uint8 + floats - bfloat16
    cast: {bool: int64}
