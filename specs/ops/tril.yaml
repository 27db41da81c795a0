api: ops.tril
about: Matrices with zeros above a diagonal.
gradient: true
signature: "(input: tensor, diagonal: int = 0)"
op: triangle
dtypes: real + bool
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {empty: true, rank: 2..}, fault: no_kernel, raises: RuntimeError, why: the CPU needs at least one element}
example: ops.tril(Tensor([[1, 2, 3], [4, 5, 6]]), 1)
