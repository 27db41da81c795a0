api: Tensor.reciprocal
accuracy: 2 ulp
overloads:
  plain: {signature: "()", kernel: reciprocal, dtypes: all - bfloat16}
