api: ops.flipud
about: The elements in reverse order along the first axis.
gradient: true
like: ops.flip
signature: "(input: tensor)"
with: {axes: "(0,)"}
example: ops.flipud(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
