api: ops.FillV2
about: A tensor of a shape, with the value of a tensor of rank 0 throughout.
form: class
gradient: true
signature: "(shape: tuple[int | np.int] | tensor, value: tensor, /)"
op: full
with: {empty: none}
refuses:
- {when: {args: {value: {rank: 1..}}}, fault: rank, why: the value must have rank 0}
changes:
- {release: 2.1, summary: Axes of length 0 are accepted., source: core/ops/fill_v2.cc, with: {empty: any}}
- release: 2.4
  summary: The value may have axes.
  source: v2.4.0 mindspore/ops/infer/fill_v2.cc
  refuses:
  - {when: {args: {value: {dtype: bfloat16}, shape: {len: 1..}}}, fault: no_kernel, raises: TypeError, why: no CPU kernel}
example: ops.FillV2()((2, 3), Tensor(1.5))
