api: ops.identity
overloads:
  main:
    signature: "(x: any)"
    kernel: pass_through
    view: true
