api: ops.scatter_min
about: Lowers a variable to slices where they are less, at positions along its first axis.
accuracy: equal
like: ops.scatter_add
with: {combine: min}
example: x = Tensor([1, 2, 3], ms.float32); ops.scatter_min(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
