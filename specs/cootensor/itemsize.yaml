api: COOTensor.itemsize
about: The bytes that one value takes.
form: property
signature: "()"
op: sparse_part
with: {sparse_part: itemsize}
example: ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, -2], ms.float32), (2, 3)).itemsize
