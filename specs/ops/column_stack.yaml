api: ops.column_stack
about: Tensors joined along their second axis, where a vector is a column.
gradient: true
like: ops.hstack
with: {raised_to: column}
example: ops.column_stack((Tensor([4, 5], ms.float32), Tensor([[1, 2, 3], [4, 5, 6]], ms.float32)))
