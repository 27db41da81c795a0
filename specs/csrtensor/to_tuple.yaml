api: CSRTensor.to_tuple
about: The arguments that would make it.
signature: "()"
op: sparse_part
with: {sparse_part: all}
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, -2], ms.float32), (2, 3)).to_tuple()
