api: ops.eig
about: The eigenvalues of each square matrix, and its eigenvectors as columns of length 1.
accuracy: property
signature: "(A: tensor)"
op: eig
with: {compute_v: True}
dtypes: complex + float32 + float64
example: ops.eig(Tensor([[4, 1], [2, 3]], ms.float32))
