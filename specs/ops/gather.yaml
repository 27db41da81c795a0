api: ops.gather
about: The slices at the given positions along an axis.
gradient: true
overload: slices
signature: "(input_params: tensor, input_indices: tensor, axis: int | tensor, batch_dims: int = 0)"
binder: operator
op: gather
with: {out_of_range: zeros}
dtypes: all - bfloat16
requires: {indices: signed - int8}
errors: {index: RuntimeError, shape: RuntimeError}
refuses:
- {when: {args: {batch_dims: {is: np.int}}}, fault: binding, why: batch_dims must be a Python int}
changes:
- release: 2.2
  summary: An index out of range raises, where it gave zeros.
  source: ccsrc/plugin/device/cpu/kernel/gather_cpu_kernel.cc
  with: {out_of_range: refused}
  refuses: []
examples:
- ops.gather(Tensor([1, 2, 3], ms.float32), Tensor([-1, 3]), 0)
- ops.gather(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([0, 2]), 1, 1)
