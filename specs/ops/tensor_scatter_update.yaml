api: ops.tensor_scatter_update
about: The tensor with values written, at the coordinates that the indices hold.
accuracy: exact
gradient: true
like: ops.tensor_scatter_add
signature: "(input_x: tensor, indices: tensor, updates: tensor, /)"
with: {combine: replace}
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: >-
  ops.tensor_scatter_update(Tensor([1, 2, 3], ms.float32), Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
