api: ops.MatrixBandPart
form: class
gradient: true
like: ops.matrix_band_part
signature: "(x: tensor, lower: int | np.int | tensor, upper: int | np.int | tensor, /)"
example: ops.MatrixBandPart()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 0, 1)
