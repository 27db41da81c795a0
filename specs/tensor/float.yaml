api: Tensor.float
about: The elements converted to float32.
signature: "()"
like: ops.cast
with: {dtype: ms.float32}
example: Tensor([1.5, 2.5]).float()
