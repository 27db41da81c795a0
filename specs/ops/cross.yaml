api: ops.cross
about: The cross products of vectors along an axis, by default the first of length 3.
accuracy: 2 ulp + sum
gradient: true
signature: "(input: tensor, other: tensor, dim: int = None)"
op: cross_product
promote: first
dtypes: all - bool - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {mixed: true}, fault: undefined, why: some pairs of dtypes are converted and others refused}
changes:
- release: 2.8
  summary: "`dim` may be a NumPy integer or a tensor."
  signature: "(input: tensor, other: tensor, dim: int | np.int | tensor = None)"
example: ops.cross(Tensor([1, 2, 3], ms.float32), Tensor([3, 1, 2], ms.float32))
