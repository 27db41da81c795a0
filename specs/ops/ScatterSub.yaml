api: ops.ScatterSub
about: Subtracts slices from a variable, at positions along its first axis.
form: class
like: ops.scatter_add
init: "(use_locking: bool = False)"
signature: "(input_x: tensor, indices: tensor, updates: tensor, /)"
with: {combine: subtract}
ignore: [use_locking]
example: x = Tensor([1, 2, 3], ms.float32); ops.ScatterSub()(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
