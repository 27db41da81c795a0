api: ops.identity
overloads:
  main:
    signature: "(x: any)"
    kernel: pass_through
    view: true
examples:
  - "ops.identity(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))"
