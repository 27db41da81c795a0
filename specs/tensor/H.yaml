api: Tensor.H
about: The conjugate transpose of a matrix.
form: property
gradient: true
signature: "()"
op: adjoint
view: true
refuses: [above-rank-2]
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).H
