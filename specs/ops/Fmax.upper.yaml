api: ops.Fmax
form: class
gradient: true
like: ops.fmax
signature: >-
  (x: tensor | number | np.bool | np.int | np.float,
  y: tensor | number | np.bool | np.int | np.float, /)
example: ops.Fmax()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
