api: Tensor.asnumpy
overloads:
  main:
    signature: "()"
    kernel: asnumpy
