api: ops.pinv
about: The pseudo-inverse of each matrix, in which small singular values count as zero.
accuracy: 16 ulp + sum
gradient: true
signature: >-
  (x: tensor, *, atol: float | np.float | tensor = None, rtol: float | np.float | tensor = None,
  hermitian: bool = False)
op: pseudo_inverse
dtypes: float32 + float64
example: ops.pinv(Tensor([[4, 1], [2, 3]], ms.float32))
