api: Tensor.mT
about: The transpose of each matrix.
form: property
gradient: true
signature: "()"
op: transpose_matrices
view: true
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).mT
