api: COOTensor.size
about: The number of values that it stores.
form: property
signature: "()"
op: sparse_part
with: {sparse_part: size}
example: ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, -2], ms.float32), (2, 3)).size
