api: ops.Cast
form: class
gradient: true
like: ops.cast
signature: "(input_x: tensor | number | complex | np.int | np.float, dtype: dtype, /)"
example: ops.Cast()(Tensor([1.5, -2.5]), ms.int32)
