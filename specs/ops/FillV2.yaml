api: ops.FillV2
about: A tensor of a shape, with the value of a tensor of rank 0 throughout.
form: class
signature: "(shape: tuple[int | np.int] | tensor, value: tensor, /)"
op: full
with: {empty: none}
refuses:
- {when: {args: {value: {rank: 1..}}}, fault: rank, why: the value must have rank 0}
changes:
- release: 2.5
  after: 2.0
  summary: Axes of length 0 are accepted, and so is a value with axes.
  with: {empty: any}
  refuses:
  - {when: {args: {value: {dtype: bfloat16}, shape: {len: 1..}}}, fault: no_kernel, raises: TypeError, why: no CPU kernel}
example: ops.FillV2()((2, 3), Tensor(1.5))
