api: Tensor.half
about: The elements converted to float16.
signature: "()"
like: ops.cast
with: {dtype: ms.float16}
example: Tensor([1.5, 2.5]).half()
