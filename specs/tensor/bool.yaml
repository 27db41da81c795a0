api: Tensor.bool
about: The elements converted to bool.
signature: "()"
like: ops.cast
with: {dtype: ms.bool_}
example: Tensor([1.5, 2.5]).bool()
