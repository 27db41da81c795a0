api: CSRTensor.indices
about: The column of each value.
form: property
signature: "()"
op: sparse_part
with: {sparse_part: indices}
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, -2], ms.float32), (2, 3)).indices
