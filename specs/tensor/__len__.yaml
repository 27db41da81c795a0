api: Tensor.__len__
overloads:
  main:
    signature: "()"
    kernel: first_length
    errors: {rank: TypeError}
