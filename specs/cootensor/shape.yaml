api: COOTensor.shape
about: The shape of the dense tensor that it stands for.
form: property
signature: "()"
op: sparse_part
with: {sparse_part: shape}
example: ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, -2], ms.float32), (2, 3)).shape
