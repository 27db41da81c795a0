api: ops.scatter_max
about: Raises a variable to slices where they are greater, at positions along its first axis.
accuracy: equal
like: ops.scatter_add
with: {combine: max_or_update}
example: x = Tensor([1, 2, 3], ms.float32); ops.scatter_max(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
