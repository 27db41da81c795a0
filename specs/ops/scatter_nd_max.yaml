api: ops.scatter_nd_max
about: Raises a variable to values where they are greater, at the coordinates that the indices hold.
accuracy: equal
like: ops.scatter_nd_add
with: {combine: max_or_update}
example: >-
  x = Tensor([1, 2, 3], ms.float32); ops.scatter_nd_max(x, Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32)); x
