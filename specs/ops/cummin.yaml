api: ops.cummin
about: The least element so far along an axis, and its position.
gradient: true
signature: "(input: tensor, axis: int | np.int | tensor)"
op: running_extreme
with: {pick: least, index_dtype: int32, pair: list}
dtypes: real - bfloat16
refuses:
- {when: {args: {axis: {is: np.int, differs: 0}}}, fault: binding, why: an axis but 0 must be a Python int}
- {when: {args: {axis: {is: tensor}}}, fault: undefined, why: a tensor works only as the axis 0}
backward: raises
changes:
- release: 2.4
  summary: It has a gradient, though the CPU has no kernel that takes it.
  source: v2.4.0 mindspore/ops/grad/grad_math_ops.cc
  backward: no_kernel
- {release: 2.7, summary: "It returns a tuple, not a list.", with: {pair: tuple}}
example: ops.cummin(Tensor([[1, 5], [4, 2]], ms.float32), 1)
