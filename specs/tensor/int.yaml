api: Tensor.int
about: The elements converted to int32.
signature: "()"
like: ops.cast
with: {dtype: ms.int32}
example: Tensor([1.5, 2.5]).int()
