api: ops.scatter_mul
about: Multiplies a variable by slices, at positions along its first axis.
like: ops.scatter_add
with: {combine: multiply}
example: x = Tensor([1, 2, 3], ms.float32); ops.scatter_mul(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
