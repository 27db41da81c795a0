api: ops.matrix_band_part
about: Matrices with zeros outside a band around the main diagonal.
gradient: true
signature: "(x: tensor, lower: int | np.int | tensor, upper: int | np.int | tensor)"
op: matrix_band_part
dtypes: all - bfloat16
no_kernel: bfloat16
requires: {lower: int32 + int64, upper: int32 + int64}
errors: {no_kernel: TypeError}
example: ops.matrix_band_part(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 0, 1)
