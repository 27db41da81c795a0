api: ops.stop_gradient
about: The same value, through which no gradient passes.
gradient: true
signature: "(value: any)"
op: pass_through
view: false
backward: zero
changes:
# Tried: the operator, and its place among those that run in Python, read alike at every tag.
- {release: 2.5, after: 2.0, summary: The result shares the input's storage., view: true}
examples:
- ops.stop_gradient(Tensor([1.5, 2.5]))
- x = Tensor([1.5, 2.5]); y = ops.stop_gradient(x); y[0] = 9; x
