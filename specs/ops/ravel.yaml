api: ops.ravel
about: All elements as a vector.
gradient: true
like: ops.reshape
signature: "(input: tensor)"
with: {shape: "(-1,)"}
example: ops.ravel(Tensor([[1, 2, 3], [4, 5, 6]]))
