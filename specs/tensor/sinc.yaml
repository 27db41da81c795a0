api: Tensor.sinc
accuracy: 4 ulp
overloads:
  plain: {signature: "()", kernel: sinc, dtypes: all - bfloat16}
