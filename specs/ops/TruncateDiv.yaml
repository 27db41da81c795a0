api: ops.TruncateDiv
form: class
gradient: true
like: ops.truncate_div
signature: >-
  (x: tensor | number | np.bool | np.int | np.float,
  y: tensor | number | np.bool | np.int | np.float, /)
example: ops.TruncateDiv()(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
