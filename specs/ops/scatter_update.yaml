api: ops.scatter_update
about: Writes slices into a variable, at positions along its first axis.
accuracy: exact
like: ops.scatter_add
with: {combine: replace}
example: >-
  x = Tensor([1, 2, 3], ms.float32); ops.scatter_update(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
