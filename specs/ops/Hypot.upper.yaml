api: ops.Hypot
form: class
gradient: true
like: ops.hypot
signature: >-
  (x: tensor | number | np.bool | np.int | np.float,
  y: tensor | number | np.bool | np.int | np.float, /)
example: ops.Hypot()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
