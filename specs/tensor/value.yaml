api: Tensor.value
overloads:
  main:
    signature: "()"
    kernel: pass_through
    view: true
