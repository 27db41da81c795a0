api: ops.depend
about: Its first argument. In a graph, that then waits for the second.
gradient: true
signature: "(value: any, expr: any)"
op: pass_through
ignore: [expr]
view: true
example: ops.depend(Tensor([1.5, 2.5]), 0)
