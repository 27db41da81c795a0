api: CSRTensor.dtype
about: The type of the values.
form: property
signature: "()"
op: sparse_part
with: {sparse_part: dtype}
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, -2], ms.float32), (2, 3)).dtype
