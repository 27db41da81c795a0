api: ops.scatter_nd_div
about: Divides a variable by values, at the coordinates that the indices hold.
like: ops.scatter_nd_add
with: {combine: divide}
example: >-
  x = Tensor([1, 2, 3], ms.float32); ops.scatter_nd_div(x, Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32)); x
