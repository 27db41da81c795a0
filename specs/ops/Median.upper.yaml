api: ops.Median
about: The middle element along an axis or overall, and its position.
form: class
gradient: true
like: ops.median
init: "(global_median: bool = False, axis: int | np.int = 0, keep_dims: bool = False)"
signature: "(x: tensor, /)"
op: median_of_all_or_axis
with: {whole: global_median}
refuses:
- {when: {args: {axes: {is: np.int}, whole: {equals: "False"}}}, fault: binding, why: the axis must be a Python int}
changes:
- release: 2.1
  summary: It takes `ignore_nan`.
  source: ops/operations/math_ops.py
  init: "(global_median: bool = False, axis: int | np.int = 0, keep_dims: bool = False, ignore_nan: bool = False)"
examples:
- ops.Median(axis=1)(Tensor([[1, 5], [4, 2]], ms.float32))
- ops.Median(ignore_nan=True)(Tensor([[1, nan], [4, 2]], ms.float32))
