api: ops.scatter_nd_update
about: Writes values into a variable, at the coordinates that the indices hold.
accuracy: exact
like: ops.scatter_nd_add
signature: "(input_x: tensor, indices: tensor, updates: tensor, /)"
with: {combine: replace}
ignore: []
dtypes: all - bool - bfloat16
no_kernel: bool + bfloat16
errors: {no_kernel: TypeError, index: ValueError}
example: >-
  x = Tensor([1, 2, 3], ms.float32); ops.scatter_nd_update(x, Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32));
  x
