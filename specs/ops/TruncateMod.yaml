api: ops.TruncateMod
form: class
gradient: true
like: ops.truncate_mod
signature: >-
  (x: tensor | number | np.bool | np.int | np.float,
  y: tensor | number | np.bool | np.int | np.float, /)
example: ops.TruncateMod()(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
