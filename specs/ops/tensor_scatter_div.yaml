api: ops.tensor_scatter_div
about: The tensor with values divided out, at the coordinates that the indices hold.
gradient: true
like: ops.tensor_scatter_add
with: {combine: divide}
dtypes: real - int8 - uint8 - bfloat16
no_kernel: none
example: ops.tensor_scatter_div(Tensor([1, 2, 3], ms.float32), Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
