api: ops.identity
about: A tensor with the same elements.
gradient: true
signature: "(x: any)"
op: pass_through
view: true
example: ops.identity(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))
