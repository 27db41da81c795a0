api: ops.Eig
about: The eigenvalues of each square matrix, and its eigenvectors as columns of length 1.
form: class
like: ops.eig
init: "(compute_v: bool = False)"
signature: "(x: tensor, /)"
with: {compute_v: compute_v, unwanted: placeholders}
example: ops.Eig(True)(Tensor([[4, 1], [2, 3]], ms.float32))
