api: numpy.tri
about: A matrix with ones on and below a diagonal, and zeros above it.
signature: "(N: int | np.int, M: int | np.int = None, k: int = 0, dtype: dtype = ms.float32)"
op: numpy_tri
with: {columns: M}
changes:
- release: 2.3
  summary: A length can no longer be a NumPy int.
  source: core/ops/ops_def/ones_op.yaml
  signature: "(N: int, M: int = None, k: int = 0, dtype: dtype = ms.float32)"
- release: 2.7.1
  summary: A length may be a tensor.
  signature: "(N: int | tensor, M: int | tensor = None, k: int = 0, dtype: dtype = ms.float32)"
- release: 2.8
  summary: A length may be a NumPy int again.
  signature: "(N: int | np.int | tensor, M: int | np.int | tensor = None, k: int = 0, dtype: dtype = ms.float32)"
example: mnp.tri(2, 3, 0, ms.float32)
