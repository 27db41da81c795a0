api: ops.eigvals
about: The eigenvalues of each square matrix.
since: 2.1
source: function/__init__.py
accuracy: property
signature: "(A: tensor)"
op: eig
with: {compute_v: False}
dtypes: complex + float32 + float64
example: ops.eigvals(Tensor([[4, 1], [2, 3]], ms.float32))
