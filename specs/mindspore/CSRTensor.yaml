api: mindspore.CSRTensor
about: Makes a sparse tensor from values, the column of each, and where each row's values start.
signature: "(indptr: tensor, indices: tensor, values: tensor, shape: tuple[int])"
op: make_csr
requires: {indptr: int16 + int32 + int64, indices: int16 + int32 + int64}
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, 2], ms.float32), (2, 3))
