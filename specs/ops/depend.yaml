api: ops.depend
overloads:
  main:
    signature: "(value: any, expr: any)"
    kernel: pass_through
    ignore: [expr]
    view: true
examples:
  - "ops.depend(Tensor([1.5, 2.5]), 0)"
