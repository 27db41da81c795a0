api: ops.depend
overloads:
  main:
    signature: "(value: any, expr: any)"
    kernel: pass_through
    ignore: [expr]
    view: true
