api: ops.Xdivy
form: class
gradient: true
like: ops.xdivy
signature: >-
  (x: tensor | number | np.bool | np.int | np.float,
  y: tensor | number | np.bool | np.int | np.float, /)
example: ops.Xdivy()(Tensor([0, 0.5, 1], ms.float32), Tensor([0, 0.5, 1], ms.float32))
