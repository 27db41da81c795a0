api: ops.cov
about: The covariance matrix of variables in rows, from observations in columns.
accuracy: 8 ulp + sum
gradient: true
op: covariance
dtypes: all - bool
signature: >-
  (input: tensor, *, correction: int | np.int | tensor = 1, fweights: tensor = None, aweights: tensor = None)
refuses:
- above-rank-2
- {when: {empty: true}, fault: undefined, why: its sums over no elements start from whatever is in memory}
- {when: {args: {correction: {is: np.int}}}, fault: undefined, why: NumPy takes over the product from its scalar}
requires: {fweights: signed}
changes:
- release: 2.9
  summary: float16 and bfloat16 are computed as float32.
  cast: {float16 + bfloat16: float32}
example: ops.cov(Tensor([[0, 5, 7], [3, 5, 0]], ms.float32))
