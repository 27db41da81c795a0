api: ops.inplace_sub
about: A copy of the tensor, with slices subtracted at positions along its first axis.
like: ops.inplace_add
with: {combine: subtract}
example: ops.inplace_sub(Tensor([1, 2, 3], ms.float32), Tensor([4, 5], ms.float32), (0, 2))
