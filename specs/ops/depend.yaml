api: ops.depend
signature: "(value: any, expr: any)"
op: pass_through
ignore: [expr]
view: true
example: ops.depend(Tensor([1.5, 2.5]), 0)
