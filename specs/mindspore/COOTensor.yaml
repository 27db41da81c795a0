api: mindspore.COOTensor
about: Makes a sparse matrix from values, and the row and column of each.
signature: "(indices: tensor, values: tensor, shape: tuple[int])"
op: make_coo
requires: {indices: int16 + int32 + int64}
example: ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, 2], ms.float32), (2, 3))
