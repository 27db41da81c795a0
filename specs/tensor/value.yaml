api: Tensor.value
overloads:
  main:
    signature: "()"
    kernel: pass_through
    view: true
examples:
  - "Tensor([1.5, 2.5]).value()"
