api: Tensor.short
about: The elements converted to int16.
like: ops.cast
signature: "()"
with: {dtype: ms.int16}
example: Tensor([1, 2, 3], ms.float32).short()
