api: Tensor.long
about: The elements converted to int64.
signature: "()"
like: ops.cast
with: {dtype: ms.int64}
example: Tensor([1.5, 2.5]).long()
