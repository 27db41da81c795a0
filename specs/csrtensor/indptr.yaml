api: CSRTensor.indptr
about: Where each row's values start, and then where the last row's end.
form: property
signature: "()"
op: sparse_part
with: {sparse_part: indptr}
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, -2], ms.float32), (2, 3)).indptr
