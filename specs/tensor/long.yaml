api: Tensor.long
signature: "()"
like: ops.cast
with: {dtype: ms.int64}
example: Tensor([1.5, 2.5]).long()
