api: ops.scatter_div
about: Divides a variable by slices, at positions along its first axis.
like: ops.scatter_add
with: {combine: divide, zero_divisor: refused}
example: x = Tensor([1, 2, 3], ms.float32); ops.scatter_div(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
