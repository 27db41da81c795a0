api: ops.cummax
about: The greatest element so far along an axis, and its position.
gradient: true
signature: "(input: tensor, axis: int)"
op: running_extreme
binder: operator
dtypes: real - bfloat16
refuses:
- {when: {args: {axis: {is: np.int, within: 0..}}}, fault: binding, why: an axis from 0 on must be a Python int}
backward: raises
changes:
- release: 2.4
  summary: It has a gradient, though the CPU has no kernel that takes it.
  source: v2.4.0 mindspore/ops/grad/grad_math_ops.cc
  backward: no_kernel
- {release: 2.8, summary: The axis may be a NumPy int., refuses: []}
example: ops.cummax(Tensor([[1, 5], [4, 2]], ms.float32), 1)
