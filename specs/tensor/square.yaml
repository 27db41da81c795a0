api: Tensor.square
accuracy: 1 ulp
overloads:
  plain: {signature: "()", kernel: square, dtypes: all - bool - bfloat16}
